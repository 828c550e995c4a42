"""The GM's side: the two pages, the event stream, and every module in `routes`."""

from litestar import Litestar, Response, get
from litestar.response import Stream

from hexmarch.discovery import gathered
from hexmarch.web import plumbing, routes
from hexmarch.web.api_description import api_description
from hexmarch.web.feeds import Mirror
from hexmarch.web.pages import assets, page, static
from hexmarch.web.table import Table, TheTable

_SHARED = ("kit/*.js", "map/**/*.js")


def _start_page() -> Response[str]:
    plugins, preload = static("start/sources/*.js"), static("start/*.js", *_SHARED)
    styles = static("start/**/*.css")
    return page("Hexmarch", "start/main.js", styles, plugins=plugins, preload=preload)


@get("/start", include_in_schema=False)
async def start_page() -> Response[str]:
    return _start_page()


@get("/", include_in_schema=False)
async def screen(table: TheTable) -> Response[str]:
    if not table.is_open:
        return _start_page()
    plugins, preload = static("gm/panels/*.js"), static("gm/*.js", "gm/panels/*/*.js", *_SHARED)
    styles = static("gm/*.css", "gm/panels/**/*.css")
    return page("Hexmarch", "gm/main.js", styles, plugins=plugins, preload=preload)


@get("/api/events", include_in_schema=False)
async def events(table: TheTable) -> Stream:
    return plumbing.events(Mirror(table, gathered("feeds", routes.__name__)).messages())


def gm_app(table: Table) -> Litestar:
    return plumbing.litestar(
        [screen, start_page, events, *assets, *gathered("routes", routes.__name__)],
        dependencies=table.dependencies,
        openapi=api_description(),
    )
