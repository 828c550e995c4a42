"""Which of the calendar, weather, encounters and supplies are on, and how each stands."""

from hexmarch.feeds import Value
from hexmarch.play.expedition.views import Report, report
from hexmarch.subjects import PARTS
from hexmarch.web.feeds import Moment


def _expedition(at: Moment) -> Report:
    return report(at.game)


def _expedition_parts(_: Moment) -> list[tuple[str, str, str]]:
    return [(name, *offer) for name, offer in PARTS.items()]


feeds = [
    Value("expedition", _expedition),
    Value("expedition parts", _expedition_parts),
]
