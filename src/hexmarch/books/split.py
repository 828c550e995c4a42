"""A large value saved as a row for each of its parts, so that a small change is a small record."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec import Raw

from hexmarch.books.cells import Cell
from hexmarch.books.declaring import CellBook, HasBooks, Scope
from hexmarch.books.shelves import Change, Shelf
from hexmarch.books.texts import damaged, decode_hook, from_json, to_json
from hexmarch.errors import CampaignFileError

V = TypeVar("V")
Path = tuple[str | int, ...]
"""The way down to a part, by names in objects and places in lists. It is the key of its row."""

_PATHS = msgspec.json.Decoder(list[Path])
_MEMBERS = msgspec.json.Decoder(dict[str, Raw] | list[Raw])


@lru_cache(maxsize=8)
def _joined(name: str, kind: Any, split: frozenset[Path], rows: tuple[tuple[str, str], ...]) -> Any:
    """Copies of a campaign share the one value, and so all that has been worked out from it."""
    if not rows:
        raise CampaignFileError(f"The campaign is damaged: its {name} is missing.")
    keys, texts = zip(*rows, strict=True)
    paths = from_json(_PATHS, f"[{','.join(keys)}]", name)
    parts: dict[Path, Any] = {}
    try:
        for path, text in sorted(zip(paths, texts, strict=True)):
            parts[path] = part = from_json(_MEMBERS, text, name) if path in split else Raw(text)
            if path and isinstance(holder := parts[path[:-1]], list):
                holder.append(part)
            elif path:
                holder[path[-1]] = part
    except (KeyError, TypeError, ValueError) as error:
        raise damaged(name) from error
    whole = msgspec.json.encode(parts[()]).decode()
    return from_json(msgspec.json.Decoder(kind, dec_hook=decode_hook), whole, name)


class SplitCell(Cell[V]):
    """The objects and lists at the paths in `split` have a row for each member."""

    def __init__(self, shelf: Shelf, name: str, kind: Any, split: Collection[Path]) -> None:
        super().__init__(shelf, name, kind, None)
        self._split = frozenset(split)
        self._readable: V | None = None

    def _saved_rows(self) -> dict[str, str]:
        return dict(self._shelf.rows(self.name))

    @cached_property
    def value(self) -> V:
        rows = tuple(self._saved_rows().items())
        value: V = _joined(self.name, self._kind, self._split, rows)
        self._take_as_saved(value)
        return value

    def _rows(self, path: Path, part: Raw) -> Iterator[tuple[str, str]]:
        if path not in self._split:
            yield to_json(path), bytes(part).decode()
            return
        members = _MEMBERS.decode(part)
        yield to_json(path), "[]" if isinstance(members, list) else "{}"
        for name, member in enumerate(members) if isinstance(members, list) else members.items():
            yield from self._rows((*path, name), member)

    def changes(self) -> Iterator[Change]:
        if self._differs():
            before = self._saved_rows()
            after = dict(self._rows((), Raw(to_json(self.value))))
            for key in before | after:
                if before.get(key) != after.get(key):
                    yield Change(self.name, key, before.get(key), after.get(key))

    def read_back(self, change: Change) -> None:
        """No part can be judged alone, so the whole is read, once for all its changes."""
        if self._readable is not self.value:
            self._decoder.decode(to_json(self.value))
            self._readable = self.value

    def discard(self) -> None:
        """The value is frozen, so the one that was opened need not be read again."""
        if self._opened_as is None:
            self.reload("")
        else:
            self.value = self._opened_as


class SplitBook(CellBook[V]):
    """Declares a saved book of one frozen value, which is kept as a `SplitCell`."""

    def __init__(
        self, name: str, value_type: type[V], *, split: Collection[Path], scope: Scope, holds: str
    ) -> None:
        super().__init__(name, value_type, scope=scope, holds=holds)
        self._split = {(), *split}

    def of(self, owner: HasBooks) -> Cell[V]:
        name = owner.books.name_of(self)
        return owner.books.own_cell(
            name, lambda shelf: SplitCell(shelf, name, self.value_type, self._split)
        )
