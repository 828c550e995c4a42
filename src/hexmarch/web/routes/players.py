"""The GM's control of the player screen: holding it, sharing it, and its link."""

import msgspec
from litestar import get, post
from litestar.params import JSONBody

from hexmarch import limits
from hexmarch.feeds import Value
from hexmarch.web.feeds import Moment
from hexmarch.web.players import PlayerSide, network
from hexmarch.web.players.side import link_for
from hexmarch.web.table import OpenCampaign, TheTable


class Switch(msgspec.Struct, forbid_unknown_fields=True):
    on: bool


class Sharing(Switch):
    address: limits.Name | None = None


class Invitation(msgspec.Struct):
    url: str
    code: list[str]
    """The QR code of `url`, row by row, with `1` for a dark square."""
    addresses: list[str]


@post("/api/players/hold", status_code=204, sync_to_thread=True)
def hold(table: TheTable, campaign: OpenCampaign, data: JSONBody[Switch]) -> None:
    with table.touching():
        campaign.hold(data.on)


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


class PlayerScreenState(msgspec.Struct):
    held: bool
    pinning: bool
    address: str | None
    path: str
    screens: int


def _screen(at: Moment) -> PlayerScreenState:
    side, players = at.table.service(PlayerSide), at.campaign.players
    return PlayerScreenState(
        held=at.campaign.held,
        pinning=players.pinning,
        address=side.address,
        path=link_for(side.broadcast.last_token),
        screens=side.broadcast.screens,
    )


routes = [hold, share, replace_token, invitation]
feeds = [Value("players", _screen)]
