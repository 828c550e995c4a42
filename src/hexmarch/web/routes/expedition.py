"""Which of the calendar, weather, encounters and supplies are on, and how each stands."""

from hexmarch.play.expedition.views import report
from hexmarch.play.subjects import PARTS
from hexmarch.web.feeds import Part

feeds = [
    Part("expedition", lambda at: report(at.game)),
    Part("expedition parts", lambda _: [(name, *offer) for name, offer in PARTS.items()]),
]
