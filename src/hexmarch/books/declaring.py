"""Declaring a book, and opening it among a campaign's others."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Generic, Literal, Protocol, TypeVar

import msgspec

from hexmarch.books.cells import Cell
from hexmarch.books.ledgers import Ledger
from hexmarch.books.shelves import Change, MemoryShelf, Shelf
from hexmarch.books.texts import decode_hook, to_json
from hexmarch.errors import CampaignFileError

K = TypeVar("K")
V = TypeVar("V")

ASIDE = "aside: "
"""Begins the name of a book that is no part of the game, so is never undone or held."""
_WORLD = -1
"""In place of a party's number, for the books that are no party's."""


class Books:
    """All the ledgers and cells of one campaign. Asking twice for a name gives the same one.

    Where each party has a book of its own, these are the books of the one numbered `party`.
    """

    def __init__(self, shelf: Shelf | None = None, party: int = 0) -> None:
        self.party = party
        self._shelf = shelf or MemoryShelf()
        self._open: dict[str, Any] = {}
        """Each a `Ledger` or a `Cell`."""
        self._by_party: dict[int, list[Any]] = {}
        self._in_hand = {_WORLD, 0, party}
        self._the_first_partys: set[str] = set()
        """These have bare names, as the world's do."""
        self.declared: dict[Book, Any] = {}
        """What each declaration's `of` has given, since the rules ask again at every step."""

    def of_party(self, party: int) -> "Books":
        """The same books as another party sees them. A change made through one is in both."""
        theirs = Books(self._shelf, party)
        theirs._open, theirs._by_party, theirs._in_hand = self._open, self._by_party, self._in_hand
        theirs._the_first_partys = self._the_first_partys
        theirs.take_in_hand()
        return theirs

    def take_in_hand(self) -> None:
        """Changes are looked for only in the world's books, and those of the parties in hand."""
        self._in_hand.add(self.party)

    def put_parties_down(self) -> None:
        """Before an order, so that it pays nothing for the parties that it leaves alone."""
        self._in_hand &= {_WORLD}

    def _add(self, name: str, book: object) -> None:
        self._open[name] = book
        whose = bare_name(name)[1] or (0 if name in self._the_first_partys else _WORLD)
        self._by_party.setdefault(whose, []).append(book)

    def _those_in_hand(self) -> list[Any]:
        return [book for party in sorted(self._in_hand) for book in self._by_party.get(party, ())]

    def name_of(self, book: "Book") -> str:
        """What a book is saved as. The first party's have their bare names.

        Another's begin with its number, so its rows lie together and an order writes few pages.
        """
        if book.scope in PARTY_SCOPES:
            if self.party:
                aside = ASIDE if book.name.startswith(ASIDE) else ""
                return f"{aside}party {self.party}: {book.name.removeprefix(aside)}"
            self._the_first_partys.add(book.name)
        return book.name

    def ledger(self, name: str, key_type: type[K], value_type: type[V]) -> Ledger[K, V]:
        if name not in self._open:
            self._add(name, Ledger(self._shelf, name, key_type, value_type))
        ledger: Ledger[K, V] = self._open[name]
        return ledger

    def cell(self, name: str, kind: type[V], default: Callable[[], V] | None = None) -> Cell[V]:
        if name not in self._open:
            self._add(name, Cell(self._shelf, name, kind, default))
        cell: Cell[V] = self._open[name]
        return cell

    def own_cell(self, name: str, make: Callable[[Shelf], Cell[V]]) -> Cell[V]:
        """A cell that has its own way of using the shelf."""
        if name not in self._open:
            self._add(name, make(self._shelf))
        cell: Cell[V] = self._open[name]
        return cell

    def copied(self) -> MemoryShelf:
        """A shelf of all that books with no file behind them now hold."""
        assert isinstance(self._shelf, MemoryShelf)
        return self._shelf.changed(self.changes())

    def changes(self) -> list[Change]:
        """What differs from the shelf."""
        return [change for book in self._those_in_hand() for change in book.changes()]

    def require_readable(self, changes: Iterable[Change]) -> None:
        """A value is held to its type's limits only as it is read, which would be too late."""
        copies = {x.name for x in self._those_in_hand() if isinstance(x, Ledger) and x.is_a_copy}
        for change in (one for one in changes if one.book not in copies):
            try:
                self._open[change.book].read_back(change)
            except msgspec.DecodeError as error:
                raise CampaignFileError(
                    f"That is more than a campaign can hold in its {change.book}. "
                    "Nothing has changed."
                ) from error

    def settle(self) -> None:
        """The shelf now holds the changes."""
        for book in self._those_in_hand():
            book.settle()

    def discard(self) -> None:
        """Go back to what the shelf holds."""
        for book in self._those_in_hand():
            book.discard()

    def reload(self, rows: Iterable[tuple[str, str]]) -> None:
        """Somebody else changed these rows on the shelf."""
        for name, key in rows:
            if name in self._open:
                self._open[name].reload(key)


Scope = Literal["world", "party", "aside", "party aside"]
"""Whose a book is: the world's or each party's. One that is aside is no part of the game."""
PARTY_SCOPES = ("party", "party aside")
_OF_A_PARTY = re.compile(f"({ASIDE}|)party ([0-9]{{1,8}}): (.+)")


@lru_cache(maxsize=4096)
def bare_name(saved_as: str) -> tuple[str, int]:
    """The reverse of `Books.name_of`: a book's own name, and its party. The world's give 0."""
    found = _OF_A_PARTY.fullmatch(saved_as)
    return (found[1] + found[3], int(found[2])) if found else (saved_as, 0)


class HasBooks(Protocol):
    """A game, or a world."""

    @property
    def books(self) -> Books: ...


class LedgerBook(Generic[K, V]):
    """Declares a saved book of many rows. What it `holds` is for the manual's table of books."""

    def __init__(
        self, name: str, key_type: type[K], value_type: type[V], *, scope: Scope, holds: str
    ) -> None:
        self.name = ASIDE + name if scope.endswith("aside") else name
        self.key_type, self.value_type = key_type, value_type
        self.scope, self.holds = scope, holds

    def of(self, owner: HasBooks) -> Ledger[K, V]:
        books = owner.books
        ledger: Ledger[K, V] | None = books.declared.get(self)
        if ledger is None:
            name = books.name_of(self)
            ledger = books.declared[self] = books.ledger(name, self.key_type, self.value_type)
        return ledger

    def copy(self, source: HasBooks, to: HasBooks) -> None:
        """From one party to another, which has none of it yet."""
        self.of(to).fill_from(self.of(source))

    def read_all(self, owner: HasBooks) -> None:
        """This fails if any row is damaged."""
        for _ in self.of(owner).scan():
            pass


class CellBook(Generic[V]):
    """Declares a saved book of one value. With no `default`, every campaign must have it."""

    def __init__(
        self,
        name: str,
        value_type: type[V],
        default: Callable[[], V] | None = None,
        *,
        scope: Scope,
        holds: str,
    ) -> None:
        self.name = ASIDE + name if scope.endswith("aside") else name
        self.value_type, self.default = value_type, default
        self.scope, self.holds = scope, holds

    def of(self, owner: HasBooks) -> Cell[V]:
        books = owner.books
        cell: Cell[V] | None = books.declared.get(self)
        if cell is None:
            name = books.name_of(self)
            cell = books.declared[self] = books.cell(name, self.value_type, self.default)
        return cell

    def copy(self, source: HasBooks, to: HasBooks) -> None:
        """From one party to another."""
        text = to_json(self.of(source).value)
        self.of(to).value = msgspec.json.decode(text, type=self.value_type, dec_hook=decode_hook)

    def read_all(self, owner: HasBooks) -> None:
        """This fails if the value is damaged."""
        _ = self.of(owner).value


Book = LedgerBook[Any, Any] | CellBook[Any]
