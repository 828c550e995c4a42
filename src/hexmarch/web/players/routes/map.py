"""The players' share of a picture map: hex by hex, and only by where they believe each to be."""

from hashlib import sha256
from typing import Annotated

import msgspec
from litestar import post
from litestar.params import JSONBody
from msgspec import Meta

from hexmarch import limits
from hexmarch.grid import Hex
from hexmarch.web.table import OpenCampaign

_Stamp = Annotated[str, Meta(max_length=16)]


class Wanted(msgspec.Struct, forbid_unknown_fields=True):
    """Hexes of the players' map, each with the stamp of the tile that the page holds, or none."""

    held: Annotated[list[tuple[Hex, _Stamp]], Meta(max_length=limits.PICTURE_TILES)]


class Tile(msgspec.Struct):
    """`stamp` comes from the pixels alone. Both are empty where the page should draw terrain."""

    hex: Hex
    stamp: str
    webp: bytes


@post("/play/picture", status_code=200, sync_to_thread=True)
def changed_tiles(campaign: OpenCampaign, data: JSONBody[Wanted]) -> list[Tile]:
    held = dict(data.held)
    cut = campaign.pictures.players_tiles(held)
    stamps = {hex: sha256(webp).hexdigest()[:16] for hex, webp in cut.items()}
    stale = (hex for hex, stamp in held.items() if stamp != stamps.get(hex, ""))
    return [Tile(hex, stamps.get(hex, ""), cut.get(hex, b"")) for hex in stale]


routes = [changed_tiles]
