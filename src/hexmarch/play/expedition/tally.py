"""What the house parts made of one of a forecast's trials."""

from typing import NamedTuple

from hexmarch.play.game import Game
from hexmarch.play.supplies.stores import stores
from hexmarch.play.wandering.chances import checks


class Tally(NamedTuple):
    """`None` is a part that is off."""

    encounters: int | None
    ran_out: tuple[str, ...] | None


def tally(game: Game) -> Tally:
    parts = game.parts.value
    return Tally(
        checks(game).met if "encounters" in parts else None,
        tuple(stores(game).ran_out) if "supplies" in parts else None,
    )
