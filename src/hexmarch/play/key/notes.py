"""A hex's texts as the GM is shown them: rendered, with links that lead where they truly do."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from hexmarch.errors import InputError
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.key.last_rolls import LAST_ROLLS, NoteRoll
from hexmarch.play.knowledge.chart import BLANK, knowledge_of
from hexmarch.play.knowledge.told import withheld
from hexmarch.play.knowledge.warden_marks import all_marks
from hexmarch.rules.wandering.rolls import terms
from hexmarch.world.notes.indexed import finder
from hexmarch.world.notes.marks import Link, Mark, Roll, rewritten
from hexmarch.world.notes.pieces import Piece, Tree
from hexmarch.world.notes.tree import blocks_of


class Withheld(msgspec.Struct, frozen=True):
    """The links in a place's text that the players cannot read yet, and the edit that lets them."""

    names: list[str]
    place: str
    text: str
    tell: bool
    """Whether they have the text as it stands, so should get the edit at once."""


class Note(msgspec.Struct, frozen=True):
    """A text that is ready to be shown."""

    hex: Hex
    parts: Tree
    passages: list[str]
    """The Markdown of each of its `parts`."""
    withheld: Withheld | None = None
    rolled: tuple[NoteRoll, ...] = ()
    """What was last rolled in its hex, and is not yet kept."""


class PlaceNotes(msgspec.Struct, frozen=True):
    name: str
    text: Note
    notes: Note


class MarkNotes(msgspec.Struct, frozen=True):
    message: Note
    cache: Note
    notes: Note


class HexNotes(msgspec.Struct, frozen=True):
    """Its rolls are numbered right through: each place's in turn, and then the hex's own."""

    places: list[PlaceNotes]
    notes: Note
    marks: list[MarkNotes]


class Written(NamedTuple):
    """One of a hex's texts."""

    place: int | None
    """Its place's index. `None` is the hex's own notes."""
    field: Literal["text", "notes"]
    text: str


def texts_of(game: Game, hex: Hex) -> list[Written]:
    texts = []
    for at, place in enumerate(game.world.places_in(hex)):
        texts += [Written(at, "text", place.text), Written(at, "notes", place.notes)]
    return [*texts, Written(None, "notes", game.world.notes.get(hex) or "")]


def table_called(game: Game, name: str) -> str | None:
    from hexmarch.rules.wandering.calls import loosely

    return next((x for x in game.rules.expedition.tables if loosely(x) == loosely(name)), None)


def _can_be_rolled(dice: str) -> bool:
    try:
        return bool(terms(dice))
    except InputError:
        return False


def roll_counter(game: Game) -> Callable[[Roll], int | None]:
    """Gives each roll that can be made the next number, from 1."""
    count = 0

    def number(roll: Roll) -> int | None:
        nonlocal count
        if not (table_called(game, roll.table) if roll.table else _can_be_rolled(roll.dice)):
            return None
        count += 1
        return count

    return number


def notes_on(game: Game, hex: Hex) -> HexNotes:
    texts = texts_of(game, hex)
    find, number = finder(game.world, (x.text for x in texts), hex), roll_counter(game)
    rolled = tuple(one for one in LAST_ROLLS.of(game).value if one.hex == hex)

    def shown(written: Written) -> Note:
        unread = _withheld(game, hex, written)
        note = _note(hex, blocks_of(written.text, find, number))
        return replace(note, withheld=unread, rolled=rolled)

    *notes, own = map(shown, texts)
    names = (place.name for place in game.world.places_in(hex))
    marks = [
        MarkNotes(*(gm_note(game, text, hex) for text in (mark.message, mark.cache, mark.notes)))
        for mark in all_marks(game, hex)
    ]
    return HexNotes(list(map(PlaceNotes, names, notes[::2], notes[1::2])), own, marks)


def _withheld(game: Game, hex: Hex, written: Written) -> Withheld | None:
    links = withheld(game, written.text) if written.field == "text" else []
    if written.place is None or not links:
        return None
    place, targets = game.world.places_in(hex)[written.place], {link.target for link in links}

    def named(mark: Mark) -> str | None:
        if isinstance(mark, Link) and mark.target in targets:
            return f"[[{mark.target}|{mark.words}]]"
        return None

    known = (knowledge_of(game).known_of(hex) or BLANK).places
    has_it = any((x.name, x.text) == (place.name, place.text) for x in known)
    return Withheld(sorted(targets), place.name, rewritten(place.text, named), has_it)


def gm_note(game: Game, text: str, near: Hex) -> Note:
    """Any other text of the GM's, such as a line of her journal. It has nothing to roll."""
    return _note(near, blocks_of(text, finder(game.world, [text], near), lambda _: None))


def _note(hex: Hex, blocks: list[tuple[Piece | str, str]]) -> Note:
    return Note(hex, [piece for piece, _ in blocks], [source for _, source in blocks])
