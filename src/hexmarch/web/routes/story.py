"""The story so far, as a file."""

from typing import Literal

from litestar import Response, get
from litestar.params import FromQuery

from hexmarch.campaign.stories import render_story
from hexmarch.web.plumbing import download
from hexmarch.web.table import OpenCampaign


@get("/api/story", sync_to_thread=True)
def story(
    campaign: OpenCampaign, kind: FromQuery[Literal["md", "html"]], player: FromQuery[bool] = False
) -> Response[bytes]:
    name = "Our story" if player else f"{campaign.path.stem} story"
    return download(render_story(campaign.session, f".{kind}", player=player), f"{name}.{kind}")


routes = [story]
