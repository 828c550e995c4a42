"""The one list of subjects, and all that follows from it.

A subject is imported only when it is needed, so that a command starts quickly.
"""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from hexmarch import words
from hexmarch.books import Book
from hexmarch.errors import ForbiddenError
from hexmarch.play.game import BOOKS, Game
from hexmarch.play.party.left_behind import LEFT_BEHIND
from hexmarch.play.subject import Section, Subject
from hexmarch.play.turn import Turn, TurnWatcher
from hexmarch.play.watchers import Watchers


class Offer(NamedTuple):
    """How a house part is offered to the GM."""

    title: str
    blurb: str


class Listed(NamedTuple):
    folder: str
    always_watches: bool = False
    part: str | None = None
    """Its name among the game's `parts`, if it watches only while that is on."""
    offer: Offer | None = None
    foreseeable: bool = False
    """It rolls no dice, so previews and plans allow for it."""


SUBJECTS = (
    Listed("map"),
    Listed("house_rules"),
    Listed("players"),
    Listed("factions"),
    Listed("knowledge", always_watches=True),
    Listed("travel", always_watches=True),
    Listed("encounter"),
    Listed(
        "calendar",
        part="calendar",
        offer=Offer("Calendar", "Months and moons, with dawn and dusk that follow the season."),
        foreseeable=True,
    ),
    Listed(
        "weather",
        part="weather",
        offer=Offer("Rolled weather", "By climate and season, in spells that you see coming."),
    ),
    Listed(
        "wandering",
        part="encounters",
        offer=Offer("Encounters", "Checks by Watch or by hex, on your tables or ours."),
    ),
    Listed(
        "supplies",
        part="supplies",
        offer=Offer("Supplies", "Food, water, fodder and light fill slots and run out."),
        foreseeable=True,
    ),
    Listed("reminders", part="reminders"),
    Listed("expedition"),
)
"""In the order that they act when several fall due at once."""

PARTS = {one.part: one.offer for one in SUBJECTS if one.part and one.offer}
"""The house parts that the GM turns on and off. Reminders are on for as long as any is set."""
FORESEEABLE = frozenset(one.part for one in SUBJECTS if one.part and one.foreseeable)

_CORE = Subject(books=(*BOOKS, LEFT_BEHIND), orders=("party", "mounts"))
"""The game and its party, which lie beneath every subject."""


@cache
def _subject(folder: str) -> Subject:
    subject: Subject = import_module(f"hexmarch.play.{folder}.subject").SUBJECT
    return subject


def all_subjects() -> dict[str, Subject]:
    return {"game": _CORE} | {one.folder: _subject(one.folder) for one in SUBJECTS}


def all_books() -> list[Book]:
    return [book for subject in all_subjects().values() for book in subject.books]


@cache
def players_sections() -> tuple[Section, ...]:
    """All that the players are shown."""
    return tuple(section for one in all_subjects().values() for section in one.for_players)


@cache
def _watching(parts: frozenset[str]) -> dict[str, type[TurnWatcher]]:
    on = (one for one in SUBJECTS if one.always_watches or one.part in parts)
    return {one.part or one.folder: _subject(one.folder).watcher for one in on}


def watchers_of(turn: Turn, parts: frozenset[str] | None = None) -> Watchers:
    """Those that always watch, and those of the `parts` given, or else of all that are on."""
    kinds = _watching(turn.game.parts.value if parts is None else parts)
    return Watchers({name: kind(turn) for name, kind in kinds.items()})


def require_unoccupied(game: Game) -> None:
    if occupier := game.occupied.value:
        raise ForbiddenError(all_subjects()[occupier].while_occupied)


def set_parts(turn: Turn, on: Iterable[str] = (), off: Iterable[str] = ()) -> None:
    game = turn.game
    starting, stopping = ({words.choose(x, PARTS, "part") for x in names} for names in (on, off))
    before = game.parts.value
    game.parts.value = after = (before | starting) - stopping
    for changed, state in ((after - before, "on"), (before - after, "off")):
        if changed:
            names = words.listed(name for name in PARTS if name in changed)
            turn.tell("edit", f"House rules for {names} are {state}.")
    for watcher in watchers_of(turn, before - after).named.values():
        watcher.stop()
    for watcher in watchers_of(turn, after - before).named.values():
        watcher.start()
    turn.watch_afresh()
