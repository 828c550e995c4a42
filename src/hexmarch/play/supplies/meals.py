"""Supplies being used up by the clock, and what comes of going without."""

from msgspec.structs import replace

from hexmarch import words
from hexmarch.exact import DAY, HOUR, Exact
from hexmarch.grid import Hex
from hexmarch.play.calendar.watches import day_of
from hexmarch.play.clock import season_of, sun_times
from hexmarch.play.game import Game
from hexmarch.play.party import Carrier, Company, Member
from hexmarch.play.supplies.stores import (
    STORES,
    Stores,
    amounts,
    laden,
    mouths,
    stores,
    stow,
    take_on,
)
from hexmarch.play.turn import Turn, TurnWatcher, at_the_table
from hexmarch.rules import Reason, RuleSet
from hexmarch.rules.supplies.schema import Supply

_WELLS = frozenset({"village", "town", "city", "castle", "inn", "harbour"})


def daily_need(
    game: Game, kind: Supply, terrain: str, day: int, *, at_water: bool = False
) -> int | None:
    """The units that a day here takes. `None` if the land gives them freely."""
    country = game.rules.country(terrain)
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
    need = daily_need(game, kind, game.terrain_here, game.clock.day)
    return None if need and kind.free_at == "water" and has_water(game) else need


def next_meal(game: Game) -> Exact:
    clock = game.clock
    since = (clock.opened_at + clock.now - game.rules.expedition.supplies.meal_hour * HOUR) % DAY
    return clock.now + DAY - since


def _rescheduled(game: Game, meal: Exact) -> Exact:
    """The same day's meal at the hour that the rules now give, so that each day has one."""
    hour, opened_at = game.rules.expedition.supplies.meal_hour * HOUR, game.clock.opened_at
    if not (opened_at + meal - hour) % DAY:
        return meal
    dawn, _ = sun_times(game, day_of(game, meal))
    return dawn + (hour - opened_at - dawn) % DAY


def _lacking(state: Stores) -> list[str]:
    """What the party has gone short of, or has empty skins for."""
    empty = [x for x, full in state.refills_to.items() if state.stock.get(x, 0) < full]
    return sorted({*empty, *state.without}) if state.without else sorted(empty)


def make_good(turn: Turn) -> None:
    """Those who have gone short eat and drink as soon as they can, and fill their skins."""
    state = stores(turn.game)
    _make_good(turn, state, _lacking(state))


def _make_good(turn: Turn, state: Stores, lacking: list[str]) -> list[str]:
    """Make up what the party can of these shortages, and give those that remain."""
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
    _tell_of_meal(turn, used, state.without)
    if state.without or was_wanting:
        _suffer(turn, state)
    stow(game)


@at_the_table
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
        _tell_of_suffering(turn, group, levels)


@at_the_table
def _tell_of_suffering(turn: Turn, group: list[Member] | list[Carrier], levels: int) -> None:
    if worse := [one.name for one in group if one.privation < levels]:
        penalty = turn.game.rules.strain.penalty_name
        why = Reason("No rest clears it until they are supplied", house=True)
        turn.announce("want", f"Going without brings {penalty} on {words.listed(worse)}.", [why])


class Consumption(TurnWatcher):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self._cell = STORES.of(self.game)
        self._laden: Company | None = None
        """The company as it was when the supplies were last shared out."""
        self._lacks: list[str] | None = None
        """`None` until it has been worked out."""

    def start(self) -> None:
        game, state = self.game, stores(self.game)
        state.next_meal = next_meal(game)
        if not state.stock:
            for name, kind in sorted(game.rules.expedition.supplies.kinds.items()):
                users = 1 if kind.used_by == "night marches" else mouths(game, kind)
                take_on(game, name, kind.starts_with * users)
                if kind.free_at == "water":
                    state.refills_to[name] = state.stock[name]
            if packed := {name: units for name, units in state.stock.items() if units}:
                self.turn.announce("supplies", f"The party carries {amounts(game, packed)}.")
        stow(game)

    def forget_wants(self) -> None:
        state = stores(self.game)
        state.without, self.turn.clock.unlit = {}, False
        _suffer(self.turn, state)

    def stop(self) -> None:
        self.forget_wants()
        stores(self.game).lit_until = None
        self.turn.party.company = laden(self.game.rules, self.turn.party.company, 0)

    def begin_trial(self) -> None:
        stores(self.game).ran_out = []

    def due(self) -> Exact:
        state = self._cell.value
        return state.next_meal if state.lit_until is None else min(state.next_meal, state.lit_until)

    def ring(self) -> None:
        state, now = self._cell.value, self.turn.clock.now
        if state.lit_until is not None and state.lit_until <= now:
            state.lit_until = None
        if state.next_meal <= now:
            state.next_meal = next_meal(self.game)
            self._fill_up()
            _eat(self.turn, state)
            self._laden, self._lacks = self.turn.party.company, _lacking(state)

    def entered(self, hex: Hex) -> None:
        if self._lacks != []:
            self._fill_up()

    def _fill_up(self) -> None:
        if self._lacks is None:
            self._lacks = _lacking(self._cell.value)
        if self._lacks:
            self._lacks = _make_good(self.turn, self._cell.value, self._lacks)

    def setting_off(self) -> None:
        if self.turn.clock.night:
            self._light_the_way()
        if self.turn.party.company is not self._laden:
            stow(self.game)
            self._laden = self.turn.party.company

    def lights(self) -> list[str]:
        kinds = self.game.rules.expedition.supplies.kinds
        return sorted(name for name, kind in kinds.items() if kind.used_by == "night marches")

    def _light_the_way(self) -> None:
        state, clock = stores(self.game), self.turn.clock
        kinds = self.game.rules.expedition.supplies.kinds
        lights = self.lights()
        if state.lit_until is not None or not lights:
            return
        if name := next((name for name in lights if state.stock.get(name)), None):
            state.stock[name] -= 1
            state.lit_until, clock.unlit = clock.now + HOUR, False
            self.turn.announce("supplies", f"The party lights a {kinds[name].unit}.")
            stow(self.game)
        else:
            _note_want(state, lights[0])
            if not clock.unlit:
                clock.unlit = True
                self.turn.announce("want", "The party has no light, and gropes on in the dark.")

    def settle(self) -> None:
        state, kinds = stores(self.game), self.game.rules.expedition.supplies.kinds
        if self.turn.clock.unlit and any(
            state.stock.get(name) for name, kind in kinds.items() if kind.used_by == "night marches"
        ):
            self.turn.clock.unlit = False
        state.next_meal = _rescheduled(self.game, state.next_meal)
        if state.next_meal <= self.turn.clock.now:
            self.ring()
        stow(self.game)
