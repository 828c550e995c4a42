"""Asking the rules "what if?" on a scratch copy of the game, where every roll succeeds."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict

from hexmarch.books import Books, Cell, Ledger, Shelf
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.game import Game, ScratchGame
from hexmarch.play.party import Manner
from hexmarch.play.rolls import Check, Rolled
from hexmarch.play.subjects import watchers_of
from hexmarch.play.travel import march, part_way
from hexmarch.play.turn import SECRET, Turn
from hexmarch.play.watchers import Watchers
from hexmarch.subjects import FORESEEABLE
from hexmarch.world import World

K = TypeVar("K")
V = TypeVar("V")
_NESTING = (Struct, dict, list)


def _copied(value: Any) -> Any:
    """What cannot be changed is shared, which keeps a copy cheap whatever the rules hold."""
    if isinstance(value, Struct):
        return value if value.__struct_config__.frozen else type(value)(**_copied(asdict(value)))
    if isinstance(value, dict):
        return value | {key: _copied(x) for key, x in value.items() if isinstance(x, _NESTING)}
    return list(map(_copied, value)) if isinstance(value, list) else value


class _ScratchBooks(Books):
    """Its cells are copies. Its ledgers are the real ones, to which a rehearsal never writes."""

    def __init__(self, real: Books) -> None:
        super().__init__(party=real.party)
        self._real = real

    def ledger(self, name: str, key_type: type[K], value_type: type[V]) -> Ledger[K, V]:
        return self._real.ledger(name, key_type, value_type)

    def cell(self, name: str, kind: type[V], default: Callable[[], V] | None = None) -> Cell[V]:
        if name not in self._open:
            super().cell(name, kind).value = _copied(self._real.cell(name, kind, default).value)
        return cast("Cell[V]", self._open[name])

    def own_cell(self, name: str, make: Callable[[Shelf], Cell[V]]) -> Cell[V]:
        if name not in self._open:
            super().own_cell(name, make).value = _copied(self._real.own_cell(name, make).value)
        return cast("Cell[V]", self._open[name])


class Rehearsal(ScratchGame):
    """Only what takes no dice goes on around the party: seasons and meals, and not the weather."""

    def __init__(self, real: Game) -> None:
        super().__init__(_ScratchBooks(real.books), real.world)
        self.parts.value &= FORESEEABLE

    def setting_out(self, land: World, start: Hex) -> "Rehearsal":
        """With the party at `start` on `land`, and sure of its way."""
        self.world, party = land, self.party
        party.position, party.believed, party.lost, party.leg = start, start, False, None
        party.checked = party.believed_checked = None
        return self

    def by_daylight(self) -> "Rehearsal":
        self.clock.dusk, self.clock.unlit = self.clock.next_dawn, False
        return self


class CharmedTurn(Turn):
    """Every check succeeds."""

    def __init__(self, game: Rehearsal, watch: Callable[[Turn], Watchers] = watchers_of) -> None:
        super().__init__(game, watch, rehearsal=True)

    def check(
        self, stream: str, check: Check, *, aloud: int | None = None, secret: str = SECRET
    ) -> Rolled:
        return Rolled(check, (), "pass")


def time_for_leg(game: Game, depth: int, heading: int | None, manner: Manner) -> Exact:
    """What a step, or with no `heading` exploring, would take if it were begun or resumed now.

    Meals, torches and overtime change the pace on the way. Whatever the day has no hours for is
    counted at the pace that the party then has.
    """
    turn = CharmedTurn(Rehearsal(game))
    party = turn.party
    party.depth = depth
    part_way.take_up(turn)
    if party.leg and march.resumes(turn.game, party.leg, heading, manner):
        party.leg.manner = manner
    if heading is None:
        march.explore(turn, push=manner.push, blazing=False)
    else:
        march.step(turn, heading, manner)
    return turn.clock.now - game.clock.now + (march.time_left(turn, party.leg) if party.leg else 0)
