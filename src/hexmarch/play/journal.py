"""The story so far. The GM and the players each have their own, written separately."""

from collections.abc import Callable
from itertools import chain, islice

import msgspec
from msgspec.structs import replace

from hexmarch.batches import batched
from hexmarch.books import CellBook, HasBooks, LedgerBook, Scope
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.rules import Reason

WRITTEN = "written"
"""The kind of a line that the GM wrote herself, in Markdown."""
RETOLD = "retold"
"""The kind of a line that a party has from one that joined it."""
_PREP = "edit"
_STRUCK = "struck"
_LINES_AT_ONCE = 200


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
    party: int = 0
    """In the GM's journal, the number of the party that it is about."""
    shared_as: int | None = None
    """Of a line that the GM wrote for everyone, in her journal: its number in the players'."""
    markdown: str = ""
    """Of such a line in the players' journal, whose `text` is plain: how it is set, if at all."""


def as_read(entry: Entry) -> str:
    """An entry of the GM's journal in plain words, since a line of her own is Markdown."""
    if entry.kind != WRITTEN:
        return entry.text
    from hexmarch.world.notes.tree import plain_words

    return plain_words(entry.text)


Lines = Callable[[int, Entry], bool]
"""Whether an entry, with its number, is one of those that are wanted."""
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

    def strike(self, number: int) -> None:
        """Take an entry out. It leaves a blank, so that no other is renumbered."""
        if entry := self.entries.get(number):
            self.entries[number] = replace(entry, kind=_STRUCK, text="", shared_as=None)

    def page(
        self,
        *,
        before: int | None = None,
        since: int = 0,
        limit: int | None = 50,
        prep: bool = True,
        only: Lines | None = None,
    ) -> list[tuple[int, Entry]]:
        """The last `limit` entries that are numbered below `before`, oldest first.

        Without `prep`, it leaves out the GM's edits, which are no part of the story.
        """
        end = len(self) if before is None else min(before, len(self))
        if limit is None and end - since == len(self):
            self.entries.items()  # All at once is quicker than one by one.
        numbers = range(end - 1, since - 1, -1)
        most = len(numbers) if limit is None else max(min(limit, len(numbers)), 0)
        left_out = (_STRUCK,) if prep else (_STRUCK, _PREP)
        batches = batched(numbers, min(most or 1, _LINES_AT_ONCE))
        found = chain.from_iterable(map(self.entries.among, batches))
        kept = (line for line in found if line[1].kind not in left_out)
        wanted = (line for line in kept if only(*line)) if only else kept
        return list(islice(wanted, most))[::-1]

    def whole(self, *, prep: bool = True) -> list[Entry]:
        return [entry for _, entry in self.page(limit=None, prep=prep)]
