"""The party is saved as a row for where it is and one for each traveller, so that a step saves
nobody's load again."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import astuple

from hexmarch.books import Cell, CellBook, Change, HasBooks, Shelf
from hexmarch.books.split import SplitCell
from hexmarch.play.party.members import Company
from hexmarch.play.party.state import Party


def _declared(field: msgspec.structs.FieldInfo) -> Any:
    default = msgspec.field(default=field.default, default_factory=field.default_factory)  # type: ignore[call-overload]
    return field.name, field.type, default


_Whereabouts = msgspec.defstruct("Party", map(_declared, msgspec.structs.fields(Party)[1:]))
"""All of a `Party` but its first field, the company."""


class _CompanyCell(SplitCell[Company]):
    def _saved_rows(self) -> dict[str, str]:
        """The row with no key is the party's whereabouts."""
        return {key: text for key, text in super()._saved_rows().items() if key}


class _PartyCell(Cell[Party]):
    def __init__(self, shelf: Shelf, name: str) -> None:
        super().__init__(shelf, name, Party, None)
        self._whereabouts: Cell[Any] = Cell(shelf, name, _Whereabouts, None)
        self._company = _CompanyCell(shelf, name, Company, {(), ("members",), ("carriers",)})

    @cached_property
    def value(self) -> Party:
        return Party(self._company.value, *astuple(self._whereabouts.value))

    def _parts(self) -> tuple[Cell[Any], ...]:
        """Both, holding what the party now does."""
        if "value" in self.__dict__:
            self._company.value, *rest = astuple(self.value)
            self._whereabouts.value = _Whereabouts(*rest)
        return self._whereabouts, self._company

    def _keeping(self, key: str) -> Cell[Any]:
        return self._company if key else self._whereabouts

    def changes(self) -> Iterator[Change]:
        for part in self._parts():
            yield from part.changes()

    def read_back(self, change: Change) -> None:
        self._keeping(change.key).read_back(change)

    def settle(self) -> None:
        for part in self._parts():
            part.settle()

    def discard(self) -> None:
        for part in self._parts():
            part.discard()
        self.__dict__.pop("value", None)

    def reload(self, key: str) -> None:
        self._keeping(key).reload(key)
        self.__dict__.pop("value", None)


class PartyBook(CellBook[Party]):
    def of(self, owner: HasBooks) -> Cell[Party]:
        name = owner.books.name_of(self)
        return owner.books.own_cell(name, lambda shelf: _PartyCell(shelf, name))
