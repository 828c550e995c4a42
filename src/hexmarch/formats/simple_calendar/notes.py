"""Its notes, as the reminders that they could be."""

from typing import NamedTuple

from hexmarch import limits, words
from hexmarch.formats.html_text import plain_text
from hexmarch.formats.json_parts import Parts, each, needed, optional
from hexmarch.formats.remarks import Remarks, quoted
from hexmarch.formats.simple_calendar.saved import SavedNote, SavedNoteData, tidy_name
from hexmarch.rules.calendar.dates import days_at_most, next_day
from hexmarch.rules.calendar.schema import Calendar

_REPEATS = {1: "1 week", 2: "1 month", 3: "1 year"}


class Note(NamedTuple):
    """One that is still to come, in the words that a reminder takes."""

    text: str
    on: str
    time: str | None
    every: str | None


def saved_notes(file: Parts, saved: Parts, remarks: Remarks) -> list[SavedNote]:
    """An export keeps them by the calendar's id."""
    notes = file.get("notes")
    if notes is not None and bytes(notes).startswith(b"{"):
        id = optional(saved.get("id"), str, "id", remarks)
        notes = needed(notes, Parts, "notes").get(id or "default")
    return each(notes, SavedNote, "notes", remarks)


def coming_notes(notes: list[SavedNote], calendar: Calendar, remarks: Remarks) -> list[Note]:
    coming: list[Note] = []
    for note in notes:
        data, title = note.flags.own.note_data, tidy_name(note.name, "A note")
        day, start = _next_day(data, calendar), data.start_date
        if day is None or len(coming) >= limits.REMINDERS:
            remarks.add("Left out notes that are past, on no date, or too many", quoted(title))
            continue
        pages = (page.text.get("content") for page in note.pages)
        body = plain_text(" ".join(x for x in (note.content, *pages) if isinstance(x, str)))
        text = words.shortened(f"{title}: {body}" if body else title, limits.PIN_LENGTH)
        timed = day > 1 and not data.all_day and start.hour < 24 and start.minute < 60
        date = calendar.date(day)
        on = f"{date.day} {date.month.name} {date.year}"
        time = f"{start.hour:02}:{start.minute:02}" if timed else None
        coming.append(Note(text, on, time, _REPEATS.get(data.repeats)))
    return coming


def _next_day(note: SavedNoteData, calendar: Calendar) -> int | None:
    """One that repeats does so before its first date as well as after."""
    year, month, day = note.start_date.year, note.start_date.month + 1, note.start_date.day + 1
    if month > len(calendar.months) or day > days_at_most(calendar, month):
        return None
    first, every = calendar.day(year, month, day), _REPEATS.get(note.repeats)
    if every is None:
        return first if first >= 1 and day <= calendar.days_in(year, month) else None
    if every == "1 year":
        return next_day(calendar, month, day, 1)
    same = "weekday" if every == "1 week" else "day"
    wanted, days = getattr(calendar.date(first), same), range(1, calendar.days_before(1) + 2)
    return next((x for x in days if getattr(calendar.date(x), same) == wanted), None)
