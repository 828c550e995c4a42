"""Giving orders, and reading where things stand."""

from typing import Annotated, Any, Literal

import msgspec
from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter

from hexmarch import limits
from hexmarch.campaign import Outcome, Request
from hexmarch.campaign.catalogue import decode_order
from hexmarch.grid import Hex
from hexmarch.play.hex_report import HexReport
from hexmarch.play.journal import Entry
from hexmarch.play.party import Manner
from hexmarch.play.preview import Preview
from hexmarch.play.rolls import Asks
from hexmarch.play.status import Status
from hexmarch.rules.schema import Mode
from hexmarch.web.feeds import Moment, Part
from hexmarch.web.table import OpenCampaign, TheTable

_LATEST = 8
"""Journal entries that are always on the screen."""
Number = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Sent(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """Sent again with the same `id`, it acts once. On an old `revision`, it is refused."""

    id: limits.Name | None = None
    revision: Number | None = None

    @property
    def request(self) -> Request:
        return Request(self.id, self.revision)


class OrderSent(Sent):
    order: dict[str, Any]
    rolls: list[int | str] = []
    asks: Asks = "terrain"


class AnswerSent(Sent):
    rolls: list[int | str] = []
    terrain: limits.Name | None = None


@post("/api/orders", status_code=200, sync_to_thread=True)
def give_order(table: TheTable, campaign: OpenCampaign, data: JSONBody[OrderSent]) -> Outcome:
    """Any order, such as `{"type": "travel", "to": "NE"}`."""
    order = decode_order(msgspec.json.encode(data.order))
    with table.touching():
        return campaign.order(order, rolls=data.rolls, asks=data.asks, request=data.request)


@post("/api/answer", status_code=200, sync_to_thread=True)
def answer(table: TheTable, campaign: OpenCampaign, data: JSONBody[AnswerSent]) -> Outcome:
    """Answer the waiting question. With no rolls, the campaign's dice answer it."""
    with table.touching():
        return campaign.answer(data.rolls, terrain=data.terrain, request=data.request)


@post("/api/history/{way:str}", status_code=200, sync_to_thread=True)
def rewind(
    table: TheTable,
    campaign: OpenCampaign,
    way: FromPath[Literal["undo", "redo"]],
    data: JSONBody[Sent],
) -> Outcome:
    with table.touching():
        return (campaign.undo if way == "undo" else campaign.redo)(request=data.request)


@get("/api/status", sync_to_thread=True)
def status(campaign: OpenCampaign) -> Status:
    """The same object as `hexmarch status --json`."""
    return campaign.status()


@get("/api/hex", sync_to_thread=True)
def hex_report(campaign: OpenCampaign, hex: FromQuery[str]) -> HexReport:
    return campaign.hex(hex)


@get("/api/find", sync_to_thread=True)
def find(campaign: OpenCampaign, hex: FromQuery[str]) -> Hex:
    """The hex that bears a printed number."""
    return campaign.map.find(hex)


@get("/api/previews", sync_to_thread=True)
def previews(
    campaign: OpenCampaign,
    to: Annotated[list[str], QueryParameter(max_items=6)],
    off_road: FromQuery[bool] = False,
    careful: FromQuery[bool] = False,
    mode: FromQuery[Mode | None] = None,
) -> list[Preview]:
    """The time and DC of a step to each of these hexes or directions, with their reasons."""
    manner = Manner(off_road=off_road, careful=careful, mode=mode)
    with campaign.reading():
        return [campaign.preview(one, manner) for one in to]


@get("/api/journal", sync_to_thread=True)
def journal(
    campaign: OpenCampaign,
    before: Annotated[int | None, QueryParameter(ge=0)] = None,
    limit: Annotated[int, QueryParameter(ge=1, le=500)] = 50,
) -> list[tuple[int, Entry]]:
    """The last `limit` entries that are numbered below `before`, oldest first."""
    return campaign.journal(before=before, limit=limit)


def _campaign(at: Moment) -> dict[str, object]:
    path = at.campaign.path
    return {"name": path.stem, "file": str(path.absolute()), "tiers": at.game.tiers}


def _weather(at: Moment) -> dict[str, object]:
    name, numbers = at.game.sky.layers[0]
    return {"name": name, "numbers": numbers, "typed": at.game.clock.typed_weather is not None}


routes = [give_order, answer, rewind, status, hex_report, find, previews, journal]
feeds = [
    Part("campaign", _campaign, books=("map", "rules")),
    Part("rules", lambda at: at.game.rules, books=("rules",)),
    Part("status", lambda at: at.campaign.status()),
    Part("exploring", lambda at: at.campaign.preview_explore()),
    Part("charting", lambda at: at.campaign.preview_chart()),
    Part("weather", _weather),
    Part("history", lambda at: at.campaign.undo_and_redo()),
    Part("latest", lambda at: at.game.journal.page(limit=_LATEST), books=("journal",)),
]
