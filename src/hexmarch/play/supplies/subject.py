"""Supplies, as the game takes them in."""

from hexmarch.play.game import Game
from hexmarch.play.subject import Subject
from hexmarch.play.supplies.caches import CACHES
from hexmarch.play.supplies.meals import Consumption
from hexmarch.play.supplies.stores import STORES


def _makes_sense(game: Game) -> bool:
    state = STORES.of(game).value
    counts = (state.stock, state.refills_to, state.without)
    return all(count >= 0 for by_supply in counts for count in by_supply.values())


SUBJECT = Subject(
    books=(STORES, CACHES), orders=("supplies",), watcher=Consumption, makes_sense=_makes_sense
)
