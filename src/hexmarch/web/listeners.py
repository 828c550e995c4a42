"""Sockets that serve an app, opened and closed while the program runs."""

import asyncio
import contextlib
import socket
import sys
from collections.abc import Iterator

import uvicorn
from litestar.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

_WINDOWS_CONNECTIONS = 160


class Uvicorn(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is the whole program's business, not one listener's."""
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hang up first: uvicorn would wait for ever on an event stream."""
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


class _CountedConnection(H11Protocol):
    """Windows cannot watch over 512 sockets, and the three listeners share those."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > _WINDOWS_CONNECTIONS:
            transport.abort()


def configured(app: ASGIApp, headers: list[tuple[str, str]] | None = None) -> uvicorn.Config:
    """It logs no request, and believes no header about where one came from."""
    return uvicorn.Config(
        app,
        interface="asgi3",
        http=_CountedConnection if sys.platform == "win32" else "auto",
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        date_header=False,
        headers=headers,
        timeout_keep_alive=600,
        timeout_graceful_shutdown=5,
    )


class Listener:
    def __init__(self, app: ASGIApp, bound: socket.socket) -> None:
        self.port: int = bound.getsockname()[1]
        self._server = self._server_for(app)
        self._serving = asyncio.create_task(self._server.serve([bound]))

    @staticmethod
    def _server_for(app: ASGIApp) -> Uvicorn:
        return Uvicorn(configured(app))

    async def close(self) -> None:
        self._server.should_exit = True
        await self._serving
