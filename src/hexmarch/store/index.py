"""Where a campaign file keeps its index: of the words in its texts, and of its roads and rivers.

The index follows from the rows, and is no part of the game: undo, dumps and a held screen pass it
by. A file has its table only once there is enough in it to need one.
"""

import sqlite3
from collections.abc import Iterable

TABLE = (
    "CREATE TABLE word_index (id INTEGER PRIMARY KEY, book TEXT NOT NULL,"
    " revision INTEGER NOT NULL, contents BLOB, links BLOB, words BLOB)"
)
_ROWS_BEHIND = 400
_BYTES_BEHIND = 120_000
"""So much is indexed in a few milliseconds, whether by an order or by a search."""
_ORDERS_UNCHECKED = 8
_MARK = 0
"""The id of the row that says up to which revision all is indexed."""


def _reached(database: sqlite3.Connection) -> int:
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'word_index'").fetchone():
        return 0
    mark = database.execute("SELECT revision FROM word_index WHERE id = ?", (_MARK,)).fetchone()
    return int(mark[0]) if mark and isinstance(mark[0], int) else 0


def is_behind(database: sqlite3.Connection) -> bool:
    return _is_much(database, _reached(database), 1)


def may_be_behind(database: sqlite3.Connection, since: int, order: int) -> bool:
    """Far quicker than `is_behind`. It is true after a large write, and now and then."""
    return not order % _ORDERS_UNCHECKED or _is_much(database, since, _ORDERS_UNCHECKED)


def _is_much(database: sqlite3.Connection, since: int, times: int) -> bool:
    """Whether so many `times` what has been written since that revision is worth indexing."""
    rows, size = database.execute(
        "SELECT count(*), total(length(CAST(value AS BLOB)))"
        " FROM (SELECT value FROM rows WHERE revision > ? LIMIT ?)",
        (since, _ROWS_BEHIND),
    ).fetchone()
    return bool(rows * times >= _ROWS_BEHIND or size * times >= _BYTES_BEHIND)


def later_books(database: sqlite3.Connection) -> set[str]:
    """Those that have been written in since the index was last added to."""
    query = "SELECT DISTINCT book FROM rows INDEXED BY rows_by_revision WHERE revision > ?"
    return {book for (book,) in database.execute(query, (_reached(database),))}


def later_rows(database: sqlite3.Connection, book: str) -> Iterable[tuple[str, str | None]]:
    """Those written since the index was last added to. One that is gone has no value."""
    return _select_later(database, "key, value", book)


def later_count(database: sqlite3.Connection, book: str) -> int:
    return int(_select_later(database, "count(*)", book).fetchone()[0])


def _select_later(database: sqlite3.Connection, columns: str, book: str) -> sqlite3.Cursor:
    if reached := _reached(database):
        query = f"SELECT {columns} FROM rows INDEXED BY rows_by_revision"
        return database.execute(f"{query} WHERE revision > ? AND book = ?", (reached, book))
    return database.execute(f"SELECT {columns} FROM rows WHERE book = ?", (book,))


def parts(database: sqlite3.Connection, book: str, column: str | None) -> list[tuple[bytes, bytes]]:
    """Oldest first: the contents of each, and one of its other columns."""
    if not _reached(database):
        return []
    query = f"SELECT contents, {column or 'NULL'} FROM word_index WHERE book = ? ORDER BY id"
    return database.execute(query, (book,)).fetchall()


def has_parts(database: sqlite3.Connection, book: str) -> bool:
    query = "SELECT 1 FROM word_index WHERE book = ?"
    return bool(_reached(database) and database.execute(query, (book,)).fetchone())


def add(
    database: sqlite3.Connection, revision: int, new: Iterable[tuple[str, bytes, bytes, bytes]]
) -> None:
    """The parts for all of `later_rows`, each after its book's name. Call it last in a write."""
    database.execute(TABLE.replace("TABLE", "TABLE IF NOT EXISTS"))
    for book, *part in new:
        # A merge, undone and redone, writes the very same rows again.
        database.execute("DELETE FROM word_index WHERE book = ? AND contents = ?", (book, part[0]))
        values = (book, revision, *part)
        database.execute("INSERT INTO word_index VALUES (NULL, ?, ?, ?, ?, ?)", values)
    mark = "INSERT OR REPLACE INTO word_index (id, book, revision) VALUES (?, '', ?)"
    database.execute(mark, (_MARK, revision))
