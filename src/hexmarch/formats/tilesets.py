"""The names of a Tiled map's tiles, and where its tilesets may be read from."""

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
    from hexmarch.formats.tiled_documents import Tileset

Fetch = Callable[[str], bytes | None]
"""From a tileset's path, as a map gives it, to the file, if it may be had."""

_SUFFIXES = {".tsx", ".tsj", ".json", ".xml"}
_ART_FOLDERS = {"tiles", "tileset", "tilesets", "assets", "art", "graphics", "gfx", "images"}
_LEVELS_UP = 2


def is_tileset(name: str, data: bytes) -> bool:
    """Whether a file that came with others is a tileset, and so not the map."""
    suffix = PureWindowsPath(name).suffix.casefold()
    return suffix in (".tsx", ".tsj") or (
        suffix == ".json" and b'"tilewidth"' in data and b'"layers"' not in data
    )


def uploaded(files: Mapping[str, bytes]) -> Fetch:
    by_name = {PureWindowsPath(name).name.casefold(): data for name, data in files.items()}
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


class TileName(NamedTuple):
    text: str
    given: bool
    """If not, the text only tells one tile from another."""


class TileNames:
    """Tilesets are opened only when a tile of theirs is used."""

    def __init__(self, tilesets: "list[Tileset]", fetch: Fetch, remarks: Remarks) -> None:
        self._tilesets = sorted(tilesets, key=lambda tileset: tileset.firstgid)
        self._fetch, self._remarks = fetch, remarks
        self._opened: dict[int | str, tuple[str, dict[int, str]]] = {}

    def __getitem__(self, gid: int) -> TileName:
        index = bisect_right(self._tilesets, gid, key=lambda tileset: tileset.firstgid) - 1
        if index < 0:
            return TileName(f"unnamed #{gid}", given=False)
        tileset = self._tilesets[index]
        key = tileset.source or index
        if key not in self._opened:
            self._opened[key] = _names(self._open(tileset.source) if tileset.source else tileset)
        title, names = self._opened[key]
        name = names.get(tile := gid - tileset.firstgid)
        return TileName(name or f"unnamed {title}#{tile}", given=bool(name))

    def _open(self, source: str) -> "Tileset":
        from hexmarch.formats.tiled_documents import Tileset, parse_tileset

        file = PureWindowsPath(source)
        with suppress(InputError):
            check_size(data := self._fetch(source) or b"")
            return parse_tileset(decode(data))
        self._remarks.add(
            "Tiles have no names without their tilesets, so put these beside the map, or drop "
            "them in with it",
            quoted(file.name),
        )
        return Tileset(name=file.stem)


def _names(tileset: "Tileset") -> tuple[str, dict[int, str]]:
    tiles = tileset.tiles
    numbered = tiles if isinstance(tiles, dict) else {tile.id: tile for tile in tiles}
    names = {
        at: tile.get("terrain")
        or tile.type
        or tile.class_
        or tile.get("name", "type")
        or PureWindowsPath(tile.image).name
        for at, tile in numbered.items()
    }
    if tileset.tilecount == 1 and not any(names.values()):
        names[next(iter(names), 0)] = tileset.name
    return tileset.name, names
