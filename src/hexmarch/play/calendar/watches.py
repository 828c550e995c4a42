"""Days and Watches, numbered from the opening, and how a moment is written."""

from hexmarch import words
from hexmarch.exact import DAY, HOUR, MINUTE, Exact
from hexmarch.play.clock import sun_times
from hexmarch.play.game import Game


def this_watch(game: Game) -> int:
    """Counting from 0, the first Watch of day 1."""
    return (game.clock.day - 1) * game.rules.day.watches + game.watch - 1


def watch_begins(game: Game, watch: int) -> Exact:
    days, into_day = divmod(watch, game.rules.day.watches)
    return sun_times(game, days + 1)[0] + into_day * game.rules.day.watch_seconds


def day_of_watch(game: Game, watch: int) -> int:
    return watch // game.rules.day.watches + 1


def day_of(game: Game, at: Exact) -> int:
    """The day that a moment falls in, which runs from dawn to dawn (C3)."""
    day = int((game.clock.opened_at + at) // DAY) + 1
    return day if day == 1 or at >= sun_times(game, day)[0] else day - 1


def time_of(game: Game, at: Exact) -> str:
    """The time of day of a moment, such as `14:00`."""
    return words.time_of_day(game.clock.opened_at + at)


def watch_at(game: Game, at: Exact) -> int:
    day, watches = day_of(game, at), game.rules.day.watches
    into_day = max(at - sun_times(game, day)[0], 0) // game.rules.day.watch_seconds
    return (day - 1) * watches + min(into_day, watches - 1)


def moment(game: Game, at: Exact) -> str:
    """`day 3, 14:00`, with its date if the calendar is on."""
    day = day_of(game, at)
    date = game.rules.expedition.calendar.date(day)
    dated = f" ({date.in_year})" if "calendar" in game.parts.value else ""
    return f"day {day}{dated}, {time_of(game, at)}"


def moment_on(game: Game, day: int, time: Exact | None) -> Exact:
    """A day's dawn, or its `time` from midnight. Its small hours come last (C3)."""
    dawn = sun_times(game, day)[0]
    return dawn if time is None else dawn + (time - game.clock.opened_at - dawn) % DAY


def seconds_from_midnight(time: str | None) -> int | None:
    """Of a time such as `06:30`."""
    hours, _, minutes = (time or "").partition(":")
    return int(hours) * HOUR + int(minutes) * MINUTE if time else None
