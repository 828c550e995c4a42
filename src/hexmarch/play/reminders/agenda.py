"""The reminders that are set.

Each party has its own list. A reminder of the world's is in every list, under one number, so it
rings once for each party, by that party's clock.
"""

from collections.abc import Mapping
from typing import Literal

import msgspec
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.books import CellBook, LedgerBook
from hexmarch.errors import ForbiddenError
from hexmarch.exact import Exact
from hexmarch.play.game import Game

REMINDERS = "reminders"


class Dating(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a reminder hangs on days and dates, where a moment alone would drift from them."""

    day: int
    """The one on which it is next due."""
    first_day: int
    time: Exact | None = None
    """From midnight. With none, it is at dawn."""
    repeated: int = 0
    by_date: Literal["no", "any year", "that year"] = "no"
    """Whether it was set for a date, which it keeps if the calendar changes."""


class Reminder(msgspec.Struct, frozen=True, omit_defaults=True):
    number: int
    at: Exact
    text: str
    every: Exact | None = None
    """The seconds between repeats, if those are always the same."""
    repeats: str = ""
    """How often, in the GM's words."""
    dating: Dating | None = None
    own: bool = False
    """It is one party's, and not the world's."""


class Agenda(msgspec.Struct, frozen=True):
    """What the clock needs to know, so that passing time reads no reminder."""

    next_due: Exact | None = None
    numbered: int = 0


COMING = LedgerBook("reminders", int, Reminder, scope="party", holds="Reminders still to come")
WORLD_REMINDERS = LedgerBook(
    "world's reminders",
    int,
    Reminder,
    scope="world",
    holds="Those that are for every party, as they first fall due, for any that is made later",
)
AGENDA = CellBook(
    "agenda",
    Agenda,
    Agenda,
    scope="party",
    holds="When the next is due, and the last number given",
)
FALLEN_DUE = CellBook(
    "reminders fallen due",
    tuple[Reminder, ...],
    tuple,
    scope="party",
    holds="Those that last stopped the clock",
)


def coming(game: Game) -> list[Reminder]:
    """Soonest first."""
    return sorted((one for _, one in COMING.of(game).items()), key=lambda x: (x.at, x.number))


def numbered(game: Game, reminder: Reminder) -> Reminder:
    """With the next number, which no other party will give."""
    if len(COMING.of(game).items()) >= limits.REMINDERS:
        raise ForbiddenError(f"A campaign can have {limits.REMINDERS:,} reminders waiting.")
    number = AGENDA.of(game).value.numbered + 1
    for each in game.of_each_party():
        AGENDA.of(each).value = replace(AGENDA.of(each).value, numbered=number)
    return replace(reminder, number=number)


def reschedule(game: Game, changed: Mapping[int, Reminder | None]) -> None:
    """Put each in place of the reminder with its number. `None` drops that one."""
    ledger, agenda, parts = COMING.of(game), AGENDA.of(game), game.parts
    for number, reminder in changed.items():
        ledger[number] = reminder
    next_due = min((reminder.at for _, reminder in ledger.items()), default=None)
    agenda.value = replace(agenda.value, next_due=next_due)
    if next_due is not None:
        parts.value |= {REMINDERS}
    elif all(AGENDA.of(each).value.next_due is None for each in game.glance_at_others()):
        parts.value -= {REMINDERS}
