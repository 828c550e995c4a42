"""Hex Kit's `.map`: layers of pictures, of which only the file names say what they show."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import chain
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, Raw, Struct, field

from hexmarch.formats.draft import NO_TERRAIN, Draft
from hexmarch.formats.json_parts import NO_ENTRIES, Parts, each, entries, needed, optional
from hexmarch.formats.remarks import quoted
from hexmarch.formats.vocabulary import (
    icon_name,
    in_plain_sight,
    means_no_hex,
    means_secret,
    symbol_drawn,
    terrain_named,
    way_named,
    words_in,
)
from hexmarch.grid import Hex, Layout
from hexmarch.words import count
from hexmarch.world import Bounds, Source
from hexmarch.world.land import WayKind

_Side = Annotated[int, Meta(ge=1)]
_RELIEF = ("mountains", "hills")


class _Tile(Struct):
    source: str | None = None


class _Layer(Struct):
    label: str = ""
    visible: bool = True
    tiles: Raw = NO_ENTRIES


class _Label(Struct):
    text: str | None = None
    visible: bool = False


class _Info(Struct):
    label: _Label = field(default_factory=_Label)
    data: str | None = None


class _Picture(NamedTuple):
    """What a tile shows. With a way or a place, `terrain` is what is painted around it."""

    name: str
    way: WayKind | None = None
    place: bool = False
    terrain: str | None = None
    fog: bool = False


@lru_cache(maxsize=4096)
def _picture(source: str) -> _Picture:
    """From such as `HK-Fantasyland:/HK - Meadow/Trees/HK_meadow_023.png`."""
    tileset, _, path = source[-400:].rpartition(":")
    *folders, file = (_name(part) for part in re.split(r"[\\/]+", re.sub(r"\.\w+$", "", path)))
    folders = [folder for folder in folders if folder]
    if _is_fog(tileset):
        return _Picture(tileset, fog=True)
    if any(map(means_no_hex, [tileset, *folders[:1]])):
        return _Picture("Blank")
    # A file's own name is the most exact, and a subfolder is only a variety of what holds it.
    names = (file, *folders)
    around = next(filter(None, map(terrain_named, names)), None)
    for name in names:
        if symbol_drawn(name):
            return _Picture(icon_name(name), place=True, terrain=around)
        if way := way_named(name):
            return _Picture(name, way, terrain=around)
        if terrain := terrain_named(name):
            # Folders are named for people to read: `Coniferous Forest`, not `cone-forest`.
            fuller = (folder for folder in folders if terrain_named(folder) == terrain)
            return _Picture(next(fuller, name), terrain=terrain)
    return _Picture(next(filter(None, (*folders[:1], file, _name(tileset))), "unnamed"))


def _name(part: str) -> str:
    return " ".join(word for word in words_in(part) if word != "hk").title()


def _is_fog(name: str) -> bool:
    return not {"fow", "fog"}.isdisjoint(words_in(name))


def read_hex_kit(parts: Parts, draft: Draft) -> None:
    columns, rows = (needed(parts[side], _Side, side) for side in ("width", "height"))
    Bounds(0, 0, columns - 1, rows - 1).check()
    flat, first_shifted = (
        bool(optional(parts.get(flag), bool, flag, draft.remarks))
        for flag in ("flatTop", "topStaggered")
    )
    draft.suggest_layout(Layout.of(flat=flat, even=first_shifted))
    _Map(draft, columns, rows).read(parts)


class _Map:
    """Everything is listed row by row, so a hex is known by its index."""

    def __init__(self, draft: Draft, columns: int, rows: int) -> None:
        self.draft, self.columns, self.size = draft, columns, columns * rows
        self.ground: dict[int, _Picture] = {}
        self.things: dict[int, list[tuple[_Picture, bool]]] = defaultdict(list)
        """What is not terrain, and whether its layer is the GM's alone."""
        self.fogged: set[int] = set()

    def _hex(self, index: int) -> Hex:
        return self.draft.grid.layout.hex(index % self.columns, index // self.columns)

    def _on_map(self, index: object, what: str) -> bool:
        if isinstance(index, int) and index < self.size:
            return True
        self.draft.remarks.add("Skipped what lies off the map", what)
        return False

    def read(self, parts: Parts) -> None:
        remarks = self.draft.remarks
        layers = each(parts.get("layers"), _Layer, "layers", remarks)
        for number, layer in enumerate(layers):
            self._stack(layer, base=not number)
        self._lay_ground()
        infos = entries(parts.get("infoLayer"), _Info, "labels and notes", remarks)
        labels: dict[int, _Label] = {}
        for index, info in infos:
            note, text = (info.data or "").strip(), " ".join((info.label.text or "").split())
            if (note or text) and self._on_map(index, quoted(text or note)):
                self.draft.add_note(self._hex(index), note)
                labels[index] = _Label(text, info.label.visible)
        for index in sorted({*self.things, *labels}):
            self._read_hex(index, labels.get(index, _Label()))
        self._lay_ways()
        if self.fogged:
            remarks.add(
                f"Fog lies on {count(len(self.fogged), 'hex', 'hexes')}, whose places and labels "
                "were made secret. As everywhere, players learn the land when the party sees it"
            )

    def _stack(self, layer: _Layer, *, base: bool) -> None:
        """Put a layer over those before it."""
        fog = _is_fog(layer.label)
        secret = not layer.visible or means_secret(layer.label)
        what = f"tiles on the layer {quoted(layer.label)}"
        for index, tile in entries(layer.tiles, _Tile, what, self.draft.remarks):
            if not tile.source or not self._on_map(index, what):
                continue
            picture, under = _picture(tile.source), self.ground.get(index)
            bare = under is None or under.name == "Blank"
            if fog or picture.fog:
                self.fogged.add(index)
            elif picture.name == "Blank":
                self.ground.setdefault(index, picture)
            elif picture.way or picture.place or (secret and not base):
                self.things[index].append((picture, secret))
                if secret:
                    self.draft.remarks.add(
                        "Took hidden layers to be the GM's alone", quoted(layer.label)
                    )
            elif not (picture.terrain or bare):
                self.things[index].append((picture, secret))
            elif not (under and under.terrain in _RELIEF and picture.terrain == "forest"):
                self.ground[index] = picture

    def _lay_ground(self) -> None:
        numbers: dict[Source | None, int] = {}
        cells = np.zeros(self.size, np.uint32)
        for index in chain(self.ground, self.things):
            cells[index] = numbers.setdefault(self._source(index), len(numbers) + 1)
        key = [None, *numbers]
        self.draft.lay_numbered(0, 0, cells.reshape(-1, self.columns), key.__getitem__, gap=0)

    def _source(self, index: int) -> Source | None:
        """A town or a river may be painted whole, with no terrain under it."""
        source = self.draft.source(self.ground[index].name) if index in self.ground else None
        if source or index not in self.things:
            return source
        around = next(
            (picture.terrain for picture, _ in self.things[index] if picture.terrain), None
        )
        return self.draft.source(around) if around else NO_TERRAIN

    def _read_hex(self, index: int, label: _Label) -> None:
        """A label names the hex's first place, if it has one."""
        draft, hex, text = self.draft, self._hex(index), label.text
        unseen = index in self.fogged or bool(text and not label.visible)
        for picture, secret in self.things.get(index, ()):
            if picture.place:
                symbol = symbol_drawn(picture.name)
                secret = secret or index in self.fogged or not in_plain_sight(symbol)
                if text and not label.visible and not secret:
                    draft.add_place(hex, picture.name, "entering", symbol, notes=text)
                    draft.remarks.add("Kept labels that are not shown for the GM", quoted(text))
                else:
                    draft.add_unmarked_place(hex, text or picture.name, symbol, secret=secret)
                text = None
            elif not picture.way:
                unseen |= secret
                draft.add_note(hex, f"In Hex Kit, this hex also has the tile {picture.name}.")
                draft.remarks.add(
                    "Made notes of other tiles over the terrain", quoted(picture.name)
                )
        if text:
            if not label.visible:
                draft.remarks.add("Kept labels that are not shown for the GM", quoted(text))
            draft.add_label(hex, text, secret=unseen)

    def _lay_ways(self) -> None:
        crossed: dict[tuple[WayKind, bool], set[Hex]] = defaultdict(set)
        for index, things in self.things.items():
            for picture, secret in things:
                if picture.way:
                    crossed[picture.way, secret].add(self._hex(index))
        for (kind, secret), hexes in crossed.items():
            if secret:
                self.draft.note_secret_way(kind, sorted(hexes))
                continue
            self.draft.join_up(kind, hexes)
            self.draft.remarks.add("Joined up neighbouring tiles, to make the", kind)
            for hex in sorted(hexes):
                if not getattr(self.draft.world.ways(hex), kind):
                    name = self.draft.grid.name(hex)
                    self.draft.remarks.add(f"Skipped {kind[:-1]} tiles that join no other", name)
