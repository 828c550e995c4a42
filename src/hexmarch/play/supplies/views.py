"""Supplies as the GM sees them, and as the players do."""

import msgspec

from hexmarch.exact import HOUR, Exact
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.supplies.caches import Cache, all_caches
from hexmarch.play.supplies.foraging import foraging_dc
from hexmarch.play.supplies.meals import need_here
from hexmarch.play.supplies.stores import amounts, mouths, room, stores
from hexmarch.rules import Reason
from hexmarch.rules.supplies.loads import slots_for
from hexmarch.words import count


class SupplyReport(msgspec.Struct, frozen=True):
    name: str
    units: int
    text: str
    slots: int
    lasts: str
    """Such as `3 days`, if none is found or given freely."""
    days_short: int


class CacheReport(msgspec.Struct, frozen=True):
    hex: Hex
    name: str
    text: str


class SearchReport(msgspec.Struct, frozen=True):
    name: str
    supply: str
    seconds: Exact
    yields: str
    dc: Exact | None
    reasons: tuple[Reason, ...]


class SuppliesReport(msgspec.Struct, frozen=True):
    kinds: list[SupplyReport]
    slots: int
    room: int
    free_here: list[str]
    searches: list[SearchReport]
    caches: list[CacheReport]


def stock_report(game: Game, *, everything: bool = False) -> list[SupplyReport]:
    rules, state = game.rules.expedition.supplies, stores(game)
    reports = []
    for name, kind in sorted(rules.kinds.items(), key=lambda x: (x[1].used_by != "people", x[0])):
        units, users = state.stock.get(name, 0), mouths(game, kind)
        if not (units or users or kind.used_by == "night marches" or everything):
            continue
        lasts = count(units // users, "day") if users else "not needed"
        if kind.used_by == "night marches":
            lasts = count(units, "hour")
        text, slots = count(units, kind.unit, kind.units), slots_for(rules, {name: units})
        reports.append(SupplyReport(name, units, text, slots, lasts, state.without.get(name, 0)))
    return reports


def _cache(game: Game, cache: Cache, hex: Hex) -> CacheReport:
    return CacheReport(hex, game.name(hex), amounts(game, cache.stock))


def supplies_report(game: Game) -> SuppliesReport:
    rules, terrain = game.rules.expedition, game.terrain_here
    searches = []
    for name, search in sorted(rules.foraging.items(), key=lambda x: (x[1].supply != "food", x[0])):
        quote = foraging_dc(game, search, terrain)
        dc, reasons = (quote.value, quote.reasons) if quote else (None, ())
        searches.append(
            SearchReport(name, search.supply, search.hours * HOUR, search.yields, dc, reasons)
        )
    return SuppliesReport(
        stock_report(game, everything=True),
        slots_for(rules.supplies, stores(game).stock),
        room(game),
        sorted(x for x, kind in rules.supplies.kinds.items() if need_here(game, kind) is None),
        searches,
        [_cache(game, cache, cache.hex) for cache in all_caches(game) if not cache.gone],
    )


def known_caches(game: Game) -> list[CacheReport]:
    """Those that the party left, where it believes it left them."""
    return [_cache(game, one, one.believed) for one in all_caches(game) if one.believed]
