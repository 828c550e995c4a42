"""The calendar, weather, encounters and supplies, and reading tables before they are saved."""

import asyncio
import random

import msgspec
from litestar import get, post
from litestar.params import FromQuery, JSONBody

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.play.expedition import PARTS
from hexmarch.play.expedition.meeting import table_names
from hexmarch.play.expedition.report import coming_reminders, report
from hexmarch.rules.expedition.calendar_lists import Lists, lists_of
from hexmarch.rules.expedition.tables import Tables
from hexmarch.web.feeds import Part
from hexmarch.web.plumbing import AnyRequest, read_upload
from hexmarch.web.table import OpenCampaign


class Pasted(msgspec.Struct, forbid_unknown_fields=True):
    name: limits.Text
    text: limits.Text


class Reading(msgspec.Struct):
    """How a pasted table is understood, or the `fault` in it."""

    fault: str | None = None
    die: str = ""
    entries: list[tuple[str, str]] = []
    unknown_calls: list[str] = []
    sample: str = ""
    """One roll on it, by dice that are not the campaign's."""


@post("/api/tables/read", status_code=200, sync_to_thread=True)
def read_pasted(campaign: OpenCampaign, data: JSONBody[Pasted]) -> Reading:
    """Nothing is saved."""
    with campaign.reading() as game:
        texts = game.rules.expedition.tables
    name = Tables(texts).named(data.name) or data.name.strip()
    tables = Tables({**texts, name: data.text})
    try:
        sample = tables.roll(name, lambda sides: random.randint(1, sides))
    except InputError as fault:
        return Reading(str(fault).removeprefix(f"The table {name!r} cannot be used. "))
    table = tables.read(name)
    entries = [(entry.rolls, entry.text) for entry in table.entries]
    return Reading(None, table.die, entries, tables.unknown_calls(name), str(sample))


@post("/api/tables/sheet", status_code=200, request_max_body_size=limits.FILE_BYTES)
async def read_sheet(
    campaign: OpenCampaign, request: AnyRequest, name: FromQuery[str]
) -> dict[str, str]:
    """The tables in a sheet, as text by name. Nothing is saved."""
    from hexmarch.formats import read_encounter_tables

    data = await read_upload(request)

    def read() -> dict[str, str]:
        with campaign.reading() as game:
            known = table_names(game)
        return read_encounter_tables(name, data, known)

    return await asyncio.to_thread(read)


@get("/api/calendar", sync_to_thread=True)
def calendar_lists(campaign: OpenCampaign) -> Lists:
    """The calendar as the lists that the order `edit-calendar` takes."""
    with campaign.reading() as game:
        return lists_of(game.rules.expedition.calendar)


routes = [read_pasted, read_sheet, calendar_lists]
feeds = [
    Part("expedition", lambda at: report(at.game)),
    Part("expedition parts", lambda _: [(name, *offer) for name, offer in PARTS.items()]),
    Part("reminders", lambda at: coming_reminders(at.game), books=("reminders", "rules", "parts")),
]
