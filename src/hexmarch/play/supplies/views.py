"""Supplies as the GM sees them, and as the players do."""

import msgspec

from hexmarch.exact import HOUR, Exact
from hexmarch.play.game import Game
from hexmarch.play.inventory.views import CacheReport, cache_reports
from hexmarch.play.supplies.bundles import pace_unbundled
from hexmarch.play.supplies.foraging import foraging_check, why_not_today
from hexmarch.play.supplies.needs import need_here
from hexmarch.play.supplies.stores import holdings, mouths, room, stores
from hexmarch.rules import Reason
from hexmarch.words import count


class SupplyReport(msgspec.Struct, frozen=True):
    name: str
    units: int
    text: str
    slots: int
    lasts: str
    """Such as `3 days`, if none is found or given freely."""
    days_short: int


class SearchReport(msgspec.Struct, frozen=True):
    name: str
    supply: str
    seconds: Exact
    yields: str
    is_shared: bool
    """The party makes one check between them."""
    dc: Exact | None
    reasons: tuple[Reason, ...]
    check: str | None
    """In brief, such as `DC 12` or `1 in 6`."""
    refusal: str | None
    """Why it cannot be begun today."""


class SuppliesReport(msgspec.Struct, frozen=True):
    kinds: list[SupplyReport]
    slots: int
    room: int
    free_here: list[str]
    searches: list[SearchReport]
    caches: list[CacheReport]


def stock_report(game: Game, terrain: str, *, everything: bool = False) -> list[SupplyReport]:
    """Water lasts as long as it would in this terrain."""
    rules, state = game.rules.expedition.supplies, stores(game)
    have, thirst = holdings(pace_unbundled(game)), game.rules.country(terrain).thirst
    reports = []
    for name, kind in sorted(rules.kinds.items(), key=lambda x: (x[1].used_by != "people", x[0])):
        units, users = (
            have.units[name],
            mouths(game, kind) * (thirst if kind.free_at == "water" else 1),
        )
        if not (units or users or kind.used_by == "night marches" or everything):
            continue
        lasts = count(units // users, "day") if users else "not needed"
        if kind.used_by == "night marches":
            lasts = count(units, "hour")
        text, slots = count(units, kind.unit, kind.units), have.slots[name]
        reports.append(SupplyReport(name, units, text, slots, lasts, state.without.get(name, 0)))
    return reports


def supplies_report(game: Game) -> SuppliesReport:
    rules, terrain = game.rules.expedition, game.terrain_here
    searches = []
    for name, search in sorted(rules.foraging.items(), key=lambda x: (x[1].supply != "food", x[0])):
        check = foraging_check(game, name, terrain, game.pace.guide)
        dc, reasons, brief = (
            (check.target, check.reasons, check.brief) if check else (None, (), None)
        )
        sought = name, search.supply, search.hours * HOUR, search.yields, search.is_shared
        searches.append(SearchReport(*sought, dc, reasons, brief, why_not_today(game, name)))
    return SuppliesReport(
        stock_report(game, terrain, everything=True),
        holdings(pace := pace_unbundled(game)).slots.total(),
        room(pace),
        sorted(x for x, kind in rules.supplies.kinds.items() if need_here(game, kind) is None),
        searches,
        cache_reports(game),
    )
