"""Orders that say what the map's own words mean."""

from hexmarch import words
from hexmarch.limits import Name, Text
from hexmarch.play.order import Order
from hexmarch.play.sight import look
from hexmarch.play.turn import Turn


class AssignTerrain(Order, frozen=True):
    """Make every hex that the map calls `source` play as `terrain`."""

    source: Text
    terrain: Name

    def carry_out(self, turn: Turn) -> None:
        names = sorted({source.name for _, source in turn.game.world.legend.items()})
        turn.assign(words.choose(self.source, names, "terrain on the map"), self.terrain)
        look(turn)
