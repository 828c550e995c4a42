"""Supplies that have been left in a hex, by the party or by the GM."""

import msgspec
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.books import CellBook
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.supplies.meals import make_good
from hexmarch.play.supplies.stores import amounts, take_on
from hexmarch.play.turn import Turn


class Cache(msgspec.Struct, frozen=True):
    hex: Hex
    """Of the map's own tier."""
    believed: Hex | None
    """Where the party thinks it left it. `None` if it is the GM's secret."""
    stock: dict[str, int]
    gone: bool = False
    """It has been robbed, and the party does not know it yet."""


class Caches(msgspec.Struct, frozen=True):
    left: tuple[Cache, ...] = ()


CACHES = CellBook("caches", Caches, Caches, scope="world", holds="Supplies left on the map")


def add_cache(game: Game, cache: Cache) -> None:
    left = CACHES.of(game).value.left
    if not any(cache.stock.values()):
        raise InputError("A cache must hold something.")
    if len(left) >= limits.PINS:
        raise ForbiddenError(f"A campaign can have {limits.PINS:,} caches.")
    stock = {name: units for name, units in cache.stock.items() if units}
    CACHES.of(game).value = Caches((*left, replace(cache, stock=stock)))


def collect(turn: Turn) -> None:
    """Take up what is cached in the party's true hex, as far as there is room."""
    game, cell = turn.game, CACHES.of(turn.game)
    here, kinds = turn.party.position.at(0), game.rules.expedition.supplies.kinds
    found = [cache for cache in cell.value.left if cache.hex == here]
    if not found:
        turn.announce("supplies", "The party looks for a cache, and finds none.")
    left = [cache for cache in cell.value.left if cache.hex != here]
    for cache in found:
        if cache.gone:
            turn.announce("supplies", "The party finds its cache empty.")
            continue
        taken = {x: take_on(game, x, n) for x, n in sorted(cache.stock.items()) if x in kinds}
        rest = {name: cache.stock[name] - n for name, n in taken.items() if n < cache.stock[name]}
        got = amounts(game, {name: n for name, n in taken.items() if n}) or "nothing"
        stays = f" There is no room for {amounts(game, rest)}." if rest else ""
        turn.announce("supplies", f"The party takes {got} from a cache.{stays}")
        if rest:
            left.append(Cache(here, turn.party.believed.at(0), rest))
    cell.value = Caches(tuple(left))
    make_good(turn)
