"""One reading of the campaign, sent to every player's screen alike."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

from hexmarch.campaign import Campaign
from hexmarch.campaign.player_screen import PlayerScreen
from hexmarch.campaign.players import new_token
from hexmarch.errors import HexmarchError
from hexmarch.web.table import Table

_BACKLOG = 200
"""A screen that falls this far behind is let go, and starts afresh when it comes back."""


class Broadcast:
    """It sends no event ids, counts or heartbeats, since those could betray a secret change."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._screen = PlayerScreen()
        self._turn = asyncio.Lock()
        self._listeners: dict[asyncio.Queue[bytes | None], str] = {}
        self._key: tuple[Campaign | None, str] = None, new_token()
        self._reading_key = threading.Lock()

    @property
    def screens(self) -> int:
        return len(self._listeners)

    @property
    def last_token(self) -> str:
        """The token as it was last read, without reading the file."""
        return self._key[1]

    def token(self) -> str:
        """The open campaign's token. It is cached, so that no request waits on the file."""
        campaign, token = self._key
        return token if campaign is self._campaign() else self.read_key()[1]

    def read_key(self) -> tuple[Campaign | None, str]:
        with self._reading_key:
            campaign, old = self._campaign(), self._key
            # A campaign that cannot be written to makes do with a token of this server's own.
            token = old[1] if campaign is old[0] else new_token()
            with suppress(HexmarchError):
                token = campaign.players.token() if campaign else token
            self._key = campaign, token
            if self._key != old:
                self._table.touch()
            return self._key

    def _campaign(self) -> Campaign | None:
        return self._table.campaign if self._table.is_open else None

    async def run(self) -> None:
        async for _ in self._table.changes():
            async with self._turn:
                await self._catch_up(wanted=bool(self._listeners))
        for listener in self._listeners:
            listener.put_nowait(None)

    async def messages(self) -> AsyncIterator[bytes]:
        """Everything, and then each change, until the token is replaced."""
        listener: asyncio.Queue[bytes | None] = asyncio.Queue()
        token = self.token()
        async with self._turn:
            if await self._catch_up(wanted=True) != token:
                return
            listener.put_nowait(self._screen.whole())
            self._listeners[listener] = token
        self._table.touch()
        try:
            while message := await listener.get():
                yield message
        finally:
            self._listeners.pop(listener, None)
            self._table.touch()

    async def _catch_up(self, *, wanted: bool) -> str | None:
        """Tell the listeners what is new. Returns the token, if the screen is now up to date."""
        token, news, sound = await asyncio.to_thread(self._read, wanted)
        for listener, admitted_by in list(self._listeners.items()):
            if admitted_by != token or listener.qsize() > _BACKLOG:
                del self._listeners[listener]
                listener.put_nowait(None)
            elif news:
                listener.put_nowait(news)
        return token if sound else None

    def _read(self, wanted: bool) -> tuple[str, bytes | None, bool]:
        campaign, token = self.read_key()
        try:
            if campaign and wanted:
                return token, self._screen.catch_up(campaign.session), True
        except HexmarchError:
            pass  # Only the GM is told of trouble with the file. The players keep their view.
        except Exception:
            # One bad reading must not end the broadcast: an undo may put it right.
            logging.getLogger(__name__).exception("The players' view could not be built")
        return token, None, False
