"""What the party sees and knows, for the GM's map, and the players' pins."""

from typing import Annotated

import msgspec
from litestar import post
from litestar.params import JSONBody

from hexmarch import limits
from hexmarch.grid import Hex
from hexmarch.play import sight
from hexmarch.web.feeds import Moment, Part, Rows
from hexmarch.web.routes.players import Switch
from hexmarch.web.table import OpenCampaign, TheTable


class Removal(msgspec.Struct, forbid_unknown_fields=True):
    """One pin by its number, or one player's pointing by their name; with neither, all of both."""

    number: Annotated[int, msgspec.Meta(ge=1, lt=2**53)] | None = None
    who: limits.Text | None = None


@post("/api/players/pinning", status_code=204, sync_to_thread=True)
def allow_pinning(table: TheTable, campaign: OpenCampaign, data: JSONBody[Switch]) -> None:
    with table.touching():
        campaign.players.allow_pinning(data.on)


@post("/api/players/unpin", status_code=204, sync_to_thread=True)
def unpin(table: TheTable, campaign: OpenCampaign, data: JSONBody[Removal]) -> None:
    with table.touching():
        if data.number is not None:
            campaign.players.unpin(data.number)
        elif data.who is not None:
            campaign.players.point(None, data.who)
        else:
            campaign.players.clear_pins()


def _in_sight(at: Moment) -> list[Hex]:
    return sight.visible(at.game, at.game.party.depth)


routes = [allow_pinning, unpin]
feeds = [
    Part("pins", lambda at: list(at.campaign.players.pins().items())),
    Part("pointers", lambda at: list(at.campaign.players.pointers().items())),
    Part("sight", _in_sight),
    Part("bearings", lambda at: at.game.knowledge.bearings.value, books=("bearings",)),
    Rows("deeds", lambda game: game.knowledge.deeds),
    Rows("chart", lambda game: game.knowledge.chart),
    Rows("overdrawn", lambda game: game.knowledge.overdrawn),
    Rows("findings", lambda game: game.knowledge.findings),
    Rows("warden marks", lambda game: game.warden_marks),
]
