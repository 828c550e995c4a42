"""What the party sees and knows, for the GM's map, and the players' pins."""

from typing import Annotated

import msgspec
from litestar import post
from litestar.params import JSONBody

from hexmarch import limits
from hexmarch.feeds import Copied, Value
from hexmarch.grid import Hex
from hexmarch.play.knowledge import sight
from hexmarch.play.knowledge.chart import BEARINGS, CHART, DEEDS, FINDINGS, OVERDRAWN, Bearings
from hexmarch.play.knowledge.pins import Pin
from hexmarch.play.knowledge.warden_marks import WARDEN_MARKS
from hexmarch.web.feeds import Moment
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


def _pins(at: Moment) -> list[tuple[int, Pin]]:
    return list(at.campaign.players.pins().items())


def _pointers(at: Moment) -> list[tuple[str, Hex]]:
    return list(at.campaign.players.pointers().items())


def _bearings(at: Moment) -> Bearings:
    return BEARINGS.of(at).value


routes = [allow_pinning, unpin]
feeds = [
    Value("pins", _pins),
    Value("pointers", _pointers),
    Value("sight", _in_sight),
    Value("bearings", _bearings, books=(BEARINGS,)),
    Copied(DEEDS),
    Copied(CHART),
    Copied(OVERDRAWN),
    Copied(FINDINGS),
    Copied(WARDEN_MARKS),
]
