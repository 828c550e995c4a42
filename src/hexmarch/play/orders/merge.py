"""A second sheet's places, notes, labels, roads and rivers, added to the map in one order."""

from collections import Counter
from typing import Annotated

import msgspec
from msgspec import Meta

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.grid import Hex, HexRef
from hexmarch.limits import Name, Text
from hexmarch.play.knowledge import sight
from hexmarch.play.order import Order
from hexmarch.play.turn import Turn
from hexmarch.world import Label, Place, World
from hexmarch.world.land import WayKind

Neighbours = Annotated[tuple[HexRef, ...], Meta(max_length=6)]


class Addition(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    hex: HexRef
    places: Annotated[tuple[Place, ...], Meta(max_length=limits.PLACES_IN_A_HEX)] = ()
    note: Text = ""
    label: Label | None = None
    roads: Neighbours = ()
    rivers: Neighbours = ()


class Merge(Order, frozen=True):
    """Nothing on the map is replaced or doubled, so a sheet can be merged again as it grows."""

    sheet: Name
    additions: tuple[Addition, ...]

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        added: Counter[str] = Counter()
        with sight.noticing_all(turn):
            for addition in self.additions:
                added += _add(game.world, game.find(addition.hex), addition)
            if added:
                sizes = (words.count(size, thing) for thing, size in sorted(added.items()))
                turn.tell("edit", f"{self.sheet} adds {words.listed(sizes)} to the map.")
            else:
                turn.remarks.append(f"{self.sheet} has nothing that the map lacks.")


def _add(world: World, hex: Hex, addition: Addition) -> Counter[str]:
    had = world.places_in(hex)
    names = {place.name.casefold() for place in had}
    places = [place for place in addition.places if place.name.casefold() not in names]
    world.set_places(hex, (*had, *places))

    noted = set((world.notes.get(hex) or "").split("\n\n"))
    note = "\n\n".join(part for part in addition.note.split("\n\n") if part not in noted)
    world.add_note(hex, note)
    too_long = len(world.notes.get(hex) or "") > limits.TEXT_LENGTH
    if too_long or len(had) + len(places) > limits.PLACES_IN_A_HEX:
        raise InputError(f"That is more than hex {world.grid.name(hex)} can hold.")

    label = None if hex in world.labels else addition.label
    if label:
        world.labels[hex] = label
    return Counter(
        {
            "place": len(places),
            "note": bool(note),
            "label": bool(label),
            "road link": _join(world, "roads", hex, addition.roads),
            "river link": _join(world, "rivers", hex, addition.rivers),
        }
    )


def _join(world: World, kind: WayKind, hex: Hex, neighbours: Neighbours) -> int:
    """How many were not joined before."""
    before: int = getattr(world.ways(hex), kind)
    for neighbour in neighbours:
        world.join(kind, (hex, world.find(neighbour)))
    after: int = getattr(world.ways(hex), kind)
    return (after & ~before).bit_count()
