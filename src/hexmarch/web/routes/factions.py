"""Factions and their territory."""

from hexmarch.feeds import Copied
from hexmarch.play.factions.territory import FACTIONS, TERRITORY

feeds = [Copied(FACTIONS), Copied(TERRITORY)]
