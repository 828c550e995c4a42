"""One server on loopback, with a door for the GM and a door for the players."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from importlib import import_module
from typing import NamedTuple

from litestar.types import Receive, Scope, Send

from hexmarch.campaign import Campaign
from hexmarch.campaign.catalogue import any_order
from hexmarch.web import home
from hexmarch.web.gm import gm_side
from hexmarch.web.guard import Gate
from hexmarch.web.listeners import Listener
from hexmarch.web.pages import is_asset
from hexmarch.web.players import PlayerSide
from hexmarch.web.players.internet import Setup
from hexmarch.web.sockets import GmLink
from hexmarch.web.table import Table

_OPENING_SECONDS = 1


class Links(NamedTuple):
    """Each carries its own token."""

    gm_url: str
    player_url: str


class Server:
    """It closes its campaign, and the socket of its link."""

    def __init__(
        self,
        campaign: Campaign | None,
        link: GmLink,
        *,
        share: bool = False,
        internet: Setup | None = None,
    ) -> None:
        self._campaign = campaign
        self._link = link
        self._share = share
        self._internet = internet
        # The loop that Windows would choose stops listening when a caller hangs up too soon.
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._stopping = asyncio.Event()

    def run(self, ready: Callable[[Links], object]) -> None:
        """Serve until `stop`. `ready` is called once the links work."""
        with self._link.socket, self._runner as runner:
            runner.run(self._serve(ready))

    def stop(self) -> None:
        """Safe to call from another thread or a signal handler, once it is running."""
        self._runner.get_loop().call_soon_threadsafe(self._stopping.set)

    def stop_on_signals(self) -> None:
        """A second Ctrl-C does not wait for work that is under way."""

        def stop_once(number: int, _: object) -> None:
            signal.signal(number, signal.SIG_DFL)
            self.stop()

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop_once)
        # The terminal has been closed, unless the program was started so as to outlive it.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, stop_once)

    async def _serve(self, ready: Callable[[Links], object]) -> None:
        table = Table(self._link.port, self.stop)
        if self._campaign:
            home.remember(self._campaign.path)
            table.open(self._campaign)
        gm = Gate(gm_side(table), cookie="hexmarch-gm", tokens=lambda: {0: self._link.token})
        players = table.service(PlayerSide)

        async def doors(scope: Scope, receive: Receive, send: Send) -> None:
            path, is_gms = scope["path"], gm.knows(scope)
            scope.setdefault("state", {})["is_gms"] = is_gms
            for_players = path.split("/")[1:2] == ["play"] or (is_asset(path) and not is_gms)
            await (players.app if for_players else gm)(scope, receive, send)

        async with AsyncExitStack() as closing:
            closing.callback(table.open, None)
            await players.start(share=self._share)
            closing.push_async_callback(players.stop)
            if self._internet:
                await players.internet.open(self._internet)
            closing.push_async_callback(Listener(doors, self._link.socket).close)
            closing.callback(asyncio.create_task(table.watch()).cancel)
            closing.callback(table.close)
            closing.callback(asyncio.create_task(_load_ahead()).cancel)
            oldest_partys = players.url_with(players.keys.token(None))
            ready(Links(self._link.url, oldest_partys))
            await self._stopping.wait()


async def _load_ahead() -> None:
    """Once a screen has had its turn, so that the first order and route wait for no import."""
    await asyncio.sleep(_OPENING_SECONDS)
    await asyncio.to_thread(any_order)
    await asyncio.to_thread(import_module, "hexmarch.campaign.planning")
