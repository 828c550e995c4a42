"""Sockets that serve an app, opened and closed while the program runs."""

import asyncio
import contextlib
import socket
import sys
from collections.abc import Iterator

import uvicorn
from litestar.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from hexmarch.errors import InputError

_WINDOWS_CONNECTIONS = 240


class _Uvicorn(uvicorn.Server):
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
    """Windows cannot watch over 512 sockets, and the two listeners share those."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > _WINDOWS_CONNECTIONS:
            transport.abort()


class Listener:
    def __init__(self, app: ASGIApp, bound: socket.socket) -> None:
        self.port: int = bound.getsockname()[1]
        self._server = _Uvicorn(
            uvicorn.Config(
                app,
                interface="asgi3",
                http=_CountedConnection if sys.platform == "win32" else "auto",
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                date_header=False,
                timeout_keep_alive=600,
                timeout_graceful_shutdown=5,
            )
        )
        self._serving = asyncio.create_task(self._server.serve([bound]))

    async def close(self) -> None:
        self._server.should_exit = True
        await self._serving


def bind(host: str, port: int) -> socket.socket:
    """A socket that already accepts connections. Port 0 takes a free one."""
    try:
        bound = socket.create_server((host, port))
    except OSError as error:
        # `os.strerror` does not know Windows' socket errors.
        cause = (error.strerror or str(error)).partition(" (while")[0].lower()
        raise InputError(f"Hexmarch cannot listen on port {port} of {host}: {cause}.") from error
    # asyncio sets this only on sockets of its own making; without it a reply can wait 40 ms.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


async def listen(app: ASGIApp, host: str, port: int) -> Listener:
    return Listener(app, bind(host, port))
