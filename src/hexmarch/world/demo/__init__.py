"""The Ember March: a small region, ready to play."""

from itertools import pairwise
from pathlib import Path

import msgspec

from hexmarch.grid import Grid, Hex, line
from hexmarch.world.features import Label, Place
from hexmarch.world.ground import Source
from hexmarch.world.land import WayKind, World

DEMO_START = "0808"
_GAZETTEER = Path(__file__).with_name("ember-march.toml")


class _Gazetteer(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    key: dict[str, str]
    ground: str
    ways: dict[WayKind, list[str]]
    sub_hexes: dict[str, str]
    labels: dict[str, Label]
    notes: dict[str, str]
    places: dict[str, list[Place]]


def demo_world() -> World:
    gazetteer = msgspec.toml.decode(_GAZETTEER.read_bytes(), type=_Gazetteer)
    world = World.blank(Grid(), gazetteer.title)
    world.paint(
        {
            world.grid.layout.hex(column, row): Source.of(gazetteer.key[letter])
            for row, letters in enumerate(gazetteer.ground.splitlines(), 1)
            for column, letter in enumerate(letters.split(), 1)
        }
    )
    for terrain, numbers in gazetteer.sub_hexes.items():
        world.paint(dict.fromkeys(_hexes(world, numbers), Source.of(terrain)))
    for kind, runs in gazetteer.ways.items():
        for run in runs:
            for start, end in pairwise(_hexes(world, run)):
                world.join(kind, line(start, end))
    for number, label in gazetteer.labels.items():
        world.labels[world.find(number)] = label
    for number, note in gazetteer.notes.items():
        world.add_note(world.find(number), note)
    for number, places in gazetteer.places.items():
        world.set_places(world.find(number), places)
    return world


def _hexes(world: World, numbers: str) -> list[Hex]:
    return [world.find(number) for number in numbers.split()]
