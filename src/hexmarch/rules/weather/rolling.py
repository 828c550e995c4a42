"""Weather by climate and season, in spells that last."""

from collections.abc import Callable, Container

from hexmarch import limits
from hexmarch.rules.calendar.schema import Calendar
from hexmarch.rules.dice import Formula
from hexmarch.rules.weather.schema import Skies

LONGEST_SPELL = limits.WAIT_DAYS * 6
"""In Watches."""


def weather_odds(
    skies: Skies, calendar: Calendar, climate: str, day: int, known: Container[str]
) -> list[tuple[str, int]]:
    """How often each of the `known` kinds of weather begins on this day, in a fixed order."""
    season = calendar.date(day).season
    odds = skies.climates[climate][calendar.seasons[season].like or season]
    return sorted((name, weight) for name, weight in odds.items() if weight and name in known)


def roll_weather(odds: list[tuple[str, int]], die: Callable[[int], int]) -> str:
    left = die(sum(weight for _, weight in odds))
    return next(name for name, weight in odds if (left := left - weight) <= 0)


def roll_length(skies: Skies, weather: str, die: Callable[[int], int]) -> int:
    """The Watches that a spell lasts."""
    lasts = Formula.parse(skies.spells.get(weather, skies.usual_spell)).roll(die)
    return min(max(lasts, 1), LONGEST_SPELL)
