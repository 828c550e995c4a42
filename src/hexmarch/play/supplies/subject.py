"""Supplies, as the game takes them in."""

from hexmarch.play.subject import Subject
from hexmarch.play.supplies.caches import CACHES
from hexmarch.play.supplies.meals import Consumption
from hexmarch.play.supplies.stores import STORES

SUBJECT = Subject(books=(STORES, CACHES), orders=("supplies",), watcher=Consumption)
