"""Orders for stocking up, living off the land, and caches."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError
from hexmarch.grid import HexRef
from hexmarch.limits import Count, Name
from hexmarch.play.game import Game
from hexmarch.play.order import Order
from hexmarch.play.supplies.caches import Cache, add_cache, collect, rob_caches
from hexmarch.play.supplies.foraging import forage
from hexmarch.play.supplies.meals import make_good
from hexmarch.play.supplies.stores import amounts, room, stores, stow
from hexmarch.play.turn import Turn
from hexmarch.rules.supplies.loads import slots_for

Stock = Annotated[dict[Name, Count], Meta(min_length=1, max_length=limits.SUPPLY_KINDS)]


def _named(game: Game, stock: Mapping[str, int]) -> dict[str, int]:
    game.require_part("supplies")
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
        forage(turn, self.search, self.who)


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
        cache = add_cache(game, Cache(party.position.at(0), party.believed.at(0), stock))
        stow(game)
        told = f"The party leaves {amounts(game, cache.stock)} in a cache in"
        turn.tell("supplies", f"{told} {game.name(cache.hex)}.")
        turn.tell_players("supplies", f"{told} {game.name(party.believed.at(0))}.")


class PlaceCache(Order, frozen=True):
    """The GM hides supplies in a hex. The players know nothing of it until it is collected."""

    hex: HexRef
    stock: Stock

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        cache = Cache(game.world.find(self.hex).at(0), None, _named(game, self.stock))
        add_cache(game, cache)
        turn.tell(
            "edit", f"A cache is hidden in {game.name(cache.hex)}: {amounts(game, cache.stock)}."
        )


class RemoveCaches(Order, frozen=True):
    """Every cache in a hex is gone. A party that left one still believes that it is there."""

    hex: HexRef

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        rob_caches(game, hex := game.world.find(self.hex).at(0))
        turn.tell("edit", f"The caches in {game.name(hex)} are gone.")


class CollectCache(Order, frozen=True):
    """Take up what is cached in the party's true hex, as far as there is room."""

    def carry_out(self, turn: Turn) -> None:
        turn.game.require_part("supplies")
        collect(turn)
