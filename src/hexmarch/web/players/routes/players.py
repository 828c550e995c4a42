"""The player page, and its stream of changes."""

from litestar import Response, get
from litestar.response import Redirect, Stream

from hexmarch.web import plumbing
from hexmarch.web.guard import link_of
from hexmarch.web.pages import page
from hexmarch.web.players.viewing import messages_for
from hexmarch.web.plumbing import AnyRequest
from hexmarch.web.public_address import came_by
from hexmarch.web.table import TheTable


@get("/play")
async def screen(request: AnyRequest) -> Response[str]:
    public, link = came_by(request.scope), link_of(request.scope)
    if link and "link" not in request.query_params:  # The page reads its link from its address.
        return Redirect(f"{public.prefix if public else ''}/play?link={link}", status_code=303)
    return page("Hexmarch: the party's map", "player", public)


@get("/play/events")
async def events(request: AnyRequest, table: TheTable) -> Stream:
    """First what `hexmarch view` prints, and then only what changes."""
    return plumbing.events(messages_for(request, table))


routes = [screen, events]
