"""A scratch copy of the party and the clock, for asking the rules "what if?"."""

from msgspec.structs import replace

from hexmarch.books import Books
from hexmarch.grid import Hex
from hexmarch.plan.lands import Land
from hexmarch.play.game import Game
from hexmarch.play.rolls import DiceCup


class Rehearsal(Game):
    """The party at `start` on `land`, sure of its way. Only the seasons go on around it."""

    def __init__(self, land: Land, start: Hex) -> None:
        super().__init__(Books())
        real, party = land.game, land.game.party
        self.world = land
        self.rules_cell.value = real.rules
        self.dice.value = DiceCup(0)
        self.clock_cell.value = replace(real.clock, unlit=False)
        self.party_cell.value = replace(
            party, position=start, believed=start, lost=False, leg=None, today=[]
        )
        self.parts.value = real.parts.value & {"calendar"}

    def by_daylight(self) -> "Rehearsal":
        self.clock.dusk = self.clock.next_dawn
        return self
