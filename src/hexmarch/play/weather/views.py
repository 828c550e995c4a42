"""The coming weather, which the GM alone sees."""

import msgspec

from hexmarch.play.calendar.watches import this_watch, time_of, watch_begins
from hexmarch.play.game import Game
from hexmarch.play.sky.log import weather_log
from hexmarch.play.weather.outlook import Changes, climate_of, outlook


class WatchReport(msgspec.Struct, frozen=True):
    ahead: int
    """Watches from this one."""
    day: int
    watch: int
    time: str
    weather: str


class OutlookReport(msgspec.Struct, frozen=True):
    climate: str
    changes: Changes
    watches: list[WatchReport]


def outlook_report(game: Game) -> OutlookReport:
    state, now = outlook(game), this_watch(game)
    days_shown = game.clock.day + game.rules.expedition.weather.days_ahead
    watches, a_day = [], game.rules.day.watches
    for watch in range(now, min(days_shown * a_day, state.first + len(state.watches))):
        (days, into_day), begins = divmod(watch, a_day), watch_begins(game, watch)
        if watch == now:
            weather = game.clock.weather
        elif watch < state.first:
            weather = weather_log(game).at(begins).weather
        else:
            weather = state.watches[watch - state.first]
        time = time_of(game, begins)
        watches.append(WatchReport(watch - now, days + 1, into_day + 1, time, weather))
    return OutlookReport(climate_of(game), state.changes, watches)
