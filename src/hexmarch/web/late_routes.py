"""Routes that are set up when first asked for.

Litestar takes a millisecond over each, and a screen opens with only a handful of the hundred.
"""

from asyncio import Future, shield
from collections.abc import Iterable, Sequence

from litestar import Litestar, Router
from litestar.handlers import HTTPRouteHandler
from litestar.types import Receive, Scope, Send

Route = HTTPRouteHandler | Router


def _stem(path: str) -> str:
    """`/api/plan` for `/api/plan/route`, but `/static` for all that is under it."""
    return "/".join(path.split("/")[: 3 if path.startswith("/api/") else 2])


class LateRoutes:
    """An address like none of theirs, such as that of the API's description, sets them all up."""

    def __init__(
        self, app: Litestar, routes: Iterable[Route], coming: Future[Sequence[Route]]
    ) -> None:
        self._app, self._coming = app, coming
        self._waiting: dict[Route, set[str]] = {}
        self._stems: set[str] = set()
        self._has_all = False
        self._add(routes)

    def _add(self, routes: Iterable[Route]) -> None:
        for route in routes:
            paths = [route.path] if isinstance(route, Router) else route.paths
            self._waiting[route] = set(map(_stem, paths))
            self._stems |= self._waiting[route]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        stem = _stem(scope["path"])
        if stem not in self._stems:
            await shield(self._coming)
        if self._coming.done() and not self._has_all:
            self._add(self._coming.result())
            self._has_all = True
        for route, stems in list(self._waiting.items()):
            if stem in stems or stem not in self._stems:
                self._app.register(route)
                del self._waiting[route]
        await self._app(scope, receive, send)
