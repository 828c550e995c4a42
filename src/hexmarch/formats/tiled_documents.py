"""Tiled's files as it saves them. The XML is recast in the shape of the JSON."""

import base64
import io
import zlib
from typing import Annotated, Any, TypeVar
from xml.etree.ElementTree import Element

import msgspec
import numpy as np
from numpy.typing import NDArray

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.fields import read
from hexmarch.formats.files import parse_xml
from hexmarch.formats.json_parts import DAMAGED_JSON, SAVE_AGAIN

T = TypeVar("T")
Pixels = Annotated[float, msgspec.Meta(ge=-1e12, le=1e12)]
Size = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
TileId = Annotated[int, msgspec.Meta(ge=0, lt=2**32)]
FLAGS = 0xF0000000
"""The bits of a tile's id that say how it is flipped."""

_DEEPEST = 40


class Property(msgspec.Struct):
    name: str = ""
    value: Any = ""


class Properties(dict[str, str]):
    """Custom properties, by their names in plain lower-case letters."""

    @classmethod
    def of(cls, saved: list[Property] | dict[str, Any]) -> "Properties":
        pairs = saved.items() if isinstance(saved, dict) else ((p.name, p.value) for p in saved)
        properties = cls()
        for name, value in pairs:
            if isinstance(value, dict):
                # A property may be a whole class, whose members count as properties too.
                properties.update(cls.of(value) | properties)
            else:
                properties["".join(filter(str.isalpha, name)).casefold()] = str(value).strip()
        return properties

    def first(self, *names: str) -> str:
        """The first of these that is set."""
        return next(filter(None, map(self.get, names)), "")


class Described(msgspec.Struct, rename={"class_": "class"}):
    name: str = ""
    type: str = ""
    class_: str = ""
    visible: bool = True
    opacity: float = 1
    properties: list[Property] | dict[str, Any] = []

    def own_properties(self) -> Properties:
        return Properties.of(self.properties)


class Tile(Described):
    id: int = 0
    image: str = ""


class Tileset(msgspec.Struct):
    firstgid: TileId = 1
    source: str = ""
    name: str = ""
    tilecount: int = 0
    tilewidth: Size = 0
    tileheight: Size = 0
    objectalignment: str = ""
    tiles: list[Tile] | dict[int, Tile] = []
    tileproperties: dict[int, dict[str, Any]] = {}
    """Where JSON from before Tiled 1.2 keeps them."""
    missing: bool = False
    """It only stands in for a file that could not be had."""


class Template(msgspec.Struct):
    object: dict[str, Any]
    tilesets: list[Tileset]


class _Class(msgspec.Struct):
    name: str = ""
    members: list[Property] = []


class _Project(msgspec.Struct, rename="camel"):
    property_types: list[_Class] = []


class Point(msgspec.Struct):
    x: Pixels = 0
    y: Pixels = 0


class Lettering(msgspec.Struct):
    text: str = ""


class Shape(Described):
    template: str = ""
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: TileId = 0
    polyline: list[Point] = []
    polygon: list[Point] = []
    text: Lettering | None = None


class Chunk(msgspec.Struct):
    x: int = 0
    y: int = 0
    width: Size = 0
    height: Size = 0
    data: list[TileId] | str = []


class Layer(Described):
    width: Size = 0
    height: Size = 0
    offsetx: Pixels = 0
    offsety: Pixels = 0
    encoding: str = "csv"
    compression: str = ""
    data: list[TileId] | str = []
    chunks: list[Chunk] = []
    objects: list[dict[str, Any]] = []
    """As saved, since what an object leaves out comes from its template."""
    layers: "list[Layer]" = []

    def pieces(self) -> list[Chunk]:
        whole = [Chunk(0, 0, self.width, self.height, self.data)] if self.data else []
        return [piece for piece in self.chunks or whole if piece.width and piece.height]

    def tiles(self, piece: Chunk) -> NDArray[np.uint32]:
        """A piece's tile ids with their `FLAGS`, as `[row, column]`."""
        size = piece.width * piece.height
        try:
            if isinstance(piece.data, list):
                ids = np.array(piece.data, np.uint32)
            elif self.encoding == "base64":
                ids = np.frombuffer(self._unpacked(base64.b64decode(piece.data), 4 * size), "<u4")
            else:
                ids = np.array(piece.data.strip().rstrip(",").split(",", size), np.uint32)
            return ids.reshape(piece.height, piece.width)
        except (ValueError, OverflowError, zlib.error) as error:
            raise InputError(
                f"it is damaged: a layer does not hold the {size:,} tiles that it should."
            ) from error

    def _unpacked(self, data: bytes, size: int) -> bytes:
        """One byte too many is enough to show that the data is wrong."""
        if self.compression == "zstd":
            import zstandard

            try:
                return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(data)).read(size + 1)
            except zstandard.ZstdError as error:
                raise ValueError(error) from error
        either_header = zlib.MAX_WBITS | 32
        unpacker = zlib.decompressobj(either_header)
        return unpacker.decompress(data, size + 1) if self.compression else data


class Map(msgspec.Struct):
    orientation: str = ""
    staggeraxis: str = "y"
    staggerindex: str = "odd"
    tilewidth: Size = 0
    tileheight: Size = 0
    hexsidelength: Size = 0
    tilesets: list[Tileset] = []
    layers: list[Layer] = []


def parse_map(document: Element | str) -> Map:
    fields = _fields(document)
    if "orientation" not in fields and "tilewidth" in fields:
        raise InputError("it is a Tiled tileset. Give the map that uses it.")
    if "orientation" not in fields and {"object", "objects"} & fields.keys():
        raise InputError("it is a Tiled template. Give the map that uses it.")
    if "orientation" not in fields:
        raise InputError("it is not a map that Hexmarch knows.")
    return convert(fields, Map)


def parse_tileset(text: str) -> Tileset:
    fields = _fields_in(text)
    if "orientation" in fields or not {"tiles", "tilewidth", "tilecount"} & set(fields):
        raise InputError("it is not a tileset.")
    return convert(fields, Tileset)


def parse_template(text: str) -> Template:
    fields = _fields_in(text)
    objects = fields.get("objects") or [fields.get("object")]
    tilesets = [fields["tileset"]] if "tileset" in fields else fields.get("tilesets", [])
    if not isinstance(objects, list):
        raise InputError("it is not a template.")
    template = convert({"object": objects[0], "tilesets": tilesets}, Template)
    convert(template.object, Shape)
    return template


def parse_classes(text: str) -> dict[str, Properties]:
    """The default properties of each class in a project file."""
    classes = convert(_fields(text), _Project).property_types
    return {each.name: Properties.of(each.members) for each in classes}


def _fields_in(text: str) -> dict[str, Any]:
    return _fields(parse_xml(text) if text.lstrip().startswith("<") else text)


def _fields(document: Element | str) -> dict[str, Any]:
    if not isinstance(document, str):
        return _recast(document)
    if document.count("{") + document.count("[") > limits.XML_ELEMENTS:
        raise InputError("it has more in it than any map needs.")
    try:
        return msgspec.json.decode(document, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(DAMAGED_JSON) from error


def convert(fields: dict[str, Any], kind: type[T]) -> T:
    try:
        document: T = read(fields, kind, strict=False)
    except InputError as error:
        raise InputError(f"it is damaged: {error} {SAVE_AGAIN}") from error
    except RecursionError as error:
        raise InputError("it is damaged: its layers are nested too deeply.") from error
    return document


_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"} | dict.fromkeys(
    ("layer", "objectgroup", "imagelayer", "group"), "layers"
)


def _recast(element: Element, depth: int = 0) -> dict[str, Any]:
    if depth > _DEEPEST:
        raise InputError("its layers are nested too deeply.")
    fields: dict[str, Any] = {k: v for k, v in element.items() if k not in _LISTS.values()}
    for child in element:
        if child.tag in _LISTS:
            fields.setdefault(_LISTS[child.tag], []).append(_recast(child, depth + 1))
        elif child.tag == "properties":
            fields["properties"] = {p.get("name", ""): _value(p, depth) for p in child}
        elif child.tag in ("point", "ellipse"):
            fields[child.tag] = True
        elif child.tag == "data":
            chunks = [chunk.attrib | {"data": _data(chunk)} for chunk in child.iterfind("chunk")]
            how = {key: child.get(key, "") for key in ("encoding", "compression")}
            fields |= how | {"data": _data(child), "chunks": chunks}
        elif child.tag in ("polyline", "polygon"):
            points = (point.split(",") for point in child.get("points", "").split())
            fields[child.tag] = [dict(zip("xy", point, strict=False)) for point in points]
        elif child.tag == "image":
            fields["image"] = child.get("source", "")
        elif child.tag == "text":
            fields["text"] = {"text": child.text or ""}
    return fields


def _value(property: Element, depth: int) -> Any:
    members = _recast(property, depth + 1).get("properties")
    return members or property.get("value", property.text or "")


def _data(element: Element) -> list[str] | str:
    return [tile.get("gid", "0") for tile in element.iterfind("tile")] or (
        element.text or ""
    ).strip()
