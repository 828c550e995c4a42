"""Rolled weather. It is rolled some days ahead, so that the GM can see it coming."""

from functools import lru_cache
from itertools import groupby
from typing import Literal

import msgspec

from hexmarch.books import CellBook
from hexmarch.exact import Exact
from hexmarch.play.calendar.watches import WATCHES, this_watch, watch_begins
from hexmarch.play.game import Game
from hexmarch.play.turn import Turn, TurnWatcher, at_the_table
from hexmarch.play.weather.turning import change_weather
from hexmarch.rules import RuleSet
from hexmarch.rules.weather.rolling import roll_length, roll_weather, weather_odds

Changes = Literal["watch", "day"]


class Outlook(msgspec.Struct):
    climate: str = "temperate"
    changes: Changes = "watch"
    first: int = 0
    """The number of the Watch that `watches` begins with."""
    watches: list[str] = []
    due: Exact | None = None
    ruled: list[int] = []
    """The Watches whose weather the GM has chosen."""


OUTLOOK = CellBook(
    "outlook", Outlook, Outlook, scope="world", holds="The climate, and the weather that is coming"
)


def outlook(game: Game) -> Outlook:
    return OUTLOOK.of(game).value


def climate_of(game: Game) -> str:
    """The GM's choice, unless the rules have since lost it."""
    climates, chosen = game.rules.expedition.weather.climates, outlook(game).climate
    return chosen if chosen in climates else min(climates)


def roll_afresh(turn: Turn) -> None:
    """Keep the present weather for a spell, and roll all that follows."""
    _roll_around(turn, outlook(turn.game), {})


def _roll_around(turn: Turn, state: Outlook, ruled: dict[int, str]) -> None:
    """Weather that is out of season lasts only until this Watch ends."""
    game, present = turn.game, turn.clock.weather
    state.first, state.watches, state.ruled = this_watch(game), [], sorted(ruled)
    in_season = dict(_odds(game.rules, climate_of(game), turn.clock.day))
    if present in in_season:
        _add_spell(turn, state, present)
    else:
        state.watches.append(present)
    for watch, weather in sorted(ruled.items()):
        while len(state.watches) <= watch - state.first:
            _add_spell(turn, state)
        state.watches[watch - state.first] = weather
    _look_ahead(turn, state)


def _fit_the_season(turn: Turn, state: Outlook) -> None:
    """After a change of the rules or the date, roll again whatever the GM did not choose."""
    game, climate = turn.game, climate_of(turn.game)
    _drop_past(game, state)
    days = range(turn.clock.day, (state.first + len(state.watches)) // WATCHES + 2)
    before = turn.rules_before
    if climate in before.expedition.weather.climates and all(
        _odds(before, climate, day) == _odds(game.rules, climate, day) for day in days
    ):
        state.watches = state.watches or [turn.clock.weather]
        _look_ahead(turn, state)  # Dawn may have moved, and the Watches with it.
    else:
        numbered = enumerate(state.watches, state.first)
        _roll_around(turn, state, {watch: x for watch, x in numbered if watch in state.ruled})


def overrule(turn: Turn, weather: str, first: int, watches: int) -> None:
    state = outlook(turn.game)
    _drop_past(turn.game, state)
    start = first - state.first
    while len(state.watches) < start:
        _add_spell(turn, state)
    state.watches[start : start + watches] = [weather] * watches
    state.ruled = sorted({*state.ruled, *range(first, first + watches)})
    if not start:
        change_weather(turn, weather)
    _look_ahead(turn, state)


@lru_cache(maxsize=512)
def _odds(rules: RuleSet, climate: str, day: int) -> list[tuple[str, int]]:
    odds = weather_odds(
        rules.expedition.weather, rules.expedition.calendar, climate, day, rules.weather
    )
    return odds or [(rules.fairest_weather, 1)]


def _add_spell(turn: Turn, state: Outlook, weather: str | None = None) -> None:
    def die(sides: int) -> int:
        return turn.own_die("weather", sides)

    rules, begins = turn.game.rules, state.first + len(state.watches)
    if weather is None:
        weather = roll_weather(_odds(rules, climate_of(turn.game), begins // WATCHES + 1), die)
    length = roll_length(rules.expedition.weather, weather, die)
    if state.changes == "day":
        length += -(begins + length) % WATCHES
    state.watches += [weather] * length


def _drop_past(game: Game, state: Outlook) -> None:
    # A change of season can move dawn, and so the count of Watches, a little way back.
    if (gone := this_watch(game) - state.first) > 0:
        del state.watches[:gone]
        state.first += gone
        state.ruled = [watch for watch in state.ruled if watch >= state.first]


@at_the_table
def _watches_shown(turn: Turn) -> int:
    """At most: the rest of today, and the days ahead."""
    return (1 + turn.game.rules.expedition.weather.days_ahead) * WATCHES


def _look_ahead(turn: Turn, state: Outlook) -> None:
    """Find the next change, and roll far enough past it that the outlook never runs short.

    Nobody reads the outlook of a rehearsal, so that is rolled only as it comes.
    """
    watches = state.watches
    lasts = len(list(next(groupby(watches))[1]))
    ahead = _watches_shown(turn) or 0
    while len(watches) <= lasts + ahead:
        _add_spell(turn, state)
    state.due = watch_begins(turn.game, state.first + lasts)


class RolledWeather(TurnWatcher):
    def start(self) -> None:
        roll_afresh(self.turn)

    def due(self) -> Exact | None:
        return outlook(self.game).due

    def ring(self) -> None:
        state, rules = outlook(self.game), self.game.rules
        _drop_past(self.game, state)
        if not state.watches:
            _add_spell(self.turn, state)
        _look_ahead(self.turn, state)
        if state.due is not None and state.due <= self.turn.clock.now:
            state.due = self.turn.clock.next_dawn
        if (weather := state.watches[0]) != self.turn.clock.weather:
            change_weather(
                self.turn, weather if weather in rules.weather else rules.fairest_weather
            )

    def settle(self) -> None:
        """Weather that the GM has set by hand lasts a spell, and then the dice take over."""
        state = outlook(self.game)
        if self.turn.rules_changed:
            _fit_the_season(self.turn, state)
        if state.watches[0] != self.turn.clock.weather:
            _drop_past(self.game, state)
            later, state.watches = state.watches, []
            _add_spell(self.turn, state, self.turn.clock.weather)
            state.ruled = sorted(
                {*state.ruled, *range(state.first, state.first + len(state.watches))}
            )
            state.watches += later[len(state.watches) :]
            _look_ahead(self.turn, state)
