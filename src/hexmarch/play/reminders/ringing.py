"""Reminders falling due, and keeping to their dates when the calendar changes."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.play.calendar.watches import day_of, moment, moment_on
from hexmarch.play.reminders.agenda import (
    AGENDA,
    FALLEN_DUE,
    WORLD_REMINDERS,
    Dating,
    Reminder,
    coming,
    reschedule,
)
from hexmarch.play.reminders.repeats import MoonPhase, moon_phase, repeated
from hexmarch.play.turn import Turn, TurnWatcher, at_the_table
from hexmarch.rules.calendar.schema import Calendar


class Reminders(TurnWatcher):
    def due(self) -> Exact | None:
        return AGENDA.of(self.game).value.next_due

    def ring(self) -> None:
        now = self.turn.clock.now
        fallen = [one for one in coming(self.game) if one.at <= now]
        FALLEN_DUE.of(self.game).value = tuple(replace(one, at=now) for one in fallen)
        reschedule(self.game, {one.number: repeated(self.turn, one) for one in fallen})
        _call_the_gm(self.turn, fallen)

    def settle(self) -> None:
        turn, game = self.turn, self.game
        if turn.rules_changed:
            reschedule(game, {x.number: _redated(turn, x, turn.clock.day) for x in coming(game)})
            if game is game.of_each_party()[0]:
                _redate_world_reminders(turn)
        if (due := self.due()) is not None and due <= self.turn.clock.now:
            self.ring()


@at_the_table
def _call_the_gm(turn: Turn, fallen: Iterable[Reminder]) -> None:
    for reminder in fallen:
        turn.tell("reminder", f"Reminder: {reminder.text}")
    turn.halt("A reminder falls due.")


def _redate_world_reminders(turn: Turn) -> None:
    """Some of them are long past, so the GM hears nothing of it."""
    worlds, remarks = WORLD_REMINDERS.of(turn.game), len(turn.remarks)
    for number, reminder in worlds.items():
        worlds[number] = _redated(turn, reminder, day_of(turn.game, reminder.at) - 1)
    del turn.remarks[remarks:]


def _redated(turn: Turn, reminder: Reminder, today: int) -> Reminder:
    """With its date, its moon and its dawn where they now fall. One that has passed is due now."""
    game, dating = turn.game, reminder.dating
    if dating is None:
        return reminder
    old, new = turn.rules_before.expedition.calendar, game.rules.expedition.calendar
    day: int | None = dating.day
    if old != new and dating.by_date != "no":
        day = _same_date(old, new, dating)
    elif old.moons != new.moons and (phase := _phase_of(new, reminder)):
        day = phase.next_day(today + 1)
    if day is None:
        when = moment(game, reminder.at)
        turn.remarks.append(f"A reminder's date is gone, so it stays at {when}: {reminder.text}")
        return replace(reminder, dating=replace(dating, by_date="no"))
    if day != dating.day:
        dating = replace(dating, day=day, first_day=day, repeated=0)
    elif dating.time is not None:
        return reminder
    return replace(reminder, at=moment_on(game, day, dating.time), dating=dating)


def _phase_of(calendar: Calendar, reminder: Reminder) -> MoonPhase | None:
    with suppress(InputError):  # Its moon may be gone.
        return moon_phase(calendar, reminder.repeats)
    return None


def _same_date(old: Calendar, new: Calendar, dating: Dating) -> int | None:
    """A month is known by its name, or by its place if it was only renamed."""
    date, names = old.date(dating.day), [month.name.casefold() for month in new.months]
    if date.month.name.casefold() in names:
        month = names.index(date.month.name.casefold()) + 1
    elif len(new.months) == len(old.months):
        month = date.month_number
    else:
        return None
    near = new.date(dating.day).year
    years = [date.year] if dating.by_date == "that year" else range(near - 1, near + 9)
    days = (
        new.day(year, month, date.day) for year in years if date.day <= new.days_in(year, month)
    )
    return min(days, key=lambda day: abs(day - dating.day), default=None)
