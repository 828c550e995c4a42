"""Supplies being used up by the clock, and what comes of going without."""

from msgspec.structs import replace

from hexmarch import words
from hexmarch.exact import DAY, HOUR, Exact
from hexmarch.grid import Hex
from hexmarch.play.clock import season_of
from hexmarch.play.expedition.part import Part, country_of, terrain_here
from hexmarch.play.expedition.stores import (
    Stores,
    amounts,
    laden,
    mouths,
    stores,
    stores_cell,
    stow,
    take_on,
)
from hexmarch.play.game import Game
from hexmarch.play.party import Carrier, Company, Member
from hexmarch.play.turn import Turn
from hexmarch.rules import Reason, RuleSet
from hexmarch.rules.supplies.schema import Supply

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
    if world.ways(here).rivers:
        return True
    places = world.places_in(here)
    return bool(places) and any(x.symbol in _WELLS and x.found != "exploring" for x in places)


def need_here(game: Game, kind: Supply) -> int | None:
    if kind.free_at is None:
        return mouths(game, kind)
    need = daily_need(game, kind, terrain_here(game), game.clock.day)
    return None if need and kind.free_at == "water" and has_water(game) else need


def next_meal(game: Game) -> Exact:
    clock = game.clock
    since = (clock.opened_at + clock.now - game.rules.expedition.supplies.meal_hour * HOUR) % DAY
    return clock.now + DAY - since


def _lacking(state: Stores) -> list[str]:
    """What the party has gone short of, or has empty skins for."""
    empty = [x for x, full in state.refills_to.items() if state.stock.get(x, 0) < full]
    return sorted({*empty, *state.without}) if state.without else sorted(empty)


def make_good(turn: Turn) -> None:
    """Those who have gone short eat and drink as soon as they can, and fill their skins."""
    state = stores(turn.game)
    _make_good(turn, state, _lacking(state))


def _make_good(turn: Turn, state: Stores, lacking: list[str]) -> list[str]:
    """Gives what is lacking still."""
    game, gained = turn.game, False
    kinds = game.rules.expedition.supplies.kinds
    for name in lacking:
        kind, have = kinds.get(name), state.stock.get(name, 0)
        if kind is None or not (have or kind.free_at):
            continue
        need = need_here(game, kind)
        if name in state.without and have >= (need or 0):
            state.stock[name] = have - (need or 0)
            del state.without[name]
            turn.announce("supplies", f"The party has {name} again.")
            _suffer(turn, state)
            stow(game)
            gained = True
        if need is None and take_on(game, name, max(state.refills_to.get(name, 0) - have, 0)):
            turn.announce("supplies", f"The party fills up with {name}.")
            gained = True
    return _lacking(state) if gained else lacking


def _eat(turn: Turn, state: Stores) -> None:
    game, used, was_wanting = turn.game, {}, bool(state.without)
    for name, kind in game.rules.expedition.supplies.kinds.items():
        need = mouths(game, kind)
        if need and kind.free_at:
            need = need_here(game, kind) or 0
        have = state.stock.get(name, 0)
        if need and have:
            used[name] = min(need, have)
            state.stock[name] = have - used[name]
        if need > have:
            state.without[name] = state.without.get(name, 0) + 1
            _note_want(state, name)
        else:
            state.without.pop(name, None)
    if not turn.rehearsal:
        _tell_of_meal(turn, used, state.without)
    if state.without or was_wanting:
        _suffer(turn, state)
    stow(game)


def _tell_of_meal(turn: Turn, used: dict[str, int], without: dict[str, int]) -> None:
    if used:
        turn.announce("supplies", f"The party uses {amounts(turn.game, used)}.")
    for name, days in sorted(without.items()):
        turn.announce("want", f"There is not enough {name}: {words.count(days, 'day')} short.")
        if days == 1:
            turn.remarks.append(f"The party has run out of {name}.")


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
        levels = _levels(rules, state, used_by) if group else 0
        if all(one.privation == levels for one in group):
            continue
        changed = []
        for one in group:
            worn = pace.levels(one) + max(levels - one.privation, 0)
            changed.append(replace(one, privation=levels, **{rules.strain.penalty: worn}))
        turn.party.company = turn.party.company.updated(*changed)
        if not turn.rehearsal and (worse := [one.name for one in group if one.privation < levels]):
            text = f"Going without brings {rules.strain.penalty_name} on {words.listed(worse)}."
            why = Reason("No rest clears it until they are supplied", house=True)
            turn.announce("want", text, [why])


class Consumption(Part):
    def __init__(self, game: Game) -> None:
        self._cell = stores_cell(game)
        self._laden: Company | None = None
        """The company as it was when the supplies were last shared out."""
        self._lacks: list[str] | None = None
        """`None` until it has been worked out."""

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

    def rehearse(self, turn: Turn) -> None:
        stores(turn.game).ran_out = []

    def due(self, game: Game) -> Exact:
        state = self._cell.value
        return state.next_meal if state.lit_until is None else min(state.next_meal, state.lit_until)

    def ring(self, turn: Turn) -> None:
        state, now = self._cell.value, turn.clock.now
        if state.lit_until is not None and state.lit_until <= now:
            state.lit_until = None
        if state.next_meal <= now:
            state.next_meal = next_meal(turn.game)
            self._fill_up(turn)
            _eat(turn, state)
            self._laden, self._lacks = turn.party.company, _lacking(state)

    def entered(self, turn: Turn, hex: Hex) -> None:
        if self._lacks != []:
            self._fill_up(turn)

    def _fill_up(self, turn: Turn) -> None:
        if self._lacks is None:
            self._lacks = _lacking(self._cell.value)
        if self._lacks:
            self._lacks = _make_good(turn, self._cell.value, self._lacks)

    def setting_off(self, turn: Turn) -> None:
        if turn.clock.night:
            self._light_the_way(turn)
        if turn.party.company is not self._laden:
            stow(turn.game)
            self._laden = turn.party.company

    def _light_the_way(self, turn: Turn) -> None:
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
