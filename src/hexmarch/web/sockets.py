"""Taking a port. This loads nothing heavy, so that a browser can start while the server does."""

import secrets
import socket

from hexmarch.errors import InputError

LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8466


class GmLink:
    """With no `port` it takes the usual one, or any that is free.

    It can be followed at once: a browser waits there until a server answers.
    """

    def __init__(self, port: int | None = None) -> None:
        try:
            self.socket = bind(LOOPBACK, _USUAL_PORT if port is None else port)
        except InputError:
            if port is not None:
                raise
            self.socket = bind(LOOPBACK, 0)
        self.port: int = self.socket.getsockname()[1]
        self.token = secrets.token_urlsafe(24)
        self.url = f"http://{LOOPBACK}:{self.port}/?token={self.token}"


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
