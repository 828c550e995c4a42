"""What a step, exploring and charting would take."""

from typing import Annotated

from litestar import get
from litestar.params import FromQuery, QueryParameter

from hexmarch.feeds import Value
from hexmarch.play.overview.preview import Preview
from hexmarch.play.party import Manner
from hexmarch.rules.schema import Mode
from hexmarch.web.feeds import Moment
from hexmarch.web.table import OpenCampaign


@get("/api/previews", sync_to_thread=True)
def previews(
    campaign: OpenCampaign,
    to: Annotated[list[str], QueryParameter(max_items=6)],
    push: FromQuery[bool] = False,
    off_road: FromQuery[bool] = False,
    careful: FromQuery[bool] = False,
    mode: FromQuery[Mode | None] = None,
) -> list[Preview]:
    """The time and DC of a step to each of these hexes or directions, with their reasons."""
    manner = Manner(push, off_road, careful, mode)
    with campaign.reading():
        return [campaign.preview(one, manner) for one in to]


def _exploring(at: Moment) -> Preview:
    return at.campaign.preview_explore()


def _exploring_pushed(at: Moment) -> Preview:
    return at.campaign.preview_explore(push=True)


def _charting(at: Moment) -> Preview:
    return at.campaign.preview_chart()


routes = [previews]
feeds = [
    Value("exploring", _exploring),
    Value("exploring_pushed", _exploring_pushed),
    Value("charting", _charting),
]
