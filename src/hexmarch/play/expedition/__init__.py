"""The house parts of an expedition. Each is a `Watcher`, and is off until the GM turns it on."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from hexmarch import words
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.expedition.encounters import EncounterChecks, checks
from hexmarch.play.expedition.part import Part
from hexmarch.play.expedition.reminders import REMINDERS, Reminders
from hexmarch.play.expedition.seasons import Seasons
from hexmarch.play.expedition.stores import stores
from hexmarch.play.expedition.supplies import Consumption
from hexmarch.play.expedition.weather import RolledWeather
from hexmarch.play.game import Game, Watcher
from hexmarch.play.turn import Turn

_PARTS: dict[str, type[Part]] = {
    "calendar": Seasons,
    "weather": RolledWeather,
    "supplies": Consumption,
    "encounters": EncounterChecks,
    REMINDERS: Reminders,
}
"""In the order that they act when several fall due at once."""


class Offer(NamedTuple):
    title: str
    blurb: str


PARTS = {
    "calendar": Offer("Calendar", "Months and moons, with dawn and dusk that follow the season."),
    "weather": Offer("Rolled weather", "By climate and season, in spells that you see coming."),
    "encounters": Offer("Encounters", "Checks by Watch or by hex, on your tables or ours."),
    "supplies": Offer("Supplies", "Food, water, fodder and light fill slots and run out."),
}
"""Those that the GM chooses. Reminders are on for as long as any is set."""


def _named(game: Game, names: frozenset[str]) -> list[Part]:
    return [part(game) for name, part in _PARTS.items() if name in names]


@cache
def _overriding(names: frozenset[str], hook: str) -> list[int]:
    """The places, among the parts named, of those that do anything at this hook."""
    kinds = [kind for name, kind in _PARTS.items() if name in names]
    return [place for place, kind in enumerate(kinds) if hook in vars(kind)]


class _Together(Watcher):
    """All the parts that are on, for one turn. A forecast runs these hooks by the million, so
    each part is asked what is due only after it has acted."""

    def __init__(self, game: Game) -> None:
        names = game.parts.value
        self._parts = parts = _named(game, names)
        self._on_setting_off = [parts[place] for place in _overriding(names, "setting_off")]
        self._on_entering = [parts[place] for place in _overriding(names, "entered")]
        self._dues = {part: due for part in parts if (due := part.due(game)) is not None}
        self._soonest = min(self._dues.values(), default=None)

    def _ask(self, part: Part, game: Game) -> None:
        if (due := part.due(game)) is None:
            self._dues.pop(part, None)
        else:
            self._dues[part] = due
        self._soonest = min(self._dues.values()) if self._dues else None

    def due(self, game: Game) -> Exact | None:
        return self._soonest

    def ring(self, turn: Turn) -> None:
        now = turn.clock.now
        for part, due in list(self._dues.items()):
            if due <= now:
                part.ring(turn)
                self._ask(part, turn.game)

    def setting_off(self, turn: Turn) -> None:
        for part in self._on_setting_off:
            part.setting_off(turn)
            if turn.clock.night:
                self._ask(part, turn.game)  # It may have lit a torch.

    def entered(self, turn: Turn, hex: Hex) -> None:
        for part in self._on_entering:
            part.entered(turn, hex)

    def settle(self, turn: Turn) -> None:
        for part in self._parts:
            part.settle(turn)


def watchers(game: Game) -> tuple[Watcher, ...]:
    return (_Together(game),)


def set_parts(turn: Turn, on: Iterable[str] = (), off: Iterable[str] = ()) -> None:
    game = turn.game
    starting, stopping = ({words.choose(x, PARTS, "part") for x in names} for names in (on, off))
    before = game.parts.value
    game.parts.value = after = (before | starting) - stopping
    for changed, state in ((after - before, "on"), (before - after, "off")):
        if changed:
            names = words.listed(name for name in PARTS if name in changed)
            turn.tell("edit", f"House rules for {names} are {state}.")
    for part in _named(game, before - after):
        part.stop(turn)
    for part in _named(game, after - before):
        part.start(turn)
    turn.watchers = game.watchers()


def begin_trial(turn: Turn) -> None:
    """Call at the start of each of the GM's rehearsals. They keep the coming weather."""
    for part in _named(turn.game, turn.game.parts.value):
        part.rehearse(turn)
    turn.watchers = turn.game.watchers()


class Tally(NamedTuple):
    """What came of a trial. `None` is a part that is off."""

    encounters: int | None
    ran_out: tuple[str, ...] | None


def tally(game: Game) -> Tally:
    parts = game.parts.value
    return Tally(
        checks(game).met if "encounters" in parts else None,
        tuple(stores(game).ran_out) if "supplies" in parts else None,
    )
