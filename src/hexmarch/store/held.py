"""What the players go on seeing while their screen is held."""

from collections.abc import Iterable

from hexmarch.books import Index, Shelf, joined
from hexmarch.store.file import CampaignFile


class HeldShelf(Shelf):
    """The rows as they were when the player screen was held."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file

    def row(self, book: str, key: str) -> str | None:
        query = "SELECT value FROM held WHERE book = ? AND key = ?"
        held = self._file.database.execute(query, (book, key)).fetchone()
        return held[0] if held else self._file.row(book, key)

    def rows(self, book: str) -> Iterable[tuple[str, str]]:
        held = self._file.database.execute("SELECT key, value FROM held WHERE book = ?", (book,))
        merged = dict(self._file.rows(book)) | dict(held)
        return [(key, value) for key, value in merged.items() if value is not None]

    def joined(self, book: str) -> tuple[str, str]:
        return joined(dict(self.rows(book)))

    def index(self, book: str, column: str | None) -> Index:
        parts, later = self._file.index(book, column)
        held = self._file.database.execute("SELECT key FROM held WHERE book = ?", (book,))
        return parts, later.union(key for (key,) in held)
