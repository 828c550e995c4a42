"""The story so far. The GM and the players each have their own, written separately."""

import msgspec

from hexmarch.books import CellBook, HasBooks, LedgerBook, Scope
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.rules import Reason


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    at: Exact
    """Seconds since the campaign opened."""
    day: int
    time: str
    kind: str
    """One word, such as `travel`, `roll`, `camp`, `discovery`, `lost` or `edit`."""
    text: str
    hex: Hex
    """Where the party was; in the players' journal, where it believed it was."""
    reasons: tuple[Reason, ...] = ()
    seconds: Exact = 0
    """How long it took."""


JournalBooks = tuple[LedgerBook[int, Entry], CellBook[int]]


def _declared(name: str, scope: Scope, holds: str) -> JournalBooks:
    return (
        LedgerBook(name, int, Entry, scope=scope, holds=holds),
        CellBook(f"{name} length", int, int, scope=scope, holds="The count of those entries"),
    )


GM_JOURNAL = _declared("journal", "world", "The GM's entries")
PLAYERS_JOURNAL = _declared("players' journal", "party", "The players' entries")


class Journal:
    def __init__(self, game: HasBooks, books: JournalBooks) -> None:
        self.entries, self._length = books[0].of(game), books[1].of(game)

    def __len__(self) -> int:
        return self._length.value

    def has_last_entry(self) -> bool:
        return self._length.value - 1 in self.entries

    def write(self, entry: Entry) -> None:
        self.entries[len(self)] = entry
        self._length.value += 1

    def page(self, *, before: int | None = None, limit: int = 50) -> list[tuple[int, Entry]]:
        """The last `limit` entries that are numbered below `before`, oldest first."""
        end = len(self) if before is None else min(before, len(self))
        numbers = range(max(0, end - limit), end)
        return [(number, entry) for number in numbers if (entry := self.entries.get(number))]

    def whole(self) -> list[Entry]:
        return [entry for _, entry in sorted(self.entries.items(), key=lambda row: row[0])]
