"""Orders for stocking up, living off the land, and caches."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.exact import HOUR
from hexmarch.grid import HexRef
from hexmarch.limits import Count, Name
from hexmarch.play.expedition.foraging import foraging_dc
from hexmarch.play.expedition.part import require
from hexmarch.play.expedition.stores import (
    Cache,
    Caches,
    amount,
    amounts,
    caches,
    room,
    stores,
    stow,
    take_on,
)
from hexmarch.play.expedition.supplies import make_good
from hexmarch.play.game import Game
from hexmarch.play.order import Order
from hexmarch.play.orders.time import stay
from hexmarch.play.party import Member
from hexmarch.play.sight import look
from hexmarch.play.strain import skill_check
from hexmarch.play.turn import Turn
from hexmarch.rules import Quote
from hexmarch.rules.dice import Formula
from hexmarch.rules.supplies.loads import slots_for
from hexmarch.rules.supplies.schema import Search

Stock = Annotated[dict[Name, Count], Meta(min_length=1, max_length=20)]


def _named(game: Game, stock: Mapping[str, int]) -> dict[str, int]:
    require(game, "supplies")
    kinds = sorted(game.rules.expedition.supplies.kinds)
    return {words.choose(name, kinds, "supply"): units for name, units in stock.items()}


class SetSupplies(Order, frozen=True):
    """Say how much of each the party now carries. Water is filled to the same mark from then on."""

    stock: Stock

    def carry_out(self, turn: Turn) -> None:
        game, state, rules = turn.game, stores(turn.game), turn.game.rules.expedition.supplies
        stock, before = _named(game, self.stock), slots_for(rules, state.stock)
        state.stock |= stock
        state.refills_to |= {x: n for x, n in stock.items() if rules.kinds[x].free_at == "water"}
        if (slots := slots_for(rules, state.stock)) > max(room(game), before):
            raise ForbiddenError(
                f"That would fill {words.count(slots, 'slot')}, and the party has room for "
                f"{room(game):,}. Drop some gear, or get a pack animal."
            )
        turn.announce("supplies", f"The party now has {amounts(game, stock)}.")
        make_good(turn)


class Forage(Order, frozen=True):
    """`search` is the rule set's `forage`, `hunt` or the like. Each of `who` makes a check."""

    moves_party = True
    search: Name = "forage"
    who: Annotated[tuple[Name, ...], Meta(max_length=limits.PARTY_SIZE)] = ()
    """The guide, if nobody is named."""

    def carry_out(self, turn: Turn) -> None:
        game, company = turn.game, turn.party.company
        require(game, "supplies")
        searches = game.rules.expedition.foraging
        search = searches[words.choose(self.search, sorted(searches), "way of foraging")]
        names = list(dict.fromkeys(company.member(x).name for x in self.who)) or [
            company.guide.name
        ]
        terrain = turn.terrain(turn.party.here) or game.rules.unseen
        dc = foraging_dc(game, search, terrain)
        if dc is None:
            raise ForbiddenError(f"There is no {search.supply} to be found in {terrain}.")
        seconds = search.hours * HOUR
        text = f"The party spends {words.duration(seconds)} looking for {search.supply}."
        turn.announce("foraging", text, seconds=seconds)
        if stay(turn, seconds, "foraging"):
            for name in names:
                _search(turn, turn.party.company.member(name), search, dc)
            make_good(turn)
        look(turn)


def _search(turn: Turn, member: Member, search: Search, dc: Quote) -> None:
    game, name = turn.game, search.supply
    rolled = turn.check("foraging", skill_check(game.pace, member, "survival", dc))
    told = f"{member.name} finds no {name}"
    if rolled.passed:
        found = max(turn.roll("foraging", Formula.parse(search.yields), f"{member.name} finds"), 0)
        taken = take_on(game, name, found)
        kind = game.rules.expedition.supplies.kinds[name]
        told = f"{member.name} finds {amount(name, kind, found)}"
        told += f", but there is room for only {taken}" if taken < found else ""
    turn.tell("foraging", f"{told} ({rolled}).", dc.reasons)
    turn.tell_players("foraging", f"{told}.")


def _add_cache(game: Game, cache: Cache) -> None:
    left = caches(game).value.left
    if not any(cache.stock.values()):
        raise InputError("A cache must hold something.")
    if len(left) >= limits.PINS:
        raise ForbiddenError(f"A campaign can have {limits.PINS:,} caches.")
    stock = {name: units for name, units in cache.stock.items() if units}
    caches(game).value = Caches((*left, replace(cache, stock=stock)))


class LeaveCache(Order, frozen=True):
    """The party leaves some of what it carries where it really is."""

    stock: Stock

    def carry_out(self, turn: Turn) -> None:
        game, party, carried = turn.game, turn.party, stores(turn.game).stock
        stock = _named(game, self.stock)
        for name, units in stock.items():
            if units > (have := carried.get(name, 0)):
                raise ForbiddenError(f"The party has only {amounts(game, {name: have})}.")
            carried[name] = have - units
        cache = Cache(party.position.at(0), party.believed.at(0), stock)
        _add_cache(game, cache)
        stow(game)
        told = f"The party leaves {amounts(game, caches(game).value.left[-1].stock)} in a cache in"
        turn.tell("supplies", f"{told} {game.name(cache.hex)}.")
        turn.tell_players("supplies", f"{told} {game.name(party.believed.at(0))}.")


class PlaceCache(Order, frozen=True):
    """The GM hides supplies in a hex. The players know nothing of it until it is collected."""

    hex: HexRef
    stock: Stock

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        cache = Cache(game.world.find(self.hex).at(0), None, _named(game, self.stock))
        _add_cache(game, cache)
        turn.tell(
            "edit", f"A cache is hidden in {game.name(cache.hex)}: {amounts(game, cache.stock)}."
        )


class RemoveCaches(Order, frozen=True):
    """Every cache in a hex is gone. A party that left one still believes that it is there."""

    hex: HexRef

    def carry_out(self, turn: Turn) -> None:
        game, cell = turn.game, caches(turn.game)
        hex = game.world.find(self.hex).at(0)
        if not any(cache.hex == hex and not cache.gone for cache in cell.value.left):
            raise InputError(f"There is no cache in {game.name(hex)}.")
        kept = (cache for cache in cell.value.left if cache.hex != hex or cache.believed)
        cell.value = Caches(tuple(replace(x, gone=True) if x.hex == hex else x for x in kept))
        turn.tell("edit", f"The caches in {game.name(hex)} are gone.")


class CollectCache(Order, frozen=True):
    """Take up what is cached in the party's true hex, as far as there is room."""

    def carry_out(self, turn: Turn) -> None:
        game, cell = turn.game, caches(turn.game)
        require(game, "supplies")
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
            rest = {
                name: cache.stock[name] - n for name, n in taken.items() if n < cache.stock[name]
            }
            got = amounts(game, {name: n for name, n in taken.items() if n}) or "nothing"
            stays = f" There is no room for {amounts(game, rest)}." if rest else ""
            turn.announce("supplies", f"The party takes {got} from a cache.{stays}")
            if rest:
                left.append(Cache(here, turn.party.believed.at(0), rest))
        cell.value = Caches(tuple(left))
        make_good(turn)
