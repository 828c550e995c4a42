"""Opening and closing the way in from the internet, and remembering how it was set up."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from litestar.types import ASGIApp

from hexmarch.errors import ForbiddenError, HexmarchError, InputError
from hexmarch.store.folders import data_folder
from hexmarch.store.whole_files import written_whole
from hexmarch.web.players.internet.door import PublicDoor
from hexmarch.web.players.internet.listener import PublicListener
from hexmarch.web.players.internet.reach import Reach, find_reach
from hexmarch.web.public_address import PublicAddress
from hexmarch.web.sockets import LOOPBACK, bind
from hexmarch.web.table import Table

USUAL_PORT = 8467


class Setup(NamedTuple):
    address: PublicAddress
    port: int
    """On loopback, where the proxy finds the players' listener."""

    @classmethod
    def read(cls, url: str, port: int | None = None) -> Self:
        return cls(PublicAddress.read(url), port or USUAL_PORT)


class Internet:
    """It is closed whenever the program starts, unless the command says otherwise."""

    def __init__(self, table: Table, player_app: Callable[[], ASGIApp]) -> None:
        self._table = table
        self._player_app = player_app
        self.setup = _remembered()
        """As it is, or as it last was on this computer. No campaign file has a say in it."""
        self.reach: Reach | None = None
        """What the last check found, since it was opened."""
        self._open: tuple[PublicDoor, PublicListener] | None = None
        self._changing = asyncio.Lock()

    @property
    def address(self) -> PublicAddress | None:
        """While it is open."""
        return self._open[0].address if self._open else None

    async def open(self, setup: Setup) -> None:
        """If that is refused, whatever was open stays so."""
        if setup.port == self._table.port:
            raise InputError(f"“Player port” cannot be {setup.port}, which is the GM's own port.")
        async with self._changing:
            if self._open and self.setup and self.setup.port == setup.port:
                if self.setup == setup:
                    return
                await self._hang_up()
            bound = bind(LOOPBACK, setup.port)
            await self._hang_up()
            door = PublicDoor(self._table, self._player_app(), setup.address)
            self._open, self.setup = (door, PublicListener(door, bound)), setup
            await asyncio.to_thread(_remember, setup)

    async def close(self) -> None:
        """Screens on the internet are cut off at once."""
        async with self._changing:
            await self._hang_up()

    async def check(self) -> None:
        """Find out whether the public address leads here. Nothing else calls out from here."""
        if not (opened := self._open):
            raise ForbiddenError("The player screen is not open to the internet.")
        door, listener = opened
        with door.challenges.one() as challenge:
            reach = await find_reach(door.address, listener.port, challenge)
        if self._open is opened:
            self.reach = reach

    async def _hang_up(self) -> None:
        opened, self._open, self.reach = self._open, None, None
        if opened:
            door, listener = opened
            door.lines.close()
            await listener.close()


class _Kept(msgspec.Struct):
    url: str
    port: int


def _file() -> Path:
    return data_folder() / "public-address.json"


def _remembered() -> Setup | None:
    try:
        kept = msgspec.json.decode(_file().read_bytes(), type=_Kept)
        return Setup.read(kept.url, kept.port)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def _remember(setup: Setup) -> None:
    """It only saves typing, so failing to write it keeps nobody out."""
    with suppress(OSError, HexmarchError):
        _file().parent.mkdir(parents=True, exist_ok=True)
        with written_whole(_file(), replace=True) as draft:
            draft.write_bytes(msgspec.json.encode(_Kept(setup.address.url, setup.port)))
