"""The GM's hand on the player screen, and what the party knows, for the GM's map."""

from typing import Annotated

import msgspec
from litestar import get, post
from litestar.params import JSONBody

from hexmarch import limits
from hexmarch.grid import Hex
from hexmarch.play import sight
from hexmarch.web.feeds import Moment, Part, Rows
from hexmarch.web.players import PlayerSide, network
from hexmarch.web.players.side import link_for
from hexmarch.web.table import OpenCampaign, TheTable


class Switch(msgspec.Struct, forbid_unknown_fields=True):
    on: bool


class Sharing(Switch):
    address: limits.Name | None = None


class Removal(msgspec.Struct, forbid_unknown_fields=True):
    """One pin by its number, or one player's pointing by their name; with neither, all of both."""

    number: Annotated[int, msgspec.Meta(ge=1, lt=2**53)] | None = None
    who: limits.Text | None = None


class Invitation(msgspec.Struct):
    url: str
    code: list[str]
    """The QR code of `url`, row by row, with `1` for a dark square."""
    addresses: list[str]


@post("/api/players/hold", status_code=204, sync_to_thread=True)
def hold(table: TheTable, campaign: OpenCampaign, data: JSONBody[Switch]) -> None:
    with table.touching():
        campaign.hold(data.on)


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


@post("/api/players/share", status_code=204)
async def share(table: TheTable, data: JSONBody[Sharing]) -> None:
    """Open the player screen to the local network, or close it."""
    side = table.service(PlayerSide)
    with table.touching():
        await (side.share(data.address) if data.on else side.stop_sharing())


@post("/api/players/token", status_code=204, sync_to_thread=True)
def replace_token(table: TheTable, campaign: OpenCampaign) -> None:
    """Every screen on the old link is cut off."""
    with table.touching():
        campaign.players.replace_token()
        table.service(PlayerSide).broadcast.read_key()


@get("/api/players/invitation", sync_to_thread=True)
def invitation(table: TheTable) -> Invitation:
    import segno

    url = table.service(PlayerSide).url
    code = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return Invitation(url, code, network.lan_addresses())


def _screen(at: Moment) -> dict[str, object]:
    side, players = at.table.service(PlayerSide), at.campaign.players
    return {
        "held": at.campaign.held,
        "pinning": players.pinning,
        "address": side.address,
        "path": link_for(side.broadcast.last_token),
        "screens": side.broadcast.screens,
    }


def _in_sight(at: Moment) -> list[Hex]:
    return sight.visible(at.game, at.game.party.depth)


routes = [hold, allow_pinning, unpin, share, replace_token, invitation]
feeds = [
    Part("players", _screen),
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
