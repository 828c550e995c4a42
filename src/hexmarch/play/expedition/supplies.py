"""Supplies being used up by the clock, and what comes of going without."""

from msgspec.structs import replace

from hexmarch import words
from hexmarch.exact import DAY, HOUR, Exact
from hexmarch.play.expedition.part import Part, country_of, terrain_here
from hexmarch.play.expedition.seasons import season_of
from hexmarch.play.expedition.stores import Stores, amounts, laden, mouths, stores, stow, take_on
from hexmarch.play.game import Game
from hexmarch.play.party import Carrier, Member
from hexmarch.play.turn import Turn
from hexmarch.rules import Reason, RuleSet
from hexmarch.rules.expedition.schema import Supply

_WELLS = frozenset({"village", "town", "city", "castle", "inn", "harbour"})


def daily_need(
    game: Game, kind: Supply, terrain: str, day: int, *, at_water: bool = False
) -> int | None:
    """The units that a day here takes. `None` if the land gives them freely."""
    country = country_of(game.rules, terrain)
    if kind.free_at == "water":
        return None if at_water or country.watered else mouths(game, kind) * country.thirst
    if kind.free_at == "pasture" and country.pasture and season_of(game.rules, day).pasture:
        return None
    return mouths(game, kind)


def has_water(game: Game) -> bool:
    """A river, or a settlement that the party can see."""
    here, world = game.party.here, game.world
    return bool(world.ways(here).rivers) or any(
        place.symbol in _WELLS and place.found != "exploring" for place in world.places_in(here)
    )


def need_here(game: Game, kind: Supply) -> int | None:
    at_water = kind.free_at == "water" and has_water(game)
    return daily_need(game, kind, terrain_here(game), game.clock.day, at_water=at_water)


def next_meal(game: Game) -> Exact:
    clock = game.clock
    since = (clock.opened_at + clock.now - game.rules.expedition.supplies.meal_hour * HOUR) % DAY
    return clock.now + DAY - since


def make_good(turn: Turn) -> None:
    """Those who have gone short eat and drink as soon as they can, and fill their skins."""
    game, state = turn.game, stores(turn.game)
    for name, kind in game.rules.expedition.supplies.kinds.items():
        have = state.stock.get(name, 0)
        empty = state.refills_to.get(name, 0) - have
        if name not in state.without and empty <= 0:
            continue
        need = need_here(game, kind)
        if name in state.without and have >= (need or 0):
            state.stock[name] = have - (need or 0)
            del state.without[name]
            turn.announce("supplies", f"The party has {name} again.")
            _suffer(turn, state)
        if need is None and empty > 0 and take_on(game, name, empty):
            turn.announce("supplies", f"The party fills up with {name}.")
    stow(game)


def _eat(turn: Turn, state: Stores) -> None:
    game = turn.game
    used, short = {}, []
    was_wanting = bool(state.without)
    for name, kind in game.rules.expedition.supplies.kinds.items():
        need, have = need_here(game, kind) or 0, state.stock.get(name, 0)
        if need and have:
            used[name] = min(need, have)
            state.stock[name] = have - used[name]
        if need > have:
            short.append(name)
            state.without[name] = state.without.get(name, 0) + 1
            _note_want(state, name)
        else:
            state.without.pop(name, None)
    if not turn.rehearsal:
        if used:
            turn.announce("supplies", f"The party uses {amounts(game, dict(used))}.")
        for name in sorted(short):
            days = words.count(state.without[name], "day")
            turn.announce("want", f"There is not enough {name}: {days} short.")
    if short or was_wanting:
        _suffer(turn, state)
    make_good(turn)


def _note_want(state: Stores, name: str) -> None:
    if name not in state.ran_out:
        state.ran_out.append(name)


def _levels(rules: RuleSet, state: Stores, used_by: str) -> int:
    supplies = rules.expedition.supplies
    levels = sum(
        kind.levels * max(state.without.get(name, 0) - kind.grace_days, 0)
        for name, kind in supplies.kinds.items()
        if kind.used_by == used_by
    )
    return min(levels, supplies.levels_at_most)


def _suffer(turn: Turn, state: Stores) -> None:
    """Give everyone the levels that their wants call for. A want that is met leaves its levels
    behind, for rest to clear."""
    pace, rules = turn.game.pace, turn.game.rules
    groups: dict[str, list[Member] | list[Carrier]] = {
        "people": list(pace.company.members),
        "animals": pace.animals,
    }
    for used_by, group in groups.items():
        levels = _levels(rules, state, used_by)
        changed = []
        for one in group:
            worn = pace.levels(one) + max(levels - one.privation, 0)
            changed.append(replace(one, privation=levels, **{rules.strain.penalty: worn}))
        turn.party.company = turn.party.company.updated(*changed)
        if not turn.rehearsal and (worse := [one.name for one in group if one.privation < levels]):
            what = "Fatigue" if rules.strain.penalty == "fatigue" else "exhaustion"
            text = f"Going without brings {what} on {words.listed(worse)}."
            why = Reason("No rest clears it until they are supplied", house=True)
            turn.announce("want", text, [why])


class Consumption(Part):
    def start(self, turn: Turn) -> None:
        game, state = turn.game, stores(turn.game)
        state.next_meal = next_meal(game)
        if not state.stock:
            for name, kind in sorted(game.rules.expedition.supplies.kinds.items()):
                users = 1 if kind.used_by == "night marches" else mouths(game, kind)
                take_on(game, name, kind.starts_with * users)
                if kind.free_at == "water":
                    state.refills_to[name] = state.stock[name]
            if packed := {name: units for name, units in state.stock.items() if units}:
                turn.announce("supplies", f"The party carries {amounts(game, packed)}.")
        stow(game)

    def stop(self, turn: Turn) -> None:
        state = stores(turn.game)
        state.without, state.lit_until, turn.clock.unlit = {}, None, False
        _suffer(turn, state)
        turn.party.company = laden(turn.game.rules, turn.party.company, 0)

    def rehearse(self, turn: Turn, *, players: bool) -> None:
        stores(turn.game).ran_out = []

    def due(self, game: Game) -> Exact:
        state = stores(game)
        return state.next_meal if state.lit_until is None else min(state.next_meal, state.lit_until)

    def ring(self, turn: Turn) -> None:
        state, now = stores(turn.game), turn.clock.now
        if state.lit_until is not None and state.lit_until <= now:
            state.lit_until = None
        if state.next_meal <= now:
            state.next_meal = next_meal(turn.game)
            _eat(turn, state)

    def entered(self, turn: Turn, hex: object) -> None:
        make_good(turn)

    def marching_by_night(self, turn: Turn) -> None:
        state, clock = stores(turn.game), turn.clock
        kinds = turn.game.rules.expedition.supplies.kinds
        lights = sorted(name for name, kind in kinds.items() if kind.used_by == "night marches")
        if state.lit_until is not None or not lights:
            return
        if name := next((name for name in lights if state.stock.get(name)), None):
            state.stock[name] -= 1
            state.lit_until, clock.unlit = clock.now + HOUR, False
            turn.announce("supplies", f"The party lights a {kinds[name].unit}.")
            stow(turn.game)
        else:
            _note_want(state, lights[0])
            if not clock.unlit:
                clock.unlit = True
                turn.announce("want", "The party has no light, and gropes on in the dark.")

    def settle(self, turn: Turn) -> None:
        state, kinds = stores(turn.game), turn.game.rules.expedition.supplies.kinds
        if turn.clock.unlit and any(
            state.stock.get(name) for name, kind in kinds.items() if kind.used_by == "night marches"
        ):
            turn.clock.unlit = False
        stow(turn.game)
