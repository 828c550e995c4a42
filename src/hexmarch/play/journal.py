"""The story so far. The GM and the players each have their own, written separately."""

import msgspec

from hexmarch.books import Books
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


class Journal:
    def __init__(self, books: Books, name: str) -> None:
        self.entries = books.ledger(name, int, Entry)
        self._length = books.cell(f"{name} length", int, int)

    def __len__(self) -> int:
        return self._length.value

    def is_sound(self) -> bool:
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
