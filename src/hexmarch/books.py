"""Everything that a campaign remembers, as rows that load lazily and know when they changed.

Rules read and write `Ledger`s and `Cell`s as plain values. What an order changed then falls out as
a list of `Change`s, so saving, undo, live updates and export are each written once, for all state.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from itertools import chain, islice, repeat
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

import msgspec

from hexmarch.batches import batched
from hexmarch.errors import CampaignFileError
from hexmarch.exact import Exact, parse_exact

K = TypeVar("K")
V = TypeVar("V")

ASIDE = "aside: "
"""Begins the name of a book that is no part of the game, so is never undone or held."""
_ROWS_AT_ONCE = 200
_WORLD = -1
"""In place of a party's number, for the books that are no party's."""


def encode_hook(value: object) -> object:
    """Write a fraction as `"2/3"`, which loses nothing."""
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else str(value)
    raise NotImplementedError(type(value))


def decode_hook(kind: object, value: object) -> object:
    """Read back what `encode_hook` wrote."""
    if kind is Exact:
        return parse_exact(value)
    raise NotImplementedError(kind)


_ENCODER = msgspec.json.Encoder(enc_hook=encode_hook, order="deterministic")


def to_json(value: object) -> str:
    """With sets and keys in order, so that the text never depends on a hash."""
    return _ENCODER.encode(value).decode()


def from_json(decoder: "msgspec.json.Decoder[V]", text: str, book: str) -> V:
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, TypeError, UnicodeError, RecursionError) as error:
        raise _damaged(book) from error


def _damaged(book: str) -> CampaignFileError:
    return CampaignFileError(f"The campaign is damaged, in its {book}.")


class Change(NamedTuple):
    """One row, before and after, as JSON. `None` is no row."""

    book: str
    key: str
    before: str | None
    after: str | None


Index = tuple[list[tuple[bytes, bytes]], set[str]]
"""The saved parts of a book's word index, and the keys of the rows that they are behind on."""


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


class Ledger(Generic[K, V]):
    """A sparse table of immutable values. To change one, put another in its place."""

    def __init__(self, shelf: Shelf, name: str, key_type: object, value_type: object) -> None:
        self.name = name
        self.edition = 0
        """Rises whenever any value may have changed, for caches to compare."""
        self._shelf = self._saved = shelf
        """The first is a copy in memory, from `fill_from` until that is saved."""
        self._types: tuple[Any, Any] = (key_type, value_type)
        self._values: dict[K, V | None] = {}
        self._before: dict[K, V | None] = {}
        self._whole = False

    @cached_property
    def _key_decoder(self) -> "msgspec.json.Decoder[K]":
        return msgspec.json.Decoder(self._types[0])

    @cached_property
    def _value_decoder(self) -> "msgspec.json.Decoder[V]":
        return msgspec.json.Decoder(self._types[1], dec_hook=decode_hook)

    def key(self, text: str) -> K:
        """The key that a `Change` names."""
        return from_json(self._key_decoder, text, self.name)

    def _load(self, key: str) -> V | None:
        return self.read(self._shelf.row(self.name, key))

    def get(self, key: K) -> V | None:
        if self._whole or key in self._values:
            return self._values.get(key)
        value = self._values[key] = self._load(to_json(key))
        return value

    def read_ahead(self, keys: Iterable[K]) -> None:
        """These will soon be asked for, and are far quicker read together."""
        wanted = {to_json(key): key for key in keys if not (self._whole or key in self._values)}
        texts = self._shelf.rows_among(self.name, list(wanted)) if wanted else {}
        self._values.update((key, self.read(texts.get(text))) for text, key in wanted.items())

    def __contains__(self, key: K) -> bool:
        return self.get(key) is not None

    def __setitem__(self, key: K, value: V | None) -> None:
        """Set a row, or remove it with `None`."""
        old = self.get(key)
        if old != value:
            self._before.setdefault(key, old)
            self._values[key] = value
            self.edition += 1

    def stock(self, rows: Iterable[tuple[K, V]]) -> None:
        """Fill a ledger that has no file and has never been read, in far less time and memory."""
        assert isinstance(self._shelf, MemoryShelf)
        assert not self._values
        assert not self._whole
        book = self._shelf.book(self.name)
        for batch in batched(rows, _ROWS_AT_ONCE):
            lines = _ENCODER.encode_lines(chain.from_iterable(batch)).decode().split("\n")
            book.update(zip(lines[:-1:2], lines[1::2], strict=True))

    def _texts(self) -> dict[str, str]:
        texts = dict(self._shelf.rows(self.name))
        for _, key, _, after in self._edits():
            if after is None:
                texts.pop(key, None)
            else:
                texts[key] = after
        return texts

    def fill_from(self, other: "Ledger[K, V]") -> None:
        """Make an empty ledger a copy of another, without reading the values."""
        self._shelf = MemoryShelf()
        self._shelf.book(self.name).update(other._texts())
        self._forget()

    @property
    def is_a_copy(self) -> bool:
        """Its rows are not yet saved, but have all been saved before in another ledger."""
        return self._shelf is not self._saved and not self._before

    def _forget(self) -> None:
        self._values, self._before, self._whole = {}, {}, False
        self.edition += 1

    def keys_unlike(self, other: "Ledger[K, V]") -> list[K]:
        """Of its rows that `other` lacks, or has otherwise. It reads no values."""
        return [self.key(key) for key, _ in sorted(self._texts().items() - other._texts().items())]

    def items(self) -> list[tuple[K, V]]:
        """Every row, in no fixed order. Unlike `get`, this costs as much as the ledger holds."""
        if not self._whole:
            for key, value in self._shelved():
                self._values.setdefault(key, value)
            self._whole = True
        return [(key, value) for key, value in self._values.items() if value is not None]

    def _shelved(self) -> Iterator[tuple[K, V]]:
        """Rows are read many at a time, which is three times as quick."""
        for batch in batched(self._shelf.rows(self.name), _ROWS_AT_ONCE):
            keys, values = zip(*batch, strict=True)
            try:
                yield from zip(
                    self._key_decoder.decode_lines("\n".join(keys)),
                    self._value_decoder.decode_lines("\n".join(values)),
                    strict=True,
                )
            except (msgspec.DecodeError, ValueError, TypeError, RecursionError) as error:
                raise _damaged(self.name) from error

    def is_short(self, rows: int) -> bool:
        """Whether it has about so many rows or fewer. That costs no more, however many it has."""
        if self._whole:
            return len(self._values) <= rows
        return not any(islice(self._shelf.rows(self.name), rows, None))

    def in_order(self: "Ledger[int, V]") -> dict[int, V]:
        """For a list that is kept as a row for each item, so that a change saves only that one."""
        return dict(sorted(self.items(), key=lambda row: row[0]))

    def append(self: "Ledger[int, V]", value: V) -> None:
        self[max(dict(self.items()), default=0) + 1] = value

    def scan(self) -> Iterator[tuple[K, V]]:
        """Like `items`, for one look at a huge ledger: it keeps none of the rows that it reads."""
        yield from [(key, value) for key, value in self._values.items() if value is not None]
        for key, value in () if self._whole else self._shelved():
            if key not in self._values:
                yield key, value

    def joined(self) -> tuple[str, str]:
        """The JSON of all keys and of all values, for a reader that wants no object for each."""
        return joined(self._texts()) if self._before else self._shelf.joined(self.name)

    def index(self, column: str | None) -> Index:
        parts, later = self._shelf.index(self.name, column)
        return parts, later.union(map(to_json, self._before))

    def read(self, text: str | None) -> V | None:
        """The value that a row's text stands for."""
        return None if text is None else from_json(self._value_decoder, text, self.name)

    def clear(self) -> None:
        for key in dict(self.items()):
            self[key] = None

    def changes(self) -> Iterable[Change]:
        if self._shelf is self._saved:
            return self._edits() if self._before else ()
        texts = self._texts()
        rows = zip(repeat(self.name), texts, repeat(None), texts.values())
        return map(partial(tuple.__new__, Change), rows)  # Far quicker than `Change(...)`.

    def _edits(self) -> Iterator[Change]:
        for key, before in self._before.items():
            after = self._values[key]
            if before != after:
                # The shelf's own text, since equal values need not be written alike.
                text = to_json(key)
                old = None if before is None else self._shelf.row(self.name, text)
                yield Change(self.name, text, old, None if after is None else to_json(after))

    def read_back(self, change: Change) -> None:
        self._key_decoder.decode(change.key)
        if change.after is not None:
            self._value_decoder.decode(change.after)

    def settle(self) -> None:
        self._shelf = self._saved
        self._before.clear()

    def discard(self) -> None:
        if self._shelf is not self._saved:
            self._shelf = self._saved
            self._forget()
        elif self._before:
            self._values.update(self._before)
            self._before.clear()
            self.edition += 1

    def reload(self, key: str) -> None:
        self._values[self.key(key)] = self._load(key)
        self.edition += 1


def _is_frozen(value: object) -> bool:
    if isinstance(value, msgspec.Struct):
        return value.__struct_config__.frozen
    return isinstance(value, (str, int, frozenset))


class Cell(Generic[V]):
    """One value. Unless it is frozen, it may be changed in place."""

    def __init__(self, shelf: Shelf, name: str, kind: Any, default: Callable[[], V] | None) -> None:
        self.name = name
        self._shelf = shelf
        self._kind = kind
        self._default = default
        self._saved: str | None = None
        self._opened_as: V | None = None

    @cached_property
    def _decoder(self) -> "msgspec.json.Decoder[V]":
        return msgspec.json.Decoder(self._kind, dec_hook=decode_hook)

    @cached_property
    def value(self) -> V:
        """Read or assign this. Do not keep it from one order to the next."""
        text = self._shelved()
        if text is not None:
            value = from_json(self._decoder, text, self.name)
        elif self._default is not None:
            value = self._default()
        else:
            raise CampaignFileError(f"The campaign is damaged: its {self.name} is missing.")
        self._take_as_saved(value)
        return value

    def _take_as_saved(self, value: V) -> None:
        """A frozen value cannot drift from what was opened, so its text can wait to be needed."""
        self._opened_as, self._saved = value, None if _is_frozen(value) else to_json(value)

    def _shelved(self) -> str | None:
        return self._shelf.row(self.name, "")

    def _differs(self) -> bool:
        return self._new_text() is not None

    def _new_text(self) -> str | None:
        """What it now holds, if that is not what was opened."""
        if "value" not in self.__dict__ or self._is_untouched():
            return None
        text, saved = to_json(self.value), self._saved
        if saved is None and self._opened_as is not None:
            saved = to_json(self._opened_as)
        return None if text == saved else text

    def _is_untouched(self) -> bool:
        return self._saved is None and self.value is self._opened_as is not None

    def changes(self) -> Iterable[Change]:
        if (after := self._new_text()) is None or (before := self._shelved()) == after:
            return ()
        return [Change(self.name, "", before, after)]

    def read_back(self, change: Change) -> None:
        self._decoder.decode(change.after or "")

    def settle(self) -> None:
        if "value" in self.__dict__ and not self._is_untouched():
            self._take_as_saved(self.value)

    def discard(self) -> None:
        if self._differs():
            self.reload("")

    def reload(self, key: str) -> None:
        self.__dict__.pop("value", None)
        self._opened_as = self._saved = None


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
        if self not in books.declared:
            books.declared[self] = books.ledger(books.name_of(self), self.key_type, self.value_type)
        ledger: Ledger[K, V] = books.declared[self]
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
        if self not in books.declared:
            books.declared[self] = books.cell(books.name_of(self), self.value_type, self.default)
        cell: Cell[V] = books.declared[self]
        return cell

    def copy(self, source: HasBooks, to: HasBooks) -> None:
        """From one party to another."""
        text = to_json(self.of(source).value)
        self.of(to).value = msgspec.json.decode(text, type=self.value_type, dec_hook=decode_hook)

    def read_all(self, owner: HasBooks) -> None:
        """This fails if the value is damaged."""
        _ = self.of(owner).value


Book = LedgerBook[Any, Any] | CellBook[Any]
