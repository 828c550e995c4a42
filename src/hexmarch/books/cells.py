"""A book of one value."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec

from hexmarch.books.shelves import Change, Shelf
from hexmarch.books.texts import decode_hook, from_json, to_json
from hexmarch.errors import CampaignFileError

V = TypeVar("V")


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
