"""The player page, and all that it reads."""

from typing import Annotated

from litestar import Response, get
from litestar.params import QueryParameter
from litestar.response import Stream

from hexmarch.play.journal import Entry
from hexmarch.play.player_view.party import JOURNAL_PAGE
from hexmarch.web import plumbing
from hexmarch.web.pages import page, static
from hexmarch.web.players.broadcast import Broadcast
from hexmarch.web.table import OpenCampaign, TheTable


@get("/play")
async def screen() -> Response[str]:
    return page(
        "Hexmarch: the party's map",
        "player/main.js",
        static("player/*.css", "player/extras/**/*.css"),
        plugins=static("player/extras/*.js"),
        preload=static("player/*.js", "kit/*.js", "map/**/*.js"),
    )


@get("/play/events")
async def events(table: TheTable) -> Stream:
    """First what `hexmarch view` prints, and then only what changes."""
    return plumbing.events(table.service(Broadcast).messages())


@get("/play/journal", sync_to_thread=True)
def journal(
    campaign: OpenCampaign, before: Annotated[int | None, QueryParameter(ge=0)] = None
) -> list[tuple[int, Entry]]:
    return campaign.journal(player=True, before=before, limit=JOURNAL_PAGE)


routes = [screen, events, journal]
