"""What the planner answers with. Durations are seconds."""

import msgspec

from hexmarch.exact import Exact
from hexmarch.grid import Hex, MapPoint
from hexmarch.play.travel.journey import By


class Halt(msgspec.Struct, frozen=True):
    """A camp, or the arrival."""

    name: str
    hex: Hex
    day: int
    time: str
    after_s: Exact
    """From now, camps included."""


class Route(msgspec.Struct, frozen=True):
    by: By
    path: list[str]
    """From start to end."""
    hexes: list[Hex]
    start: MapPoint
    """Where the party's token stands, which may be part way along a step."""
    travel_s: Exact
    """On the move, if every roll succeeds and the weather holds."""
    p_lost: Exact
    """The chance of getting lost at least once, trying again after no progress."""
    days: Exact
    """`travel_s` in days of travel."""
    camps: list[Halt]
    arrival: Halt | None
    """If every roll succeeds and the weather holds. A brief answer has none for a long route."""
    carry: list[str]
    """The least supplies that it takes, if those are counted. A brief answer leaves them out."""
    stalls: Halt | None = None
    """Where going without would stop the party, with what it carries now."""
    tires: str | None = None
    """In a sentence, when and how want of rest would first tell on the party."""


class Approach(msgspec.Struct, frozen=True):
    """One party's way to a meeting."""

    party: str
    number: int
    route: Route | None
    """`None` if it stays where it is."""
    waits_s: Exact
    """For the other, once it is there."""
    lost: bool
    """The route is from where it really is, so it must get its bearings first."""


class Rendezvous(msgspec.Struct, frozen=True):
    """Where and when two parties can soonest be together, if nothing goes wrong."""

    name: str
    hex: Hex
    day: int
    time: str
    elapsed_s: Exact
    approaches: tuple[Approach, Approach]


class WayRound(msgspec.Struct, frozen=True):
    """Past a hazard without crossing it."""

    hexes: list[Hex]
    extra_s: Exact
    """Beyond what the way would take if the hazard were not there."""


class Band(msgspec.Struct, frozen=True):
    """The hexes that take longer than the band before, and at most `travel_s` on the move."""

    label: str
    travel_s: Exact
    hexes: list[Hex]


class Spot(msgspec.Struct, frozen=True):
    """A hex where lost parties end up, and the share of all trials that do."""

    name: str
    hex: Hex
    share: float


class Forecast(msgspec.Struct, frozen=True, kw_only=True):
    """The odds of one way of making a trip."""

    label: str
    route: Route
    trials: int
    mean_travel_s: float
    """Wasted tries included and camps not: over the trials that arrive, or all if none does."""
    p_lost: float
    p_unfinished: float
    p_strain: float
    """That anyone is worn by the march: gains Fatigue or exhaustion, or grows weary."""
    deadline: int | None
    p_deadline: float | None
    """Of arriving on that day or before."""
    arrival_s: dict[str, float | None]
    """Percentiles of the time from now, camps included. `None` where too few arrive at all."""
    arrival_day: dict[str, int | None]
    by_day: list[tuple[int, float]]
    """The share of trials that arrive on each day, from the first to the last."""
    lost_in: list[Spot]
    """The likeliest first."""
    mean_encounters: float | None
    p_encounter: float | None
    p_ran_out: dict[str, float] | None
    """By supply."""
    margins: dict[str, float]
    """The sampling error of each mean and chance above, at 95% confidence."""
