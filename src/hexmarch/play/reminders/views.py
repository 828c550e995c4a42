"""Reminders as the GM sees them. The players never do."""

import re

import msgspec

from hexmarch import words
from hexmarch.exact import Exact
from hexmarch.play.calendar.watches import moment
from hexmarch.play.game import Game
from hexmarch.play.party.listing import parties_in
from hexmarch.play.reminders.agenda import FALLEN_DUE, Reminder, coming

_JUST_ONE = r"(?i)^(1|an?|one) (?=\w+$)"


class ReminderReport(msgspec.Struct, frozen=True, omit_defaults=True):
    number: int
    text: str
    when: str
    at_s: Exact
    every_s: Exact | None
    repeats: str
    """Such as `every 7 days` or `every full moon`, or nothing."""
    owner: str = ""
    """With several parties: the name of the one whose own it is, or `Every party`."""


def coming_reminders(game: Game) -> list[ReminderReport]:
    """For the party being played: its own, and the world's."""
    return [
        ReminderReport(
            x.number, x.text, moment(game, x.at), x.at, x.every, _repeats(x), _owner(game, x)
        )
        for x in coming(game)
    ]


def all_coming_reminders(game: Game) -> list[ReminderReport]:
    """Every party's. One of the world's is given once, as it next rings for anybody."""
    reports = [one for each in game.of_each_party() for one in coming_reminders(each)]
    soonest: dict[int, ReminderReport] = {}
    for report in sorted(reports, key=lambda one: (one.at_s, one.number)):
        soonest.setdefault(report.number, report)
    return list(soonest.values())


def _owner(game: Game, reminder: Reminder) -> str:
    if len(parties_in(game)) == 1:
        return ""
    return game.party_name if reminder.own else "Every party"


def _repeats(reminder: Reminder) -> str:
    period = words.duration(reminder.every) if reminder.every else reminder.repeats
    says_so = period.lower().startswith(("every ", "each ")) or period.lower().endswith("ly")
    if says_so or not period:
        return period
    return f"every {period if reminder.every else re.sub(_JUST_ONE, '', period)}"


def fallen_due(game: Game) -> list[str]:
    """The reminders that have just stopped the clock."""
    return [one.text for one in FALLEN_DUE.of(game).value if one.at == game.clock.now]
