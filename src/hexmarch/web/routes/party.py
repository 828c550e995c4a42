"""The mounts that the party has left behind."""

from hexmarch.play.stabling import stabled
from hexmarch.web.feeds import Part

feeds = [Part("stabled", lambda at: stabled(at.game))]
