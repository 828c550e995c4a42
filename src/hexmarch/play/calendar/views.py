"""Today's date and moons, which the GM and the players see alike."""

import msgspec

from hexmarch.exact import HOUR
from hexmarch.play.game import Game
from hexmarch.words import time_of_day


class MoonReport(msgspec.Struct, frozen=True):
    name: str
    phase: str
    waned: float
    """The share of its cycle since it was full."""


class DateReport(msgspec.Struct, frozen=True):
    text: str
    weekday: str | None
    day: int
    month: str
    year: int
    season: str
    dawn: str
    dusk: str
    moons: list[MoonReport]
    in_year: str
    """`3 Thaw`, or a festival's name."""
    tomorrow: str


def date_report(game: Game) -> DateReport:
    calendar, day = game.rules.expedition.calendar, game.clock.day
    date, season = calendar.date(day), calendar.season(day)
    moons = [MoonReport(x.name, x.phase(day), float(x.age(day) / x.days)) for x in calendar.moons]
    return DateReport(
        *(str(date), date.weekday, date.day, date.month.name, date.year, date.season),
        *(time_of_day(season.dawn * HOUR), time_of_day(season.dusk * HOUR), moons),
        *(date.in_year, calendar.date(day + 1).in_year),
    )
