"""Animals, vehicles and boats that the party has left somewhere (M)."""

import msgspec

from hexmarch.books import Cell
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.party import Carrier


class Left(msgspec.Struct, frozen=True):
    carrier: Carrier
    hex: Hex
    """Where it really is, on the map's own tier."""
    since: Exact


def left_behind(game: Game) -> Cell[tuple[Left, ...]]:
    return game.books.cell("left behind", tuple[Left, ...], tuple)


class Stabled(msgspec.Struct, frozen=True):
    """For the GM alone, since `hex` is the true one."""

    name: str
    kind: str
    filled: int
    hex: str
    at: Hex
    here: bool


def stabled(game: Game) -> list[Stabled]:
    here = game.party.position.at(0)
    return [
        Stabled(one.name, one.kind, one.filled, game.name(left.hex), left.hex, left.hex == here)
        for left in left_behind(game).value
        for one in (left.carrier,)
    ]
