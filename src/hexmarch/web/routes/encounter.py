"""The encounter under way."""

from litestar import get
from litestar.params import FromQuery

from hexmarch.play.encounter.views import Gap, gm_view
from hexmarch.web.feeds import Part
from hexmarch.web.table import OpenCampaign


@get("/api/encounter/gap", sync_to_thread=True)
def gap(campaign: OpenCampaign, one: FromQuery[str], other: FromQuery[str]) -> Gap:
    """The distance and band between two tokens, and the rounds for the first to close or escape."""
    return campaign.between(one, other)


routes = [gap]
feeds = [Part("encounter", lambda at: gm_view(at.game))]
