"""What the players' screens hold, and the least that brings them up to date."""

from collections.abc import Mapping
from typing import Any

import msgspec

from hexmarch.campaign.session import Session
from hexmarch.exact import plain
from hexmarch.play.game import Game
from hexmarch.play.subject import Mirrored, Rows, Value
from hexmarch.play.subjects import players_sections

_encode = msgspec.json.Encoder(enc_hook=plain, order="deterministic").encode
_NOTHING = _encode(None)
_Table = dict[Any, bytes]
_Written = Mapping[str, list[str]]
"""The keys written since the last look, by book. In its place, `None` means that any may be."""


class PlayerScreen:
    """News is what differs in the bytes, so a change that only the GM can see makes none."""

    def __init__(self) -> None:
        self._session: Session | None = None
        self._revision = 0
        self._parts: _Table = {}
        self._rows: dict[str, _Table] = {}

    def whole(self) -> bytes:
        """All that a new screen is given. It does not depend on how things came to be so."""
        return _message(self._parts, self._rows)

    def catch_up(self, session: Session) -> bytes | None:
        """The parts and rows that differ, with `null` for each that is gone. `None` if none do."""
        parts: _Table = {}
        rows: dict[str, _Table] = {}
        with session.as_shown() as game:
            written = session.written_since(self._revision) if session is self._session else None
            for section in players_sections():
                if isinstance(section, Value):
                    parts[section.name] = _encode(section.build(game))
                else:
                    rows[section.name] = self._fresh_rows(section, game, written)
            self._session, self._revision = session, session.file.head.revision
        parts = _take_in(self._parts, parts)
        rows = {name: _take_in(self._rows.setdefault(name, {}), x) for name, x in rows.items()}
        return _message(parts, rows) if parts or any(rows.values()) else None

    def _fresh_rows(self, section: Rows | Mirrored, game: Game, written: _Written | None) -> _Table:
        """The rows that may have changed."""
        redo = written is None or any(book.name in written for book in section.books)
        rows: Mapping[Any, object]
        if isinstance(section, Rows):
            redo = redo or not section.books
            rows = section.build(game) if redo else {}
        else:
            ledger = section.ledger(game)
            keys = map(ledger.key, (written or {}).get(ledger.name, ()))
            found = ledger.items() if redo else [(key, ledger.get(key)) for key in keys]
            rows = {key: None if x is None else section.show(game, key, x) for key, x in found}
        gone = dict.fromkeys(self._rows.get(section.name, ()) if redo else (), _NOTHING)
        return gone | {key: _encode(row) for key, row in rows.items()}


def _take_in(held: _Table, fresh: _Table) -> _Table:
    """Bring `held` up to date, and give what that changed."""
    news = {key: value for key, value in fresh.items() if value != held.get(key, _NOTHING)}
    for key, value in news.items():
        if value == _NOTHING:
            del held[key]
        else:
            held[key] = value
    return news


def _message(parts: _Table, rows: Mapping[str, _Table]) -> bytes:
    return _encode(
        {
            "parts": {name: msgspec.Raw(value) for name, value in parts.items()},
            "rows": {
                name: [(key, msgspec.Raw(table[key])) for key in sorted(table)]
                for name, table in rows.items()
                if table
            },
        }
    )
