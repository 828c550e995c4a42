"""Picture maps: fitting a grid to one on the start page, and laying one under a campaign."""

import asyncio

import msgspec
from litestar import Response, get, post
from litestar.params import FromQuery, JSONBody

from hexmarch import limits
from hexmarch.campaign.pictures import Proposal
from hexmarch.errors import InputError
from hexmarch.feeds import Value
from hexmarch.formats.picture import Scan, map_under, picture_format, read_picture
from hexmarch.grid import Grid, Layout
from hexmarch.play.orders.picture import Centre
from hexmarch.web.drafts import Draft, Drafts, Offer
from hexmarch.web.feeds import Moment
from hexmarch.web.plumbing import AnyRequest, read_upload
from hexmarch.web.table import OpenCampaign, Table, TheTable
from hexmarch.world.picture import (
    PICTURES,
    PLAYERS_PICTURE,
    SECRECY_WARNING,
    Picture,
    Pictures,
    Pixel,
    Whose,
)


class Uploaded:
    """The picture that the start page is fitting a grid to."""

    def __init__(self, _: Table) -> None:
        self.scan: Scan | None = None

    def require(self) -> Scan:
        if self.scan is None:
            raise InputError("No picture is waiting. Choose it again.")
        return self.scan


class Size(msgspec.Struct):
    width: int
    height: int


class Fitting(msgspec.Struct, forbid_unknown_fields=True):
    first: Centre
    second: Centre
    layout: Layout = Layout.FLAT_EVEN


def _shown(data: bytes) -> Response[bytes]:
    return Response(data, media_type=f"image/{picture_format(data)}")


@post("/api/start/picture", status_code=200, request_max_body_size=limits.FILE_BYTES)
async def upload_picture(request: AnyRequest, table: TheTable, name: FromQuery[str]) -> Size:
    scan = await asyncio.to_thread(read_picture, name, await read_upload(request))
    table.service(Uploaded).scan = scan
    return Size(scan.width, scan.height)


@get("/api/start/picture", sync_to_thread=False)
def show_upload(table: TheTable) -> Response[bytes]:
    return _shown(table.service(Uploaded).require().data)


class Corners(msgspec.Struct, forbid_unknown_fields=True):
    """The centres of the top-left and bottom-right hexes, in pixels."""

    left: Pixel
    top: Pixel
    right: Pixel
    bottom: Pixel


class Counted(msgspec.Struct):
    """As `Count` in `formats/picture_grid.py`."""

    flat: bool
    across: int
    down: int
    first_is_set_in: bool | None
    """The first column sits lower than the next, or the first row further right, if that shows."""


@post("/api/start/picture/count", status_code=200, sync_to_thread=True)
def count_upload(table: TheTable, data: JSONBody[Corners]) -> Counted | None:
    from hexmarch.formats.picture_grid import count_hexes
    from hexmarch.formats.picture_stagger import first_is_set_in

    scan, box = table.service(Uploaded).require(), (data.left, data.top, data.right, data.bottom)
    count = count_hexes(scan, *box)
    return Counted(*count, first_is_set_in(scan, box, count)) if count else None


@post("/api/start/picture/fit", status_code=200, sync_to_thread=True)
def fit_upload(table: TheTable, data: JSONBody[Fitting]) -> Offer:
    scan, grid = table.service(Uploaded).require(), Grid(data.layout)
    world = map_under(scan, grid, (data.first.anchor(grid), data.second.anchor(grid)))
    draft = Draft(
        world,
        report=["The hexes begin blank. You will paint a few, and Hexmarch proposes the rest."],
        pictures=[scan.data],
        landing="map",
    )
    return table.service(Drafts).keep(draft)


class Loaded(msgspec.Struct):
    picture: Picture
    remarks: tuple[str, ...]


@post("/api/map/picture", status_code=200, request_max_body_size=limits.FILE_BYTES)
async def load_picture(
    request: AnyRequest,
    table: TheTable,
    campaign: OpenCampaign,
    name: FromQuery[str],
    whose: FromQuery[Whose] = "gm",
) -> Loaded:
    data = await read_upload(request)
    outcome = await asyncio.to_thread(campaign.pictures.load, name, data, whose)
    table.touch()
    return Loaded(campaign.pictures.kept(whose), outcome.remarks)


@get("/api/map/picture", sync_to_thread=True)
def show_picture(campaign: OpenCampaign, whose: FromQuery[Whose] = "gm") -> Response[bytes]:
    return _shown(campaign.pictures.data(campaign.pictures.kept(whose)))


@get("/api/map/proposal", sync_to_thread=True)
def propose_terrain(campaign: OpenCampaign) -> Proposal:
    return campaign.pictures.propose_terrain()


class PicturesKept(msgspec.Struct):
    gm: Picture | None
    players: Picture | None
    shown: str
    warning: str = SECRECY_WARNING


def _pictures_kept(at: Moment) -> PicturesKept:
    held = Pictures(at.game.world)
    return PicturesKept(held.kept.get("gm"), held.kept.get("players"), held.shown.value)


routes = [
    upload_picture,
    show_upload,
    count_upload,
    fit_upload,
    load_picture,
    show_picture,
    propose_terrain,
]
feeds = [Value("pictures", _pictures_kept, books=(PICTURES, PLAYERS_PICTURE))]
