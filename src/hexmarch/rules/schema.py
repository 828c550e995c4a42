"""The shape of a rule-set file. The engine reads these settings, never a rule set's name."""

from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from hexmarch import limits, words
from hexmarch.exact import HOUR, WATCH, Exact, ratio
from hexmarch.fields import must
from hexmarch.fields.reading import TOP
from hexmarch.grid.hexes import FINEST, SPAN
from hexmarch.limits import Count, Modifier, Name, Target, Text
from hexmarch.rules.carrying import CarrierKind, Weight
from hexmarch.rules.checks import (
    Condition,
    Level,
    Mapping,
    Meetings,
    Navigation,
    Roll,
    Routine,
    Statistic,
)
from hexmarch.rules.expedition.schema import Country, Expedition
from hexmarch.rules.ground import LEAST, Range, Roads, Terrain, Weather
from hexmarch.rules.naming import Names
from hexmarch.rules.paces import AnyPace
from hexmarch.rules.paces.by_load import LoadPace
from hexmarch.rules.patterns import Patterns
from hexmarch.rules.section import Section
from hexmarch.rules.units import MILE, Measures, Unit

Mode = Literal["walk", "run", "combat"]
Saves = Literal["hourly", "daily", "none"]
Recovery = Literal["rest", "idle day"]


class Day(Section, frozen=True):
    """C2 and C3, in hours."""

    opens: Exact
    dawn: Exact
    dusk: Exact
    travel_hours: Exact
    renewal_hours: Exact
    camp_hours: Exact
    watch_hours: Annotated[int, Meta(ge=1, le=24)] = WATCH // HOUR

    def __post_init__(self) -> None:
        self.require(0, 24, "opens", "dawn", "dusk", "renewal_hours", "camp_hours")
        self.require(1, 24, "travel_hours")
        self.require_before("dawn", "dusk")
        if 24 % self.watch_hours:
            raise must(self, "watch_hours", "divide a day evenly: 1, 2, 3, 4, 6, 8, 12 or 24")

    @property
    def watch_seconds(self) -> int:
        return self.watch_hours * HOUR

    @property
    def watches(self) -> int:
        return 24 // self.watch_hours


class Strain(Roll, frozen=True):
    """Going on past the day's hours (B6, T2, O5)."""

    name: Name
    saves: Saves
    penalty: Name
    """Fatigue, exhaustion, or one of the rule set's own conditions."""
    recovery: Recovery
    target: Target = 10
    ability: Name | None = None
    """The statistic that the save is made with."""
    rest_hours: Exact = 8
    rest_every_hours: Count = 0
    """The least time from one rest that counts to the next."""
    recovers: Level | None = None
    """Levels lost in one recovery; all of them if not given."""
    rising: Target = 0
    """Added to the target for each hour past the day's."""
    slowed_at: Level | None = None
    slowed_speed: Exact = Fraction(1, 2)
    slows_again: bool = False
    halted_at: Level | None = None
    checks_hindered_at: Level | None = None
    saves_hindered_at: Level | None = None
    counts_days: bool = False
    spares_riders: bool = False
    """Their animals save instead."""
    animal_modifier: Modifier = 0
    adds_at_most: Exact | None = None
    """To the day's hours, as a share of them."""
    rest_day: bool = False
    """The day after it, the party cannot travel."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(LEAST, 1, "slowed_speed")
        self.require(1, 1000, "rest_hours")
        self.require(0, 24, "adds_at_most")

    @property
    def statistic(self) -> str | None:
        return self.ability

    @property
    def penalty_name(self) -> str:
        """As its source writes it in a sentence."""
        return "Fatigue" if self.penalty == "fatigue" else self.penalty


class Rest(Section, frozen=True):
    """The rest that a party needs, however little it pushes on (O5)."""

    one_day_in: Annotated[int, Meta(ge=2, le=100)] | None = None
    watches: Annotated[int, Meta(ge=0, le=23)] = 0
    """Of each day."""
    gives: Name | None = None
    """The condition that comes of going without, if it is not strain's own penalty."""


class Exploring(Section, frozen=True):
    """T10."""

    travel_times: Exact

    def __post_init__(self) -> None:
        self.require(LEAST, 100, "travel_times")


class Tier(Section, frozen=True):
    """A row of B1."""

    metres: Exact
    mode: Mode | None = None
    """Makes this a tactical tier, timed in rounds, and is its usual mode."""
    careful_minutes: Exact | None = None

    def __post_init__(self) -> None:
        self.require(LEAST, 1_000_000, "metres")
        self.require(0, 1440, "careful_minutes")


class Tactics(Section, frozen=True):
    """B8 to B13. Rates are shares of Base, in metres a round."""

    walk: Exact
    run: Exact
    combat: Exact
    climb: Exact
    swim: Exact
    bands: dict[Name, Exact]
    fall_metres: Exact
    fall_die: Level
    drowning_die: Level
    through_enemy: Target

    def __post_init__(self) -> None:
        self.require(LEAST, 100, "walk", "run", "combat", "climb", "swim")
        self.require(1, 100, "fall_metres")
        for name, bound in self.bands.items():
            if not 0 <= bound <= limits.METRES:
                at = TOP.field(Tactics, "bands").entry(name)
                raise at.refusal(f" must be a number from 0 to {limits.METRES:,}.")


_BARREN = Country(watch_chance=0, hex_chance=0, distance="2d6x10")


class RuleSet(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, eq=False, dict=True
):
    """One whole set of rules. It compares by identity, so it is a cheap key for a cache."""

    name: Name
    title: Name
    day: Day
    pace: AnyPace
    terrain: dict[Name, Terrain]
    unseen: Name
    """The terrain that a party takes an unseen hex for (T8)."""
    weather: dict[Name, Weather]
    night: Weather
    strain: Strain
    exploring: Exploring
    expedition: Expedition
    statistics: Annotated[dict[Name, Statistic], Meta(max_length=limits.DECLARED)]
    units: Unit
    credit: Text = ""
    house: tuple[Text, ...] = ()
    """Dotted paths of the values that no published source gives. `*` stands for any one name."""
    hex_miles: Exact | None = None
    league_metres: Count | None = None
    tiers: dict[Name, Tier] = {}
    sight: Range | None = None
    """Replaces each terrain's own sight, and then no ground hides any other."""
    navigation: Navigation | None = None
    mapping: Mapping | None = None
    tactics: Tactics | None = None
    roads: Roads = Roads()
    rest: Rest = Rest()
    weight: Weight | None = None
    rider_slots: Count = 10
    carriers: dict[Name, CarrierKind] = {}
    activities: dict[Name, Count] = {}
    """The usual minutes for each."""
    outdoor_skill: Name | None = None
    """The modifier for the house's checks: foraging, tracking, making camp, keeping watch."""
    conditions: Annotated[dict[Name, Condition], Meta(max_length=limits.DECLARED)] = {}
    checks: Annotated[dict[Name, Routine], Meta(max_length=limits.DECLARED)] = {}
    meetings: Meetings | None = None

    def __post_init__(self) -> None:
        if not self.weather:
            raise must(self, "weather", "name at least one kind")
        crossed = (name for kind in self.carriers.values() for name in kind.goes_on)
        for name in (self.unseen, *crossed):
            if name not in self.terrain:
                raise must(self, "terrain", f"include {name}, since other rules name it")
        if self.terrain[self.unseen].boat_only:
            raise must(self, "unseen", f"be one that can be walked, which {self.unseen} is not")
        self._check_scale()
        self._check_pace()
        self._check_rest()
        self._check_names()

    def _check_pace(self) -> None:
        figure = self.pace.timed_by
        for name, kind in self.terrain.items():
            if figure not in kind.timings:
                why = f"since this pace goes by that, but {name} does not"
                raise must(self, "terrain", f"each give its {figure}, {why}")
        if self.weight and self.pace.most_carried is None:
            unless = 'the pace is in "miles" or "points", and has [pace.loads]'
            raise must(self, "weight", f"be left out, unless {unless}")

    def _check_rest(self) -> None:
        day, watches = self.day, self.rest.watches
        if watches >= day.watches:
            raise must(self, "rest", f"take fewer Watches than the {day.watches} of a day")
        if day.travel_hours > (left := 24 - watches * day.watch_hours):
            rest = words.count(watches, "Watch", "Watches")
            most = f"at most {left} hours of travel, to leave {rest} for rest"
            raise must(self, "day", f"have {most}")

    def _check_names(self) -> None:
        supplies = self.expedition.supplies.kinds
        names = Names(
            self.statistics,
            self.conditions,
            self.terrain,
            supplies,
            self.strain.penalty,
            self.day.watches,
        )
        names.check_own(self.weight.units if self.weight else None)
        names.check_condition("rest.gives", self.rest.gives)
        for supply in self.weight.supplies if self.weight else ():
            names.check_supply("weight.supplies", supply)
        names.check_statistic("outdoor_skill", self.outdoor_skill)
        if self.is_score(self.outdoor_skill):
            raise must(self, "outdoor_skill", "be a modifier, or be left out")
        names.check_penalty()
        names.check_roll("strain", self.strain, "ability")
        rolls: dict[str, Roll | None] = {"navigation": self.navigation, "mapping": self.mapping}
        rolls |= {f"checks.{name}": check for name, check in self.checks.items()}
        searches = self.expedition.foraging.items()
        rolls |= {f"expedition.foraging.{name}.check": x.check for name, x in searches}
        for path, roll in rolls.items():
            if roll:
                names.check_roll(path, roll)

    @cached_property
    def measures(self) -> Measures:
        return Measures(self.units)

    def hex_metres(self, tier: str | None) -> Exact:
        """The width of a hex. Rules that have no tiers have one width."""
        return self.tiers[tier].metres if tier else ratio((self.hex_miles or 0) * MILE)

    @property
    def tiered_pace(self) -> LoadPace:
        """Rules that have tiers have a pace with a Base."""
        assert isinstance(self.pace, LoadPace)
        return self.pace

    def load_in_words(self, amount: int, adjective: str = "") -> str:
        """`3 slots`, or `400 more coins`."""
        unit = self.weight.unit if self.weight else "slot"
        return words.count(amount, *(f"{adjective} {x}".strip() for x in (unit, self.load_units)))

    @property
    def load_units(self) -> str:
        return self.weight.units if self.weight else "slots"

    @property
    def slot_load(self) -> int:
        """What one slot comes to, in the unit that loads are counted in."""
        return self.weight.slot if self.weight else 1

    @cached_property
    def rider_load(self) -> int:
        given = self.weight.rider if self.weight else None
        return min(self.rider_slots * self.slot_load, limits.SLOTS) if given is None else given

    @cached_property
    def capacities(self) -> dict[str, int]:
        """The load that each kind of mount or vehicle can take."""
        return {
            name: x.carries if self.weight and x.carries is not None else x.slots * self.slot_load
            for name, x in self.carriers.items()
        }

    @cached_property
    def supply_sizes(self) -> dict[str, tuple[int, int]]:
        """For each supply, a load and how many of it make that load."""
        kinds, weight = self.expedition.supplies.kinds.items(), self.weight
        if weight is None:
            return {name: (1, kind.per_slot) for name, kind in kinds}
        return {x: (weight.supplies.get(x, -(-weight.slot // y.per_slot)), 1) for x, y in kinds}

    @property
    def pace_figures(self) -> dict[str, str]:
        """What the pace adds to each sheet, with the field of a member that holds it."""
        if self.weight:
            return {self.weight.units: "filled"}
        return {"speed": "speed"} if self.pace.goes_by_feet else {}

    @cached_property
    def demands_rest(self) -> bool:
        return bool(self.rest.one_day_in or self.rest.watches or self.strain.rest_day)

    @property
    def rest_price(self) -> str:
        """The condition that comes of going without rest."""
        return self.rest.gives or self.strain.penalty

    @property
    def steers_by_the_day(self) -> bool:
        """Whether getting lost is checked once a day (O3)."""
        return self.navigation is not None and self.navigation.when == "day"

    @cached_property
    def encounter_checks(self) -> dict[str, Routine]:
        """Those that can bring an encounter. Any at all take the place of the house's."""
        return {
            name: check
            for name, check in sorted(self.checks.items())
            if any(one.encounter for one in check.consequences.values())
        }

    @property
    def guiding_skill(self) -> str | None:
        return self.navigation.statistic if self.navigation else self.outdoor_skill

    def is_score(self, statistic: str | None) -> bool:
        return self.statistics.get(statistic or "") == "score"

    def harder(self, roll: Roll, target: int, by: int) -> int:
        """A target that is rolled under must fall, unless it is what comes off a score."""
        return (
            target - by if roll.throw.under and not self.is_score(roll.statistic) else target + by
        )

    def _check_scale(self) -> None:
        if self.pace.has_tiers:
            if not self.tiers:
                raise must(self, "tiers", "be given, since a pace by load needs the width of a hex")
        elif self.tiers or self.tactics:
            raise must(
                self,
                "tiers" if self.tiers else "tactics",
                "be left out, unless the pace's model is load",
            )
        elif self.hex_miles is None or not 0 < self.hex_miles <= 1000:
            raise must(self, "hex_miles", "be a number above 0, and at most 1,000")
        widths = [self.tiers[name].metres for name in self.tier_names]
        if len(widths) > FINEST + 1 or any(big != SPAN * small for big, small in pairwise(widths)):
            raise must(self, "tiers", f"be at most 5, each {SPAN} times as wide as the next")
        if self.tactics is None and any(tier.mode for tier in self.tiers.values()):
            raise must(self, "tactics", "be given, since a tier has a mode")

    @cached_property
    def tier_names(self) -> list[str]:
        """From the coarsest down."""
        return sorted(self.tiers, key=lambda name: -self.tiers[name].metres)

    @property
    def fairest_weather(self) -> str:
        """What a campaign opens in, and what the dice fall back on. Of equals, `clear` is."""

        def harshness(name: str) -> tuple[Exact | float, ...]:
            sky = self.weather[name]
            slowing = self.pace.slowing(sky)
            return slowing, sky.dc, -inf if sky.sight is None else -sky.sight, name != "clear"

        return min(sorted(self.weather), key=harshness)

    def country(self, terrain: str) -> Country:
        """What a terrain holds for an expedition. One with no row takes that of its symbol."""
        rows = self._country
        return rows.get(terrain) or rows.get(self.terrain[terrain].symbol, _BARREN)

    @cached_property
    def _country(self) -> dict[str, Country]:
        return {
            name: msgspec.structs.replace(row, distance=self.measures.rolled(row.distance))
            for name, row in self.expedition.country.items()
        }

    def is_house(self, *path: str) -> bool:
        """Whether the value at `path`, such as `"terrain", "forest", "dc"`, is a house number."""
        if path in self._house_numbers:
            return True
        # A name with a full stop of its own is two steps of a dotted path.
        steps = ".".join(path).split(".")
        return len(steps) > len(path) and steps in self._house_numbers

    @cached_property
    def _house_numbers(self) -> Patterns:
        return Patterns(self.house)
