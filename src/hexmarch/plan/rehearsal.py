"""A scratch copy of the party and the clock, for asking the rules "what if?"."""

from msgspec.structs import replace

from hexmarch.books import Books
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.plan.lands import Land
from hexmarch.play.game import Game, Watcher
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
        self._seasons = (_Seasons(real),) if real.watchers() else ()

    def watchers(self) -> tuple[Watcher, ...]:
        return self._seasons

    def by_daylight(self) -> "Rehearsal":
        self.clock.dusk = self.clock.next_dawn
        return self


class _Seasons(Watcher):
    def __init__(self, real: Game) -> None:
        self._real, self._watchers = real, real.watchers()

    def daylight(self, game: Game, day: int) -> tuple[Exact, Exact] | None:
        return next(filter(None, (one.daylight(self._real, day) for one in self._watchers)), None)
