"""The reminders that are set, and their falling due."""

from collections.abc import Iterable, Mapping

import msgspec
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.books import CellBook, LedgerBook
from hexmarch.errors import ForbiddenError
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
    """What the clock needs to know, so that passing time reads no reminder."""

    next_due: Exact | None = None
    numbered: int = 0


COMING = LedgerBook("reminders", int, Reminder, scope="world", holds="Reminders still to come")
AGENDA = CellBook(
    "agenda",
    Agenda,
    Agenda,
    scope="world",
    holds="When the next is due, and the last number given",
)
FALLEN = CellBook(
    "reminders fallen due",
    tuple[Reminder, ...],
    tuple,
    scope="world",
    holds="Those that last stopped the clock",
)


def coming(game: Game) -> list[Reminder]:
    """Soonest first."""
    return sorted((one for _, one in COMING.of(game).items()), key=lambda x: (x.at, x.number))


def add_reminder(game: Game, at: Exact, text: str, every: Exact | None) -> Reminder:
    if len(COMING.of(game).items()) >= limits.REMINDERS:
        raise ForbiddenError(f"A campaign can have {limits.REMINDERS:,} reminders waiting.")
    agenda = AGENDA.of(game)
    agenda.value = replace(agenda.value, numbered=agenda.value.numbered + 1)
    reminder = Reminder(agenda.value.numbered, at, text, every)
    reschedule(game, {reminder.number: reminder})
    return reminder


def reschedule(game: Game, changed: Mapping[int, Reminder | None]) -> None:
    """Put each in place of the reminder with its number. `None` drops that one."""
    ledger, agenda, parts = COMING.of(game), AGENDA.of(game), game.parts
    for number, reminder in changed.items():
        ledger[number] = reminder
    next_due = min((reminder.at for _, reminder in ledger.items()), default=None)
    agenda.value = replace(agenda.value, next_due=next_due)
    parts.value = parts.value - {REMINDERS} if next_due is None else parts.value | {REMINDERS}


class Reminders(TurnWatcher):
    def due(self) -> Exact | None:
        return AGENDA.of(self.game).value.next_due

    def ring(self) -> None:
        fallen = tuple(one for one in coming(self.game) if one.at <= self.turn.clock.now)
        FALLEN.of(self.game).value = fallen
        again = {x.number: replace(x, at=x.at + x.every) if x.every else None for x in fallen}
        reschedule(self.game, again)
        _call_the_gm(self.turn, fallen)


@at_the_table
def _call_the_gm(turn: Turn, fallen: Iterable[Reminder]) -> None:
    for reminder in fallen:
        turn.tell("reminder", f"Reminder: {reminder.text}")
    turn.halt("A reminder falls due.")
