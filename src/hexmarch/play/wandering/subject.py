"""Wandering encounters, as the game takes them in."""

from hexmarch.play.game import Game
from hexmarch.play.subject import Subject
from hexmarch.play.wandering.chances import CHECKS
from hexmarch.play.wandering.checks import EncounterChecks
from hexmarch.play.wandering.meeting import ROLLED, waiting


def _makes_sense(game: Game) -> bool:
    return CHECKS.of(game).value.waiting == (waiting(game) is not None)


SUBJECT = Subject(
    books=(CHECKS, ROLLED),
    orders=("wandering",),
    watcher=EncounterChecks,
    makes_sense=_makes_sense,
    while_occupied="An encounter is waiting. Keep, reroll or dismiss it first.",
)
