"""The GM's side: her two pages, and the API behind them."""

import asyncio
from collections.abc import Sequence
from importlib import import_module

from litestar import Litestar, Response, get
from litestar.types import ASGIApp

from hexmarch.garbage import seldom_collected
from hexmarch.web import plumbing
from hexmarch.web.api_description import api_description
from hexmarch.web.late_routes import LateRoutes, Route
from hexmarch.web.pages import assets, join_ahead, page
from hexmarch.web.table import Table, TheTable


@get("/start", include_in_schema=False)
async def start_page() -> Response[str]:
    return page("Hexmarch", "start")


@get("/", include_in_schema=False)
async def screen(table: TheTable) -> Response[str]:
    return page("Hexmarch", "gm" if table.is_open else "start")


_PAGES = (screen, start_page, *assets)


def _api() -> Sequence[Route]:
    from hexmarch.web.gm_api import ROUTES

    return ROUTES


def _app(table: Table, handlers: Sequence[Route]) -> Litestar:
    return plumbing.litestar(handlers, dependencies=table.dependencies, openapi=api_description())


def gm_app(table: Table) -> Litestar:
    return _app(table, (*_PAGES, *_api()))


def gm_side(table: Table) -> ASGIApp:
    """`gm_app`, ready far sooner. The API is imported while the browser loads its page."""

    @seldom_collected()
    def get_ready() -> Sequence[Route]:
        join_ahead("gm" if table.is_open else "start")
        import_module("markdown_it")  # For the entry of the hex that the party is in.
        return _api()

    return LateRoutes(_app(table, ()), _PAGES, asyncio.create_task(asyncio.to_thread(get_ready)))
