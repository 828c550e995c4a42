"""What the party carries, and the slots that it fills."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.books import CellBook
from hexmarch.exact import Exact
from hexmarch.play.game import Game
from hexmarch.play.party import Company
from hexmarch.play.party.pace import pace_of
from hexmarch.rules import RuleSet
from hexmarch.rules.schema import LoadPace
from hexmarch.rules.supplies.loads import Bearer, share_out, slots_for
from hexmarch.rules.supplies.schema import Supply


class Stores(msgspec.Struct):
    stock: dict[str, int] = {}
    refills_to: dict[str, int] = {}
    """For what is free at water: how much the party has skins for."""
    without: dict[str, int] = {}
    """Days running that each supply has fallen short."""
    ran_out: list[str] = []
    """All that have fallen short, since a trial began."""
    next_meal: Exact = 0
    lit_until: Exact | None = None


STORES = CellBook(
    "supplies",
    Stores,
    Stores,
    scope="party",
    holds="What the party carries, and what it has gone without",
)


def stores(game: Game) -> Stores:
    return STORES.of(game).value


def mouths(game: Game, kind: Supply) -> int:
    """How many use one unit of it a day. None do, of light."""
    if kind.used_by == "people":
        return len(game.party.company.members)
    return len(game.pace.animals) if kind.used_by == "animals" else 0


def amount(name: str, kind: Supply, units: int) -> str:
    """`3 rations of food`, or `3 torches`."""
    counted = words.count(units, kind.unit, kind.units)
    return counted if kind.used_by == "night marches" else f"{counted} of {name}"


def amounts(game: Game, stock: Mapping[str, int]) -> str:
    kinds = game.rules.expedition.supplies.kinds
    return words.listed(amount(x, kinds[x], stock[x]) for x in sorted(stock) if x in kinds)


@lru_cache(maxsize=1024)
def _bearers(rules: RuleSet, company: Company) -> tuple[Bearer, ...]:
    """Afloat, only the boats and the people take supplies."""
    bare = company.updated(*(replace(one, supplies=0) for one in company.everyone))
    pace = pace_of(rules, bare)
    people = [Bearer(one.carried, one.slots, person=True) for one in bare.members]
    holds = [
        Bearer(pace.slots_filled(one), rules.carriers[one.kind].slots, person=False)
        if one in (pace.boats or bare.carriers)
        else Bearer(0, 0, person=False)
        for one in bare.carriers
    ]
    return (*people, *holds)


def room(game: Game) -> int:
    """The slots that supplies can fill without stopping anybody."""
    if not isinstance(game.rules.pace, LoadPace):
        return limits.SLOTS
    bearers = _bearers(game.rules, game.party.company)
    return min(sum([bearer.room for bearer in bearers]), limits.SLOTS)


@lru_cache(maxsize=1024)
def laden(rules: RuleSet, company: Company, slots: int) -> Company:
    """The company with this many slots of supplies shared out."""
    shares = share_out(min(slots, limits.SLOTS), _bearers(rules, company))
    loaded = (replace(one, supplies=n) for one, n in zip(company.everyone, shares, strict=True))
    # The very object that its pace is kept under, so that finding that compares no members.
    return pace_of(rules, company.updated(*loaded)).company


def stow(game: Game) -> None:
    """Share out the supplies afresh. The pace follows at once."""
    slots = slots_for(game.rules.expedition.supplies, stores(game).stock)
    game.party.company = laden(game.rules, game.party.company, slots)


def take_on(game: Game, name: str, units: int) -> int:
    """Add as much as there is room for, and say how much that was."""
    rules, stock = game.rules.expedition.supplies, stores(game).stock
    have, per_slot = stock.get(name, 0), rules.kinds[name].per_slot
    spare = max(room(game) - slots_for(rules, stock), 0)
    taken = min(units, -have % per_slot + spare * per_slot)
    stock[name] = have + taken
    stow(game)
    return taken
