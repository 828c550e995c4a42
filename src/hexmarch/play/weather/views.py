"""The coming weather, which the GM alone sees."""

import msgspec

from hexmarch.play.calendar.watches import WATCHES, this_watch, watch_begins
from hexmarch.play.game import Game
from hexmarch.play.weather.outlook import Changes, climate_of, outlook
from hexmarch.words import time_of_day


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
    last_day = game.clock.day + game.rules.expedition.weather.days_ahead
    watches = []
    for watch, weather in enumerate(state.watches, state.first):
        days, into_day = divmod(watch, WATCHES)
        if watch >= now and days < last_day:
            time = time_of_day(game.clock.opened_at + watch_begins(game, watch))
            watches.append(WatchReport(watch - now, days + 1, into_day + 1, time, weather))
    return OutlookReport(climate_of(game), state.changes, watches)
