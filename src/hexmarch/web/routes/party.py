"""The mounts that the party has left behind."""

from hexmarch.play.overview.status import left_behind
from hexmarch.web.feeds import Part

feeds = [Part("stabled", lambda at: left_behind(at.game))]
