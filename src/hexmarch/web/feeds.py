"""What the GM's screen is sent: everything when it opens, then only what changes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from hexmarch.books import Ledger
from hexmarch.campaign import Campaign
from hexmarch.errors import HexmarchError
from hexmarch.play.game import Game
from hexmarch.web.plumbing import encode, own_fault
from hexmarch.web.table import Table


class Moment(NamedTuple):
    """The campaign, held still while a feed reads it."""

    game: Game
    campaign: Campaign
    table: Table


class Part(NamedTuple):
    """A small value, sent whole when it differs."""

    name: str
    build: Callable[[Moment], object]
    books: Collection[str] = ()
    """If given, it is rebuilt only when one of these has changed."""


class Rows(NamedTuple):
    """A ledger, mirrored row by row."""

    name: str
    ledger: Callable[[Game], Ledger[Any, Any]]
    only_changes: Callable[[Moment], bool] = lambda _: False
    """Whether the screen fetches for itself the rows that were there when it opened."""


Feed = Part | Rows


class Update(msgspec.Struct, omit_defaults=True):
    revision: int
    whole: bool = False
    """It replaces all that the screen held."""
    parts: dict[str, msgspec.Raw] = {}
    rows: dict[str, list[tuple[object, object]]] = {}


class Mirror:
    """Knows what one screen holds."""

    def __init__(self, table: Table, feeds: Sequence[Feed]) -> None:
        self._table = table
        self._feeds = feeds
        self._campaign: Campaign | None = None
        self._revision = 0
        self._parts: dict[str, bytes] = {}

    async def messages(self) -> AsyncIterator[bytes]:
        async for _ in self._table.changes():
            if message := await asyncio.to_thread(self._message):
                yield message

    def _message(self) -> bytes | None:
        try:
            update = self._update()
        except Exception as error:
            self._campaign = None
            trouble = str(error) if isinstance(error, HexmarchError) else own_fault(error)
            return encode({"trouble": trouble})
        return encode(update) if update else None

    def _update(self) -> Update | None:
        campaign = self._table.campaign
        with campaign.reading() as game:
            whole = campaign is not self._campaign
            changed = None if whole else campaign.changed_since(self._revision)
            update = Update(campaign.revision, whole=changed is None)
            if update.whole:
                self._parts.clear()
            moment = Moment(game, campaign, self._table)
            for feed in self._feeds:
                if isinstance(feed, Part):
                    self._add_part(update, feed, moment, changed)
                elif rows := _rows(feed, moment, changed):
                    update.rows[feed.name] = rows
        is_news = update.whole or update.parts or update.revision != self._revision
        self._campaign, self._revision = campaign, update.revision
        return update if is_news else None

    def _add_part(
        self, update: Update, part: Part, moment: Moment, changed: Collection[str] | None
    ) -> None:
        if changed is None or not part.books or any(book in changed for book in part.books):
            value = encode(part.build(moment))
            if value != self._parts.get(part.name):
                self._parts[part.name] = value
                update.parts[part.name] = msgspec.Raw(value)


def _rows(
    feed: Rows, moment: Moment, changed: Mapping[str, Collection[str]] | None
) -> list[tuple[object, object]]:
    ledger = feed.ledger(moment.game)
    if changed is None:
        return [] if feed.only_changes(moment) else list(ledger.scan())
    return [(key, ledger.get(key)) for key in map(ledger.key, changed.get(ledger.name, ()))]
