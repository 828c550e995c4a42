"""What a second sheet says of a hex, laid over what the map already says."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.grid import Hex, HexRef
from hexmarch.limits import Text
from hexmarch.play.map.pages import lettering
from hexmarch.world import Label, Place, World, directions

T = TypeVar("T")

Keep = Literal["map", "sheet", "both"]
"""Whose word stands in a conflict. `both` joins two texts, and keeps the map's of all else."""
Neighbours = Annotated[tuple[HexRef, ...], Meta(max_length=6)]

_UNSAID = Place("a place of which nothing is said")
FOUND = {"landmark": "a landmark", "entering": "found on entering", "exploring": "hidden"}


class Addition(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    hex: HexRef
    places: Annotated[tuple[Place, ...], Meta(max_length=limits.PLACES_IN_A_HEX)] = ()
    note: Text = ""
    label: Label | None = None
    roads: Neighbours = ()
    rivers: Neighbours = ()


class Conflict(msgspec.Struct, frozen=True):
    """A field that the map and the sheet both fill, differently."""

    name: str
    """Such as `0101 note` or `0101 Ashford: player text`."""
    hex: str
    on_map: str
    in_sheet: str
    is_text: bool
    """Whether both can be kept."""


class Merging:
    """One hex as it would be after the merge. Nothing changes until `save`."""

    def __init__(
        self, world: World, hex: Hex, addition: Addition, keep: Callable[[Conflict], Keep]
    ) -> None:
        self.conflicts: list[Conflict] = []
        self.added: Counter[str] = Counter()
        self.revised: Counter[str] = Counter()
        self._world, self._hex, self._keep = world, hex, keep
        self._number = world.grid.name(hex)
        self._places = self._merged_places(addition.places)
        note, label = world.notes.get(hex) or "", world.labels.get(hex)
        self._note = self._text("note", note, addition.note)
        self._label = self._value("label", label, addition.label, None, lettering)
        (self.added if self._note.startswith(note) else self.revised)["note"] += self._note != note
        (self.revised if label else self.added)["label"] += self._label != label

    def save(self) -> None:
        require_room(self._number, self._note, self._places)
        changed = self.added + self.revised
        if changed["place"]:
            self._world.set_places(self._hex, self._places)
        if changed["note"]:
            self._world.notes[self._hex] = self._note
        if changed["label"] and self._label:
            self._world.labels[self._hex] = self._label

    def _merged_places(self, given: tuple[Place, ...]) -> tuple[Place, ...]:
        had = self._world.places_in(self._hex)
        places = list(had)
        where = {place.name.casefold(): at for at, place in reversed(list(enumerate(had)))}
        for new in given:
            if new in had:
                continue
            at = where.setdefault(new.name.casefold(), len(places))
            places[at : at + 1] = [self._place(places[at], new) if at < len(places) else new]
        self.added["place"] = len(places) - len(had)
        self.revised["place"] = sum(old != new for old, new in zip(had, places, strict=False))
        return tuple(places)

    def _place(self, old: Place, new: Place) -> Place:
        def field(title: str) -> str:
            return f"{old.name}: {title}"

        return replace(
            old,
            symbol=self._value(field("symbol"), old.symbol, new.symbol, _UNSAID.symbol, str),
            found=self._value(
                field("how it is found"), old.found, new.found, _UNSAID.found, FOUND.__getitem__
            ),
            text=self._text(field("player text"), old.text, new.text),
            notes=self._text(field("place notes"), old.notes, new.notes),
            dc=self._value(field("search DC"), old.dc, new.dc, _UNSAID.dc, str),
        )

    def _value(self, field: str, old: T, new: T, empty: T, shown: Callable[[T], str]) -> T:
        if new in (old, empty):
            return old
        takes = old == empty or self._ask(field, shown(old), shown(new), is_text=False) == "sheet"
        return new if takes else old

    def _text(self, field: str, old: str, new: str) -> str:
        """A text that only adds paragraphs, or only lacks some, is no conflict."""
        ours, theirs = (dict.fromkeys(filter(None, text.split("\n\n"))) for text in (old, new))
        if theirs.keys() <= ours.keys() or not old:
            return old or new
        keep = "both" if ours.keys() <= theirs.keys() else self._ask(field, old, new, is_text=True)
        return {"map": old, "sheet": new, "both": joined_texts(old, new)}[keep]

    def _ask(self, field: str, on_map: str, in_sheet: str, *, is_text: bool) -> Keep:
        conflict = Conflict(f"{self._number} {field}", self._number, on_map, in_sheet, is_text)
        self.conflicts.append(conflict)
        return self._keep(conflict)


def require_room(number: str, note: str, places: tuple[Place, ...]) -> None:
    texts = (note, *(text for x in places for text in (x.text, x.notes)))
    if max(map(len, texts)) > limits.TEXT_LENGTH or len(places) > limits.PLACES_IN_A_HEX:
        raise InputError(f"That is more than hex {number} can hold.")


def joined_texts(old: str, new: str) -> str:
    """`old`, and then the paragraphs that only `new` has."""
    had = set(old.split("\n\n"))
    fresh = (paragraph for paragraph in dict.fromkeys(new.split("\n\n")) if paragraph not in had)
    return "\n\n".join(filter(None, (old, *fresh)))


def additions_of(sheet: World) -> tuple[Addition, ...]:
    """All that a second sheet holds, once it has been read as a world with no terrain."""
    ledgers = (sheet.places, sheet.notes, sheet.labels, sheet.junctions)
    hexes = sorted({hex for ledger in ledgers for hex, _ in ledger.items()})
    return tuple(_addition(sheet, hex) for hex in hexes)


def _addition(world: World, hex: Hex) -> Addition:
    ways = world.junctions.get(hex)
    roads, rivers = (
        tuple(map(hex.neighbour, directions(bits)))
        for bits in ((ways.roads, ways.rivers) if ways else (0, 0))
    )
    note = world.notes.get(hex) or ""
    return Addition(hex, world.places_in(hex), note, world.labels.get(hex), roads, rivers)
