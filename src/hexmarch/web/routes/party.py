"""The mounts that the party has left behind."""

from hexmarch.feeds import Value
from hexmarch.play.overview.status import left_behind
from hexmarch.play.party.left_behind import Stabled
from hexmarch.web.feeds import Moment


def _stabled(at: Moment) -> list[Stabled]:
    return left_behind(at.game)


feeds = [Value("stabled", _stabled)]
