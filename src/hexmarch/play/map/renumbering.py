"""Giving a map the other stagger, with everything left where it lies."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from hexmarch.books import Book, LedgerBook
from hexmarch.grid import Hex, Layout
from hexmarch.play.game import Game
from hexmarch.world import Bounds


def renumber(game: Game, layout: Layout, kept: Hex, books: Iterable[Book]) -> None:
    """The line of hexes through `kept` keeps its numbers, as does every second line from it.

    A hex's coordinates follow from its number, so those in all of `books` may have to move a step.
    """
    world, old = game.world, game.world.grid.layout
    renumbered = layout.hex(*old.offset(kept))

    def carried(hex: Hex) -> Hex:
        return hex.moved(kept, renumbered)

    ground = [
        (layout.offset(carried(old.hex(*at))), number) for at, number in world.ground.numbers()
    ]
    bounds = Bounds.around(*(at for at, _ in ground))
    bounds.check()
    for book in books if renumbered != kept else ():
        if isinstance(book, LedgerBook):
            ledger = book.of(game)
            rows = [_with_hexes(row, carried) for row in ledger.items()]
            ledger.clear()
            for key, value in rows:
                ledger[key] = value
        else:
            book.of(game).value = _with_hexes(book.of(game).value, carried)
    world.ground.patches.clear()
    world.ground.write(ground)
    info = world.info.value
    world.info.value = replace(info, grid=replace(info.grid, layout=layout), bounds=bounds)


def _with_hexes(value: Any, carried: Callable[[Hex], Hex]) -> Any:
    """A saved value, with each hex in it carried. What holds no hex is given back as it is."""
    if isinstance(value, Hex):
        return carried(value)
    if isinstance(value, msgspec.Struct):
        old = msgspec.structs.asdict(value)
        new = _with_hexes(old, carried)
        return value if new is old else replace(value, **new)
    if not isinstance(value, dict | list | tuple | set | frozenset):
        return value
    parts = list(value.items() if isinstance(value, dict) else value)
    moved = [_with_hexes(part, carried) for part in parts]
    if moved == parts:
        return value
    return getattr(type(value), "_make", type(value))(moved)
