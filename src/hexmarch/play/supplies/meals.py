"""Supplies being used up by the clock, and skins being filled (I2, I3)."""

from hexmarch import words
from hexmarch.exact import DAY, HOUR, Exact
from hexmarch.grid import Hex
from hexmarch.play.calendar.watches import day_of
from hexmarch.play.clock import sun_times
from hexmarch.play.game import Game
from hexmarch.play.inventory.moving import cache_here, say_if_slowed
from hexmarch.play.inventory.naming import as_supply
from hexmarch.play.party.items import added, all_described, supply_item
from hexmarch.play.party.stowing import stowed
from hexmarch.play.supplies import wants
from hexmarch.play.supplies.bundles import pace_unbundled
from hexmarch.play.supplies.needs import need_here
from hexmarch.play.supplies.stores import (
    STORES,
    Stores,
    after_using,
    all_held,
    amounts,
    held,
    holdings,
    mouths,
    recognised,
    refilled,
    set_aside,
    unloaded,
)
from hexmarch.play.turn import Turn, TurnWatcher, at_the_table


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


@at_the_table
def _tell_of_meal(turn: Turn, used: list[tuple[str, int]], without: dict[str, int]) -> None:
    if used:
        turn.announce("supplies", f"The party uses {amounts(turn.game.rules, dict(used))}.")
    for name, days in sorted(without.items()):
        turn.announce("want", f"There is not enough {name}: {words.count(days, 'day')} short.")
        if days == 1:
            turn.remarks.append(f"The party has run out of {name}.")


@at_the_table
def _tell_of_refill(turn: Turn, name: str, units: int) -> None:
    turn.announce("supplies", f"The party fills {amounts(turn.game.rules, {name: units})}.")


class Consumption(TurnWatcher):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self.state = state = STORES.of(self.game).value
        if state.stock and "supplies" in turn.parts_before:
            turn.party.company = pace_unbundled(self.game).company
            state.stock, state.refills_to = {}, {}

    def start(self) -> None:
        game, state, turn = self.game, self.state, self.turn
        state.next_meal = next_meal(game)
        self._recognise()
        kept = set_aside(game.rules, state)
        usual = [
            supply_item(game.rules, name, kind.starts_with * users)
            for name, kind in sorted(game.rules.expedition.supplies.kinds.items())
            if not held(game, name)
            for users in [1 if kind.used_by == "night marches" else mouths(game, kind)]
        ]
        before = game.pace
        turn.party.company, taken, left = stowed(before, kept if state.stock else usual)
        if taken:
            turn.announce("supplies", f"The party takes on {all_described(game.rules, taken)}.")
            say_if_slowed(turn, before)
        if left and state.stock:
            cache_here(turn, "For want of room, the party", tuple(left))
        state.stock, state.refills_to = {}, {}

    def forget_wants(self) -> None:
        self.state.without, self.state.missed, self.turn.clock.unlit = {}, {}, False
        self.state.spared, self.state.on_half, self.state.suffered = {}, {}, {}
        wants.suffer(self.turn, self.state)

    def stop(self) -> None:
        game, state = self.game, self.state
        self.forget_wants()
        kept = all_held(game.pace)
        state.lit_until = None
        state.stock = dict.fromkeys(game.rules.expedition.supplies.kinds, 0)
        state.stock |= {item.name: item.count for item in kept}
        state.refills_to = {item.name: item.count + item.empty for item in kept if item.empty}
        self.turn.party.company = unloaded(game.pace).company
        if kept:
            self.turn.announce(
                "supplies", f"The party sets aside {all_described(game.rules, kept)}."
            )

    def begin_trial(self) -> None:
        self.state.ran_out = []

    def due(self) -> Exact:
        state = self.state
        return state.next_meal if state.lit_until is None else min(state.next_meal, state.lit_until)

    def ring(self) -> None:
        state, now = self.state, self.turn.clock.now
        if state.lit_until is not None and state.lit_until <= now:
            state.lit_until = None
        if state.next_meal <= now:
            state.next_meal = next_meal(self.game)
            self.fill_up()
            self._eat(state)

    def available(self, name: str, need: int) -> int:
        """How much of what is needed now the party has."""
        return min(need, held(self.game, name))

    def _eat(self, state: Stores) -> None:
        game, turn, used, was_wanting = self.game, self.turn, [], bool(state.without)
        had_half = {}
        for name, kind in game.rules.expedition.supplies.kinds.items():
            need = mouths(game, kind)
            if need and kind.free_at:
                need = need_here(game, kind) or 0
            if units := need and self.available(name, need):
                used.append((name, units))
            if units < need:
                wants.go_short(state, name, need - units)
                had_half[name] = 2 * units >= need
            elif was_wanting:
                wants.forget_want(state, name)
        if used:
            turn.party.company = after_using(game.pace, tuple(used))
        _tell_of_meal(turn, used, state.without)
        for name, half in had_half.items():
            wants.count_the_day(turn, state, name, had_half=half)
        if state.without or was_wanting:
            wants.suffer(turn, state)

    def entered(self, hex: Hex) -> None:
        self.fill_up()

    def fill_up(self) -> None:
        """Where the land gives a supply freely, a want of it ends and empty skins are filled."""
        game, state, empty = self.game, self.state, holdings(self.game.pace).empty
        if not (empty or state.without):
            return
        for name, kind in game.rules.expedition.supplies.kinds.items():
            is_lacking = name in empty or name in state.without
            if not (kind.free_at and is_lacking and need_here(game, kind) is None):
                continue
            if name in state.without:
                wants.end_want(self.turn, state, name)
            before = game.pace
            company, units = refilled(before, name)
            if units:
                self.turn.party.company = company
                _tell_of_refill(self.turn, name, units)
                say_if_slowed(self.turn, before)

    def setting_off(self) -> None:
        if self.turn.clock.night and self.state.lit_until is None:
            self._light_the_way()

    def _lights(self) -> list[str]:
        kinds = self.game.rules.expedition.supplies.kinds
        return sorted(name for name, kind in kinds.items() if kind.used_by == "night marches")

    def _light_the_way(self) -> None:
        game, state, clock, lights = self.game, self.state, self.turn.clock, self._lights()
        if not lights:
            return
        name = next((name for name in lights if held(game, name)), lights[0])
        if self.available(name, 1):
            self.turn.party.company = after_using(game.pace, ((name, 1),))
            state.lit_until, clock.unlit = clock.now + HOUR, False
            unit = game.rules.expedition.supplies.kinds[name].unit
            self.turn.announce("supplies", f"The party lights a {unit}.")
        else:
            wants.note_want(state, name)
            if not clock.unlit:
                clock.unlit = True
                self.turn.announce("want", "The party has no light, and gropes on in the dark.")

    def _recognise(self) -> None:
        """Items from a sheet may be named like supplies, and a house rule may resize one."""
        game = self.game
        if company := recognised(game.rules, game.pace.company):
            held_before = (item for one in game.pace.company.everyone for item in one.items)
            renamed = [x for x in held_before if as_supply(game.rules, x).name != x.name]
            self.turn.party.company = company
            if renamed:
                things = all_described(game.rules, added((), renamed))
                self.turn.announce("supplies", f"The party counts {things} among its supplies.")

    def settle(self) -> None:
        game, state, clock = self.game, self.state, self.turn.clock
        self._recognise()
        for name in state.without.keys() - game.rules.expedition.supplies.kinds.keys():
            wants.forget_want(state, name)  # Other rules have no such supply.
            wants.suffer(self.turn, state)
        if clock.unlit and any(held(game, name) for name in self._lights()):
            clock.unlit = False
        state.next_meal = _rescheduled(game, state.next_meal)
        if state.next_meal <= clock.now:
            self.ring()
