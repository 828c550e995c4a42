"""Orders for the calendar, reminders and rolled weather, and for turning house parts on and off."""

from typing import Annotated

from msgspec import Meta

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.exact import DAY, HOUR, MINUTE, TICK, Exact, parse_duration
from hexmarch.limits import Name
from hexmarch.play.calendar.watches import moment, this_watch, watch_begins
from hexmarch.play.clock import set_sun, sun_times
from hexmarch.play.game import Game
from hexmarch.play.house_rules.expedition import change_rules
from hexmarch.play.order import Order
from hexmarch.play.reminders.agenda import COMING, add_reminder, reschedule
from hexmarch.play.subjects import set_parts
from hexmarch.play.travel.staying import checked_span
from hexmarch.play.turn import Turn
from hexmarch.play.weather.outlook import Changes, outlook, overrule, roll_afresh
from hexmarch.rules.calendar.lists import Lists, with_lists
from hexmarch.rules.calendar.schema import Calendar

Note = Annotated[str, Meta(min_length=1, max_length=limits.PIN_LENGTH)]
Time = Annotated[
    str,
    Meta(pattern=r"^([01]?[0-9]|2[0-3]):[0-5][0-9]\Z", description="a time of day, such as 06:30"),
]


class SetParts(Order, frozen=True):
    """Turn `calendar`, `weather`, `encounters` and `supplies` on or off."""

    on: tuple[Name, ...] = ()
    off: tuple[Name, ...] = ()

    def carry_out(self, turn: Turn) -> None:
        set_parts(turn, self.on, self.off)


def _use(turn: Turn, calendar: Calendar) -> None:
    if calendar != turn.game.rules.expedition.calendar:
        change_rules(turn.game, calendar=calendar)
        set_sun(turn.game)
        turn.tell("edit", f"The calendar changes. Today is {calendar.date(turn.clock.day)}.")


class EditCalendar(Order, frozen=True):
    """The GM's own months, weekdays, seasons and moons."""

    lists: Lists

    def carry_out(self, turn: Turn) -> None:
        _use(turn, with_lists(turn.game.rules.expedition.calendar, self.lists))


class SetDate(Order, frozen=True):
    """Call today by another date, such as `3 Thaw 412`. No time passes."""

    date: Name

    def carry_out(self, turn: Turn) -> None:
        turn.game.require_part("calendar")
        calendar = turn.game.rules.expedition.calendar
        today = turn.clock.day
        new_year = today - calendar.day_of_year(today)
        _use(turn, calendar.moved(calendar.find(self.date, new_year) - today))


class Remind(Order, frozen=True):
    """`after` a delay, or `on` a date (at dawn, if no `time`), and then again `every` so long."""

    text: Note
    after: Name | None = None
    on: Name | None = None
    time: Time | None = None
    every: Name | None = None

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        every = checked_span(parse_duration(self.every)) if self.every else None
        if every is not None and every < TICK:
            raise InputError("A reminder can repeat no more often than once a Tick.")
        reminder = add_reminder(game, self._due(game), self.text, every)
        turn.tell("edit", f"A reminder is set for {moment(game, reminder.at)}: {self.text}")

    def _due(self, game: Game) -> Exact:
        clock = game.clock
        if bool(self.after) == bool(self.on or self.time):
            raise InputError("Give a reminder either a delay, or a date or time.")
        if self.after:
            return clock.now + checked_span(parse_duration(self.after))
        day = game.rules.expedition.calendar.find(self.on, clock.day) if self.on else clock.day
        due = sun_times(game, day)[0]
        if self.time:
            hours, minutes = map(int, self.time.split(":"))
            # A day runs from dawn to dawn (C3), so its small hours come last.
            due += (hours * HOUR + minutes * MINUTE - clock.opened_at - due) % DAY
            due += DAY if due <= clock.now and not self.on else 0
        if due <= clock.now:
            raise InputError(f"{words.sentence(moment(game, due))} has already come.")
        return due


class DropReminder(Order, frozen=True):
    number: int

    def carry_out(self, turn: Turn) -> None:
        dropped = COMING.of(turn.game).get(self.number)
        if dropped is None:
            raise InputError(f"There is no reminder {self.number}.")
        reschedule(turn.game, {self.number: None})
        turn.tell("edit", f"A reminder is dropped: {dropped.text}")


class RollWeather(Order, frozen=True):
    """Roll the coming weather again, in another `climate` or with other `changes` if given."""

    climate: Name | None = None
    changes: Changes | None = None

    def carry_out(self, turn: Turn) -> None:
        game, state = turn.game, outlook(turn.game)
        game.require_part("weather")
        if self.climate:
            climates = sorted(game.rules.expedition.weather.climates)
            state.climate = words.choose(self.climate, climates, "climate")
        state.changes = self.changes or state.changes
        roll_afresh(turn)
        turn.tell("edit", f"The coming weather is rolled again, for a {state.climate} climate.")


class OverruleWeather(Order, frozen=True):
    """Make it `name` for so many `watches`, beginning `ahead` Watches from this one."""

    name: Name
    ahead: Annotated[int, Meta(ge=0, le=limits.WEATHER_WATCHES)] = 0
    watches: Annotated[int, Meta(ge=1, le=limits.WEATHER_WATCHES)] = 1

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        game.require_part("weather")
        name = words.choose(self.name, game.rules.weather, "weather")
        first = this_watch(game) + self.ahead
        begins = moment(game, watch_begins(game, first)) if self.ahead else "now"
        lasting = words.count(self.watches, "Watch", "Watches")
        turn.tell("edit", f"The GM rules {name} for {lasting}, from {begins}.")
        overrule(turn, name, first, self.watches)
