"""Wandering encounters, as the game takes them in."""

from hexmarch.play.subject import Subject
from hexmarch.play.wandering.chances import CHECKS
from hexmarch.play.wandering.checks import EncounterChecks
from hexmarch.play.wandering.meeting import ROLLED

SUBJECT = Subject(
    books=(CHECKS, ROLLED),
    orders=("wandering",),
    watcher=EncounterChecks,
    while_occupied="An encounter is waiting. Keep, reroll or dismiss it first.",
)
