"""A Tiled map's tiles, and where its tilesets, templates and project may be read from."""

import fnmatch
import re
from bisect import bisect_right
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, NamedTuple

from hexmarch.decoding import decode
from hexmarch.errors import InputError
from hexmarch.formats.files import check_size, read_bytes
from hexmarch.formats.remarks import Remarks, quoted

if TYPE_CHECKING:
    from hexmarch.formats.tiled_documents import Tile, Tileset

Fetch = Callable[[str], bytes | None]
"""From a path as a map gives it, or from `PROJECT`, to the file, if it may be had."""
PROJECT = "*.tiled-project"
"""The file that holds the defaults of classes. No map names it."""

_SUFFIXES = {".tsx", ".tsj", ".tx", ".tj", ".json", ".xml"}
_ART_FOLDERS = {
    *("tiles", "tileset", "tilesets", "assets", "art", "graphics", "gfx", "images"),
    *("template", "templates", "objects"),
}
_LEVELS_UP = 2
_JSON_COMPANION = re.compile(rb'"tilewidth"|"type"\s*:\s*"template"')


def is_tileset(name: str, data: bytes) -> bool:
    """Whether a file that came with others is a tileset, template or project, and not the map."""
    suffix = PureWindowsPath(name).suffix.casefold()
    if suffix == ".json":
        return b'"layers"' not in data and bool(_JSON_COMPANION.search(data))
    return suffix in (".tsx", ".tsj", ".tx", ".tj", ".tiled-project")


def uploaded(files: Mapping[str, bytes]) -> Fetch:
    by_name = {PureWindowsPath(name).name.casefold(): data for name, data in files.items()}
    for name in fnmatch.filter(by_name, PROJECT):
        by_name[PROJECT] = by_name[name]
    return lambda source: by_name.get(PureWindowsPath(source).name.casefold())


def in_tree_of(map_file: Path) -> Fetch:
    """A map's tree is its own folder and below, and the art folders up to two levels above it."""
    home = map_file.resolve().parent

    def in_tree(file: Path) -> bool:
        return file.is_relative_to(home) or any(
            file.is_relative_to(root)
            and not _ART_FOLDERS.isdisjoint(map(str.casefold, file.relative_to(root).parts[:2]))
            for root in home.parents[:_LEVELS_UP]
        )

    def fetch(source: str) -> bytes | None:
        if source == PROJECT:
            folders = [home, *home.parents[:_LEVELS_UP]]
            projects = (file for folder in folders for file in sorted(folder.glob(PROJECT)))
            return next(
                (read_bytes(f) for f in projects if f.is_file() and not f.is_symlink()), None
            )
        named = PureWindowsPath(source)
        # Even resolving an absolute path can reach a network share.
        paths = [] if named.anchor or ":" in source else [named.as_posix()]
        for path in [*paths, named.name.rpartition(":")[2]]:
            with suppress(OSError, RuntimeError, ValueError):
                file = (home / path).resolve()
                if file.suffix.casefold() in _SUFFIXES and in_tree(file):
                    return read_bytes(file)
        return None

    return fetch


def fetch_text(fetch: Fetch, source: str) -> str:
    check_size(data := fetch(source) or b"")
    return decode(data)


class TileInfo(NamedTuple):
    name: str
    named: bool
    """If not, the name only tells one tile from another."""
    described: "Tile"
    tileset: "Tileset"


class Tilesets:
    """Tiles by their ids. A tileset is opened only when a tile of its is used."""

    def __init__(self, tilesets: "list[Tileset]", fetch: Fetch, remarks: Remarks) -> None:
        self._tilesets = sorted(tilesets, key=lambda tileset: tileset.firstgid)
        self._fetch, self._remarks = fetch, remarks
        self._opened: dict[int | str, tuple[Tileset, dict[int, Tile]]] = {}

    def renumbered(self, tilesets: "list[Tileset]") -> "Tilesets":
        """For a template, which has ids of its own. No file is opened twice."""
        other = Tilesets(tilesets, self._fetch, self._remarks)
        other._opened = self._opened
        return other

    def __getitem__(self, gid: int) -> TileInfo:
        from hexmarch.formats.tiled_documents import Tile, Tileset

        index = bisect_right(self._tilesets, gid, key=lambda tileset: tileset.firstgid) - 1
        listed = self._tilesets[index] if index >= 0 else Tileset(firstgid=0)
        key = listed.source or (id(listed) if index >= 0 else index)
        if key not in self._opened:
            tileset = self._open(listed.source) if listed.source else listed
            self._opened[key] = tileset, _tiles_in(tileset)
        tileset, tiles = self._opened[key]
        tile = tiles.get(number := gid - listed.firstgid) or Tile()
        name = _name(tile) or (tileset.name if tileset.tilecount == 1 else "")
        return TileInfo(name or f"unnamed {tileset.name}#{number}", bool(name), tile, tileset)

    def _open(self, source: str) -> "Tileset":
        from hexmarch.formats.tiled_documents import Tileset, parse_tileset

        file = PureWindowsPath(source)
        with suppress(InputError):
            return parse_tileset(fetch_text(self._fetch, source))
        self._remarks.add(
            "Tiles have no names without their tilesets, so put these beside the map, or drop "
            "them in with it",
            quoted(file.name),
        )
        return Tileset(name=file.stem, missing=True)


def _tiles_in(tileset: "Tileset") -> "dict[int, Tile]":
    from hexmarch.formats.tiled_documents import Tile

    saved = tileset.tiles
    tiles = dict(saved) if isinstance(saved, dict) else {tile.id: tile for tile in saved}
    for number, properties in tileset.tileproperties.items():
        tiles.setdefault(number, Tile()).properties = properties
    return tiles


def _name(tile: "Tile") -> str:
    properties = tile.own_properties()
    return (
        properties.first("terrain")
        or tile.type
        or tile.class_
        or properties.first("name", "type")
        or PureWindowsPath(tile.image).name
    )
