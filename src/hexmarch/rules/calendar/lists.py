"""A calendar as lists that a GM can type or paste, an item to a line or between commas."""

import re
from collections.abc import Container, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from hexmarch import fields, words
from hexmarch.books import encode_hook
from hexmarch.errors import FieldError, InputError
from hexmarch.exact import HOUR, Exact, parse_exact, ratio
from hexmarch.limits import Text
from hexmarch.rules.calendar.schema import Calendar, Month, Season

_HOUR = r"\d{1,2}(?::[0-5]\d|\.\d{1,2})?"
_MONTH = r"(.+?):? \(?(\d{1,9})(?: days?)?\)?(?: (\D.*))?"
_LEAP_DAYS = r"\(?\bleap (\d{1,9})\)?"
_OUTSIDE = r"\(?\boutside(?: the)? weeks?\)?"
_FIRST_WEEKDAY = r"\bbegins on weekday (\d{1,9})"
_TURNING = r"\bthen (.+?) from (?:the |day )?(\d{1,9})(?:st|nd|rd|th)?"
_YEARS = (
    r"era (.+)|leap (?:years? )?(?:(gregorian)|every (\d{1,9})(?: years)?)(?: from (-?\d{1,9}))?"
)
_SEASON_WORDS = {"fall": "autumn"}
_MOON = r"(.+?):? (\d{1,9}(?:\.\d{1,9})?)(?: days)?(?: full on day (-?\d{1,9}))?"
_SEASON = rf"(.+?):? ({_HOUR}) ({_HOUR})(?: harder ([-+]?\d{{1,9}}))?( barren)?(?: like (.+))?"


class Lists(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`None` leaves a list as it is."""

    months: Text | None = None
    weekdays: Text | None = None
    seasons: Text | None = None
    moons: Text | None = None
    years: Text | None = None


def lists_of(calendar: Calendar) -> Lists:
    seasons = dict.fromkeys([*calendar.seasons_in_use(), *sorted(calendar.seasons)])
    return Lists(
        "\n".join(map(_month_line, calendar.months)),
        "\n".join(calendar.weekdays),
        "\n".join(_season_line(name, calendar.seasons[name]) for name in seasons),
        "\n".join(f"{x.name} {float(x.days):.9g} full on day {x.full_on}" for x in calendar.moons),
        "\n".join(_year_lines(calendar)),
    )


def _month_line(month: Month) -> str:
    more = (
        *(f"then {turning.season} from {turning.day}" for turning in month.then),
        month.leap_days is not None and f"leap {month.leap_days}",
        month.outside_week and "outside the week",
        month.first_weekday and f"begins on weekday {month.first_weekday}",
    )
    return " ".join([month.name, str(month.days), month.season, *(part for part in more if part)])


def _year_lines(calendar: Calendar) -> Iterator[str]:
    if leaps := calendar.leap_years:
        rule = "gregorian" if leaps.gregorian else f"every {leaps.every} years"
        yield f"leap {rule}" + (f" from {leaps.including}" if leaps.including else "")
    if calendar.era:
        yield f"era {calendar.era}"


def _season_line(name: str, season: Season) -> str:
    hours = (words.time_of_day(x * HOUR) if x < 24 else "24:00" for x in (season.dawn, season.dusk))
    harder = season.harder and f"harder {season.harder}"
    more = (harder, not season.pasture and "barren", season.like and f"like {season.like}")
    return " ".join([name, *hours, *(part for part in more if part)])


def usual_name(season: str) -> str:
    """As the shipped climates call it: `Fall` is `autumn`."""
    return _SEASON_WORDS.get(season.casefold(), season.casefold())


def with_lists(
    calendar: Calendar, lists: Lists, climate_seasons: Container[str], today: int
) -> Calendar:
    """Today keeps its date, if the new months have it. `climate_seasons` have weather."""
    draft = msgspec.to_builtins(calendar, enc_hook=encode_hook)
    if lists.seasons is not None:
        draft["seasons"] = dict(_seasons(lists.seasons, climate_seasons))
        _follow_renamed_seasons(draft)
    if lists.months is not None:
        draft["months"] = list(_months(lists.months, sorted(draft["seasons"])))
    if lists.weekdays is not None:
        draft["weekdays"] = _items(lists.weekdays)
    if lists.moons is not None:
        moons = _matches(lists.moons, _MOON, "Luna 29.5 full on day 3")
        draft["moons"] = [{"name": x[1], "days": x[2], "full_on": int(x[3] or 1)} for x in moons]
    if lists.years is not None:
        draft |= _years(lists.years)
    has_days = (
        n for n, x in enumerate(draft["months"], 1) if x["days"] and x.get("leap_days") != 0
    )
    draft["opens"] |= {"month": next(has_days, 1), "day": 1}
    return _dated_as(_checked(draft), calendar, today)


def _checked(draft: dict[str, Any]) -> Calendar:
    try:
        edited: Calendar = fields.read(draft, Calendar)
    except FieldError as error:
        key, *inside = error.field.split(".")
        if key in ("leap_years", "era"):
            raise FieldError("years", fields.label(Lists, "years"), f": {error}") from error
        if not inside:
            raise
        item = f"number {inside[0]}" if inside[0].isdigit() else inside[0]
        fault = f", {item}: {error}" if inside[1:] else f", {item},{error.fault}"
        raise FieldError(key, fields.label(Lists, key), fault) from error
    return edited


def _dated_as(new: Calendar, old: Calendar, today: int) -> Calendar:
    """With today's date and weekday as they were. Failing that, it opens when the old one did, or
    else, as it is given, on the first of that year."""
    date, opens = old.date(today), old.opens
    names = [month.name.casefold() for month in new.months]
    month = names.index(name) + 1 if (name := date.month.name.casefold()) in names else 0
    if month and date.day <= new.days_in(date.year, month):
        dated = replace(new.moved(new.day(date.year, month, date.day) - today), moons=new.moons)
    elif opens.month <= len(new.months) and opens.day <= new.days_in(opens.year, opens.month):
        dated = replace(new, opens=opens)
    else:
        dated = new
    weekdays = (replace(dated.opens, weekday=n) for n in range(1, len(new.weekdays) + 1))
    choices = [
        replace(dated, opens=x) for x in (replace(dated.opens, weekday=opens.weekday), *weekdays)
    ]
    return next((x for x in choices if x.date(today).weekday == date.weekday), choices[0])


def _follow_renamed_seasons(draft: dict[str, Any]) -> None:
    """Months that were in `autumn` are in `Fall`, if that has taken its place."""
    renamed = {usual_name(name): name for name in draft["seasons"]}
    for month in draft["months"]:
        for part in (month, *month.get("then", ())):
            if part["season"] not in draft["seasons"]:
                part["season"] = renamed.get(usual_name(part["season"]), part["season"])


def _items(text: str) -> list[str]:
    """Between lines if there are several, so that a name may then hold a comma."""
    items = text.strip().splitlines()
    items = items if len(items) > 1 else text.split(",")
    return [item for raw in items if (item := " ".join(raw.split()).strip(","))]


def _matches(text: str, pattern: str, example: str) -> Iterator[re.Match[str]]:
    return _matched(_items(text), pattern, example, text)


def _matched(items: list[str], pattern: str, example: str, text: str) -> Iterator[re.Match[str]]:
    for item in items:
        found = re.fullmatch(pattern, re.sub(r", (?=\d)|(?<=\d), ", " ", item[:500]), re.IGNORECASE)
        if not found:
            raise InputError(f"Cannot read {item[:60]!r}. Write it as in {example!r}.", typed=text)
        yield found


def _months(text: str, seasons: list[str]) -> Iterator[dict[str, Any]]:
    """A month that names no season is in the one that the month before ended in. Among others, a
    name alone is a festival of one day."""
    items = _items(text)
    if any(re.search(r"\d", item) for item in items):
        items = [item if re.search(r"\d", item) else f"{item} 1 outside the week" for item in items]
    season = None
    for name, days, rest in (x.groups("") for x in _matched(items, _MONTH, "Thaw 30 spring", text)):
        leap, first = (re.search(x, rest, re.IGNORECASE) for x in (_LEAP_DAYS, _FIRST_WEEKDAY))
        then = re.findall(_TURNING, rest, re.IGNORECASE)
        named = re.sub(
            f"{_LEAP_DAYS}|{_OUTSIDE}|{_FIRST_WEEKDAY}|{_TURNING}", "", rest, flags=re.IGNORECASE
        )
        if named := named.strip(" ,;"):
            season = _season_called(named, seasons)
        if season is None:
            choices = words.listed(seasons, "or")
            raise InputError(f"Say which season {name} is in: {choices}.", typed=text)
        turnings = [{"day": int(day), "season": _season_called(x, seasons)} for x, day in then]
        yield {
            "name": name,
            "days": int(days),
            "season": season,
            "leap_days": leap and int(leap[1]),
            "outside_week": bool(re.search(_OUTSIDE, rest, re.IGNORECASE)),
            "first_weekday": first and int(first[1]),
            "then": turnings,
        }
        season = _season_called(then[-1][0], seasons) if then else season


def _season_called(typed: str, seasons: list[str]) -> str:
    alike = [name for name in seasons if usual_name(name) == usual_name(typed)]
    return alike[0] if len(alike) == 1 else words.choose(typed, seasons, "season")


def _seasons(text: str, climate_seasons: Container[str]) -> Iterator[tuple[str, dict[str, object]]]:
    for season in _matches(text, _SEASON, "wet 06:30 18:00 like spring"):
        name, dawn, dusk, harder, barren, like = season.groups()
        if (like or name) not in climate_seasons and usual_name(like or name) in climate_seasons:
            like = usual_name(like or name)
        sun = {"dawn": str(_hours(dawn)), "dusk": str(_hours(dusk))}
        yield name, {**sun, "harder": int(harder or 0), "pasture": not barren, "like": like}


def _years(text: str) -> dict[str, object]:
    years: dict[str, object] = {"leap_years": None, "era": ""}
    for era, gregorian, every, since in (
        x.groups() for x in _matches(text, _YEARS, "leap every 4 years from 1372")
    ):
        rule = {
            "every": int(every or 4),
            "including": int(since or 0),
            "gregorian": bool(gregorian),
        }
        years |= {"era": era} if era else {"leap_years": rule}
    return years


def _hours(text: str) -> Exact:
    hours, _, minutes = text.partition(":")
    return parse_exact(hours) + ratio(int(minutes or 0), 60)
