"""The GM's own months, weekdays, seasons and moons. Day 1 is the day the campaign opens."""

import re
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.fields import must
from hexmarch.limits import Modifier, Name
from hexmarch.rules.section import Section
from hexmarch.words import choose

Ordinal = Annotated[int, Meta(ge=1, le=1000)]
PHASES = (
    "full",
    "waning gibbous",
    "last quarter",
    "waning crescent",
    "new",
    "waxing crescent",
    "first quarter",
    "waxing gibbous",
)
_YEARS = 1_000_000
_DAY_OF_MONTH = r"(\d{1,4})(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?:year )?(-?\d{1,7}))?"


class Month(Section, frozen=True):
    name: Name
    days: Ordinal
    season: Name


class Season(Section, frozen=True):
    dawn: Exact
    dusk: Exact
    harder: Modifier = 0
    """Added to the DC of foraging and hunting."""
    pasture: bool = True
    like: Name | None = None
    """The season of the climate tables that its weather comes from, if not its own name."""

    def __post_init__(self) -> None:
        self.require(0, 24, "dawn", "dusk")
        self.require_before("dawn", "dusk")


class Moon(Section, frozen=True):
    name: Name
    days: Exact
    """From one full moon to the next."""
    full_on: Annotated[int, Meta(ge=-100_000, le=100_000)] = 1
    """Any day of the campaign on which it is full."""

    def __post_init__(self) -> None:
        self.require(2, 100_000, "days")

    def age(self, day: int) -> Exact:
        """Days since it was last full."""
        return (day - self.full_on) % self.days

    def phase(self, day: int) -> str:
        """Full, new and each quarter fall on one day only: the nearest."""
        eighths, cycle = self.age(day) * 8, self.days * 2
        quarter = (eighths + self.days) // cycle
        if -4 <= eighths - quarter * cycle < 4:
            return PHASES[2 * quarter % 8]
        return PHASES[2 * (eighths // cycle) + 1]


class Date(NamedTuple):
    year: int
    month: Month
    day: int
    weekday: str | None

    def __str__(self) -> str:
        date = f"{self.day} {self.month.name} {self.year}"
        return f"{self.weekday}, {date}" if self.weekday else date


class Opening(Section, frozen=True):
    """The date of day 1. Months and weekdays count from 1."""

    year: Annotated[int, Meta(ge=-_YEARS, le=_YEARS)]
    month: Ordinal
    day: Ordinal
    weekday: Ordinal = 1


class Calendar(Section, frozen=True):
    opens: Opening
    months: Annotated[tuple[Month, ...], Meta(min_length=1, max_length=limits.MONTHS)]
    seasons: Annotated[dict[Name, Season], Meta(max_length=limits.SEASONS)]
    weekdays: Annotated[tuple[Name, ...], Meta(max_length=limits.WEEKDAYS)] = ()
    moons: Annotated[tuple[Moon, ...], Meta(max_length=limits.MOONS)] = ()

    def __post_init__(self) -> None:
        for month in self.months:
            if month.season not in self.seasons:
                raise must(self, "seasons", f"include {month.season}, which {month.name} is in")
        if len({month.name.casefold() for month in self.months}) < len(self.months):
            raise must(self, "months", "each have a name of its own")
        opens = self.opens
        if opens.month > len(self.months) or opens.day > self.months[opens.month - 1].days:
            raise must(self, "opens", "be a date in this calendar")

    @property
    def year_days(self) -> int:
        return sum(month.days for month in self.months)

    def _into_year(self, month: int, day: int) -> int:
        return sum(earlier.days for earlier in self.months[: month - 1]) + day - 1

    def date(self, day: int) -> Date:
        opens, weekdays = self.opens, self.weekdays
        years, left = divmod(self._into_year(opens.month, opens.day) + day - 1, self.year_days)
        for month in self.months:
            if left < month.days:
                break
            left -= month.days
        weekday = weekdays[(opens.weekday + day - 2) % len(weekdays)] if weekdays else None
        return Date(opens.year + years, month, left + 1, weekday)

    def season(self, day: int) -> Season:
        return self.seasons[self.date(day).month.season]

    def day_of_year(self, day: int) -> int:
        """From 0."""
        return (self._into_year(self.opens.month, self.opens.day) + day - 1) % self.year_days

    def moved(self, days: int) -> "Calendar":
        """The same calendar, for a campaign that opened so many days later in it."""
        date = self.date(1 + days)
        if abs(date.year) > _YEARS:
            raise InputError(f"Years can be numbered up to {_YEARS:,}.")
        weekday = (self.opens.weekday - 1 + days) % (len(self.weekdays) or 1) + 1
        opens = Opening(date.year, self.months.index(date.month) + 1, date.day, weekday)
        moons = (
            replace(moon, full_on=round((moon.full_on - days) % moon.days)) for moon in self.moons
        )
        return replace(self, opens=opens, moons=tuple(moons))

    def find(self, typed: str, today: int) -> int:
        """The day meant by `3 Thaw`, `Thaw 3rd, 412` or `day 40`. With no year, the next one."""
        text = " ".join(typed[:400].split())
        if plain := re.fullmatch(r"day (\d{1,7})", text, re.IGNORECASE):
            return int(plain[1])
        if found := re.fullmatch(rf"{_DAY_OF_MONTH} (?:of )?(.+?){_YEAR}", text, re.IGNORECASE):
            day, name, year = found.groups()
        elif found := re.fullmatch(rf"(.+?) {_DAY_OF_MONTH}{_YEAR}", text, re.IGNORECASE):
            name, day, year = found.groups()
        else:
            example = f"1 {self.months[0].name}"
            raise InputError(
                f"{typed[:40]!r} is not a date. Try {example}, or day 40.", typed=typed
            )
        names = [month.name for month in self.months]
        place = names.index(choose(name, names, "month"))
        if not 1 <= int(day) <= self.months[place].days:
            raise InputError(
                f"{names[place]} has days 1 to {self.months[place].days}.", typed=typed
            )
        opens = self.opens
        first = self._into_year(place + 1, int(day)) - self._into_year(opens.month, opens.day) + 1
        if year is None:
            return today + (first - today) % self.year_days
        return first + (int(year) - opens.year) * self.year_days
