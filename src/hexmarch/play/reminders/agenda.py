"""The reminders that are set, and their falling due."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from hexmarch.books import CellBook
from hexmarch.exact import Exact
from hexmarch.play.game import Game
from hexmarch.play.turn import Turn, TurnWatcher, at_the_table

REMINDERS = "reminders"


class Reminder(msgspec.Struct, frozen=True, omit_defaults=True):
    number: int
    at: Exact
    text: str
    every: Exact | None = None


class Agenda(msgspec.Struct, frozen=True):
    coming: tuple[Reminder, ...] = ()
    """Soonest first."""
    fallen: tuple[Reminder, ...] = ()
    """Those that last stopped the clock."""
    numbered: int = 0


AGENDA = CellBook("reminders", Agenda, Agenda, scope="world", holds="Reminders still to come")


def schedule(game: Game, coming: Iterable[Reminder]) -> None:
    cell = AGENDA.of(game)
    ordered = tuple(sorted(coming, key=lambda reminder: (reminder.at, reminder.number)))
    cell.value = replace(cell.value, coming=ordered)
    game.parts.value = game.parts.value | {REMINDERS} if ordered else game.parts.value - {REMINDERS}


class Reminders(TurnWatcher):
    def due(self) -> Exact | None:
        coming = AGENDA.of(self.game).value.coming
        return coming[0].at if coming else None

    def ring(self) -> None:
        cell = AGENDA.of(self.game)
        fallen = tuple(one for one in cell.value.coming if one.at <= self.turn.clock.now)
        again = [replace(one, at=one.at + one.every) for one in fallen if one.every]
        cell.value = replace(cell.value, fallen=fallen)
        schedule(self.game, [*cell.value.coming[len(fallen) :], *again])
        _call_the_gm(self.turn, fallen)


@at_the_table
def _call_the_gm(turn: Turn, fallen: Iterable[Reminder]) -> None:
    for reminder in fallen:
        turn.tell("reminder", f"Reminder: {reminder.text}")
    turn.halt("A reminder falls due.")
