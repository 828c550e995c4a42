"""The notes of an exported vault, edited or not."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NamedTuple

import msgspec

from hexmarch import limits, words
from hexmarch.decoding import decoded_together
from hexmarch.errors import InputError
from hexmarch.formats.folders import Notes
from hexmarch.formats.front_matter import properties_in, split_front_matter
from hexmarch.formats.key_secrets import could_hide, is_marked
from hexmarch.formats.remarks import Remarks, quoted
from hexmarch.formats.terrain_guesses import guess_terrain
from hexmarch.formats.vault.body import FOUND_AS, Section, read_body
from hexmarch.formats.vault.read_aloud import split_off_secrets
from hexmarch.formats.vault.seals import IndexSeal, NoteSeal, is_untouched, patched, seal_in
from hexmarch.formats.vault.writing import LAND, UNASSIGNED
from hexmarch.formats.vocabulary import symbol_named
from hexmarch.grid import Hex
from hexmarch.play.map.pages import Page, Prints, fingerprint, match_places
from hexmarch.world import Found, Label, Place
from hexmarch.world.features import SYMBOLS, Symbol, Ways

_OURS = {
    *("hex", "terrain", "label", "secret label", "road", "roads", "river", "rivers", "hexmarch"),
    *("the map calls it", "neighbours", "within", "holds", "aliases", "tags", "cssclasses"),
}
"""The properties that are read, that are only for show, or that are Obsidian's own."""
_FOUND = {said: found for found, said in FOUND_AS.items()} | {x: x for x in FOUND_AS}


class Sealed(NamedTuple):
    """A hex's note, not yet read beyond its seal."""

    path: str
    seal: NoteSeal
    front: str
    body: str
    is_edited: bool


class Note(NamedTuple):
    page: Page
    exported: Prints
    source: str | None
    """The map's own word for its terrain, if that is another and still holds."""


class Vault:
    """A folder's files, sorted into the vault's own and the rest.

    If it is `lenient`, a note with a damaged seal is among the rest.
    """

    def __init__(
        self, notes: Notes, encoding: str | None, remarks: Remarks, *, lenient: bool = False
    ) -> None:
        self.index: IndexSeal | None = None
        self.sealed: list[Sealed] = []
        self.edited_indexes: list[str] = []
        self.others = dict(notes)
        self._remarks = remarks
        untouched = {path for path, data in notes.items() if is_untouched(data)}
        rest = {path: data for path, data in notes.items() if path not in untouched}
        texts = {path: notes[path].decode(errors="replace") for path in untouched}
        texts |= {path: read.text for path, read in decoded_together(rest, encoding) if read}
        for path in sorted(texts, key=lambda path: (path.count("/"), len(path), path)):
            front, body = split_front_matter(texts[path])
            seal = None
            with suppress(InputError) if lenient else _reading(path):
                seal = seal_in(front)
            if isinstance(seal, NoteSeal):
                self.sealed.append(Sealed(path, seal, front, body, path in rest))
            elif seal and path in rest:
                self.edited_indexes.append(path)
                remarks.add("Read no changes from the note that shows the map", quoted(path))
            if seal:
                del self.others[path]
            if isinstance(seal, IndexSeal):
                self.index = self.index or seal

    def take_land(self) -> bytes | None:
        """The terrain and ways of a large map, which are then no longer among the `others`."""
        paths = [path for path in self.others if path.rpartition("/")[2] == LAND]
        is_ours = self.index and LAND in self.index.files
        return self.others.pop(paths[0]) if paths and is_ours else None

    def is_changed(self, name: str, data: bytes | None) -> bool:
        """Of a file that was exported with no seal."""
        return bool(data and self.index and self.index.files.get(name) != fingerprint(data))

    def read(self, terrains: Collection[str], *, untouched: bool) -> list[Note]:
        """A note for each hex: the one that was edited, if there is a copy that was not."""
        notes: dict[Hex, tuple[Sealed, Note]] = {}
        for one in sorted(self.sealed, key=lambda one: not one.is_edited):
            if one.is_edited or untouched:
                note = read_note(one, terrains, self._remarks)
                first, kept = notes.setdefault(note.page.hex, (one, note))
                if one.is_edited and kept != note:
                    raise InputError(
                        f"{quoted(first.path)} and {quoted(one.path)} are both edited notes of hex "
                        f"{one.seal.grid.name(note.page.hex)}. Make one of the two."
                    )
        return [note for _, (_, note) in sorted(notes.items(), key=lambda row: row[0])]


@contextmanager
def _reading(path: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        reason = str(error)
        raise InputError(f"in {quoted(path)}, {reason[0].lower()}{reason[1:]}") from error


def read_note(note: Sealed, terrains: Collection[str], remarks: Remarks) -> Note:
    with _reading(note.path):
        return _NoteReader(note, terrains, remarks).note()


class _NoteReader:
    def __init__(self, note: Sealed, terrains: Collection[str], remarks: Remarks) -> None:
        self._note, self._seal, self._terrains, self._remarks = note, note.seal, terrains, remarks
        properties = properties_in(note.front)
        if properties is None:
            raise InputError("the properties at the top are not YAML. Look for a stray quote.")
        self._said: Mapping[str, str] = {key.casefold(): x for key, x in properties.items()}
        for key in sorted(self._said.keys() - _OURS) if note.is_edited else ():
            remarks.add("Did not read these properties", quoted(key))

    def note(self) -> Note:
        seal = self._seal
        hex = seal.grid.find(self._said.get("hex") or seal.hex)
        sections, text = read_body(self._note.body, seal.links)
        if len(sections) > limits.PLACES_IN_A_HEX:
            raise InputError(f"there are more than {limits.PLACES_IN_A_HEX} places.")
        places = [self._place(3 + 3 * at, section) for at, section in enumerate(sections)]
        for was, at in match_places(seal.prints.places, places).items() if seal.unshown else ():
            with suppress(msgspec.ValidationError):
                fields = seal.unshown.get(was, {}) | msgspec.to_builtins(places[at])
                places[at] = msgspec.convert(fields, Place)
        ways = Ways(self._ways(hex, "road"), self._ways(hex, "river"))
        page = Page(hex, self._terrain(), self._label(), ways, self._text(2, text), tuple(places))
        if hex != seal.hex:  # A copy of another hex's note, to begin this one from.
            return Note(page, Prints(), None)
        is_as_it_was = fingerprint(page.terrain) == seal.prints.terrain
        return Note(page, seal.prints, seal.source if is_as_it_was else None)

    def _text(self, slot: int, shown: str, most: int = limits.TEXT_LENGTH) -> str:
        """Each text has a `slot`: the terrain, the label, the notes, and three for each place."""
        return _within(patched(shown, self._seal.patches.get(slot)), most)

    def _terrain(self) -> str:
        said = self._text(0, self._said.get("terrain", ""), limits.NAME_LENGTH)
        if fingerprint(said) == self._seal.prints.terrain:
            return said
        if said.casefold() in ("", UNASSIGNED, "unknown"):
            return ""
        guess = None if said in self._terrains else guess_terrain(said, self._terrains)
        if guess and guess.terrain and guess.is_sure:
            return guess.terrain
        return words.choose(said, self._terrains, "terrain")

    def _label(self) -> Label | None:
        secret, shown = self._said.get("secret label"), self._said.get("label")
        if secret and shown:
            raise InputError("there is a label and a secret label. A hex has room for one.")
        text = self._text(1, secret or shown or "", limits.NAME_LENGTH)
        # One of nothing but spaces shows as no property at all.
        is_secret = bool(secret) or (not shown and fingerprint(text) != self._seal.prints.label)
        return Label(text, is_secret) if text else None

    def _ways(self, hex: Hex, kind: str) -> int:
        bits = 0
        said = self._said.get(kind) or self._said.get(f"{kind}s", "")
        for number in filter(None, _numbers(said)):
            way = hex.direction_to(self._seal.grid.find(number))
            if way is None or hex.depth:
                raise InputError(f"a {kind} leads to {number}, which is not a neighbour.")
            bits |= 1 << way
        return bits

    def _place(self, slot: int, section: Section) -> Place:
        name = self._text(slot, section.name, limits.NAME_LENGTH)
        if not name:
            raise InputError("a place has no name.")
        text, notes = self._text(slot + 1, section.text), self._text(slot + 2, section.notes)
        if self._note.is_edited and text == section.text:
            text, hers = split_off_secrets(text, self._seal.spoken)
            if hers:
                self._remarks.add("Kept from the players what looks secret in the text of", name)
                notes = _within("\n\n".join(filter(None, (hers, notes))), limits.TEXT_LENGTH)
        return Place(name, _symbol(section), _found(section), text, notes)


def _numbers(said: str) -> list[str]:
    """From `[[0102]], [[Hexes/0201 Ashford|the town]]` or `0102 0201`."""
    bare = re.sub(r"\[\[(?:[^\[\]|]*/)?([^\s\[\]|#]*)[^\[\]]*\]\]", r" \1 ", said)
    return re.split(r"[\s,;]+", bare)


def _within(text: str, most: int) -> str:
    if len(text) > most:
        raise InputError(f"the text that begins {quoted(text)} is over {most:,} characters.")
    return text


def _symbol(section: Section) -> Symbol:
    said = section.fields.get("symbol", "")
    known = next((symbol for symbol in SYMBOLS if symbol == said.casefold()), None)
    if symbol := known or symbol_named(said or section.name):
        return symbol
    if said:
        words.choose(said, SYMBOLS, "symbol")
    return "site"


def _found(section: Section) -> Found:
    said = section.fields.get("found", "").casefold()
    if not said:
        return "exploring" if is_marked(section.name) else "entering"
    if said not in _FOUND and could_hide(said):
        return "exploring"
    return _FOUND.get(said) or _FOUND[words.choose(said, FOUND_AS.values(), "way of being found")]
