"""A number and the reasons for it, made together so that they cannot disagree."""

import msgspec

from hexmarch.exact import Exact


class Reason(msgspec.Struct, frozen=True):
    text: str
    house: bool = False
    """It rests on a number or reading that no published source gives."""

    def __str__(self) -> str:
        return f"{self.text} (house)" if self.house else self.text


class Quote(msgspec.Struct, frozen=True):
    """Seconds, or a DC."""

    value: Exact
    reasons: tuple[Reason, ...]
