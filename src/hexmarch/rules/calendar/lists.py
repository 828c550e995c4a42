"""A calendar as four lists that a GM can type or paste, an item to a line or between commas."""

import re
from collections.abc import Iterator

import msgspec

from hexmarch import fields, words
from hexmarch.books import encode_hook
from hexmarch.errors import FieldError, InputError
from hexmarch.exact import HOUR, Exact, parse_exact, ratio
from hexmarch.limits import Text
from hexmarch.rules.calendar.schema import Calendar, Season

_HOUR = r"\d{1,2}(?::[0-5]\d|\.\d{1,2})?"
_MONTH = r"(.+?):? \(?(\d{1,9})(?: days?)?\)?(?: (\D.*))?"
_MOON = r"(.+?):? (\d{1,9}(?:\.\d{1,9})?)(?: days)?(?: full on day (-?\d{1,9}))?"
_SEASON = rf"(.+?):? ({_HOUR}) ({_HOUR})(?: harder ([-+]?\d{{1,9}}))?( barren)?(?: like (.+))?"


class Lists(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`None` leaves a list as it is."""

    months: Text | None = None
    weekdays: Text | None = None
    seasons: Text | None = None
    moons: Text | None = None


def lists_of(calendar: Calendar) -> Lists:
    seasons = sorted(calendar.seasons.items(), key=lambda season: _first_month(calendar, season[0]))
    return Lists(
        "\n".join(f"{month.name} {month.days} {month.season}" for month in calendar.months),
        "\n".join(calendar.weekdays),
        "\n".join(_season_line(name, season) for name, season in seasons),
        "\n".join(f"{x.name} {float(x.days):g} full on day {x.full_on}" for x in calendar.moons),
    )


def _first_month(calendar: Calendar, season: str) -> int:
    return [*(month.season for month in calendar.months), season].index(season)


def _season_line(name: str, season: Season) -> str:
    hours = (words.time_of_day(x * HOUR) if x < 24 else "24:00" for x in (season.dawn, season.dusk))
    harder = season.harder and f"harder {season.harder}"
    more = (harder, not season.pasture and "barren", season.like and f"like {season.like}")
    return " ".join([name, *hours, *(part for part in more if part)])


def with_lists(calendar: Calendar, lists: Lists) -> Calendar:
    """If the opening date is no longer in it, the campaign opens on the first of its year."""
    draft = msgspec.to_builtins(calendar, enc_hook=encode_hook)
    if lists.seasons is not None:
        draft["seasons"] = dict(_seasons(lists.seasons))
    if lists.months is not None:
        months = list(_months(lists.months, sorted(draft["seasons"])))
        opens = calendar.opens
        if opens.month > len(months) or opens.day > months[opens.month - 1][1]:
            draft["opens"] |= {"month": 1, "day": 1}
        draft["months"] = [dict(zip(("name", "days", "season"), x, strict=True)) for x in months]
    if lists.weekdays is not None:
        draft["weekdays"] = _items(lists.weekdays)
    if lists.moons is not None:
        moons = _matches(lists.moons, _MOON, "Luna 29.5 full on day 3")
        draft["moons"] = [{"name": x[1], "days": x[2], "full_on": int(x[3] or 1)} for x in moons]
    try:
        edited: Calendar = fields.read(draft, Calendar)
    except FieldError as error:
        key, *inside = error.field.split(".")
        if not inside:
            raise
        item = f"number {inside[0]}" if inside[0].isdigit() else inside[0]
        fault = f", {item}: {error}" if inside[1:] else f", {item},{error.fault}"
        raise FieldError(key, fields.label(Lists, key), fault) from error
    return edited


def _items(text: str) -> list[str]:
    """Between lines if there are several, so that a name may then hold a comma."""
    items = text.strip().splitlines()
    items = items if len(items) > 1 else text.split(",")
    return [item for raw in items if (item := " ".join(raw.split()).strip(","))]


def _matches(text: str, pattern: str, example: str) -> Iterator[re.Match[str]]:
    for item in _items(text):
        found = re.fullmatch(pattern, re.sub(r", (?=\d)|(?<=\d), ", " ", item[:500]), re.IGNORECASE)
        if not found:
            raise InputError(f"Cannot read {item[:60]!r}. Write it as in {example!r}.", typed=text)
        yield found


def _months(text: str, seasons: list[str]) -> Iterator[tuple[str, int, str]]:
    """A month that names no season is in the same one as the month before."""
    season = None
    for name, days, named in (month.groups() for month in _matches(text, _MONTH, "Thaw 30 spring")):
        season = words.choose(named, seasons, "season") if named else season
        if season is None:
            choices = words.listed(seasons, "or")
            raise InputError(f"Say which season {name} is in: {choices}.", typed=text)
        yield name, int(days), season


def _seasons(text: str) -> Iterator[tuple[str, dict[str, object]]]:
    for season in _matches(text, _SEASON, "wet 06:30 18:00 like spring"):
        name, dawn, dusk, harder, barren, like = season.groups()
        sun = {"dawn": str(_hours(dawn)), "dusk": str(_hours(dusk))}
        yield name, {**sun, "harder": int(harder or 0), "pasture": not barren, "like": like}


def _hours(text: str) -> Exact:
    hours, _, minutes = text.partition(":")
    return parse_exact(hours) + ratio(int(minutes or 0), 60)
