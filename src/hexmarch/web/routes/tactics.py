"""Encounters, factions, and what the party has left behind."""

from litestar import get
from litestar.params import FromQuery

from hexmarch.play.encounter.views import Gap, gm_view
from hexmarch.play.factions import Factions
from hexmarch.play.stabling import stabled
from hexmarch.web.feeds import Part, Rows
from hexmarch.web.table import OpenCampaign


@get("/api/encounter/gap", sync_to_thread=True)
def gap(campaign: OpenCampaign, one: FromQuery[str], other: FromQuery[str]) -> Gap:
    """The distance and band between two tokens, and the rounds for the first to close or escape."""
    return campaign.between(one, other)


routes = [gap]
feeds = [
    Part("encounter", lambda at: gm_view(at.game)),
    Part("stabled", lambda at: stabled(at.game)),
    Rows("factions", lambda game: Factions(game).roll),
    Rows("territory", lambda game: Factions(game).territory),
]
