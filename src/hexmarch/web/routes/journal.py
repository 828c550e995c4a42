"""The journal, and the story made from it."""

from typing import Annotated, Literal

from litestar import Response, get
from litestar.params import FromQuery, QueryParameter

from hexmarch.campaign.stories import render_story
from hexmarch.feeds import Value
from hexmarch.play.journal import GM_JOURNAL, Entry
from hexmarch.web.feeds import Moment
from hexmarch.web.plumbing import download
from hexmarch.web.table import OpenCampaign

_LATEST = 8
"""Journal entries that are always on the screen."""


@get("/api/story", sync_to_thread=True)
def story(
    campaign: OpenCampaign, kind: FromQuery[Literal["md", "html"]], player: FromQuery[bool] = False
) -> Response[bytes]:
    name = "Our story" if player else f"{campaign.path.stem} story"
    return download(render_story(campaign.session, f".{kind}", player=player), f"{name}.{kind}")


@get("/api/journal", sync_to_thread=True)
def journal(
    campaign: OpenCampaign,
    before: Annotated[int | None, QueryParameter(ge=0)] = None,
    limit: Annotated[int, QueryParameter(ge=1, le=500)] = 50,
    player: FromQuery[bool] = False,
) -> list[tuple[int, Entry]]:
    """The last `limit` entries that are numbered below `before`, oldest first."""
    return campaign.journal(player=player, before=before, limit=limit)


def _latest(at: Moment) -> list[tuple[int, Entry]]:
    return at.game.journal.page(limit=_LATEST)


routes = [story, journal]
feeds = [Value("latest", _latest, books=GM_JOURNAL)]
