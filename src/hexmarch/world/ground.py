"""The terrain of the map's own hexes: an array of legend numbers, kept in square patches.

Patches let an order load and save only the part of a huge map that it touches, and let the map grow
on any side. Number 0 means that there is no hex.
"""

import struct
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import msgspec

from hexmarch import limits
from hexmarch.books import HasBooks, LedgerBook
from hexmarch.errors import InputError
from hexmarch.grid import Offset

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

PATCH = 32
_NUMBER = struct.Struct("<H")
_WHOLE_PATCH = struct.Struct(f"<{PATCH * PATCH}H")
_EMPTY = bytes(_WHOLE_PATCH.size)
_Index = Annotated[int, msgspec.Meta(ge=-limits.HEX_NUMBER, le=limits.HEX_NUMBER)]
_PATCH_BYTES: Any = Annotated[bytes, msgspec.Meta(min_length=len(_EMPTY), max_length=len(_EMPTY))]


class Source(msgspec.Struct, frozen=True):
    """A line of the legend: the map's own word, and the terrain it plays as, if that is known."""

    name: str
    terrain: str | None

    @classmethod
    def of(cls, terrain: str) -> "Source":
        """For a hex that is painted with a terrain, and so has no other word."""
        return cls(terrain, terrain)


UNPAINTED = Source("", None)
"""A hex that is there, but has yet to be painted."""


class Bounds(NamedTuple):
    """The first and last columns and rows, inclusive."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, *offsets: tuple[int, int]) -> "Bounds":
        """The least that hold these columns and rows."""
        columns, rows = {column for column, _ in offsets}, {row for _, row in offsets}
        return cls(min(columns), min(rows), max(columns), max(rows))

    @property
    def columns(self) -> int:
        return self.right - self.left + 1

    @property
    def rows(self) -> int:
        return self.bottom - self.top + 1

    @property
    def middle(self) -> Offset:
        return Offset(self.left + self.columns // 2, self.top + self.rows // 2)

    def check(self) -> None:
        """Refuse a map that is past the limits."""
        if (
            max(self.columns, self.rows) > limits.MAP_SIDE
            or max(map(abs, self)) > limits.HEX_NUMBER
        ):
            raise InputError(
                f"That map would be {self.columns:,} × {self.rows:,} hexes. The most is "
                f"{limits.MAP_SIDE:,} a side, numbered up to {limits.HEX_NUMBER:,}."
            )

    def joined(self, other: "Bounds | None") -> "Bounds":
        if other is None:
            return self
        return Bounds(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def within(self, other: "Bounds") -> "Bounds":
        return Bounds(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def widened(self, margin: int) -> "Bounds":
        return Bounds(
            self.left - margin, self.top - margin, self.right + margin, self.bottom + margin
        )


def _locate(column: int, row: int) -> tuple[tuple[int, int], int]:
    """A hex's patch, and its first byte there."""
    return (column // PATCH, row // PATCH), _NUMBER.size * (row % PATCH * PATCH + column % PATCH)


GROUND: LedgerBook[tuple[int, int], bytes] = LedgerBook(
    "ground",
    tuple[_Index, _Index],
    _PATCH_BYTES,
    scope="world",
    holds=f"By (column, row) ÷ {PATCH}, a patch of legend numbers: little-endian 16-bit, "
    "row by row, in base64, where 0 is no hex",
)


class Ground:
    def __init__(self, world: HasBooks) -> None:
        self.patches = GROUND.of(world)

    def number(self, column: int, row: int) -> int:
        key, start = _locate(column, row)
        patch = self.patches.get(key)
        return patch[start] | patch[start + 1] << 8 if patch else 0

    def census(self) -> Counter[int]:
        patches = (_WHOLE_PATCH.unpack(patch) for _, patch in self.patches.items())
        counts = Counter(chain.from_iterable(patches))
        return Counter({number: counts[number] for number in sorted(counts) if number})

    def numbers(self) -> Iterator[tuple[Offset, int]]:
        """Every hex, in no fixed order."""
        for (across, down), patch in self.patches.items():
            for index, (number,) in enumerate(_NUMBER.iter_unpack(patch)):
                if number:
                    row, column = divmod(index, PATCH)
                    yield Offset(across * PATCH + column, down * PATCH + row), number

    def write(self, numbers: Iterable[tuple[tuple[int, int], int]]) -> None:
        drafts: dict[tuple[int, int], bytearray] = {}
        for offset, number in numbers:
            key, start = _locate(*offset)
            if key not in drafts:
                drafts[key] = bytearray(self.patches.get(key) or _EMPTY)
            _NUMBER.pack_into(drafts[key], start, number)
        for key, draft in drafts.items():
            self.patches[key] = None if draft == _EMPTY else bytes(draft)

    def array(self, bounds: Bounds) -> "NDArray[np.uint16]":
        """The numbers inside `bounds`, as `[row, column]`."""
        import numpy as np

        numbers = np.zeros((bounds.rows, bounds.columns), np.uint16)
        for key, inside, outside in _overlaps(bounds):
            if patch := self.patches.get(key):
                numbers[outside] = np.frombuffer(patch, "<u2").reshape(PATCH, PATCH)[inside]
        return numbers

    def write_array(self, bounds: Bounds, numbers: "NDArray[np.integer[Any]]") -> None:
        import numpy as np

        for key, inside, outside in _overlaps(bounds):
            draft = bytearray(self.patches.get(key) or _EMPTY)
            np.frombuffer(draft, "<u2").reshape(PATCH, PATCH)[inside] = numbers[outside]
            self.patches[key] = None if draft == _EMPTY else bytes(draft)


_Window = tuple[slice, slice]


def _overlaps(bounds: Bounds) -> Iterator[tuple[tuple[int, int], _Window, _Window]]:
    """Each patch under `bounds`, with their shared window in the patch and in the bounds."""
    for down, patch_rows, rows in _runs(bounds.top, bounds.bottom):
        for across, patch_columns, columns in _runs(bounds.left, bounds.right):
            yield (across, down), (patch_rows, patch_columns), (rows, columns)


def _runs(first: int, last: int) -> Iterator[tuple[int, slice, slice]]:
    for patch in range(first // PATCH, last // PATCH + 1):
        edge = patch * PATCH
        start, stop = max(first, edge), min(last + 1, edge + PATCH)
        yield patch, slice(start - edge, stop - edge), slice(start - first, stop - first)
