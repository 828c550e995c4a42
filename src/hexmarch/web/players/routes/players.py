"""The player page, and its stream of changes."""

from litestar import Response, get
from litestar.response import Stream

from hexmarch.web import plumbing
from hexmarch.web.guard import link_of
from hexmarch.web.pages import page
from hexmarch.web.players.viewing import messages_for
from hexmarch.web.plumbing import AnyRequest
from hexmarch.web.public_address import came_by
from hexmarch.web.table import TheTable


@get("/play")
async def screen(request: AnyRequest) -> Response[str]:
    scope = request.scope
    return page("Hexmarch: the party's map", "player", came_by(scope), link_of(scope))


@get("/play/events")
async def events(request: AnyRequest, table: TheTable) -> Stream:
    """First what `hexmarch view` prints, and then only what changes."""
    return plumbing.events(messages_for(request, table))


routes = [screen, events]
