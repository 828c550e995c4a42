"""The map's own words for terrain, and how many hexes bear each."""

from collections import Counter

import msgspec

from hexmarch.world import Source, World


class LegendLine(msgspec.Struct, frozen=True):
    name: str
    terrain: str | None
    hexes: int


def legend_of(world: World) -> list[LegendLine]:
    """The names in use: unassigned first, then the commonest."""
    census, painted = world.census(), {number for _, number in world.painted.items()}
    counts: Counter[Source] = Counter()
    for number, source in world.legend.items():
        if number in census or number in painted:
            counts[source] += census[number]
    lines = (LegendLine(source.name, source.terrain, hexes) for source, hexes in counts.items())
    return sorted(lines, key=lambda line: (line.terrain is not None, -line.hexes, line.name))
