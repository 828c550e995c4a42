"""Every route of the GM's and the players', by its method and address."""

import asyncio

from litestar.routes import HTTPRoute

from hexmarch.web.gm import gm_app
from hexmarch.web.players.side import player_app
from hexmarch.web.table import Table


async def _apps():
    table = Table(port=0)
    return gm_app(table), player_app(table)


ROUTES = {
    (method, route.path): handler
    for app in asyncio.run(_apps())
    for route in app.routes
    if isinstance(route, HTTPRoute)
    for handler in route.route_handlers
    for method in handler.http_methods
    if method != "OPTIONS" and not route.path.startswith("/api/openapi")
}


def body_of(route):
    body = route.parsed_fn_signature.parameters.get("data")
    return body and body.annotation
