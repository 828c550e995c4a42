"""A Tiled map: one layer of terrain, with tiles and objects over it."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.formats.draft import ALL_BLANK, SQUARE, Draft, as_name, check_legend
from hexmarch.formats.drawings import Page
from hexmarch.formats.remarks import quoted
from hexmarch.formats.tables import flag
from hexmarch.formats.tiled_documents import FLAGS, Described, Layer, Map, Shape, parse_map
from hexmarch.formats.tilesets import Fetch, TileNames
from hexmarch.formats.vocabulary import (
    means_secret,
    symbol_drawn,
    symbol_named,
    way_named,
    words_in,
)
from hexmarch.grid import Hex, Layout
from hexmarch.words import count
from hexmarch.world import Bounds, Found, Source
from hexmarch.world.land import WayKind


@dataclass
class _Placed:
    """A layer, with what it takes from the groups that hold it."""

    layer: Layer
    offset: complex
    secret: bool


@dataclass
class _Tiles:
    placed: _Placed
    bounds: Bounds
    ids: NDArray[np.uint32]
    census: dict[int, int]


def read_tiled(document: Element | str, draft: Draft, fetch: Fetch) -> None:
    tiled = parse_map(document)
    if tiled.orientation == "orthogonal":
        raise InputError(SQUARE)
    if tiled.orientation != "hexagonal":
        raise InputError(f"it is not a hex map: its grid is {quoted(tiled.orientation)}.")
    draft.record_layout(Layout.of(flat=tiled.staggeraxis == "x", even=tiled.staggerindex == "even"))
    _TiledMap(tiled, draft, TileNames(tiled.tilesets, fetch, draft.remarks)).read()


def _is_secret(thing: Described) -> bool:
    marked = any(flag(thing.get(name)) for name in ("hidden", "secret", "gm", "gmonly", "isgmonly"))
    return marked or not thing.visible or means_secret(f"{thing.type} {thing.class_}")


def _layers(tiled: Map) -> Iterator[_Placed]:
    """Bottom first."""
    waiting = [(layer, 0j, False) for layer in reversed(tiled.layers)]
    while waiting:
        layer, offset, secret = waiting.pop()
        offset += complex(layer.offsetx, layer.offsety)
        secret = secret or _is_secret(layer) or means_secret(layer.name)
        waiting += [(inner, offset, secret) for inner in reversed(layer.layers)]
        yield _Placed(layer, offset, secret)


def _tile_layers(layers: list[_Placed]) -> Iterator[_Tiles]:
    cells = 0
    for placed in layers:
        pieces = placed.layer.pieces()
        spans = [Bounds(p.x, p.y, p.x + p.width - 1, p.y + p.height - 1) for p in pieces]
        if not spans:
            continue
        bounds = reduce(Bounds.joined, spans)
        bounds.check()
        cells += max(bounds.rows * bounds.columns, sum(p.width * p.height for p in pieces))
        if cells > limits.SHEET_CELLS:
            raise InputError(f"its layers have more than {limits.SHEET_CELLS:,} cells.")
        ids = np.zeros((bounds.rows, bounds.columns), np.uint32)
        for piece in pieces:
            row, column = piece.y - bounds.top, piece.x - bounds.left
            ids[row : row + piece.height, column : column + piece.width] = placed.layer.tiles(piece)
        used, sizes = np.unique(ids[ids != 0], return_counts=True)
        check_legend(used.size)
        if used.size:
            yield _Tiles(placed, bounds, ids, dict(zip(used.tolist(), sizes.tolist(), strict=True)))


class _TiledMap:
    def __init__(self, tiled: Map, draft: Draft, names: TileNames) -> None:
        self.tiled, self.draft, self.names = tiled, draft, names
        self.skipped = 0

    def read(self) -> None:
        layers = list(_layers(self.tiled))
        tile_layers = list(_tile_layers(layers))
        ground = self._terrain_layer(tile_layers)
        self.draft.lay_numbered(*ground.bounds[:2], ground.ids, self._source, gap=0)
        if len(tile_layers) > 1:
            name = quoted(ground.placed.layer.name)
            self.draft.remarks.add(f"Took the layer {name} for the terrain")
        for tiles in tile_layers:
            self._read_tiles(tiles, on_ground=tiles is ground)
        page = self._page(ground.placed.offset)
        for placed in layers:
            for shape in placed.layer.objects:
                self._read_shape(shape, placed, page)
        page.lay_ways()
        if self.skipped:
            self.draft.remarks.add(f"Skipped {count(self.skipped, 'object')} with no name")

    def _source(self, gid: int) -> Source | None:
        name = self.names[gid]
        return self.draft.source(name.text) if name.given else Source(as_name(name.text), None)

    def _terrain_layer(self, layers: list[_Tiles]) -> _Tiles:
        """The one that says it is, or else a full one with most terrain that is recognised."""
        if not layers:
            raise InputError(ALL_BLANK)
        most = max(sum(tiles.census.values()) for tiles in layers)

        def merit(tiles: _Tiles) -> tuple[bool, bool, int, bool, int]:
            called, filled = set(words_in(tiles.placed.layer.name)), sum(tiles.census.values())
            sources = ((self._source(gid), size) for gid, size in tiles.census.items())
            return (
                10 * filled >= most and not called.isdisjoint({"terrain", "terrains", "biome"}),
                2 * filled >= most,
                sum(size for source, size in sources if source and source.terrain),
                not called.isdisjoint({"ground", "land", "base"}),
                filled,
            )

        return max(layers, key=merit)

    def _read_tiles(self, tiles: _Tiles, *, on_ground: bool) -> None:
        """Tiles that show a road, a river or a place."""
        secret = tiles.placed.secret and not on_ground
        ways: dict[WayKind, set[Hex]] = {}
        for gid, size in tiles.census.items():
            name, given = self.names[gid]
            kind = way_named(name) if given else None
            icon = given and symbol_drawn(name)
            if not (icon or kind or on_ground):
                kind = way_named(tiles.placed.layer.name)
            if not (icon or kind):
                if not on_ground:
                    self.draft.remarks.add("Skipped tiles laid over the terrain", quoted(name))
                continue
            self.draft.spend(size + tiles.ids.size // 1_000)
            layout, (left, top, _, _) = self.draft.grid.layout, tiles.bounds
            cells = np.argwhere(tiles.ids == gid).tolist()
            hexes = [layout.hex(left + column, top + row) for row, column in cells]
            if kind:
                ways.setdefault(kind, set()).update(hexes)
            for hex in hexes if icon else ():
                self.draft.add_icon(hex, name, "exploring" if secret else "entering")
        for kind, marked in ways.items():
            if secret:
                self.draft.note_secret_way(kind, sorted(marked))
            else:
                self.draft.join_up(kind, marked)
                self.draft.remarks.add("Joined up neighbouring tiles that show", kind)

    def _page(self, offset: complex) -> Page:
        layout, side = self.draft.grid.layout, self.tiled.hexsidelength
        width, height = (
            max(2, size & ~1) for size in (self.tiled.tilewidth, self.tiled.tileheight)
        )
        centre = offset + complex(width, height) / 2
        if self.tiled.staggerindex == "even":
            centre += height / 2 * 1j if layout.flat else width / 2
        if layout.flat:
            pitch = complex(max(1, (width + side) // 2), height)
        else:
            pitch = complex(width, max(1, (height + side) // 2))
        return Page(self.draft, layout.hex(0, 0), centre, pitch)

    def _read_shape(self, shape: Shape, placed: _Placed, page: Page) -> None:
        secret = placed.secret or _is_secret(shape)
        origin = placed.offset + complex(shape.x, shape.y)
        turn = cmath.rect(1, math.radians(shape.rotation))
        points = [origin + turn * complex(at.x, at.y) for at in shape.polyline or shape.polygon]
        # A tile hangs from its bottom left corner, and any other shape from its top left.
        middle = origin + turn * complex(shape.width, shape.height * (-1 if shape.gid else 1)) / 2
        hex = page.hex_at(sum(points) / len(points) if points else middle)
        name, kind = shape.get("name", "title") or shape.name.strip(), shape.type or shape.class_
        way = way_named(kind) or way_named(name) or way_named(placed.layer.name)
        tile = self.names[shape.gid & ~FLAGS] if shape.gid else None
        icon = tile.text if tile and tile.given else ""
        found: Found = "landmark" if flag(shape.get("landmark")) else "entering"
        if shape.polyline and way:
            page.draw(way, points, secret=secret)
        elif shape.text and shape.text.text.strip():
            self.draft.add_label(hex, " ".join(shape.text.text.split()), secret=secret)
        elif name:
            symbol = symbol_named(kind) or symbol_drawn(icon)
            self.draft.add_place(hex, name, "exploring" if secret else found, symbol)
        elif symbol_drawn(f"{kind} {icon}"):
            self.draft.add_icon(hex, f"{kind} {icon}", "exploring" if secret else found)
        else:
            self.skipped += 1
        for meaning in ("notes", "note", "gmnotes", "description"):
            self.draft.add_note(hex, shape.get(meaning))
