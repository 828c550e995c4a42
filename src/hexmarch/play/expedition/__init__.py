"""The house parts of an expedition. Each is a `Watcher`, and is off until the GM turns it on."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from hexmarch import words
from hexmarch.play.expedition.encounters import EncounterChecks, checks
from hexmarch.play.expedition.part import Part
from hexmarch.play.expedition.reminders import REMINDERS, Reminders
from hexmarch.play.expedition.seasons import Seasons
from hexmarch.play.expedition.stores import stores
from hexmarch.play.expedition.supplies import Consumption
from hexmarch.play.expedition.weather import RolledWeather
from hexmarch.play.game import Game
from hexmarch.play.turn import Turn

_PARTS: dict[str, Part] = {
    "calendar": Seasons(),
    "weather": RolledWeather(),
    "supplies": Consumption(),
    "encounters": EncounterChecks(),
    REMINDERS: Reminders(),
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


def watchers(game: Game) -> tuple[Part, ...]:
    return _named(game.parts.value)


@cache
def _named(names: frozenset[str]) -> tuple[Part, ...]:
    return tuple(part for name, part in _PARTS.items() if name in names)


def set_parts(turn: Turn, on: Iterable[str] = (), off: Iterable[str] = ()) -> None:
    game = turn.game
    starting, stopping = ({words.choose(x, PARTS, "part") for x in names} for names in (on, off))
    before = game.parts.value
    game.parts.value = after = (before | starting) - stopping
    turn.watchers = watchers(game)
    for changed, state in ((after - before, "on"), (before - after, "off")):
        if changed:
            names = words.listed(name for name in PARTS if name in changed)
            turn.tell("edit", f"House rules for {names} are {state}.")
    for part in _named(before - after):
        part.stop(turn)
    for part in _named(after - before):
        part.start(turn)


def begin_trial(turn: Turn, *, players: bool = False) -> None:
    """Call at the start of each rehearsal. The `players` must not learn what only the GM knows."""
    if players:
        turn.game.parts.value -= {"encounters", REMINDERS}
        turn.watchers = watchers(turn.game)
    for part in watchers(turn.game):
        part.rehearse(turn, players=players)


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
