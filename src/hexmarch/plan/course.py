"""What is asked of the planner, and the way that it finds."""

from typing import Literal, NamedTuple, get_args

from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.party import Manner
from hexmarch.play.travel.journey import By

Change = Literal["route", "push", "roads", "guide", "packs", "horses"]
"""Something that the party might do differently, for a forecast to compare."""
CHANGES: tuple[Change, ...] = get_args(Change)
USUAL_TRIALS = 2_000


class Course(NamedTuple):
    """A trip, in hexes of the tier being travelled."""

    stops: tuple[Hex, ...]
    """Any waypoints, and then the goal."""
    avoid: frozenset[Hex]
    by: By
    manner: Manner


class Way(NamedTuple):
    """A run of neighbours, and what it costs if nothing goes wrong."""

    hexes: list[Hex]
    seconds: Exact = 0
    found: Exact = 1
    """The chance of never being lost along it."""

    def then(self, other: "Way") -> "Way":
        hexes = self.hexes + other.hexes[1:]
        return Way(hexes, self.seconds + other.seconds, self.found * other.found)

    def rank(self, by: By) -> tuple[Exact, Exact]:
        """The lower, the better."""
        return (self.seconds, -self.found) if by == "time" else (-self.found, self.seconds)
