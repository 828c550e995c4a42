"""The shape of a rule set's `[expedition]` table. `house.toml` holds the shipped values."""

from typing import Annotated, Literal

from msgspec import Meta, field

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.exact import Exact, ratio
from hexmarch.limits import Count, Modifier, Name, Target, Text
from hexmarch.rules.dice import Formula
from hexmarch.rules.expedition.calendar import Calendar
from hexmarch.rules.section import Section

Percent = Annotated[int, Meta(ge=0, le=100)]
Dice = Annotated[str, Meta(min_length=1, max_length=40)]
Odds = dict[Name, Count]
"""How often each kind of weather comes, beside the others."""


class Skies(Section, frozen=True):
    climates: Annotated[dict[Name, dict[Name, Odds]], Meta(min_length=1, max_length=100)]
    """By climate, then by season. Weather that the rule set lacks never comes."""
    spells: dict[Name, Dice]
    """The Watches that each kind of weather lasts."""
    usual_spell: Dice
    days_ahead: Annotated[int, Meta(ge=1, le=30)]


class Country(Section, frozen=True):
    """What one terrain holds for an expedition."""

    watch_chance: Percent
    hex_chance: Percent
    distance: Dice
    """Metres at which an encounter begins."""
    finds: dict[Name, Target] = field(default_factory=dict)
    """The DC for finding each supply. One that is not named cannot be found here."""
    watered: bool = False
    pasture: bool = False
    thirst: Annotated[int, Meta(ge=1, le=10)] = 1


class Circumstance(Section, frozen=True):
    """A road, the night, or a faction's territory."""

    chance: Exact
    """Multiplies the terrain's chance."""
    own_table: Percent
    """How often its own table is rolled in place of the terrain's."""

    def __post_init__(self) -> None:
        self.require(0, 100, "chance")


class Encounters(Section, frozen=True):
    road: Circumstance
    night: Circumstance
    territory: Circumstance
    surprise_in_6: Annotated[int, Meta(ge=0, le=6)]
    blind_distance: Exact
    """Multiplies the distance when night or weather hides the next hex."""
    usual_base: Count
    """For creatures whose entry gives none."""

    def __post_init__(self) -> None:
        self.require(0, 1, "blind_distance")


class Supply(Section, frozen=True):
    unit: Name
    units: Name
    used_by: Literal["people", "animals", "night marches"]
    """One unit a day each, or one for each hour on the move in the dark."""
    per_slot: Annotated[int, Meta(ge=1, le=1000)]
    starts_with: Annotated[int, Meta(ge=0, le=100)] = 0
    """Days' worth, or hours of light, that the party has when supplies are first turned on."""
    free_at: Literal["water", "pasture"] | None = None
    grace_days: Count = 0
    """Days that can be gone without, at no cost."""
    levels: Annotated[int, Meta(ge=0, le=10)] = 0
    """Fatigue or exhaustion for each further day, which stays until they are supplied."""


class Unlit(Section, frozen=True):
    """Marching by night with no light. It acts as weather does, on top of the night (C9)."""

    speed: Exact
    extra_hours: Exact
    dc: Target

    def __post_init__(self) -> None:
        self.require(ratio(1, 100), 1, "speed")
        self.require(0, 100, "extra_hours")


class Supplies(Section, frozen=True):
    kinds: Annotated[dict[Name, Supply], Meta(max_length=20)]
    meal_hour: Exact
    levels_at_most: Count
    unlit: Unlit

    def __post_init__(self) -> None:
        self.require(0, 24, "meal_hour")


class Search(Section, frozen=True):
    """A way of living off the land: one Survival check."""

    supply: Name
    hours: Exact
    yields: Dice
    harder: Modifier = 0

    def __post_init__(self) -> None:
        self.require(0, 24, "hours")


class Expedition(Section, frozen=True):
    calendar: Calendar
    weather: Skies
    country: dict[Name, Country]
    """By terrain. A terrain that is not named takes the row, and the table, of its symbol."""
    encounters: Encounters
    supplies: Supplies
    foraging: dict[Name, Search]
    tables: Annotated[dict[Name, Text], Meta(max_length=limits.TABLES)]
    """Each as a GM would paste it. They are read only when rolled."""

    def __post_init__(self) -> None:
        self.check_names()

    def check_names(self) -> None:
        for name, search in self.foraging.items():
            if search.supply not in self.supplies.kinds:
                raise InputError(f"`foraging.{name}` finds {search.supply}, which is not a supply")
        for climate, columns in self.weather.climates.items():
            for name, season in self.calendar.seasons.items():
                if (season.like or name) not in columns:
                    raise InputError(
                        f"the {climate} climate has no weather for {season.like or name}; "
                        "add it, or say which season it is `like`"
                    )

    def check(self) -> None:
        """Read every table and try all the dice, which is too slow for each opening."""
        from hexmarch.rules.expedition.tables import Tables

        Tables(self.tables).check()
        for dice in (
            self.weather.usual_spell,
            *self.weather.spells.values(),
            *(country.distance for country in self.country.values()),
            *(search.yields for search in self.foraging.values()),
        ):
            Formula.parse(dice)
