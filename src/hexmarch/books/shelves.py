"""Where saved rows come from, and what a change to one is."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol


class Change(NamedTuple):
    """One row, before and after, as JSON. `None` is no row."""

    book: str
    key: str
    before: str | None
    after: str | None


Index = tuple[list[tuple[bytes, bytes]], set[str]]
"""The saved parts of a book's index, and the keys of the rows that they are behind on."""


class Shelf(Protocol):
    """Where saved rows come from."""

    def row(self, book: str, key: str) -> str | None: ...

    def rows(self, book: str) -> Iterable[tuple[str, str]]: ...

    def rows_among(self, book: str, keys: list[str]) -> dict[str, str]:
        """Those of these keys that have a row, with their values."""
        return {key: text for key in keys if (text := self.row(book, key)) is not None}

    def joined(self, book: str) -> tuple[str, str]:
        """All its keys, and all its values in the same order, with commas between."""

    def index(self, book: str, column: str | None) -> Index: ...


def joined(rows: dict[str, str]) -> tuple[str, str]:
    """`Shelf.joined`, for rows in hand."""
    return ",".join(rows), ",".join(rows.values())


class MemoryShelf(Shelf):
    """Rows with no file behind them."""

    def __init__(self, rows: Iterable[tuple[str, str, str]] = ()) -> None:
        self._books: dict[str, dict[str, str]] = {}
        for book, key, value in rows:
            self._books.setdefault(book, {})[key] = value

    def row(self, book: str, key: str) -> str | None:
        return self._books.get(book, {}).get(key)

    def rows(self, book: str) -> Iterable[tuple[str, str]]:
        return self._books.get(book, {}).items()

    def joined(self, book: str) -> tuple[str, str]:
        return joined(self._books.get(book, {}))

    def index(self, book: str, column: str | None) -> Index:
        return [], set(self._books.get(book, ()))

    def __iter__(self) -> Iterator[tuple[str, str, str]]:
        """In order of book and key, which is the quickest to save."""
        books = sorted(self._books.items())
        return ((book, key, rows[key]) for book, rows in books for key in sorted(rows))

    def count(self) -> int:
        return sum(map(len, self._books.values()))

    def book(self, name: str) -> dict[str, str]:
        """Its rows, to write in."""
        return self._books.setdefault(name, {})

    def changed(self, changes: Iterable[Change]) -> "MemoryShelf":
        """A copy, with these changes made."""
        copy = MemoryShelf()
        copy._books = {book: dict(rows) for book, rows in self._books.items()}
        for book, key, _, after in changes:
            if after is None:
                copy.book(book).pop(key, None)
            else:
                copy.book(book)[key] = after
        return copy
