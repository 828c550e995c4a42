"""Reading encounter tables before they are saved."""

import asyncio

import msgspec
from litestar import post
from litestar.params import FromQuery, JSONBody

from hexmarch import limits
from hexmarch.campaign.table_readings import TableReading, TablesReading
from hexmarch.web.plumbing import AnyRequest, read_upload
from hexmarch.web.table import OpenCampaign


class Pasted(msgspec.Struct, forbid_unknown_fields=True):
    name: limits.Text
    text: limits.Text


@post("/api/tables/read", status_code=200, sync_to_thread=True)
def read_pasted(campaign: OpenCampaign, data: JSONBody[Pasted]) -> TableReading:
    """Nothing is saved."""
    return campaign.expedition.read_table(data.name, data.text)


@post("/api/tables/sheet", status_code=200, request_max_body_size=limits.FILE_BYTES)
async def read_sheet(
    campaign: OpenCampaign,
    request: AnyRequest,
    name: FromQuery[str],
    encoding: FromQuery[str | None] = None,
    split_columns: FromQuery[bool] = False,
) -> TablesReading:
    """The tables in a file, as they would be understood. Nothing is saved."""
    return await asyncio.to_thread(
        campaign.expedition.read_tables,
        name,
        await read_upload(request),
        encoding=encoding,
        split_columns=split_columns,
    )


routes = [read_pasted, read_sheet]
