"""Hexographer's `.hxm`: tab-separated lines."""

import re
from collections import Counter

from hexmarch.errors import InputError
from hexmarch.formats.draft import SQUARE, Draft
from hexmarch.formats.files import number
from hexmarch.formats.hex_numbers import whole_number
from hexmarch.formats.remarks import quoted
from hexmarch.formats.vocabulary import way_named
from hexmarch.formats.worldographer import inkwell_page
from hexmarch.words import count
from hexmarch.world import Bounds, Source

_POINT = re.compile(r"(-?[\d.E-]+),(-?[\d.E-]+)")


def read_hexographer(text: str, draft: Draft) -> None:
    first, *lines = text.splitlines()
    columns, rows = (int(number(size)) for size in first.split(",")[:2])
    if "square" in first.casefold():
        raise InputError(SQUARE)
    start = next((at for at, line in enumerate(lines) if line.split("\t")[0] == "hexes"), None)
    if start is None:
        raise InputError("it is damaged, or was cut short: it has no list of hexes.")
    numbering = lines[start].split("\t") + [""] * 10
    left, top = (whole_number(field) or 0 for field in numbering[9:11])
    Bounds(left, top, left + columns - 1, top + rows - 1).check()
    flat, row_first = "truerows" not in first, numbering[5].startswith("Row")
    page = inkwell_page(draft, flat=flat, left=left, top=top, row_first=row_first)

    records = [line.strip().split("\t") for line in lines[start + 1 :] if line.strip()]
    hexes = [record for record in records if _is_hex(record)]
    if len(hexes) != columns * rows:
        raise InputError(f"it is damaged: it has {len(hexes):,} hexes of {columns * rows:,}.")
    ground: dict[tuple[int, int], Source | None] = {}
    for index, (name, *fields) in enumerate(hexes):
        at = left + index // rows, top + index % rows
        ground[at] = draft.source(name.strip())
        if any(re.fullmatch("hasfeatures:(?!0|false).+", field) for field in fields):
            hex = draft.grid.name(draft.grid.layout.hex(*at))
            draft.remarks.add("Skipped the features, which cannot be read, of hexes", hex)
    draft.lay_each(ground)

    skipped: Counter[str] = Counter()
    for name, *fields in (record for record in records if not _is_hex(record)):
        if name == "Line" and fields and (kind := way_named(fields[0])):
            matches = filter(None, map(_POINT.fullmatch, fields))
            page.draw(kind, [complex(*map(number, at.groups())) for at in matches], secret=False)
        else:
            skipped[fields[0] if name == "Line" and fields else name] += 1
    page.lay_ways()
    for name, size in skipped.items():
        draft.remarks.add("Skipped other records", f"{count(size, 'line')} of {quoted(name)}")


def _is_hex(record: list[str]) -> bool:
    return len(record) > 1 and record[1].startswith("elevation:")
