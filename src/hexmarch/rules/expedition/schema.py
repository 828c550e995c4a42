"""The shape of a rule set's `[expedition]` table. `house.toml` holds the shipped values."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, field

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.exact import Exact, ratio
from hexmarch.fields import must
from hexmarch.limits import Name, Target, Text
from hexmarch.rules.calendar.schema import Calendar
from hexmarch.rules.detail.schema import Detail, house_detail
from hexmarch.rules.dice import Formula
from hexmarch.rules.fieldcraft.schema import Fieldcraft
from hexmarch.rules.section import Section
from hexmarch.rules.supplies.schema import Search, Supplies
from hexmarch.rules.units import METRES_IN, RolledDistance, split_unit
from hexmarch.rules.wandering.schema import Encounters, Percent
from hexmarch.rules.weather.schema import Skies


class Country(Section, frozen=True):
    """What one terrain holds for an expedition."""

    watch_chance: Percent
    hex_chance: Percent
    distance: RolledDistance
    """At which an encounter begins."""
    finds: dict[Name, Target] = field(default_factory=dict)
    """The DC for finding each supply. One that is not named cannot be found here."""
    watered: bool = False
    pasture: bool = False
    thirst: Annotated[int, Meta(ge=1, le=10)] = 1

    def metres_off(self, die: Callable[[int], int]) -> Exact:
        dice, unit = split_unit(self.distance)
        return ratio(Formula.parse(dice).roll(die) * METRES_IN[unit or "metres"])


class Expedition(Section, frozen=True):
    calendar: Calendar
    weather: Skies
    country: dict[Name, Country]
    """By terrain. A terrain that is not named takes the row, and the table, of its symbol."""
    encounters: Encounters
    fieldcraft: Fieldcraft
    supplies: Supplies
    foraging: dict[Name, Search]
    tables: Annotated[dict[Name, Text], Meta(max_length=limits.TABLES)]
    """Each as a GM would paste it. They are read only when rolled."""
    detail: Detail = field(default_factory=house_detail)

    def __post_init__(self) -> None:
        self.check_names()

    def check_names(self) -> None:
        for name, search in self.foraging.items():
            if search.supply not in self.supplies.kinds:
                raise must(self, "supplies", f"include {search.supply}, which {name} finds")
        for climate, columns in self.weather.climates.items():
            for name, season in self.calendar.seasons.items():
                if (season.like or name) not in columns:
                    raise InputError(
                        f"The {climate} climate has no weather for {season.like or name}. "
                        "Add it, or say which season it is like."
                    )

    def check_tables(self) -> None:
        """Read every one, which is too slow for each opening."""
        from hexmarch.rules.wandering.tables import Tables

        Tables(self.tables).check()
