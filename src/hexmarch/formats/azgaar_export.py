"""What the full JSON of Azgaar's Fantasy Map Generator holds, wherever each version keeps it."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Struct

from hexmarch.errors import InputError
from hexmarch.formats.html_text import plain_text
from hexmarch.formats.json_parts import (
    AZGAAR_EXPORT,
    Length,
    Parts,
    Pixels,
    each,
    entries,
    needed,
    optional,
)
from hexmarch.formats.remarks import Remarks

T = TypeVar("T")

_SEA_LEVEL = 20
_Number = Annotated[int, msgspec.Meta(ge=0, le=2**31)]


class Info(Struct, rename="camel"):
    map_name: str | None = None
    width: Length | None = None
    height: Length | None = None


class Settings(Struct, rename="camel"):
    distance_scale: Length
    distance_unit: str = "mi"
    population_rate: Length = 1000
    urbanization: Pixels = 1


class Cell(Struct, gc=False):
    point: tuple[Pixels, Pixels] = msgspec.field(name="p")
    height: float = msgspec.field(name="h")
    biome: _Number = 0
    state: _Number = 0
    feature: _Number = msgspec.field(default=0, name="f")
    neighbours: tuple[int, ...] = msgspec.field(default=(), name="c")
    road: float = 0
    """Before version 1.99 there are no routes, and this says that one crosses the cell."""

    @property
    def wet(self) -> bool:
        return self.height < _SEA_LEVEL


class Entity(Struct, kw_only=True, rename="camel"):
    i: int = 0
    name: str | None = None
    removed: bool = False
    note: str | None = None
    """Older versions keep this, and a marker's name, in the list of notes."""


class Feature(Entity):
    """An island, a lake or an ocean."""

    type: str = ""


class Burg(Entity):
    x: Pixels
    y: Pixels
    cell: int = -1
    capital: int | bool = 0
    port: int | bool | None = 0
    population: Pixels = 0
    group: str | None = None


class Marker(Entity):
    x: Pixels
    y: Pixels
    type: str | None = None


class State(Entity):
    full_name: str | None = None
    color: str | None = None


class River(Entity):
    cells: list[int] = []
    """From the source down. -1 is beyond the edge of the map."""
    type: str | None = None


class Route(Entity):
    points: list[Annotated[list[Pixels], msgspec.Meta(min_length=2)]]
    group: str = "roads"


class _Note(Struct):
    id: str
    name: str | None = None
    legend: str | None = None


class _Biome(Struct):
    name: str


class _BiomeColumns(Struct):
    name: list[str]


class Export:
    def __init__(self, parts: Parts, remarks: Remarks) -> None:
        self._remarks = remarks
        # The earliest exports call the pack `cells`.
        pack = parts.get("pack") or parts.get("cells")
        self._pack = needed(pack, Parts, "cells") if pack else {}
        if "cells" not in self._pack or "settings" not in parts:
            raise InputError(f"it is one of Azgaar's partial exports. {AZGAAR_EXPORT}")
        self.info = optional(parts.get("info"), Info, "name and size", remarks) or Info()
        self.settings = needed(parts["settings"], Settings, "scale")
        self.cells: dict[Any, Cell] = dict(entries(self._pack["cells"], Cell, "cells", remarks))
        if not self.cells:
            raise InputError(f"it has no cells that say where they are. {AZGAAR_EXPORT}")
        self.biomes = self._biomes(parts)
        self._notes = {note.id: note for note in each(parts.get("notes"), _Note, "notes", remarks)}

    def _biomes(self, parts: Parts) -> dict[int, str]:
        if "biomes" in self._pack:
            listed = entries(self._pack["biomes"], _Biome, "biomes", self._remarks)
            return {number: biome.name for number, biome in listed}
        part = parts.get("biomesData") or parts.get("biomes")
        columns = optional(part, _BiomeColumns, "biomes", self._remarks)
        return dict(enumerate(columns.name if columns else ()))

    def has(self, name: str) -> bool:
        return name in self._pack

    def all(self, name: str, kind: type[T]) -> list[T]:
        """One of the pack's lists, without what has been removed from the map."""
        listed = each(self._pack.get(name), kind, name, self._remarks)
        return [entry for entry in listed if not getattr(entry, "removed", False)]

    def described(self, entity: Entity, *kinds: str) -> tuple[str, str]:
        """Its name, and its notes as plain text."""
        notes = [note for kind in kinds if (note := self._notes.pop(f"{kind}{entity.i}", None))]
        name = entity.name or next((note.name for note in notes), None) or ""
        texts = (entity.note, *(note.legend for note in notes))
        return " ".join(name.split()), "\n\n".join(plain_text(text) for text in texts if text)

    def unused_notes(self) -> list[str]:
        """The names of those that no call of `described` has taken."""
        return [note.name or note.id for note in self._notes.values()]

    def others(self, *read: str) -> list[str]:
        """The names of the pack's other lists that hold anything."""
        return [name for name, part in self._pack.items() if name not in read and len(part) > 4]
