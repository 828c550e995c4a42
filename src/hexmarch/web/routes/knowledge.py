"""What the party sees and knows, for the GM's map, and the players' pins."""

from typing import Annotated, Literal

import msgspec
from litestar import post
from litestar.params import JSONBody
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.feeds import Copied, Value
from hexmarch.grid import Hex
from hexmarch.play.knowledge import sight
from hexmarch.play.knowledge.chart import (
    BEARINGS,
    CHART,
    DEEDS,
    FINDINGS,
    OVERDRAWN,
    Bearings,
    Overdrawn,
    Sighting,
)
from hexmarch.play.knowledge.pins import REMOVED_PINS, Pin
from hexmarch.play.knowledge.warden_marks import WARDEN_MARKS, WardenMark
from hexmarch.web.feeds import Moment
from hexmarch.web.routes.players import Switch
from hexmarch.web.table import OpenCampaign, TheTable

_Number = Annotated[int, msgspec.Meta(ge=1, lt=2**53)]


class PinsPutBack(msgspec.Struct, forbid_unknown_fields=True):
    """With no numbers, the last that were taken out."""

    numbers: Annotated[tuple[_Number, ...], msgspec.Meta(max_length=limits.PINS)] = ()


class Removal(msgspec.Struct, forbid_unknown_fields=True):
    """One pin by its number, or one player's pointing by their name; with neither, all of both."""

    number: _Number | None = None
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


@post("/api/players/repin", status_code=204, sync_to_thread=True)
def repin(table: TheTable, campaign: OpenCampaign, data: JSONBody[PinsPutBack]) -> None:
    with table.touching():
        campaign.players.put_back_pins(*data.numbers)


def _in_sight(at: Moment) -> list[Hex]:
    return sight.visible(at.game, at.game.party.depth)


def _pins(at: Moment) -> list[tuple[int, Pin]]:
    return list(at.campaign.players.pins().items())


def _pointers(at: Moment) -> list[tuple[str, Hex]]:
    return list(at.campaign.players.pointers().items())


def _bearings(at: Moment) -> Bearings:
    return BEARINGS.of(at).value


def _removed_pins(at: Moment) -> list[tuple[int, Pin]]:
    return list(at.campaign.players.removed_pins().items())


def _without_text(sighting: Sighting) -> Sighting:
    places = tuple(replace(place, text="") for place in sighting.places)
    return replace(sighting, places=places, signs=())


def _overdrawn(drawn: Overdrawn) -> Overdrawn:
    return replace(drawn, was=drawn.was and _without_text(drawn.was))


def _sign(marks: tuple[WardenMark, ...]) -> Literal["mark", "cache"]:
    return "cache" if any(mark.cache for mark in marks) else "mark"


routes = [allow_pinning, unpin, repin]
feeds = [
    Value("pins", _pins),
    Value("removed pins", _removed_pins, books=(REMOVED_PINS, BEARINGS)),
    Value("pointers", _pointers),
    Value("sight", _in_sight),
    Value("bearings", _bearings, books=(BEARINGS,)),
    Copied(DEEDS),
    Copied(CHART, show=_without_text),
    Copied(OVERDRAWN, show=_overdrawn),
    Copied(FINDINGS, show=_without_text),
    Copied(WARDEN_MARKS, show=_sign),
]
