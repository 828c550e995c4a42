"""Reminders as the GM sees them. The players never do."""

import msgspec

from hexmarch.exact import Exact
from hexmarch.play.calendar.watches import moment
from hexmarch.play.game import Game
from hexmarch.play.reminders.agenda import FALLEN, coming


class ReminderReport(msgspec.Struct, frozen=True):
    number: int
    text: str
    when: str
    at_s: Exact
    every_s: Exact | None


def coming_reminders(game: Game) -> list[ReminderReport]:
    return [
        ReminderReport(x.number, x.text, moment(game, x.at), x.at, x.every) for x in coming(game)
    ]


def fallen_due(game: Game) -> list[str]:
    """The reminders that have just stopped the clock."""
    return [one.text for one in FALLEN.of(game).value if one.at == game.clock.now]
