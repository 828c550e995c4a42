"""Dates as a GM types them."""

import re
from typing import NamedTuple

from hexmarch import words
from hexmarch.errors import InputError, reading_typed
from hexmarch.rules.calendar.schema import Calendar

_DAY = r"(?:the )?(?P<day>\d{1,4})(?:st|nd|rd|th|\.)?"
_YEAR = r"(?:,? (?:year )?(?P<year>-?\d{1,7})(?: ?(?P<era>[^\d\s]\D*))?)?"
_FORMS = (rf"{_DAY} (?:of )?(?P<month>.+?){_YEAR}", rf"(?P<month>.+?) {_DAY}{_YEAR}")
_NEAR_DAYS = {"today": 0, "tomorrow": 1}
_BACKWARD_ERAS = ("bc", "bce")


class Typed(NamedTuple):
    month: int
    day: int
    year: int | None


def numbered_day(typed: str, today: int) -> int | None:
    """`day 40` or `tomorrow`, which mean the same in any calendar."""
    text = " ".join(typed[:400].casefold().split())
    if plain := re.fullmatch(r"day (\d{1,7})", text):
        return int(plain[1])
    return today + _NEAR_DAYS[text] if text in _NEAR_DAYS else None


def find_day(calendar: Calendar, typed: str, today: int) -> int:
    """The day meant by `3 Thaw`, `Thaw 3rd, 412`, `Yule` or `day 40`. With no year, the next."""
    if (day := numbered_day(typed, today)) is not None:
        return day
    month, day, year = read_date(calendar, typed)
    return next_day(calendar, month, day, today) if year is None else calendar.day(year, month, day)


def next_day(calendar: Calendar, month: int, day: int, today: int) -> int:
    """When a day of a month next comes, from `today` on. Some year must have it."""
    year = calendar.date(today).year
    while day > calendar.days_in(year, month) or calendar.day(year, month, day) < today:
        year += 1
    return calendar.day(year, month, day)


def days_at_most(calendar: Calendar, month: int) -> int:
    leaps = calendar.leap_years
    return max(
        calendar.days_in(year, month)
        for year in ((leaps.including + n for n in (0, 1)) if leaps else (0,))
    )


def read_date(calendar: Calendar, typed: str) -> Typed:
    with reading_typed(typed):
        name, day, year, era = _parts(calendar, " ".join(typed[:400].split()))
        names = [month.name for month in calendar.months]
        month = names.index(words.choose(name, names, "month")) + 1
        _require_era(calendar, era or calendar.era)
        most = days_at_most(calendar, month) if year is None else calendar.days_in(int(year), month)
        if not most:
            raise InputError(f"{names[month - 1]} comes only in leap years, and {year} is not one.")
        if not 1 <= int(day) <= most:
            that_year = f" in {year}" if most < days_at_most(calendar, month) else ""
            raise InputError(f"{names[month - 1]} has days 1 to {most}{that_year}.")
        return Typed(month, int(day), None if year is None else int(year))


def _parts(calendar: Calendar, text: str) -> tuple[str, str, str | None, str | None]:
    weekday, _, rest = text.partition(", ")
    text = rest if weekday.casefold() in map(str.casefold, calendar.weekdays) else text
    for month in calendar.months:
        alone = month.longest == 1 and re.fullmatch(
            re.escape(month.name) + _YEAR, text, re.IGNORECASE
        )
        if alone and alone["year"] != "1":
            return month.name, "1", alone["year"], alone["era"]
    for form in _FORMS:
        if found := re.fullmatch(form, text, re.IGNORECASE):
            return found["month"], found["day"], found["year"], found["era"]
    raise InputError(f"{text[:40]!r} is not a date. Try 1 {calendar.months[0].name}, or day 40.")


def _require_era(calendar: Calendar, era: str) -> None:
    """A calendar that names no era lets any pass, unless its years would count backward."""
    typed, own = (re.sub(r"\W", "", text.casefold()) for text in (era, calendar.era))
    if typed != own and (own or typed in _BACKWARD_ERAS):
        counted = f" in {calendar.era}" if own else " forward"
        raise InputError(f"This calendar counts years{counted}. Give one before 0 with a minus.")
