"""Animals, vehicles and boats that the party has left somewhere (M)."""

import msgspec

from hexmarch.books import CellBook
from hexmarch.exact import Exact
from hexmarch.grid import Grid, Hex
from hexmarch.play.party.members import Carrier


class Left(msgspec.Struct, frozen=True):
    carrier: Carrier
    hex: Hex
    """Where it really is, on the map's own tier."""
    since: Exact


LEFT_BEHIND = CellBook(
    "left behind",
    tuple[Left, ...],
    tuple,
    scope="world",
    holds="Animals, vehicles and boats that were left on the map",
)


class Stabled(msgspec.Struct, frozen=True):
    """For the GM alone, since `hex` is the true one."""

    name: str
    kind: str
    filled: int
    hex: str
    at: Hex
    here: bool


def list_left_behind(all_left: tuple[Left, ...], grid: Grid, here: Hex) -> list[Stabled]:
    return [
        Stabled(
            one.name, one.kind, one.filled, grid.name(left.hex), left.hex, left.hex == here.at(0)
        )
        for left in all_left
        for one in (left.carrier,)
    ]
