"""A vault's note against the campaign, when either may have changed since the export.

Each field is judged by itself. Changed in the vault alone, it is taken; in the campaign alone, it
stays; in both, differently, it is a conflict.
"""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import replace

from hexmarch.books import CellBook, LedgerBook
from hexmarch.grid import Hex
from hexmarch.play.map.merging import FOUND, Conflict, Keep, joined_texts, require_room
from hexmarch.play.map.pages import (
    Page,
    PlacePrints,
    Prints,
    fingerprint,
    fingerprints_of,
    lettering,
    match_places,
    page_of,
    place_fingerprints,
)
from hexmarch.world import Place, Source, World, directions
from hexmarch.world.land import WAY_KINDS, WayKind

T = TypeVar("T")

_UNKNOWN: PlacePrints = ("", "", "", "", "")

MERGED = LedgerBook(
    "merged notes",
    Hex,
    tuple[Prints, Prints],
    scope="world",
    holds="Fingerprints of a vault's note as exported and as last merged",
)
MADE_FROM = CellBook(
    "made from vault",
    int,
    int,
    scope="world",
    holds="The campaign whose vault this map was made from, if it was",
)


class EditedNote(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    page: Page
    """What it says now."""
    exported: Prints
    foreign: bool = False
    """It was exported from another campaign, so what this one lacks was never taken out of it."""


class Revision(msgspec.Struct, frozen=True):
    """One thing that a merge would change."""

    name: str
    """Such as `0101 note` or `0101 Ashford: player text`."""
    hex: str
    how: Literal["added", "changed", "removed"]
    before: str
    after: str


class Reconciling:
    """One hex as it would be after the merge. Nothing changes until `save`."""

    def __init__(self, world: World, note: EditedNote, keep: Callable[[Conflict], Keep]) -> None:
        self.conflicts: list[Conflict] = []
        self.revisions: list[Revision] = []
        self._world, self._note, self._keep = world, note, keep
        self._is_settled = True
        theirs, base = note.page, note.exported
        hex = world.find(theirs.hex)
        self._number = world.grid.name(hex)
        if (merged := MERGED.of(world).get(hex)) and merged[0] == base:
            base = merged[1]
        self._ours = ours = page_of(world, hex)
        self._page = Page(
            hex,
            self._field("terrain", base.terrain, ours.terrain, theirs.terrain),
            self._field("label", base.label, ours.label, theirs.label, lettering),
            replace(ours.ways, **{kind: self._ways(kind, base) for kind in WAY_KINDS}),
            self._text("note", base.note, ours.note, theirs.note),
            self._places(base.places, ours.places, theirs.places),
        )

    @property
    def terrain(self) -> str:
        """The one that it would be given, if that is new."""
        return self._page.terrain if self._page.terrain != self._ours.terrain else ""

    def save(self) -> None:
        world, old, new = self._world, self._ours, self._page
        hex = new.hex
        require_room(self._number, new.note, new.places)
        if new.terrain != old.terrain:
            blank = None if hex.depth else Source("", None)
            world.paint({hex: Source.of(new.terrain) if new.terrain else blank})
        world.labels[hex], world.notes[hex] = new.label, new.note or None
        if new.places != old.places:
            world.set_places(hex, new.places)
        for kind in WAY_KINDS:
            bits = getattr(new.ways, kind)
            for way in directions(bits ^ getattr(old.ways, kind)):
                world.join(kind, (hex, hex.neighbour(way)), joined=bool(bits >> way & 1))
        if self.revisions and self._is_settled:
            MERGED.of(world)[hex] = self._note.exported, fingerprints_of(self._note.page)

    def _field(
        self, field: str, base: str, ours: T, theirs: T, shown: Callable[[T], str] = str
    ) -> T:
        keep = self._judge(field, base, shown(ours), shown(theirs), is_text=False)
        return theirs if keep == "sheet" else ours

    def _text(self, field: str, base: str, ours: str, theirs: str) -> str:
        keep = self._judge(field, base, ours, theirs, is_text=True)
        return {"map": ours, "sheet": theirs, "both": joined_texts(ours, theirs)}[keep]

    def _judge(self, field: str, base: str, ours: str, theirs: str, *, is_text: bool) -> Keep:
        if self._note.foreign and fingerprint(ours) != base:
            base = ""
        if theirs == ours or fingerprint(theirs) == base:
            return "map"
        keep = "sheet" if fingerprint(ours) == base else self._ask(field, ours, theirs, is_text)
        if keep != "map":
            self._revise(field, ours, theirs if keep == "sheet" else joined_texts(ours, theirs))
        return keep

    def _ask(self, field: str, ours: str, theirs: str, is_text: bool) -> Keep:
        conflict = Conflict(f"{self._number} {field}", self._number, ours, theirs, is_text)
        self.conflicts.append(conflict)
        keep = self._keep(conflict)
        keep = "map" if keep == "both" and not is_text else keep
        self._is_settled &= keep != "map"
        return keep

    def _revise(self, field: str, before: str, after: str) -> None:
        if before != after:
            name = f"{self._number} {field}"
            if before and after:
                self.revisions.append(Revision(name, self._number, "changed", before, after))
            else:
                how: Literal["added", "removed"] = "added" if after else "removed"
                self.revisions.append(Revision(name, self._number, how, before, after))

    def _ways(self, kind: WayKind, base: Prints) -> int:
        """Each stretch is there or not, so there can be no conflict."""
        hex = self._ours.hex
        was, ours, theirs = (getattr(x.ways, kind) for x in (base, self._ours, self._note.page))
        was &= ours if self._note.foreign else was
        for way in directions((was ^ theirs) & (ours ^ theirs)):
            end, is_laid = hex.neighbour(way), theirs >> way & 1
            if end in self._world or not is_laid:
                stretch = f"to {self._world.grid.name(end)}"
                self._revise(kind[:-1], *(("", stretch) if is_laid else (stretch, "")))
                ours ^= 1 << way
        bits: int = ours
        return bits

    def _places(
        self, base: Sequence[PlacePrints], ours: Sequence[Place], theirs: Sequence[Place]
    ) -> tuple[Place, ...]:
        in_ours, in_theirs = match_places(base, ours), match_places(base, theirs)
        places: list[Place | None] = list(ours)
        unclaimed = [x for at, x in enumerate(theirs) if at not in in_theirs.values()]
        for was, prints in enumerate(base):
            at, new = in_ours.get(was), theirs[in_theirs[was]] if was in in_theirs else None
            if at is not None:
                places[at] = self._place(prints, ours[at], new)
            elif new and self._note.foreign:
                unclaimed.append(new)
            elif new and place_fingerprints(new) != prints and self._restores(new):
                places.append(new)
        free = {x.name.casefold(): at for at, x in enumerate(ours) if at not in in_ours.values()}
        for new in unclaimed:
            if (at := free.pop(new.name.casefold(), None)) is not None:
                places[at] = self._place(_UNKNOWN, ours[at], new)
            else:
                self._revise(new.name, "", _described(new))
                places.append(new)
        return tuple(place for place in places if place)

    def _restores(self, new: Place) -> bool:
        """Of a place that was edited in the vault, and removed from the campaign."""
        restores = self._ask(new.name, "", _described(new), False) == "sheet"
        if restores:
            self._revise(new.name, "", _described(new))
        return restores

    def _place(self, base: PlacePrints, old: Place, new: Place | None) -> Place | None:
        if new is None:
            if place_fingerprints(old) != base and (
                self._note.foreign or self._ask(old.name, _described(old), "", False) != "sheet"
            ):
                return old
            self._revise(old.name, _described(old), "")
            return None
        name, symbol, found, text, notes = base
        found = next(
            (fingerprint(said) for x, said in FOUND.items() if fingerprint(x) == found), ""
        )
        return replace(
            old,
            name=self._field(f"{old.name}: name", name, old.name, new.name),
            symbol=self._field(f"{old.name}: symbol", symbol, old.symbol, new.symbol),
            found=self._field(
                f"{old.name}: how it is found", found, old.found, new.found, FOUND.__getitem__
            ),
            text=self._text(f"{old.name}: player text", text, old.text, new.text),
            notes=self._text(f"{old.name}: place notes", notes, old.notes, new.notes),
        )


def _described(place: Place) -> str:
    kind = f"{place.name} ({place.symbol}, {FOUND[place.found]})"
    return "\n\n".join(filter(None, (kind, place.text, place.notes)))
