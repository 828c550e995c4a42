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
from hexmarch.formats.tiled_documents import FLAGS, Layer, Map, parse_map
from hexmarch.formats.tiled_objects import Inheritance, WholeObject
from hexmarch.formats.tiled_ways import TileWays
from hexmarch.formats.tilesets import Fetch, TileInfo
from hexmarch.formats.vocabulary import (
    means_secret,
    symbol_drawn,
    symbol_named,
    way_named,
    words_in,
)
from hexmarch.grid import Hex, Layout
from hexmarch.words import count
from hexmarch.world import Bounds, Source
from hexmarch.world.land import WAY_KINDS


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
    """With their `FLAGS`, as are the keys of the census."""
    census: dict[int, int]


def read_tiled(document: Element | str, draft: Draft, fetch: Fetch) -> None:
    tiled = parse_map(document)
    if tiled.orientation == "orthogonal":
        raise InputError(SQUARE)
    if tiled.orientation != "hexagonal":
        raise InputError(f"it is not a hex map: its grid is {quoted(tiled.orientation)}.")
    draft.record_layout(Layout.of(flat=tiled.staggeraxis == "x", even=tiled.staggerindex == "even"))
    _TiledMap(tiled, draft, Inheritance(tiled.tilesets, fetch, draft.remarks)).read()


def _layers(tiled: Map, inheritance: Inheritance) -> Iterator[_Placed]:
    """Bottom first."""
    waiting = [(layer, 0j, False) for layer in reversed(tiled.layers)]
    while waiting:
        layer, offset, secret = waiting.pop()
        offset += complex(layer.offsetx, layer.offsety)
        secret = secret or inheritance.traits(layer).secret or means_secret(layer.name)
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
    def __init__(self, tiled: Map, draft: Draft, inheritance: Inheritance) -> None:
        self.tiled, self.draft, self.inheritance = tiled, draft, inheritance
        self.ways = {kind: TileWays(draft, kind) for kind in WAY_KINDS}
        self.skipped = 0

    def read(self) -> None:
        layers = list(_layers(self.tiled, self.inheritance))
        tile_layers = list(_tile_layers(layers))
        ground = self._terrain_layer(tile_layers)
        ids = ground.ids & ~np.uint32(FLAGS)
        self.draft.lay_numbered(*ground.bounds[:2], ids, self._source, gap=0)
        if len(tile_layers) > 1:
            name = quoted(ground.placed.layer.name)
            self.draft.remarks.add(f"Took the layer {name} for the terrain")
        for tiles in tile_layers:
            self._read_tiles(tiles, on_ground=tiles is ground)
        page = self._page(ground.placed.offset)
        for placed in layers:
            for fields in placed.layer.objects:
                self._read_object(self.inheritance.whole(fields), placed, page)
        for ways in self.ways.values():
            ways.lay()
        page.lay_ways()
        if self.skipped:
            self.draft.remarks.add(f"Skipped {count(self.skipped, 'object')} with no name")

    def _source(self, gid: int) -> Source | None:
        tile = self._tile(gid)
        return self.draft.source(tile.name) if tile.named else Source(as_name(tile.name), None)

    def _tile(self, gid: int) -> TileInfo:
        return self.inheritance.tilesets[gid & ~FLAGS]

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
        for gid, size in tiles.census.items():
            tile = self._tile(gid)
            name = tile.name if tile.named else ""
            kind, icon = way_named(name), symbol_drawn(name)
            if not (icon or kind or on_ground):
                kind = way_named(tiles.placed.layer.name)
            if not (icon or kind):
                if not on_ground:
                    self.draft.remarks.add("Skipped tiles laid over the terrain", quoted(tile.name))
                continue
            hexes = self._hexes_with(gid, size, tiles)
            traits = self.inheritance.traits(tile.described)
            if kind and (secret or traits.secret):
                self.draft.note_secret_way(kind, hexes)
            elif kind:
                self.ways[kind].add(name, gid & FLAGS, hexes)
            for hex in hexes if icon else ():
                self.draft.add_icon(hex, name, traits.found(on_secret_layer=secret))
                for note in traits.notes:
                    self.draft.add_note(hex, note)

    def _hexes_with(self, gid: int, size: int, tiles: _Tiles) -> list[Hex]:
        self.draft.spend(size + tiles.ids.size // 1_000)
        layout, (left, top, _, _) = self.draft.grid.layout, tiles.bounds
        cells = np.argwhere(tiles.ids == gid).tolist()
        return [layout.hex(left + column, top + row) for row, column in cells]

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

    def _read_object(self, whole: WholeObject, placed: _Placed, page: Page) -> None:
        shape, tile, traits = whole
        found = traits.found(on_secret_layer=placed.secret)
        secret = found == "exploring"
        origin = placed.offset + complex(shape.x, shape.y)
        turn = cmath.rect(1, math.radians(shape.rotation))
        points = [origin + turn * complex(at.x, at.y) for at in shape.polyline or shape.polygon]
        hex = page.hex_at(sum(points) / len(points) if points else origin + turn * _middle(whole))
        # A name that the object was given comes before one that it only inherits.
        name = (
            shape.own_properties().first("name", "title")
            or shape.name.strip()
            or traits.properties.first("name", "title")
        )
        way = way_named(traits.kind) or way_named(name) or way_named(placed.layer.name)
        icon = tile.name if tile and tile.named else ""
        if shape.polyline and way:
            page.draw(way, points, secret=secret)
        elif shape.text and shape.text.text.strip():
            self.draft.add_label(hex, " ".join(shape.text.text.split()), secret=secret)
        elif name:
            # A tile's class may be only scenery, such as trees, which is no kind of place.
            symbol = symbol_named(traits.kind) if traits.kind != icon else None
            self.draft.add_place(hex, name, found, symbol or symbol_drawn(icon))
        elif symbol_drawn(f"{traits.kind} {icon}"):
            self.draft.add_icon(hex, f"{traits.kind} {icon}", found)
        else:
            self.skipped += 1
        for note in traits.notes:
            self.draft.add_note(hex, note)


def _middle(whole: WholeObject) -> complex:
    """From the point that an object hangs by: its top left, or for a tile what its tileset says."""
    shape, tile, _ = whole
    if tile is None:
        return complex(shape.width, shape.height) / 2
    tileset = tile.tileset
    hung = tileset.objectalignment.replace("unspecified", "") or "bottomleft"
    across = (shape.width or tileset.tilewidth) * (("left" in hung) - ("right" in hung))
    down = (shape.height or tileset.tileheight) * (("top" in hung) - ("bottom" in hung))
    return complex(across, down) / 2
