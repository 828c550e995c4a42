"""The calendar, as lists to edit or a file to load."""

import asyncio

from litestar import get, post
from litestar.params import FromQuery

from hexmarch import limits
from hexmarch.campaign.calendar_reading import CalendarReading
from hexmarch.rules.calendar.lists import Lists
from hexmarch.web.plumbing import AnyRequest, read_upload
from hexmarch.web.table import OpenCampaign


@get("/api/calendar", sync_to_thread=True)
def calendar_lists(campaign: OpenCampaign) -> Lists:
    """The calendar as the lists that the order `edit-calendar` takes."""
    return campaign.expedition.calendar()


@post("/api/calendar/file", status_code=200, request_max_body_size=limits.FILE_BYTES)
async def read_calendar(
    campaign: OpenCampaign,
    request: AnyRequest,
    name: FromQuery[str],
    calendar: FromQuery[str | None] = None,
) -> CalendarReading:
    """A Simple Calendar file, as it would be understood. Nothing is saved."""
    data = await read_upload(request)
    return await asyncio.to_thread(campaign.expedition.read_calendar, name, data, name=calendar)


routes = [calendar_lists, read_calendar]
