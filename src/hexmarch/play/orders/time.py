"""Orders that let time pass, or change the sky."""

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.exact import DAY, HOUR, Exact, parse_duration
from hexmarch.limits import Name
from hexmarch.play.clock import CAMP, camp_length, pass_time
from hexmarch.play.order import Order
from hexmarch.play.sight import look
from hexmarch.play.turn import Turn
from hexmarch.rules import Reason, Weather


def checked_span(seconds: Exact) -> Exact:
    if not 0 < seconds <= limits.WAIT_DAYS * DAY:
        raise InputError(f"Give a time above zero, and of at most {limits.WAIT_DAYS} days.")
    return seconds


def camp(turn: Turn, seconds: Exact | None = None) -> None:
    """Until dawn, unless `seconds` are given."""
    usual = Reason("A camp lasts until dawn, and at least its shortest time", house=True)
    length = camp_length(turn.game) if seconds is None else seconds
    if not turn.rehearsal:
        until = words.time_of_day(turn.clock.opened_at + turn.clock.now + length)
        text = f"The party camps for {words.duration(length)}, until {until}."
        turn.announce("camp", text, [usual] if seconds is None else [], length)
    stay(turn, length, CAMP)


def stay(turn: Turn, seconds: Exact, activity: str) -> bool:
    """Spend time in one place. False if something cuts it short."""
    passed = pass_time(turn, seconds, activity)
    if passed < seconds:
        what = "The camp" if activity == CAMP else f"The party's time for {activity}"
        turn.announce("halt", f"{what} is cut short after {words.duration(passed)}.")
    look(turn)
    return passed == seconds


class Camp(Order, frozen=True):
    """Until dawn and for at least 8 hours (C3), unless `hours` are given."""

    moves_party = True
    hours: Exact | None = None

    def carry_out(self, turn: Turn) -> None:
        camp(turn, None if self.hours is None else checked_span(self.hours * HOUR))


class Wait(Order, frozen=True):
    """`duration` reads `45m`, `2h`, `3 ticks` or `1 watch`."""

    moves_party = True
    duration: Name

    def carry_out(self, turn: Turn) -> None:
        seconds = checked_span(parse_duration(self.duration))
        turn.announce("wait", f"The party waits for {words.duration(seconds)}.", seconds=seconds)
        stay(turn, seconds, "waiting")


def change_weather(turn: Turn, name: str, typed: Weather | None = None) -> None:
    """It acts at once, on the rest of any part-paid hex too."""
    clock = turn.clock
    if (clock.weather, clock.typed_weather) != (name, typed):
        clock.weather, clock.typed_weather = name, typed
        turn.announce("weather", f"The weather turns to {name}.")
        look(turn)


class SetWeather(Order, frozen=True):
    """A preset by `name`; or, with `numbers`, weather of the GM's own under any name (C9)."""

    name: Name
    numbers: Weather | None = None

    def carry_out(self, turn: Turn) -> None:
        presets = turn.game.rules.weather
        name = self.name if self.numbers else words.choose(self.name, presets, "weather")
        change_weather(turn, name, self.numbers)
