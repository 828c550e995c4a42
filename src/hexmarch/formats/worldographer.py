"""Worldographer's `.wxx`, from version 1.1 to the 2025 releases."""

import re
from collections import Counter
from xml.etree.ElementTree import Element

import numpy as np

from hexmarch.errors import InputError
from hexmarch.formats.draft import SQUARE, Draft
from hexmarch.formats.drawings import Page, curve
from hexmarch.formats.files import number
from hexmarch.formats.html_text import plain_text
from hexmarch.formats.remarks import quoted
from hexmarch.formats.vocabulary import means_secret, symbol_named, way_named
from hexmarch.grid import Hex, Layout
from hexmarch.words import count
from hexmarch.world import Bounds, Source

_TERRAIN = re.compile(r"^[ \t]*(\d{1,9})(?:\t|$)", re.MULTILINE)
# Version 1.195 has one more field, a decimal, before the flags for icy and GM-only.
_GM_ONLY = re.compile(r"^\d+\t[^\t\n]*\t(?:\d*\.\d+\t)?[01]\t1(?:\t|$)", re.MULTILINE)


def inkwell_page(draft: Draft, *, flat: bool, left: int, top: int, row_first: bool) -> Page:
    """Worldographer and Hexographer shift every second line, whatever number is printed on it."""
    layout = Layout.of(flat=flat, even=(left if flat else top) % 2 == 1)
    draft.record_layout(layout, row_first=row_first)
    return Page(draft, layout.hex(left, top), 150 + 150j, 225 + 300j if flat else 300 + 225j)


def read_worldographer(root: Element, draft: Draft) -> None:
    orientation = root.get("hexOrientation")
    if orientation not in ("COLUMNS", "ROWS"):
        raise InputError(SQUARE)
    numbering = next(root.iter("gridandnumbering"), Element(""))
    left, top = (int(number(numbering.get(f"numberFirst{half}"), 0)) for half in ("Col", "Row"))
    row_first = numbering.get("numberOrder", "").startswith("ROW")
    page = inkwell_page(
        draft, flat=orientation == "COLUMNS", left=left, top=top, row_first=row_first
    )
    levels = root.findall("tiles")
    if not levels:
        raise InputError("it has no terrain.")
    tiles = max(levels, key=lambda level: level.get("viewLevel") == root.get("lastViewLevel"))
    others = {level.get("viewLevel", "") for level in levels} - {tiles.get("viewLevel", "")}
    for other in sorted(others):
        draft.remarks.add(
            f"Read the {tiles.get('viewLevel', '').lower()} level, which was open when the map "
            "was saved, and not what is drawn on",
            f"the {other.lower()} level",
        )
    _read_terrain(root, tiles, draft, left, top)
    _Drawing(root, draft, page, others).read()


def _read_terrain(root: Element, tiles: Element, draft: Draft, left: int, top: int) -> None:
    # A `tilerow` is a column, in both orientations.
    texts = [column.text or "" for column in tiles.iterfind("tilerow")]
    rows = len(_TERRAIN.findall(texts[0])) if texts else 0
    Bounds(left, top, left + len(texts) - 1, top + rows - 1).check()
    numbers = np.zeros((rows, len(texts)), np.uint32)
    for column, text in enumerate(texts):
        found = _TERRAIN.findall(text)
        if len(found) != rows:
            raise InputError("it is damaged: its columns are not all of one length.")
        numbers[:, column] = list(map(int, found))
    fields = (root.findtext("terrainmap") or "").strip().split("\t")
    names = {at.strip(): name for name, at in zip(fields[::2], fields[1::2], strict=False)}

    def source(at: int) -> Source | None:
        return draft.source(names[str(at)]) if str(at) in names else Source(f"unnamed #{at}", None)

    draft.lay_numbered(left, top, numbers, source)
    _note_gm_only(texts, draft, left, top)
    if extra := len(root.findall("extraTerrain//terrainAndLocation")):
        draft.remarks.add(f"Skipped {count(extra, 'tile')} of terrain on extra layers")


def _note_gm_only(columns: list[str], draft: Draft, left: int, top: int) -> None:
    """Where most of a map is marked, the mark was its fog of war, and is not worth a note."""
    marked = sum(len(_GM_ONLY.findall(text)) for text in columns)
    if not marked:
        return
    draft.remarks.add(
        f"The terrain of {count(marked, 'hex', 'hexes')} is marked GM-only. As everywhere, "
        "players learn it when the party sees it"
    )
    if 2 * marked <= draft.world.census().total():
        for column, text in enumerate(columns, left):
            for row, line in enumerate(text.strip().split("\n"), top):
                if (
                    _GM_ONLY.match(line)
                    and (hex := draft.grid.layout.hex(column, row)) in draft.world
                ):
                    draft.add_note(hex, "Its terrain is marked GM-only in Worldographer.")


def _point(element: Element, x: str = "x", y: str = "y") -> complex:
    return complex(number(element.get(x)), number(element.get(y)))


def _lettering(label: Element | None) -> str:
    return "" if label is None else " ".join("".join(label.itertext()).replace("\\n", " ").split())


class _Drawing:
    """All that lies over the terrain."""

    def __init__(self, root: Element, draft: Draft, page: Page, other_levels: set[str]) -> None:
        self.root, self.draft, self.page, self.other_levels = root, draft, page, other_levels
        self.parents: dict[str, Hex] = {}
        self.unseen_layers = {
            layer.get("name")
            for layer in root.iterfind("maplayer")
            if layer.get("isVisible") == "false" or means_secret(layer.get("name", ""))
        }

    def read(self) -> None:
        coasts = 0
        for feature in self.root.iterfind("features/feature"):
            if "Coasts" in feature.get("type", ""):
                coasts += 1
            else:
                self._read_feature(feature)
        if coasts:
            self.draft.remarks.add(f"Skipped {count(coasts, 'piece')} of coastline decoration")
        for label in self.root.iterfind("labels/label"):
            if (hex := self._hex(label)) and (text := _lettering(label)):
                self.draft.add_label(hex, text, secret=self._secret(label))
        for note in self.root.iterfind("notes/note"):
            self._read_note(note)
        self._read_shapes()

    def _secret(self, element: Element) -> bool:
        layer = element.get("mapLayer", "")
        if layer in self.unseen_layers:
            self.draft.remarks.add("Took hidden layers to be the GM's alone", quoted(layer))
        return element.get("isGMOnly") == "true" or layer in self.unseen_layers

    def _hex(self, element: Element) -> Hex | None:
        location = next(element.iterfind("location"), element)
        if "x" not in location.attrib or location.get("viewLevel") in self.other_levels:
            return None
        return self.page.hex_at(_point(location))

    def _read_feature(self, feature: Element) -> None:
        hex = self._hex(feature)
        if hex is None:
            return
        self.parents[feature.get("uuid", "")] = hex
        kind = feature.get("type", "").rpartition("/")[2].strip()
        unnamed = re.sub(r"^(?:Settlement|Building|Military|Symbol|Resource) ", "", kind) or "Site"
        label = next(feature.iterfind("label"), Element(""))
        name, secret = _lettering(label), self._secret(feature)
        symbol = symbol_named(kind)
        if name and not secret and self._secret(label):
            self.draft.add_place(hex, unnamed, "entering", symbol, notes=name)
        else:
            self.draft.add_place(
                hex, name or unnamed, "exploring" if secret else "entering", symbol
            )

    def _read_note(self, note: Element) -> None:
        title, text = note.get("title", "").strip(), plain_text(note.findtext("notetext") or "")
        hex = self.parents.get(note.get("parent") or "none") or self._hex(note)
        level, *key = note.get("key", "").split(",")
        if hex is None and len(key) == 2 and level not in self.other_levels:
            hex = self.page.hex_at(complex(*map(number, key)))
        if hex is None:
            self.draft.remarks.add("Skipped notes that are on no hex", quoted(title))
        else:
            self.draft.add_note(hex, text if text.startswith(title) else f"{title}\n{text}".strip())

    def _read_shapes(self) -> None:
        skipped: Counter[str] = Counter()
        for shape in self.root.iterfind("shapes/shape"):
            tags = shape.get("tags", "").strip()
            kind = way_named(tags or f"{shape.get('mapLayer')} {shape.get('strokeTexture')}")
            if shape.get("currentShapeViewLevel") in self.other_levels:
                continue
            if kind is None:
                skipped[f"tagged {quoted(tags)}" if tags else "untagged"] += 1
                continue
            for piece in _pieces(shape):
                self.page.draw(kind, piece, secret=self._secret(shape))
        self.page.lay_ways()
        for tags, size in skipped.items():
            self.draft.remarks.add("Skipped shapes that are not roads or rivers", f"{size} {tags}")


def _pieces(shape: Element) -> list[list[complex]]:
    pieces: list[list[complex]] = []
    for step in shape.iterfind("p"):
        if step.get("type") == "m" or not pieces:
            pieces.append([_point(step)])
        elif step.get("type") == "c" and "cx1" in step.attrib:
            controls = _point(step, "cx1", "cy1"), _point(step, "cx2", "cy2")
            pieces[-1] += curve(pieces[-1][-1], *controls, _point(step))
        else:
            pieces[-1].append(_point(step))
    return pieces
