"""Rolled weather, as the game takes it in."""

from hexmarch.play.subject import Subject
from hexmarch.play.weather.outlook import OUTLOOK, RolledWeather

SUBJECT = Subject(books=(OUTLOOK,), watcher=RolledWeather)
