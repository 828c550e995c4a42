"""The encounter under way."""

from litestar import get
from litestar.params import FromQuery

from hexmarch.feeds import Value
from hexmarch.play.encounter.views import EncounterView, Gap, gm_view
from hexmarch.web.feeds import Moment
from hexmarch.web.table import OpenCampaign


@get("/api/encounter/gap", sync_to_thread=True)
def gap(campaign: OpenCampaign, one: FromQuery[str], other: FromQuery[str]) -> Gap:
    """The distance and band between two tokens, and the rounds for the first to close or escape."""
    return campaign.between(one, other)


def _encounter(at: Moment) -> EncounterView | None:
    return gm_view(at.game)


routes = [gap]
feeds = [Value("encounter", _encounter)]
