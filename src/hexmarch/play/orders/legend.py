"""What the map's own words for terrain mean."""

from hexmarch import words
from hexmarch.limits import Name, Text
from hexmarch.play.knowledge.sight import noticing_all
from hexmarch.play.order import Order
from hexmarch.play.turn import Turn


class AssignTerrain(Order, frozen=True):
    """`terrains` gives, for names on the map, the terrain that each plays as."""

    terrains: dict[Text, Name]

    def carry_out(self, turn: Turn) -> None:
        names = sorted({source.name for _, source in turn.game.world.legend.items()})
        with noticing_all(turn):
            for name, terrain in self.terrains.items():
                turn.assign(words.choose(name, names, "terrain on the map"), terrain)
