"""The map itself. A vast one holds too many roads and places to send, so those go by region."""

from typing import Annotated, Any

import msgspec
from litestar import get
from litestar.params import QueryParameter

from hexmarch import limits
from hexmarch.books import Books
from hexmarch.campaign import Campaign
from hexmarch.errors import InputError
from hexmarch.feeds import Copied, Value
from hexmarch.grid import Grid, Hex
from hexmarch.web.feeds import Moment
from hexmarch.web.table import OpenCampaign
from hexmarch.world import Place, World
from hexmarch.world.ground import GROUND, Bounds
from hexmarch.world.land import DETAIL, LABELS, LEGEND, MAP, NOTES, PAINTED, PLACES, WAYS

_REGION = 16
"""Columns and rows in a region."""
_VAST = 64 * 64
"""Hexes. With a place in every one, more would make the screen slow to open."""
_Index = Annotated[int, msgspec.Meta(ge=-limits.HEX_NUMBER, le=limits.HEX_NUMBER)]
_Indexes = Annotated[list[_Index], QueryParameter(max_items=16)]
_Rows = dict[str, list[tuple[Hex, Any]]]


def is_vast(world: World) -> bool:
    return world.bounds.columns * world.bounds.rows > _VAST


def _without_text(places: tuple[Place, ...]) -> tuple[Place, ...]:
    """A key's text can run to megabytes, so the screen asks for one hex's when it wants it."""
    return tuple(Place(place.name, place.symbol, place.found) for place in places)


def _that_there_are_some(notes: str) -> bool:
    return True


def _by_region(at: Moment) -> bool:
    return is_vast(at.game.world)


REGIONAL = (
    Copied(WAYS, only_changes=_by_region),
    Copied(PLACES, only_changes=_by_region, show=_without_text),
    Copied(LABELS, only_changes=_by_region),
    Copied(NOTES, only_changes=_by_region, show=_that_there_are_some),
)


@get("/api/region", sync_to_thread=True)
def region(campaign: OpenCampaign, across: _Indexes, down: _Indexes) -> _Rows:
    """The rows of a region, by ledger, with those of its sub-hexes. Repeat both for several."""
    if len(across) != len(down):
        raise InputError("Give as many regions across as down.")
    # Each is read apart, so that an order waits for no more than one.
    each = [_rows_in(campaign, *at) for at in zip(across, down, strict=True)]
    return {feed.name: [row for rows in each for row in rows[feed.name]] for feed in REGIONAL}


def _rows_in(campaign: Campaign, across: int, down: int) -> _Rows:
    with campaign.reading():
        # Books of its own, so that a tour of the map leaves nothing behind in memory.
        world = World(Books(campaign.session.file))
        columns, rows = (range(at * _REGION, (at + 1) * _REGION) for at in (across, down))
        hexes = [world.grid.layout.hex(column, row) for column in columns for row in rows]
        hexes += [sub for hex, _ in world.detail.among(hexes) for sub in world.beneath(hex)]
        return {
            feed.name: [(hex, feed.shown(row)) for hex, row in feed.book.of(world).among(hexes)]
            for feed in REGIONAL
        }


class MapShown(msgspec.Struct):
    title: str
    grid: Grid
    bounds: Bounds
    tier: str | None
    region: int | None
    """The columns and rows in a region, if the map is vast."""


def _map(at: Moment) -> MapShown:
    world, info = at.game.world, at.game.world.info.value
    region = _REGION if is_vast(world) else None
    return MapShown(info.title, info.grid, world.bounds, info.tier, region)


routes = [region]
feeds = [
    Value("map", _map, books=(MAP,)),
    *(Copied(book) for book in (LEGEND, GROUND, PAINTED, DETAIL)),
    *REGIONAL,
]
