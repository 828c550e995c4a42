"""Reminders, as the game takes them in."""

from hexmarch.play.reminders import owners
from hexmarch.play.reminders.agenda import AGENDA, COMING, FALLEN_DUE, WORLD_REMINDERS
from hexmarch.play.reminders.ringing import Reminders
from hexmarch.play.subject import Subject

SUBJECT = Subject(
    books=(COMING, WORLD_REMINDERS, AGENDA, FALLEN_DUE),
    watcher=Reminders,
    on_split=owners.on_split,
    on_found=owners.on_found,
    on_disband=owners.on_disband,
    on_join=owners.on_join,
)
