"""The story so far, as a file."""

from typing import Literal

from litestar import Response, get

from hexmarch.campaign import Campaign
from hexmarch.campaign.stories import render_story
from hexmarch.web.plumbing import download


@get("/api/story", sync_to_thread=True)
def story(campaign: Campaign, kind: Literal["md", "html"], player: bool = False) -> Response[bytes]:
    name = "Our story" if player else f"{campaign.path.stem} story"
    return download(render_story(campaign.session, f".{kind}", player=player), f"{name}.{kind}")


routes = [story]
