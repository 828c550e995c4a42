"""Who may reach the player screen, and from where."""

import asyncio
import logging
from functools import cached_property

from litestar import Litestar, Response, Router
from litestar.di import Provide
from litestar.types import ASGIApp, Receive, Scope, Send

from hexmarch import limits
from hexmarch.errors import CampaignFileError, ForbiddenError, InputError
from hexmarch.web import plumbing
from hexmarch.web.guard import Gate, is_loopback
from hexmarch.web.listeners import Listener
from hexmarch.web.pages import assets, is_asset
from hexmarch.web.players import network, routes
from hexmarch.web.players.broadcast import Broadcast
from hexmarch.web.players.gate import NOT_HERE, TOO_MUCH, players_gate
from hexmarch.web.players.internet import Internet, joining
from hexmarch.web.players.keys import Keys
from hexmarch.web.players.throttle import Throttle
from hexmarch.web.players.viewing import their_campaign
from hexmarch.web.refusal_page import turn_away
from hexmarch.web.sockets import LOOPBACK, bind
from hexmarch.web.subjects import from_each_subject
from hexmarch.web.table import Table


def link_for(token: str) -> str:
    return f"/play?token={token}"


class PlayerSide:
    """It answers on loopback always, and on the local network or the internet when asked to."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.keys = table.service(Keys)
        self.broadcast = table.service(Broadcast)
        self.internet = Internet(table, lambda: self._routes)
        self.address: str | None = None
        """Where it is shared, if it is."""
        self._listener: Listener | None = None
        self._broadcasting: asyncio.Task[None] | None = None
        self._changing = asyncio.Lock()
        self._throttle = Throttle(limits.PLAYER_REQUESTS_A_SECOND)

    @cached_property
    def _routes(self) -> Litestar:
        """Built for the first player, so that the GM's screen does not wait for it."""
        return player_app(self._table)

    @cached_property
    def _gate(self) -> Gate:
        return players_gate(
            self._table,
            self._routes,
            admits_host=lambda host: is_loopback(host) or host == self.address,
        )

    async def app(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, (caller, _) = scope["path"], scope["client"] or ("", 0)
        door: ASGIApp = self._gate
        if path.split("/")[1:2] == ["play"]:
            if not self._throttle.admits(caller):
                door = turn_away(scope, 429, TOO_MUCH)
        elif not is_asset(path):
            door = turn_away(scope, 403, NOT_HERE)
        await door(scope, receive, send)

    def url_with(self, token: str, *, nearby: bool = False) -> str:
        """By way of the internet while that is open, unless it is for somebody `nearby`."""
        public = self.internet.address
        if public and not nearby:
            return joining.link(public, token)
        return f"http://{self.address or LOOPBACK}:{self._table.port}{link_for(token)}"

    async def start(self, *, share: bool) -> None:
        if share:
            try:
                await self.share()
            except ForbiddenError as offline:
                logging.getLogger(__name__).warning("%s", offline)
        self._broadcasting = asyncio.create_task(self.broadcast.run())

    async def stop(self) -> None:
        await asyncio.gather(self.stop_sharing(), self.internet.close())
        if self._broadcasting:
            self._broadcasting.cancel()

    async def share(self, address: str | None = None) -> None:
        """Open the player screen to the local network.

        Unless told an address, it stays where it is if it still can, or else takes the likeliest.
        """
        addresses = network.lan_addresses()
        if not addresses:
            raise ForbiddenError("This computer is on no network, so there is nowhere to share.")
        if address not in (None, *addresses):
            raise InputError("That is not one of this computer's addresses.")
        async with self._changing:
            address = address or next(x for x in (self.address, *addresses) if x in addresses)
            if address != self.address:
                listener = Listener(self.app, bind(address, self._table.port))
                await self._hang_up()
                self._listener, self.address = listener, address

    async def stop_sharing(self) -> None:
        """Screens on the network are cut off at once."""
        async with self._changing:
            await self._hang_up()

    async def _hang_up(self) -> None:
        listener, self._listener, self.address = self._listener, None, None
        if listener:
            await listener.close()


def _unavailable(_request: object, _: Exception) -> Response[dict[str, str]]:
    """The error's own message would tell the players the file's name."""
    return Response({"error": "The campaign cannot be reached just now."}, status_code=409)


def player_app(table: Table) -> Litestar:
    handlers = [*assets, *from_each_subject(routes, "routes")]
    return plumbing.litestar(
        [
            Router(
                "/", route_handlers=handlers, exception_handlers={CampaignFileError: _unavailable}
            )
        ],
        # No route here can reach any party but that of the screen which asks.
        dependencies=table.dependencies
        | {"campaign": Provide(their_campaign, sync_to_thread=True)},
    )
