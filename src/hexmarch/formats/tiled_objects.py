"""What the things on a Tiled map inherit.

An object takes whatever it does not set from its template. A custom property is the object's own,
or else its template's, its tile's, or the default of its class in the project file.
"""

import posixpath
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from hexmarch.errors import InputError
from hexmarch.formats.remarks import Remarks, quoted
from hexmarch.formats.tables import flag
from hexmarch.formats.tiled_documents import (
    FLAGS,
    Described,
    Properties,
    Shape,
    Template,
    Tileset,
    convert,
    parse_classes,
    parse_template,
)
from hexmarch.formats.tilesets import PROJECT, Fetch, TileInfo, Tilesets, fetch_text
from hexmarch.formats.vocabulary import means_secret
from hexmarch.world import Found

_OUTLINES = {"polyline", "polygon", "point", "ellipse"}


class Traits(NamedTuple):
    """What a layer, a tile or an object says of itself, with all that it inherits."""

    kind: str
    properties: Properties
    secret: bool

    @property
    def notes(self) -> list[str]:
        return [self.properties.first(key) for key in ("notes", "note", "gmnotes", "description")]

    def found(self, *, on_secret_layer: bool) -> Found:
        if self.secret or on_secret_layer:
            return "exploring"
        return "landmark" if flag(self.properties.first("landmark")) else "entering"


class WholeObject(NamedTuple):
    shape: Shape
    tile: TileInfo | None
    traits: Traits


class Inheritance:
    def __init__(self, tilesets: list[Tileset], fetch: Fetch, remarks: Remarks) -> None:
        self.tilesets = Tilesets(tilesets, fetch, remarks)
        self._fetch, self._remarks = fetch, remarks
        self._templates: dict[str, tuple[Template, Tilesets] | None] = {}
        self._classes: dict[str, Properties] = {}
        if fetch(PROJECT):
            try:
                self._classes = parse_classes(fetch_text(fetch, PROJECT))
            except InputError as error:
                raise InputError(f"its Tiled project file cannot be read: {error}") from error

    def traits(self, *things: Described) -> Traits:
        """Each of `things` overrides those before it."""
        kinds = [kind for thing in things if (kind := thing.type or thing.class_)]
        properties = Properties()
        for kind in kinds:
            properties |= self._classes.get(kind, {})
        for thing in things:
            properties |= thing.own_properties()
        kind = kinds[-1] if kinds else ""
        marks = ("hidden", "secret", "gm", "gmonly", "isgmonly")
        marked = any(flag(properties.first(mark)) for mark in marks)
        invisible = not (things[-1].visible and things[-1].opacity)
        return Traits(kind, properties, marked or invisible or means_secret(kind))

    def whole(self, fields: dict[str, Any]) -> WholeObject:
        """An object whose template or tileset is missing is hidden, since that may have said so."""
        own = shape = convert(fields, Shape)
        tilesets, bases, in_doubt = self.tilesets, list[Described](), False
        if own.template and (opened := self._template(own.template)):
            template, its_tilesets = opened
            shape = convert(_overridden(template.object, fields), Shape)
            bases.append(convert(template.object, Shape))
            tilesets = tilesets if own.gid else its_tilesets
        elif own.template:
            shape.name = shape.name or PureWindowsPath(own.template).stem.capitalize()
            in_doubt = True
        tile = tilesets[shape.gid & ~FLAGS] if shape.gid else None
        if tile:
            bases.insert(0, tile.described)
            if tile.tileset.missing:
                self._remarks.add(
                    "Hid the objects whose tilesets are missing, since those may mark them secret",
                    quoted(shape.name or tile.name),
                )
                in_doubt = True
        traits = self.traits(*bases, shape)
        return WholeObject(shape, tile, traits._replace(secret=traits.secret or in_doubt))

    def _template(self, source: str) -> tuple[Template, Tilesets] | None:
        if source not in self._templates:
            self._templates[source] = self._open(source)
        return self._templates[source]

    def _open(self, source: str) -> tuple[Template, Tilesets] | None:
        file = PureWindowsPath(source)
        with suppress(InputError):
            template = parse_template(fetch_text(self._fetch, source))
            for tileset in template.tilesets:
                # A template names its tileset from where the template lies, not the map.
                if tileset.source:
                    path = (file.parent / tileset.source).as_posix()
                    tileset.source = posixpath.normpath(path)
            return template, self.tilesets.renumbered(template.tilesets)
        self._remarks.add(
            "Hid the objects whose templates are missing, since those may mark them secret. Put "
            "these beside the map, or drop them in with it",
            quoted(file.name),
        )
        return None


def _overridden(template: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """An empty name or class overrides nothing, and an outline replaces any other.

    Properties are left apart, since they are inherited one by one.
    """
    replaced = _OUTLINES if _OUTLINES & own.keys() else set()
    inherited = {k: v for k, v in template.items() if k != "properties" and k not in replaced}
    return inherited | {key: value for key, value in own.items() if value != ""}
