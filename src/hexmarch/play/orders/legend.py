"""What the map's own words for terrain mean."""

from collections import Counter

import msgspec

from hexmarch import words
from hexmarch.limits import Name, Text
from hexmarch.play.order import Order
from hexmarch.play.sight import noticing_all
from hexmarch.play.turn import Turn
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


class AssignTerrain(Order, frozen=True):
    """`terrains` gives, for names on the map, the terrain that each plays as."""

    terrains: dict[Text, Name]

    def carry_out(self, turn: Turn) -> None:
        names = sorted({source.name for _, source in turn.game.world.legend.items()})
        with noticing_all(turn):
            for name, terrain in self.terrains.items():
                turn.assign(words.choose(name, names, "terrain on the map"), terrain)
