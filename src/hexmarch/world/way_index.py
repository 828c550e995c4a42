"""Every road and river of a map at once, for the planner, without reading a row for each hex.

Like the word index, it is a list of parts that follow from the rows. A later part has the last word
on a hex, and rows written since the last part are packed as they are asked for.
"""

from array import array
from collections.abc import Iterable
from contextlib import suppress

import msgspec

from hexmarch.books import Ledger
from hexmarch.grid import Hex
from hexmarch.world.features import NO_WAYS, Ways


class Part(msgspec.Struct, array_like=True):
    """Each hex's q and r as C integers, and its roads and rivers as a byte each."""

    hexes: memoryview
    ways: memoryview

    def __post_init__(self) -> None:
        if len(self.hexes) != array("i").itemsize * len(self.ways) or len(self.ways) % 2:
            raise ValueError


def parts(junctions: Ledger[Hex, Ways]) -> list[Part]:
    """Oldest first."""
    saved, later = junctions.index(None)
    # Nothing is lost with a spoilt index, so it does not stop play.
    with suppress(msgspec.DecodeError, TypeError):
        if packed := [msgspec.msgpack.decode(part, type=Part) for part, _ in saved]:
            hexes = map(junctions.key, later)
            return [*packed, of_rows((hex, junctions.get(hex) or NO_WAYS) for hex in hexes)]
    return [_of_texts(*junctions.joined()) or of_rows(junctions.scan())]


def part_to_save(keys: str, values: str) -> bytes:
    """From the joined texts of some rows. A damaged one spoils the part."""
    return msgspec.msgpack.encode(_of_texts(keys, values))


def of_rows(rows: Iterable[tuple[Hex, Ways]]) -> Part:
    hexes, ways = array("i"), bytearray()
    for hex, laid in rows:
        hexes.extend(hex[:2])
        ways.extend((laid.roads, laid.rivers))
    return Part(memoryview(hexes).cast("B"), memoryview(ways))


def _of_texts(keys: str, values: str) -> Part | None:
    """Straight from the saved text, unless that is not as Hexmarch writes it."""
    with suppress(ValueError, OverflowError, msgspec.DecodeError):
        hexes, ways = array("i", _numbers(keys)), bytes(_numbers(values))
        del hexes[2::3]
        return Part(memoryview(hexes).cast("B"), memoryview(ways))
    return None


def _numbers(text: str) -> list[int]:
    return msgspec.json.decode(b"[%b]" % text.encode().translate(None, b"[]"), type=list[int])
