"""The supplies among the party's items, and how it has fared for them (I2)."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

import msgspec

from hexmarch import limits
from hexmarch.books import CellBook
from hexmarch.exact import Exact
from hexmarch.play.game import Game
from hexmarch.play.inventory.naming import as_supply
from hexmarch.play.party import Company, Item
from hexmarch.play.party.items import all_described, supply_item, supply_of
from hexmarch.play.party.pace import Pace, pace_of
from hexmarch.play.party.stowing import drawn, room_for, spare_slots, stowed
from hexmarch.rules import RuleSet
from hexmarch.rules.supplies.schema import Supply


class Stores(msgspec.Struct):
    stock: dict[str, int] = {}
    """What nobody holds: it is set aside while supplies are off, or is in `bundles`."""
    refills_to: dict[str, int] = {}
    """Of that stock, how much the party has skins for."""
    without: dict[str, int] = {}
    """Days running that each supply has fallen short."""
    missed: dict[str, tuple[int, int]] = {}
    """The units by which it has, in all and at the last meal, less any eaten since."""
    ran_out: list[str] = []
    """All that have fallen short, since a trial began."""
    next_meal: Exact = 0
    lit_until: Exact | None = None
    spared: dict[str, dict[str, int]] = {}
    """By supply and name, how many of the days `without` somebody spent elsewhere, fed."""
    on_half: dict[str, int] = {}
    """How many of the days `without` were on half shares, where that counts for something."""
    suffered: dict[str, dict[str, int]] = {}
    """By supply and name, the levels from a want that `goes_day_by_day`."""

    def days_without(self, supply: str, name: str) -> int:
        return self.without.get(supply, 0) - self.spared.get(supply, {}).get(name, 0)


STORES = CellBook(
    "supplies",
    Stores,
    Stores,
    scope="party",
    holds="The party's meals, and what it has gone without",
)


def stores(game: Game) -> Stores:
    return STORES.of(game).value


def mouths(game: Game, kind: Supply) -> int:
    """How many use one unit of it a day. None do, of light."""
    if kind.used_by == "people":
        return len(game.party.company.members)
    return len(game.pace.animals) if kind.used_by == "animals" else 0


def as_items(rules: RuleSet, stock: Mapping[str, int]) -> tuple[Item, ...]:
    return tuple(supply_item(rules, name, stock[name]) for name in sorted(stock))


def amounts(rules: RuleSet, stock: Mapping[str, int]) -> str:
    """`3 rations of food and 2 torches`."""
    return all_described(rules, as_items(rules, stock))


class Holdings(NamedTuple):
    """By supply, over the whole party. Do not change them."""

    units: Counter[str]
    empty: Counter[str]
    slots: Counter[str]


@lru_cache(maxsize=2048)
def holdings(pace: Pace) -> Holdings:
    found = Holdings(Counter(), Counter(), Counter())
    kinds = pace.rules.expedition.supplies.kinds
    for item in (x for one in pace.company.everyone for x in one.items if x.name in kinds):
        if supply_of(pace.rules, item):
            found.units[item.name] += item.count
            found.slots[item.name] += item.filled
            if item.empty:
                found.empty[item.name] += item.empty
    return found


def held(game: Game, name: str) -> int:
    return holdings(game.pace).units[name]


def room(pace: Pace) -> int:
    """The slots that supplies can fill, those that they do included, without stopping anybody."""
    if not pace.rules.pace.goes_by_load:
        return limits.SLOTS
    spare = sum(spare_slots(pace, one) for one in pace.company.everyone)
    return spare + holdings(pace).slots.total()


@lru_cache(maxsize=2048)
def after_using(pace: Pace, needs: tuple[tuple[str, int], ...]) -> Company:
    """Water leaves its empty skins with whoever carried it."""
    rules = pace.rules
    for name, units in needs:
        refillable = rules.expedition.supplies.kinds[name].free_at == "water"
        company, _ = drawn(pace, supply_item(rules, name, units), leaves_empties=refillable)
        pace = pace_of(rules, company)
    # The very object that its pace is kept under, so that finding that compares no members.
    return pace.company


@lru_cache(maxsize=2048)
def refilled(pace: Pace, name: str, most: int = limits.SLOTS) -> tuple[Company, int]:
    """With its empty skins filled where they are, as far as there is room; and how many."""
    one_unit, changed, filled = supply_item(pace.rules, name, 1), [], 0
    for one in pace.company.everyone:
        for item in (x for x in one.items if x.empty and x.kind == one_unit.kind):
            units = min(item.empty, room_for(pace, one, item), most - filled)
            changed.append(one.gaining(item.some(units, -units)))
            filled += units
    return pace_of(pace.rules, pace.company.updated(*changed)).company, filled


def take_on(game: Game, name: str, units: int) -> int:
    """Add as much as there is room for, in empty skins first, and say how much that was."""
    game.party.company, filled = refilled(game.pace, name, units)
    game.party.company, taken, _ = stowed(game.pace, as_items(game.rules, {name: units - filled}))
    return filled + sum(item.count for item in taken)


def _changing_items(company: Company, change: Callable[[Item], Item]) -> Company:
    loads = ((one, tuple(map(change, one.load))) for one in company.everyone if one.items)
    changed = [one.holding(load) for one, load in loads if load != one.load]
    return company.updated(*changed) if changed else company


@lru_cache(maxsize=64)
def recognised(rules: RuleSet, company: Company) -> Company | None:
    """With all that is named like a supply made one. `None` if there is nothing to change."""
    changed = _changing_items(company, lambda item: as_supply(rules, item))
    return None if changed is company else changed


def unloaded(pace: Pace) -> Pace:
    """With no supplies, and no empty skins."""
    rules = pace.rules
    bare = _changing_items(pace.company, lambda x: x.some(0) if supply_of(rules, x) else x)
    return pace_of(rules, bare)


def all_held(pace: Pace) -> list[Item]:
    """Each supply that it has any of, as one item."""
    units, empty, _ = holdings(pace)
    return [supply_item(pace.rules, name, units[name], empty[name]) for name in sorted(units)]


@lru_cache(maxsize=256)
def restocked(pace: Pace, amounts: tuple[tuple[str, int], ...]) -> tuple[Company, tuple[Item, ...]]:
    """With just so much of these supplies, and no empty skins for them; and what does not fit.

    What it has already stays where it is.
    """
    rules, have, stock = pace.rules, holdings(pace).units, dict(amounts)
    company = _changing_items(
        pace.company, lambda x: x.some(x.count) if x.empty and x.name in stock else x
    )
    for item in as_items(rules, {x: have[x] - n for x, n in stock.items() if n < have[x]}):
        company, _ = drawn(pace_of(rules, company), item)
    more = as_items(rules, {x: n - have[x] for x, n in stock.items() if n > have[x]})
    company, _, left = stowed(pace_of(rules, company), more)
    return company, tuple(left)


def slots_for(rules: RuleSet, stock: Mapping[str, int]) -> int:
    """A part-filled slot is a slot, and two supplies never share one."""
    return sum(item.filled for item in as_items(rules, stock))


def set_aside(rules: RuleSet, state: Stores) -> list[Item]:
    """The stock that nobody holds."""
    return [
        supply_item(rules, name, units, max(state.refills_to.get(name, 0) - units, 0))
        for name, units in sorted(state.stock.items())
        if name in rules.expedition.supplies.kinds
    ]
