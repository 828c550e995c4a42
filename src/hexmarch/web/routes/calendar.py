"""The calendar, as lists to edit."""

from litestar import get

from hexmarch.rules.calendar.lists import Lists
from hexmarch.web.table import OpenCampaign


@get("/api/calendar", sync_to_thread=True)
def calendar_lists(campaign: OpenCampaign) -> Lists:
    """The calendar as the lists that the order `edit-calendar` takes."""
    return campaign.expedition.calendar()


routes = [calendar_lists]
