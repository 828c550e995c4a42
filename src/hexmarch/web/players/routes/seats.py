"""What a player can do from a seat. It is known by its link, so no request names one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
from litestar import post
from litestar.exceptions import PermissionDeniedException
from litestar.params import JSONBody
from msgspec import Meta

from hexmarch import limits, words
from hexmarch.campaign.at_seat import AtSeat
from hexmarch.grid import Hex
from hexmarch.play.party import Slots
from hexmarch.play.seats.seating import is_seat
from hexmarch.play.travel.journey import By
from hexmarch.web.guard import link_of
from hexmarch.web.players.deeds import Deeds
from hexmarch.web.players.routes.planning import MOST_AVOIDED, MOST_STOPS
from hexmarch.web.players.viewing import their_campaign
from hexmarch.web.players.writing import BODY_BYTES, writing
from hexmarch.web.plumbing import AnyRequest
from hexmarch.web.table import Table, TheTable


class RollSent(msgspec.Struct, forbid_unknown_fields=True):
    call: Annotated[str, Meta(max_length=2 * limits.NAME_LENGTH)]
    faces: Annotated[list[int], Meta(max_length=limits.FACES)]


class MoveSent(msgspec.Struct, forbid_unknown_fields=True):
    holder: limits.Name
    item: limits.Name
    taker: limits.Name | None
    """With nobody, it is left where the party is."""
    count: Slots | None = None
    slots: limits.Count | None = None


class ProposalSent(msgspec.Struct, forbid_unknown_fields=True):
    to: Hex | None
    """With none, it is withdrawn."""
    by: By = "time"
    via: Annotated[list[Hex], Meta(max_length=MOST_STOPS)] = []
    avoid: Annotated[list[Hex], Meta(max_length=MOST_AVOIDED)] = []


@contextmanager
def _acting(request: AnyRequest, table: Table) -> Iterator[AtSeat]:
    if not is_seat(link := link_of(request.scope)):
        raise PermissionDeniedException("That takes a seat of your own. Ask the GM for its link.")
    with writing(request, table):
        yield AtSeat(their_campaign(request, table).session, link)


@post("/play/roll", status_code=204, sync_to_thread=True, request_max_body_size=BODY_BYTES)
def roll(request: AnyRequest, table: TheTable, data: JSONBody[RollSent]) -> None:
    with _acting(request, table) as seat:
        asked = seat.view()
        outcome = seat.roll(data.faces, data.call)
        whose = f" for {asked.die.who}" if asked.die and len(asked.characters) > 1 else ""
        rolled = f"{asked.player} rolls {words.listed(map(str, data.faces))}{whose}."
        table.service(Deeds).tell(rolled, outcome)


@post("/play/move", status_code=204, sync_to_thread=True, request_max_body_size=BODY_BYTES)
def move(request: AnyRequest, table: TheTable, data: JSONBody[MoveSent]) -> None:
    with _acting(request, table) as seat:
        if data.taker is None:
            outcome = seat.drop(data.holder, data.item, data.count, data.slots)
        else:
            outcome = seat.give(data.holder, data.item, data.taker, data.count, data.slots)
        moved = " ".join(entry.text for entry in outcome.entries)
        table.service(Deeds).tell(f"From {seat.player}’s seat: {moved}", outcome)


@post("/play/propose", status_code=204, sync_to_thread=True, request_max_body_size=BODY_BYTES)
def propose(request: AnyRequest, table: TheTable, data: JSONBody[ProposalSent]) -> None:
    with _acting(request, table) as seat:
        if data.to is None:
            seat.withdraw()
        else:
            seat.propose(data.to, by=data.by, via=data.via, avoid=data.avoid)


routes = [roll, move, propose]
