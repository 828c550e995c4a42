"""A region from a seed: land and water first, then the people who would live there."""

import re

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.grid import Hex, Layout
from hexmarch.words import pick
from hexmarch.world.generator.climates import CLIMATES, DEFAULT_CLIMATE
from hexmarch.world.land import World

__all__ = ["CLIMATES", "DEFAULT_CLIMATE", "generate", "parse_size", "starting_town"]


def parse_size(text: str) -> tuple[int, int]:
    """The columns and rows in `40x30`."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*[x×*]\s*(\d{1,9})\s*", text, re.IGNORECASE)
    if not match:
        raise InputError(f"{text[:40]!r} is not a size in columns and rows, such as 40x30.")
    return int(match[1]), int(match[2])


def generate(
    columns: int,
    rows: int,
    *,
    seed: int,
    climate: str = DEFAULT_CLIMATE,
    layout: Layout = Layout.FLAT_EVEN,
) -> World:
    """A map numbered from 0101. The same arguments give the same map."""
    if not all(1 <= side <= limits.MAP_SIDE for side in (columns, rows)):
        raise InputError(
            f"A map can be from 1 to {limits.MAP_SIDE:,} hexes a side, not {columns:,} × {rows:,}."
        )
    chosen = pick(climate, CLIMATES, "climate")

    from hexmarch.world.generator.region import make_region

    return make_region(columns, rows, seed, chosen, layout)


def starting_town(world: World) -> Hex:
    """On a generated map, the town or city with most country round it."""
    middle = world.grid.layout.hex(*world.bounds.middle)
    towns = (hex for hex, (place, *_) in world.places.scan() if place.symbol in ("town", "city"))
    return min(towns, key=lambda hex: (not world.ways(hex).roads, middle.distance(hex), hex))
