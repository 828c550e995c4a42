"""What every order is."""

import re
from typing import ClassVar

import msgspec

from hexmarch.play.turn import Turn


def _tag(class_name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


class Order(msgspec.Struct, frozen=True, tag=_tag, tag_field="type", forbid_unknown_fields=True):
    """Something that the GM does, and one undo takes back. In JSON, `AddMember` is `add-member`."""

    moves_party: ClassVar[bool] = False
    """It is travel, or passes time as travel does, so it must wait for an encounter to end."""

    def carry_out(self, turn: Turn) -> None:
        """Change `turn.game`. Raise a `HexmarchError` at any point, and nothing has changed."""
        raise NotImplementedError
