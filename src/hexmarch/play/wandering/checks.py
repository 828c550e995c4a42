"""Checks for wandering encounters, by Watch or by hex."""

from collections.abc import Callable

from hexmarch import words
from hexmarch.exact import TICK, Exact
from hexmarch.grid import Hex
from hexmarch.play.calendar.watches import this_watch, watch_begins
from hexmarch.play.turn import Turn, TurnWatcher, at_the_table
from hexmarch.play.wandering.chances import (
    CHECKS,
    WAITING,
    Checks,
    Risk,
    ceiling,
    checks,
    risk,
    worst_here,
)
from hexmarch.play.wandering.meeting import Drawn, clear, draw, meet, tables_of, waiting
from hexmarch.rules import Reason

_STREAM = "encounter checks"
_ROLLED_AHEAD = 24
"""Watches."""


def plan_checks(turn: Turn) -> None:
    """Start again from this Watch. A moment in it that has already passed is not checked."""
    state = checks(turn.game)
    state.watch, state.due = this_watch(turn.game) - 1, None
    state.ceiling = ceiling(turn.game)
    if state.every == "watch" and not turn.game.rules.encounter_checks:
        _roll_ahead(turn, state)


def _roll_ahead(turn: Turn, state: Checks) -> None:
    game = turn.game
    for _ in range(_ROLLED_AHEAD):
        state.watch += 1
        state.face = turn.own_die(_STREAM, 100)
        if state.face <= state.ceiling:
            into_watch = turn.own_die(_STREAM, game.rules.day.watch_seconds // TICK) * TICK
            state.due = watch_begins(game, state.watch) + into_watch
            if state.due > turn.clock.now:
                return
    state.face, state.due = None, max(watch_begins(game, state.watch), turn.clock.now + TICK)


def _check(turn: Turn, state: Checks, face: int) -> None:
    game = turn.game
    if face > worst_here(game, state.every):
        return
    here = risk(game)
    if face > here.chance or game.occupied.value:
        return
    _bring(turn, here, lambda: (here.reason(state.every), Reason(f"The d100 shows {face}")))


def bring_encounter(turn: Turn, reasons: tuple[Reason, ...]) -> None:
    """One of the rule set's own checks calls for it. Stealth or a good camp may yet avert it."""
    game = turn.game
    if game.occupied.value or waiting(game):
        return
    here = risk(game)
    for how, factor in here.precautions:
        if turn.own_die(_STREAM, 100) > 100 * factor:
            why = Reason(f"The chance is × {words.factor(factor)} {how}", house=True)
            turn.tell("encounter", f"An encounter is avoided, {how}.", [why])
            return
    _bring(turn, here, lambda: reasons)


def _bring(turn: Turn, here: Risk, why: Callable[[], tuple[Reason, ...]]) -> None:
    game = turn.game
    # A forecast need not know what is met, unless that may be nothing.
    drawn = draw(turn, here) if tables_of(game.rules).may_give_nothing else None
    checks(game).met += drawn is None or drawn.result.kind != "nothing"
    _call_the_gm(turn, here, why, drawn)


@at_the_table
def _call_the_gm(
    turn: Turn, here: Risk, why: Callable[[], tuple[Reason, ...]], drawn: Drawn | None
) -> None:
    meet(turn, here, why(), drawn or draw(turn, here))
    if waiting(turn.game):
        turn.halt("An encounter.")


class EncounterChecks(TurnWatcher):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self._cell = CHECKS.of(self.game)

    def start(self) -> None:
        plan_checks(self.turn)

    def stop(self) -> None:
        clear(self.game)

    def begin_trial(self) -> None:
        """An encounter that waits for the GM is behind the party by then."""
        state = self._cell.value
        state.met = 0
        if state.waiting:
            clear(self.game)
        self.game.occupied.value = ""
        plan_checks(self.turn)

    def due(self) -> Exact | None:
        return self._cell.value.due

    def ring(self) -> None:
        state = self._cell.value
        if state.face is not None:
            _check(self.turn, state, state.face)
        _roll_ahead(self.turn, state)

    def entered(self, hex: Hex) -> None:
        if (state := self._cell.value).every == "hex" and not self.game.rules.encounter_checks:
            _check(self.turn, state, self.turn.own_die(_STREAM, 100))

    def settle(self) -> None:
        state, occupied = checks(self.game), self.game.occupied
        if state.waiting and not occupied.value:
            occupied.value = WAITING
        has_other_watches = self.game.rules.day.watches != self.turn.rules_before.day.watches
        if state.every == "watch" and (has_other_watches or state.ceiling != ceiling(self.game)):
            plan_checks(self.turn)
