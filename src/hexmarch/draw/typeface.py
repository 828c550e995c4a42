"""The one font: how wide its letters are, and a copy cut down to those that a map uses.

This reads just enough TrueType for the three files in `fonts/`. A font library takes longer to
import than a whole SVG may take to write.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

from hexmarch.draw.marks import Face, Type

FAMILY = "Alegreya"
_KEPT = (b"OS/2", b"cmap", b"glyf", b"head", b"hhea", b"hmtx", b"loca", b"maxp", b"name", b"post")
_EM = 1000
# A composite glyph's flags, and the bytes that each adds to one of its parts.
_MORE_PARTS = 0x20
_PART_BYTES = {0x01: 2, 0x08: 2, 0x40: 4, 0x80: 8}


def font_file(face: Face) -> Path:
    return Path(__file__).with_name("fonts") / f"{FAMILY}-{face}.ttf"


def _words(data: bytes, start: int = 0, count: int = 1) -> tuple[int, ...]:
    return struct.unpack_from(f">{count}H", data, start)


class Typeface:
    def __init__(self, face: Face) -> None:
        data = font_file(face).read_bytes()
        listed = struct.iter_unpack(">4s4xII", data[12 : 12 + 16 * _words(data, 4)[0]])
        self._tables = {tag: data[start : start + size] for tag, start, size in listed}
        self._glyphs = dict(self._mapped())
        self._advances = _words(self._tables[b"hmtx"], 0, 2 * _words(self._tables[b"hhea"], 34)[0])

    def _mapped(self) -> Iterator[tuple[str, int]]:
        """Each letter and its glyph, from a `cmap` of format 4."""
        cmap = self._tables[b"cmap"]
        table = cmap[struct.unpack_from(">I", cmap, 8)[0] :]
        size = _words(table, 6)[0]
        firsts = (14, 16 + size, 16 + 2 * size, 16 + 3 * size)
        runs = zip(*(_words(table, first, size // 2) for first in firsts), strict=True)
        for run, (last, first, delta, offset) in enumerate(runs):
            for code in range(first, min(last + 1, 0xFFFF)):
                listed_at = firsts[3] + 2 * run + offset + 2 * (code - first)
                yield (
                    chr(code),
                    ((_words(table, listed_at)[0] if offset else code) + delta) & 0xFFFF,
                )

    def lacks(self, text: str) -> set[str]:
        return set(text) - self._glyphs.keys()

    def ems(self, text: str) -> float:
        """A letter that the font lacks is taken to be square."""
        last = len(self._advances) - 2
        glyphs = map(self._glyphs.get, text)
        return sum(self._advances[min(2 * x, last)] if x else _EM for x in glyphs) / _EM

    def cut_to(self, letters: Iterable[str]) -> bytes:
        """The font as WOFF, with every other glyph left empty."""
        loca, glyf = self._tables[b"loca"], self._tables[b"glyf"]
        outlines = [glyf[2 * a : 2 * b] for a, b in pairwise(_words(loca, 0, len(loca) // 2))]
        wanted = [self._glyphs.get(letter, 0) for letter in letters]
        for glyph in wanted:
            wanted.extend(_parts(outlines[glyph]))
        used = set(wanted)
        kept = [outline if glyph in used else b"" for glyph, outline in enumerate(outlines)]
        starts = accumulate((len(outline) // 2 for outline in kept), initial=0)
        changed = {b"glyf": b"".join(kept), b"loca": struct.pack(f">{len(kept) + 1}H", *starts)}
        return _woff({tag: changed.get(tag, self._tables[tag]) for tag in _KEPT})


def _parts(outline: bytes) -> Iterator[int]:
    """The glyphs that a composite one, such as é, is made of."""
    at, flags = 10, _MORE_PARTS if outline.startswith(b"\xff") else 0
    while flags & _MORE_PARTS:
        flags, glyph = _words(outline, at, 2)
        at += 6 + sum(size for flag, size in _PART_BYTES.items() if flags & flag)
        yield glyph


def _woff(tables: dict[bytes, bytes]) -> bytes:
    """TrueType's tables, each deflated, as browsers take them."""
    start, unpacked = 44 + 20 * len(tables), 12 + 16 * len(tables)
    directory = body = b""
    for tag, table in tables.items():
        padded = table + bytes(-len(table) % 4)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) & 0xFFFFFFFF
        stored = min(table, zlib.compress(table), key=len)
        directory += struct.pack(">4s4I", tag, start + len(body), len(stored), len(table), checksum)
        body += stored + bytes(-len(stored) % 4)
        unpacked += len(padded)
    head = struct.pack(">4sIIH2xI24x", b"wOFF", 0x10000, start + len(body), len(tables), unpacked)
    return head + directory + body


@cache
def typeface(face: Face) -> Typeface:
    return Typeface(face)


def width(text: str, type: Type) -> float:
    return typeface(type.face).ems(text) * type.size
