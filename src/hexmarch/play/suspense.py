"""What the players hear of a leg that gets nowhere (T5, T8).

One that fails just as the party must stop anyway feels the same as one that is only part paid. So
it is told as that, and the players learn better only when they hear the die for another try.
"""

import msgspec

from hexmarch import words
from hexmarch.books import Cell
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.party import Leg
from hexmarch.play.turn import Turn


class _Suspense(msgspec.Struct, frozen=True):
    leg: Leg | None = None
    believed: Hex | None = None
    """It lapses once the party believes itself anywhere else."""


def _cell(game: Game) -> Cell[_Suspense]:
    return game.books.cell("suspense", _Suspense, _Suspense)


def believed_leg(game: Game) -> Leg | None:
    """The leg that the party takes to be under way. Its fate and true cost are not for them."""
    suspense = _cell(game).value
    return game.party.leg or (suspense.leg if suspense.believed == game.party.believed else None)


def keep(turn: Turn, leg: Leg) -> None:
    if not turn.rehearsal:
        _cell(turn.game).value = _Suspense(leg, turn.party.believed)


def lift(turn: Turn) -> None:
    if not turn.rehearsal:
        _cell(turn.game).value = _Suspense()


def tell_of_failure(turn: Turn, leg: Leg) -> None:
    if turn.rehearsal:
        return
    name, took = turn.game.name(turn.party.aim(leg)), words.duration(leg.believed_spent)
    text = (
        f"The party searches {name} for {took} in vain."
        if leg.heading is None
        else f"The party makes no headway toward {name} in {took}."
    )
    turn.tell_players("travel", text, leg.believed_spent)
