"""Its months, weeks, years, seasons and moons."""

from typing import NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from hexmarch import fields, limits, words
from hexmarch.books import encode_hook
from hexmarch.errors import InputError
from hexmarch.exact import parse_exact, ratio
from hexmarch.formats.json_parts import Parts, each, needed, optional, parts_of
from hexmarch.formats.remarks import Remarks, quoted
from hexmarch.formats.simple_calendar.notes import Note, coming_notes, saved_notes
from hexmarch.formats.simple_calendar.saved import (
    SavedDate,
    SavedLeaps,
    SavedMonth,
    SavedMoon,
    SavedNamed,
    SavedSeason,
    SavedTime,
    SavedYears,
    tidy_name,
)
from hexmarch.rules.calendar.lists import usual_name
from hexmarch.rules.calendar.schema import Calendar, Moon, Season, Turning

_SEASONS = ("spring", "summer", "autumn", "winter")
_NOT_FOLLOWED = "Hexmarch does not follow"


class CalendarFile(NamedTuple):
    calendar: Calendar
    """It opens on the file's current date."""
    notes: list[Note]
    names: list[str]
    """Of all the calendars in the file, the one that was read first."""
    remarks: list[str]


def read_simple_calendar(
    text: str, usual: dict[str, Season], name: str | None = None
) -> CalendarFile:
    """`usual` gives the seasons that have weather, for the file's own to be like."""
    if not text.lstrip().startswith("{"):
        raise InputError("it is not JSON. In Simple Calendar's settings, choose Export.")
    file, remarks = parts_of(text), Remarks()
    saved, names = _chosen(file, name, remarks)
    calendar = _calendar(saved, usual, remarks)
    moons = each(saved.get("moons"), SavedMoon, "moons", remarks)
    for moon in moons[limits.MOONS :]:
        remarks.add(
            f"A calendar has at most {limits.MOONS} moons, so these are left out", moon.name
        )
    calendar = replace(
        calendar, moons=tuple(_moon(x, calendar, remarks) for x in moons[: limits.MOONS])
    )
    notes = coming_notes(saved_notes(file, saved, remarks), calendar, remarks)
    return CalendarFile(calendar, notes, names, remarks.sentences())


def _chosen(file: Parts, name: str | None, remarks: Remarks) -> tuple[Parts, list[str]]:
    if "monthSettings" in file:
        raise InputError("it is from Simple Calendar 1. Import it into a later one, and export it.")
    if "calendars" in file:
        saved = each(file["calendars"], Parts, "calendars", remarks)
    else:
        saved = [needed(file["calendar"], Parts, "calendar") if "calendar" in file else file]
    by_name: dict[str, Parts] = {}
    for one in saved:
        if "months" in one:
            title = tidy_name(optional(one.get("name"), str, "name", remarks) or "", "Calendar")
            by_name[words.free_name(title, by_name)] = one
    if not by_name:
        raise InputError("it holds no calendar. In Simple Calendar's settings, choose Export.")
    name = words.choose(name, by_name, "calendar") if name else next(iter(by_name))
    others = [other for other in by_name if other != name]
    for other in others:
        remarks.add(f"{quoted(name)} was read, and not the file's other calendars", quoted(other))
    return by_name[name], [name, *others]


def _calendar(saved: Parts, usual: dict[str, Season], remarks: Remarks) -> Calendar:
    # A month that was skipped would shift every date after it, so these must all be sound.
    months = needed(saved["months"], list[SavedMonth], "months")
    weekdays = needed(saved.get("weekdays", Raw(b"[]")), list[SavedNamed], "weekdays")
    leaps = needed(saved.get("leapYear", Raw(b"{}")), SavedLeaps, "leap years")
    years = needed(saved.get("year", Raw(b"{}")), SavedYears, "years")
    today = optional(saved.get("currentDate"), SavedDate, "current date", remarks)
    today = today or SavedDate(years.numeric_representation)
    if not 0 < len(months) <= limits.MONTHS:
        raise InputError(f"a calendar has from 1 to {limits.MONTHS} months, not {len(months):,}.")
    _remark_on_names(months, years, remarks)
    seasons, starts = _seasons(saved, months, usual, remarks)
    every = {"gregorian": 4, "custom": leaps.custom_mod}.get(leaps.rule)
    draft = {
        "opens": {"year": today.year, "month": today.month + 1, "day": today.day + 1},
        "months": _months(months, starts, len(weekdays), has_leaps=bool(every)),
        "seasons": seasons,
        "weekdays": [tidy_name(day.name, f"Day {n}") for n, day in enumerate(weekdays, 1)],
        "leap_years": {
            "every": every,
            "including": leaps.starting_year,
            "gregorian": leaps.rule == "gregorian",
        }
        if every
        else None,
        "era": tidy_name(years.postfix, "")[:40],
    }
    calendar: Calendar = fields.read(msgspec.to_builtins(draft, enc_hook=encode_hook), Calendar)
    opens = calendar.opens
    since_zero = calendar.days_before(opens.year, opens.month, opens.day, in_weeks=True)
    since_zero -= calendar.days_before(years.year_zero, in_weeks=True)
    weekday = (since_zero + years.first_weekday) % (len(weekdays) or 1) + 1
    return replace(calendar, opens=replace(opens, weekday=weekday))


def _remark_on_names(months: list[SavedMonth], years: SavedYears, remarks: Remarks) -> None:
    for month in months:
        if month.numeric_representation_offset:
            remarks.add("Days are numbered from 1 in every month, and so in", quoted(month.name))
    if years.year_names or years.prefix.strip():
        remarks.add(f"{_NOT_FOLLOWED} the names of years, nor what is written before them")


def _months(
    months: list[SavedMonth], starts: dict[tuple[int, int], str], weekdays: int, *, has_leaps: bool
) -> list[dict[str, object]]:
    season, read, names = starts[max(starts)], [], list[str]()
    for place, month in enumerate(months):
        season, leap_days = starts.get((place, 0), season), month.number_of_leap_year_days
        then = [
            Turning(day + 1, x) for (at, day), x in sorted(starts.items()) if at == place and day
        ]
        names.append(words.free_name(tidy_name(month.name, "Month"), names))
        first = month.starting_weekday
        read.append(
            {
                "name": names[-1],
                "days": month.number_of_days,
                "season": season,
                "leap_days": leap_days if has_leaps and leap_days != month.number_of_days else None,
                "outside_week": month.intercalary and not month.intercalary_include,
                "first_weekday": (first - 1) % weekdays + 1
                if first is not None and weekdays
                else None,
                "then": then,
            }
        )
        season = then[-1].season if then else season
    return read


def _seasons(
    saved: Parts, months: list[SavedMonth], usual: dict[str, Season], remarks: Remarks
) -> tuple[dict[str, Season], dict[tuple[int, int], str]]:
    """By name; and their names by the month and day that each begins."""
    time = optional(saved.get("time"), SavedTime, "clock", remarks) or SavedTime()
    day = time.hours_in_day * time.minutes_in_hour * time.seconds_in_minute
    if time != SavedTime():
        remarks.add(
            "A day has 24 hours of 60 minutes here, so sunrise and sunset are scaled to that"
        )
    seasons: dict[str, Season] = {}
    starts: dict[tuple[int, int], str] = {}
    found = each(saved.get("seasons"), SavedSeason, "seasons", remarks)[: limits.SEASONS]
    for place, one in enumerate(found):
        start = _start(one, months)
        if start is None or start in starts:
            remarks.add(
                "Left out seasons that have no day of their own to begin on", quoted(one.name)
            )
            continue
        name = starts[start] = words.free_name(tidy_name(one.name, "Season").casefold(), seasons)
        like = _like(one, _SEASONS[place * len(_SEASONS) // len(found)], usual, remarks)
        seasons[name] = replace(usual[like], like=None if like == name else like)
        dawn, dusk = (ratio(x * 24 * 60 // day, 60) for x in (one.sunrise_time, one.sunset_time))
        if dawn < dusk <= 24:
            seasons[name] = replace(seasons[name], dawn=dawn, dusk=dusk)
        else:
            remarks.add("The usual dawn and dusk serve where the file gives none", quoted(one.name))
    if not seasons:
        like = "spring" if "spring" in usual else min(usual)
        remarks.add(
            f"It has no seasons, so it is {like} all year. Add some by editing the calendar"
        )
        return {like: usual[like]}, {(0, 0): like}
    return seasons, starts


def _start(season: SavedSeason, months: list[SavedMonth]) -> tuple[int, int] | None:
    """A day past the end of its month is the first of the next."""
    if season.starting_month >= len(months):
        return None
    if season.starting_day < max(months[season.starting_month].number_of_days, 1):
        return season.starting_month, season.starting_day
    return (season.starting_month + 1) % len(months), 0


def _like(season: SavedSeason, guess: str, usual: dict[str, Season], remarks: Remarks) -> str:
    told = map(usual_name, (season.name, season.icon, *season.name.split()))
    if like := next((name for name in told if name in usual), None):
        return like
    like = guess if guess in usual else min(usual)
    remarks.add("Guessed the weather of seasons", f"{quoted(season.name)} is like {like}")
    return like


def _moon(moon: SavedMoon, calendar: Calendar, remarks: Remarks) -> Moon:
    """Simple Calendar's new moon is the first day of the cycle, so its middle is half a day in."""
    new, year = moon.first_new_moon, calendar.opens.year
    if new.year_reset == "leap-year" and calendar.leap_years:
        year = next(
            x for x in range(year, year - 2 * calendar.leap_years.cycle, -1) if calendar.is_leap(x)
        )
    else:
        year = new.year
    if new.year_reset != "none":
        remarks.add(
            f"{_NOT_FOLLOWED} a moon's being set back every few years, so it may drift a day or so",
            quoted(moon.name),
        )
    cycle = parse_exact(f"{moon.cycle_length:.6f}")
    first = calendar.day(year, min(new.month + 1, len(calendar.months)), new.day + 1)
    full = first - moon.cycle_day_adjust + 0.5 + cycle / 2
    return Moon(tidy_name(moon.name, "Moon"), cycle, round(full % cycle))
