"""A book of many rows, each read only when it is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, islice, repeat
from typing import Any, Generic, TypeVar

import msgspec

from hexmarch.batches import batched
from hexmarch.books.shelves import Change, Index, MemoryShelf, Shelf, joined
from hexmarch.books.texts import ENCODER, damaged, decode_hook, from_json, to_json

K = TypeVar("K")
V = TypeVar("V")
_ROWS_AT_ONCE = 200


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
        if self._whole or not (unread := [key for key in keys if key not in self._values]):
            return
        wanted = dict(zip(ENCODER.encode_lines(unread).decode().split("\n"), unread, strict=False))
        found = self._shelf.rows_among(self.name, list(wanted))
        read = {wanted[key]: self.read(text) for key, text in found.items()}
        self._values |= dict.fromkeys(unread) | read

    def among(self, keys: Sequence[K]) -> list[tuple[K, V]]:
        """The rows that these keys have, in their order."""
        self.read_ahead(keys)
        return [(key, value) for key in keys if (value := self._values.get(key)) is not None]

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
            lines = ENCODER.encode_lines(chain.from_iterable(batch)).decode().split("\n")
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
                raise damaged(self.name) from error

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
