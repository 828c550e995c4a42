"""Things that the GM must not forget, which stop the clock when they fall due."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from hexmarch.books import Cell
from hexmarch.exact import Exact
from hexmarch.play.expedition.part import Part
from hexmarch.play.game import Game
from hexmarch.play.turn import Turn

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


def agenda(game: Game) -> Cell[Agenda]:
    return game.books.cell("reminders", Agenda, Agenda)


def schedule(game: Game, coming: Iterable[Reminder]) -> None:
    cell = agenda(game)
    ordered = tuple(sorted(coming, key=lambda reminder: (reminder.at, reminder.number)))
    cell.value = replace(cell.value, coming=ordered)
    game.parts.value = game.parts.value | {REMINDERS} if ordered else game.parts.value - {REMINDERS}


class Reminders(Part):
    def due(self, game: Game) -> Exact | None:
        coming = agenda(game).value.coming
        return coming[0].at if coming else None

    def ring(self, turn: Turn) -> None:
        cell = agenda(turn.game)
        fallen = tuple(one for one in cell.value.coming if one.at <= turn.clock.now)
        again = [replace(one, at=one.at + one.every) for one in fallen if one.every]
        cell.value = replace(cell.value, fallen=fallen)
        schedule(turn.game, [*cell.value.coming[len(fallen) :], *again])
        if not turn.rehearsal:
            for reminder in fallen:
                turn.tell("reminder", f"Reminder: {reminder.text}")
            turn.halt("A reminder falls due.")
