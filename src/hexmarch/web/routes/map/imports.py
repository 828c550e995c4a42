"""Map files and second sheets, sent from the browser. Nothing here touches the disk."""

import asyncio
from typing import Annotated

import msgspec
from litestar import post
from litestar.params import FromQuery, JSONBody

from hexmarch import limits
from hexmarch.campaign import Request
from hexmarch.errors import InputError
from hexmarch.formats import read_map_upload
from hexmarch.formats.overlay import Overlay
from hexmarch.formats.tilesets import is_tileset
from hexmarch.formats.vocabulary import STOCK_TERRAINS
from hexmarch.grid import Layout
from hexmarch.web.drafts import Draft, Drafts
from hexmarch.web.plumbing import AnyRequest, read_upload
from hexmarch.web.table import OpenCampaign, Table, TheTable

_FILES_KEPT = 200


class Received:
    """The latest files, kept so that a map can be read again in another layout or with tilesets."""

    def __init__(self, _: Table) -> None:
        self._files: dict[str, bytes] = {}

    def keep(self, name: str, data: bytes) -> None:
        files = {other: held for other, held in self._files.items() if other != name}
        room = limits.FILE_BYTES - len(data)
        while len(files) >= _FILES_KEPT or sum(map(len, files.values())) > max(room, 0):
            del files[next(iter(files))]
        self._files = files | {name: data}

    def find(self, name: str) -> bytes:
        data = self._files.get(name)
        if data is None:
            raise InputError(f"{name[:100]} is no longer waiting. Choose it again.")
        return data


class Receipt(msgspec.Struct):
    is_tileset: bool


class MapWanted(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    tilesets: Annotated[list[str], msgspec.Meta(max_length=_FILES_KEPT)] = []
    layout: Layout | None = None
    area: tuple[float, float, float, float] | None = None
    hex_width: float | None = None
    rules_metres: Annotated[float, msgspec.Meta(ge=0.001, le=1e7)] | None = None
    terrains: Annotated[tuple[limits.Name, ...], msgspec.Meta(max_length=1_000)] = STOCK_TERRAINS


class MapRead(msgspec.Struct):
    draft: str
    format: str
    layout: Layout
    records_layout: bool
    overlay: Overlay | None


class SheetRead(msgspec.Struct):
    remarks: list[str]


@post("/api/import/file", status_code=200, request_max_body_size=limits.FILE_BYTES)
async def receive_file(request: AnyRequest, table: TheTable, name: FromQuery[str]) -> Receipt:
    """A map or one of its tilesets, as the whole body."""
    data = await read_upload(request)
    table.service(Received).keep(name, data)
    return Receipt(is_tileset(name, data))


@post("/api/import/map", status_code=200, sync_to_thread=True)
def read_received_map(table: TheTable, data: JSONBody[MapWanted]) -> MapRead:
    """Read files that were received, as a draft for a new campaign."""
    received = table.service(Received)
    reading = read_map_upload(
        data.name,
        received.find(data.name),
        layout=data.layout,
        area=data.area,
        hex_width=data.hex_width,
        rules_metres=data.rules_metres,
        terrains=data.terrains,
        beside={name: received.find(name) for name in data.tilesets},
    )
    offer = table.service(Drafts).keep(Draft(reading.world, report=reading.remarks))
    return MapRead(
        offer.draft,
        reading.format,
        reading.world.grid.layout,
        reading.records_layout,
        reading.overlay,
    )


@post("/api/import/sheet", status_code=200, request_max_body_size=limits.FILE_BYTES)
async def merge_sheet(
    request: AnyRequest,
    table: TheTable,
    campaign: OpenCampaign,
    name: FromQuery[str],
    merge_at: FromQuery[int | None] = None,
) -> SheetRead:
    """Say what a second sheet holds; or, given the screen's revision, add it to the map."""
    data = await read_upload(request)

    def read() -> SheetRead:
        order, remarks = campaign.map.second_sheet(name, data)
        if merge_at is None:
            return SheetRead(remarks)
        with table.touching():
            outcome = campaign.order(order, request=Request(revision=merge_at))
        return SheetRead([*(entry.text for entry in outcome.entries), *outcome.remarks])

    return await asyncio.to_thread(read)


routes = [receive_file, read_received_map, merge_sheet]
