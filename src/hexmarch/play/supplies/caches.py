"""Supplies that have been left in a hex, by the party or by the GM."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.books import LedgerBook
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


CACHES = LedgerBook("caches", int, Cache, scope="world", holds="Supplies left on the map")


def all_caches(game: Game) -> Iterable[Cache]:
    return CACHES.of(game).in_order().values()


def _caches_in(game: Game, hex: Hex) -> dict[int, Cache]:
    return {number: one for number, one in CACHES.of(game).in_order().items() if one.hex == hex}


def add_cache(game: Game, cache: Cache) -> Cache:
    """Gives it as it is kept, with no mention of what it holds none of."""
    if not any(cache.stock.values()):
        raise InputError("A cache must hold something.")
    if len(CACHES.of(game).items()) >= limits.CACHES:
        raise ForbiddenError(f"A campaign can have {limits.CACHES:,} caches.")
    kept = replace(cache, stock={name: units for name, units in cache.stock.items() if units})
    CACHES.of(game).append(kept)
    return kept


def rob_caches(game: Game, hex: Hex) -> None:
    found = _caches_in(game, hex)
    if all(cache.gone for cache in found.values()):
        raise InputError(f"There is no cache in {game.name(hex)}.")
    for number, cache in found.items():
        CACHES.of(game)[number] = replace(cache, gone=True) if cache.believed else None


def collect(turn: Turn) -> None:
    """Take up what is cached in the party's true hex, as far as there is room."""
    game, ledger = turn.game, CACHES.of(turn.game)
    here, kinds = turn.party.position.at(0), game.rules.expedition.supplies.kinds
    found = _caches_in(game, here)
    if not found:
        turn.announce("supplies", "The party looks for a cache, and finds none.")
    for number, cache in found.items():
        ledger[number] = None
        if cache.gone:
            turn.announce("supplies", "The party finds its cache empty.")
            continue
        taken = {x: take_on(game, x, n) for x, n in sorted(cache.stock.items()) if x in kinds}
        rest = {name: cache.stock[name] - n for name, n in taken.items() if n < cache.stock[name]}
        got = amounts(game, {name: n for name, n in taken.items() if n}) or "nothing"
        stays = f" There is no room for {amounts(game, rest)}." if rest else ""
        turn.announce("supplies", f"The party takes {got} from a cache.{stays}")
        if rest:
            ledger[number] = Cache(here, turn.party.believed.at(0), rest)
    make_good(turn)
