"""What a roll on a table gives. A saved encounter needs these, and none of the readers."""

import re
from typing import Literal, NamedTuple

Kind = Literal["creatures", "sign", "hazard", "discovery", "nothing"]

PLURAL = re.compile(
    r"[a-z]*(?:[^\Wsu'’i]s|men|folk|people|children|mice|geese|oxen)", re.IGNORECASE
)


class Band(NamedTuple):
    """Creatures of one kind."""

    name: str
    number: int
    base: int | None

    def __str__(self) -> str:
        uncounted = self.number == 1 and PLURAL.fullmatch(self.name)
        return self.name if uncounted else f"{self.number} {self.name}"


class Result(NamedTuple):
    kind: Kind
    text: str
    bands: tuple[Band, ...]

    def __str__(self) -> str:
        unmarked = self.kind in ("creatures", "nothing")
        return self.text if unmarked else f"{self.kind.title()}: {self.text}"
