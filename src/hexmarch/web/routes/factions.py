"""Factions and their territory."""

from hexmarch.play.factions.territory import Factions
from hexmarch.web.feeds import Rows

feeds = [
    Rows("factions", lambda game: Factions(game).roll),
    Rows("territory", lambda game: Factions(game).territory),
]
