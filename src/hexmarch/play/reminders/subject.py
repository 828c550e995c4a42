"""Reminders, as the game takes them in."""

from hexmarch.play.reminders.agenda import AGENDA, COMING, FALLEN
from hexmarch.play.reminders.ringing import Reminders
from hexmarch.play.subject import Subject

SUBJECT = Subject(books=(COMING, AGENDA, FALLEN), watcher=Reminders)
