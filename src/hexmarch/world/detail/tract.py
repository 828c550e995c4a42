"""A hex of any tier, as one whose inside is to be made up."""

from dataclasses import dataclass
from typing import NamedTuple

from hexmarch.grid import DIRECTIONS, Hex, opposite
from hexmarch.world.detail.inside import CENTRE, OWNED_RIMS, RIM, RING, Inside, Lie
from hexmarch.world.detail.recipe import Nature
from hexmarch.world.features import NO_WAYS, Ways, directions


class Shape(NamedTuple):
    """The terrain of each sub-hex, and what any patch of kindred ground is called."""

    terrains: list[str | None]
    covers: list[Lie]


@dataclass(slots=True, eq=False)
class Tract:
    q: int
    r: int
    depth: int
    terrain: str | None
    nature: Nature
    luck: int
    """A reroll leaves this alone, since the neighbours go by it too."""
    rerolls: int
    ways: Ways
    edited: frozenset[Hex]
    """The sub-hexes, under the same hex of the map's own tier, that are painted or hold a place."""
    kept: Inside | None
    shape: Shape | None = None
    """This and `inside` are filled in when first needed."""
    inside: Inside | None = None

    @property
    def hex(self) -> Hex:
        return Hex(self.q, self.r, self.depth)


def spokes(bits: int) -> set[int]:
    """The slots, but for the centre, that a road or river with these exits runs through (B2)."""
    exits = directions(bits)
    return {RING + way for way in exits} | {RIM + way for way in exits if way < OWNED_RIMS}


def ways_in(ways: Ways, slot: int) -> Ways:
    """The roads and rivers of one sub-hex."""
    if slot == CENTRE:
        return ways
    way = slot - (RIM if slot >= RIM else RING)
    if way not in DIRECTIONS or not (ways.roads | ways.rivers) >> way & 1:
        return NO_WAYS
    both = 1 << way | 1 << opposite(way)
    return Ways(both * (ways.roads >> way & 1), both * (ways.rivers >> way & 1))


def corner_rolls(tract: Tract, around: list[Tract]) -> list[int]:
    """From 0 to 99 for each corner. Its three hexes agree, until one is rerolled."""
    own, rerolls = tract.luck, 37 * tract.rerolls
    return [
        (own + around[way].luck + around[way - 5].luck + rerolls * (way + 1)) % 100
        for way in DIRECTIONS
    ]
