"""A calendar file as it is understood, before it takes the place of the campaign's."""

import msgspec

from hexmarch import limits
from hexmarch.decoding import decode
from hexmarch.errors import InputError
from hexmarch.play.orders.expedition import LoadCalendar, Remind
from hexmarch.rules.calendar.lists import Lists, lists_of
from hexmarch.rules.calendar.schema import Calendar, Season
from hexmarch.rules.expedition.schema import Expedition
from hexmarch.rules.loading import load_rules


class CalendarReading(msgspec.Struct, frozen=True):
    names: list[str]
    """Of the file's calendars, the one that was read first."""
    today: str
    lists: Lists
    remarks: list[str]
    """All that was left out, or guessed."""
    calendar: Calendar
    notes: list[Remind]
    """The file's notes that are still to come, as reminders."""

    def order(self, *, notes: bool = False) -> LoadCalendar:
        return LoadCalendar(self.calendar, tuple(self.notes) if notes else ())


def read_calendar(
    rules: Expedition, file_name: str, data: bytes, name: str | None, encoding: str | None
) -> CalendarReading:
    from hexmarch.formats.simple_calendar.reading import read_simple_calendar

    try:
        if len(data) > limits.FILE_BYTES:
            raise InputError(f"it is over the limit of {limits.FILE_BYTES:,} bytes.")
        found = read_simple_calendar(decode(data, encoding), _usual_seasons(rules), name)
    except InputError as error:
        raise InputError(f"{file_name} cannot be read: {error}") from error
    calendar = found.calendar
    notes = [Remind(x.text, on=x.on, time=x.time, every=x.every) for x in found.notes]
    return CalendarReading(
        found.names, str(calendar.date(1)), lists_of(calendar), found.remarks, calendar, notes
    )


def _usual_seasons(rules: Expedition) -> dict[str, Season]:
    """Those that the climates have weather for, as the campaign has them, or else as shipped."""
    known = load_rules().expedition.calendar.seasons | rules.calendar.seasons
    return {name: known.get(name, known["spring"]) for name in sorted(rules.weather.seasons)}
