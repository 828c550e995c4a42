"""All that the GM's screen can ask for: the event stream, and every subject's routes."""

from litestar import get
from litestar.response import Stream

from hexmarch.web import orders, plumbing, routes
from hexmarch.web.feeds import GmStream
from hexmarch.web.subjects import from_each_subject
from hexmarch.web.table import TheTable

FEEDS = [*orders.feeds, *from_each_subject(routes, "feeds")]


@get("/api/events", include_in_schema=False)
async def events(table: TheTable) -> Stream:
    return plumbing.events(GmStream(table, FEEDS).messages())


ROUTES = [events, *orders.routes, *from_each_subject(routes, "routes")]
