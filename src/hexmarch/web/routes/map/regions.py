"""The map itself. A vast one holds too many roads and places to send, so those go by region."""

from typing import Annotated, Any

import msgspec
from litestar import get
from litestar.params import QueryParameter

from hexmarch import limits
from hexmarch.books import Books, Ledger
from hexmarch.grid import Hex
from hexmarch.web.feeds import Moment, Part, Rows
from hexmarch.web.table import OpenCampaign
from hexmarch.world import World

_REGION = 16
"""Columns and rows in a region."""
_VAST = 150 * 150
_Index = Annotated[int, QueryParameter(ge=-limits.HEX_NUMBER, le=limits.HEX_NUMBER)]


def is_vast(world: World) -> bool:
    return world.bounds.columns * world.bounds.rows > _VAST


def regional(world: World) -> tuple[Ledger[Hex, Any], ...]:
    return world.junctions, world.places, world.labels


@get("/api/region", sync_to_thread=True)
def region(campaign: OpenCampaign, across: _Index, down: _Index) -> dict[str, list[Any]]:
    """The rows of one region, by ledger, with those of its sub-hexes."""
    with campaign.reading():
        # Books of its own, so that a tour of the map leaves nothing behind in memory.
        world = World(Books(campaign.session.file))
        columns, rows = (range(at * _REGION, (at + 1) * _REGION) for at in (across, down))
        hexes = [world.grid.layout.hex(column, row) for column in columns for row in rows]
        hexes += [sub for hex in hexes for sub in world.beneath(hex)]
        return {
            ledger.name: [(hex, value) for hex in hexes if (value := ledger.get(hex))]
            for ledger in regional(world)
        }


def _map(at: Moment) -> dict[str, object]:
    world = at.game.world
    return msgspec.structs.asdict(world.info.value) | {"region": is_vast(world) and _REGION}


def _by_region(at: Moment) -> bool:
    return is_vast(at.game.world)


routes = [region]
feeds = [
    Part("map", _map, books=("map",)),
    Rows("legend", lambda game: game.world.legend),
    Rows("ground", lambda game: game.world.ground.patches),
    Rows("painted", lambda game: game.world.painted),
    Rows("notes", lambda game: game.world.notes),
    Rows("detail", lambda game: game.world.detail),
    Rows("ways", lambda game: game.world.junctions, only_changes=_by_region),
    Rows("places", lambda game: game.world.places, only_changes=_by_region),
    Rows("labels", lambda game: game.world.labels, only_changes=_by_region),
]
