"""Earlier pages of the players' journal."""

from typing import Annotated

from litestar import get
from litestar.params import QueryParameter

from hexmarch.play.journal import Entry
from hexmarch.play.travel.players_view import JOURNAL_PAGE
from hexmarch.web.table import OpenCampaign


@get("/play/journal", sync_to_thread=True)
def journal(
    campaign: OpenCampaign, before: Annotated[int | None, QueryParameter(ge=0)] = None
) -> list[tuple[int, Entry]]:
    return campaign.journal(player=True, before=before, limit=JOURNAL_PAGE)


routes = [journal]
