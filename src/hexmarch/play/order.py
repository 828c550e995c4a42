"""What every order is, and what many have in common."""

import re
from functools import cache
from typing import Annotated, ClassVar, TypeVar

import msgspec
from msgspec import Meta

from hexmarch import limits
from hexmarch.fields.reading import choices_of
from hexmarch.grid import Grid, HexRef
from hexmarch.play.turn import Turn

Hexes = Annotated[tuple[HexRef, ...], Meta(min_length=1, max_length=limits.BRUSH_HEXES)]
_Edited = TypeVar("_Edited", bound=msgspec.Struct)


def _tag(class_name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


class Order(msgspec.Struct, frozen=True, tag=_tag, tag_field="type", forbid_unknown_fields=True):
    """Something that the GM does, and one undo takes back. In JSON, `AddMember` is `add-member`."""

    moves_party: ClassVar[bool] = False
    """It is travel, or passes time as travel does, so it must wait for an encounter to end."""
    is_play: ClassVar[bool] = False
    """It moves other parties, or their clocks, so it must wait for a question to be answered."""
    summed_up_by: ClassVar[tuple[str, ...]] = ()
    """The kinds of entry that undo names it by, if others may be written before them."""

    def carry_out(self, turn: Turn) -> None:
        """Change `turn.game`. Raise a `HexmarchError` at any point, and nothing has changed."""
        raise NotImplementedError


@cache
def _hex_lists(kind: type[Order]) -> list[str]:
    fields = msgspec.structs.fields(kind)
    return [field.name for field in fields if choices_of(field.type) == [tuple[HexRef, ...]]]


def with_hexes_apart(order: Order, grid: Grid) -> Order:
    """With one hex to each entry of its lists. It is the same object if that was so already."""
    lists = {key: given for key in _hex_lists(type(order)) if (given := getattr(order, key))}
    split = {key: each for key, given in lists.items() if (each := grid.each(given)) != given}
    return msgspec.structs.replace(order, **split) if split else order


def edited(thing: _Edited, order: Order, **instead: object) -> _Edited:
    """With each field that `order` gives, by the same name. `None` leaves a field as it is."""
    given = {key: instead.get(key, getattr(order, key, None)) for key in thing.__struct_fields__}
    return msgspec.structs.replace(thing, **{key: x for key, x in given.items() if x is not None})
