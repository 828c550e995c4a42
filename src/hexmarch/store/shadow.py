"""A private copy of an open campaign, for the day that another program overwrites the file."""

from collections.abc import Iterator

from hexmarch.store.file import CampaignFile
from hexmarch.store.scratch import ScratchCopy

_CHANGED = "FROM rows WHERE revision > ?"


class Shadow(ScratchCopy):
    """After the first copy, following a write costs only as much as that write changed."""

    @property
    def revision(self) -> int:
        return int(self.one("SELECT revision FROM head"))

    def follow(self, file: CampaignFile) -> None:
        """Inside a transaction of each. The file must descend from what this holds."""
        since = self.head.revision
        self._put(file, "rows", f"SELECT * {_CHANGED}", since)
        self._put(file, "writes", "SELECT * FROM writes WHERE revision > ?", since)
        if file.head.held == self.head.held:
            held = f"SELECT * FROM held WHERE (book, key) IN (SELECT book, key {_CHANGED})"
            self._put(file, "held", held, since)
        else:
            self._put_all(file, "held")
        self._put_all(file, "save_points")
        self.take_attachments(file)
        if file.head.ordered != self.head.ordered:
            self._follow_history(file)
        self.head = file.head

    def _follow_history(self, file: CampaignFile) -> None:
        last, stood = self.last_order(), self.head.latest
        # An order that waited for an answer is replaced, perhaps under the same number.
        fresh = {stood, *range(last, file.last_order() + 1)} - {1}
        relinked = {copy.parent_of(id) for id in fresh for copy in (self, file)}
        relinked |= set(self._between(file, stood, file.head.latest))
        for id in fresh:
            self.database.execute("DELETE FROM orders WHERE id = ?", (id,))
            self._put(file, "orders", "SELECT * FROM orders WHERE id = ?", id)
        for id in relinked:
            following = file.one("SELECT next FROM orders WHERE id = ?", id)
            self.database.execute(
                "UPDATE orders SET next = ?1 WHERE id = ?2 AND next IS NOT ?1", (following, id)
            )

    def _between(self, file: CampaignFile, stood: int, stands: int) -> Iterator[int]:
        """The orders passed on the way from one place in the history to another."""
        while stood != stands:
            if stood > stands:
                yield (stood := self.parent_of(stood))
            else:
                yield (stands := file.parent_of(stands))

    def _put_all(self, file: CampaignFile, table: str) -> None:
        self.database.execute(f"DELETE FROM {table}")
        self._put(file, table, f"SELECT * FROM {table}")

    def _put(self, file: CampaignFile, table: str, query: str, *values: object) -> None:
        found = file.database.execute(query, values)
        marks = ", ".join("?" * len(found.description))
        self.database.executemany(f"INSERT OR REPLACE INTO {table} VALUES ({marks})", found)
