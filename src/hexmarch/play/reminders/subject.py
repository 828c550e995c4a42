"""Reminders, as the game takes them in."""

from hexmarch.play.reminders.agenda import AGENDA, Reminders
from hexmarch.play.subject import Subject

SUBJECT = Subject(books=(AGENDA,), watcher=Reminders)
