"""The players' door of a server, called in this process, so that a test knows when it is done."""

import asyncio
from contextlib import asynccontextmanager

import httpx

from hexmarch.web.players import PlayerSide
from hexmarch.web.table import Table

ORIGIN = "http://127.0.0.1:8466"


class Stream:
    """An open event stream. `sent` is every byte of it so far."""

    def __init__(self, door, link=None):
        self.sent = b""
        self._opened, self._closed = asyncio.Event(), asyncio.Event()
        cookie = "; ".join(f"{name}={value}" for name, value in door.client.cookies.items())
        scope = {
            "type": "http",
            "method": "GET",
            "scheme": "http",
            "path": "/play/events",
            "query_string": b"" if link is None else b"link=%d" % link,
            "headers": [(b"host", b"127.0.0.1:8466"), (b"cookie", cookie.encode())],
            "server": ("127.0.0.1", 8466),
            "client": ("127.0.0.1", 1),
        }
        self._task = asyncio.create_task(door.side.app(scope, self._receive, self._send))

    async def _receive(self):
        await self._closed.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message):
        self.sent += repr(message.get("headers", "")).encode() + message.get("body", b"")
        if b"data: " in self.sent:
            self._opened.set()

    async def opened(self):
        await asyncio.wait_for(self._opened.wait(), 30)
        return self

    async def close(self):
        self._closed.set()
        await self._task


class Door:
    """Make it inside an event loop."""

    def __init__(self):
        self.table = Table(8466)
        self.side = PlayerSide(self.table)
        transport = httpx.ASGITransport(self.side.app)
        self.client = httpx.AsyncClient(transport=transport, base_url=ORIGIN)
        self._seat = self._seats_stream = None

    @asynccontextmanager
    async def showing(self, campaign, party=None, *, seat=None):
        """Gives a stream that stays open throughout. Another does for the player at `seat`."""
        self.table.open(campaign)
        await self.client.get(self.side.url_with(self.side.keys.token(party)))
        stream = await Stream(self).opened()
        self._seat = seat and campaign.seats.of(seat).link
        if seat:
            await self.client.get(self.side.url_with(campaign.seats.token(seat)))
            self._seats_stream = await Stream(self, self._seat).opened()
        try:
            yield stream
        finally:
            await stream.close()
            if seat:
                await self._seats_stream.close()
            self.table.open(None)

    async def newcomer(self, link=None):
        """What a new connection is sent. By then, the older ones have had all their news."""
        stream = await Stream(self, link).opened()
        await stream.close()
        return stream.sent

    async def seats_news(self):
        """What a new screen on the seat is sent, and all that its first has been."""
        return self._seat and (await self.newcomer(self._seat), self._seats_stream.sent)

    async def ask_from_seat(self, path, body):
        return await self.ask("POST", f"{path}?link={self._seat}", body)

    async def ask(self, method, path, body=None):
        reply = await self.client.request(method, path, json=body)
        return reply.status_code, reply.headers.raw, reply.content
