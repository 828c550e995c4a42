"""Hex numbers as people type them, and as spreadsheets then mangle them."""

import re
from collections.abc import Iterable
from itertools import pairwise

from hexmarch.formats.cell_formats import MONTHS
from hexmarch.grid import parse_number

_WRAPPING = re.compile(r"(?i)^(?:hex|[\s#'=\"(\[])+|[\s\")\]]+$")
_DECIMAL = re.compile(r"(\d{1,4})[.,](\d{1,3})")
_THOUSANDS = re.compile(r"\d{1,3}[,.'\s]\d{3}")
_HYPHENATED = re.compile(r"\d{1,4}-\d{1,4}")
_DIVIDED = re.compile(r"-?\d+\W+\d+")
_ALIKE = str.maketrans("23456789", "11111111")
"""Only where its zeros are matters in a divided number, so millions come down to a few shapes."""
_PLAIN = re.compile(r"[0-9]{1,6}")
_MONTHS = {name[:3].casefold(): number for number, name in enumerate(MONTHS, 1)}
_YEAR = r"(?:[-./ ]+(?:\d\d){1,2})"
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?:19|20)\d\d[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?: 00:00(?::00)?)?",
        rf"(?P<day>\d\d?)[-./ ]+(?P<month>[A-Za-z]{{3,9}}){_YEAR}?",
        rf"(?P<month>[A-Za-z]{{3,9}})[-./ ]+(?P<day>\d\d?),?{_YEAR}?",
    )
]
# How a spreadsheet counts the days of the years 2009 to 2036.
_DAY_COUNTS = range(40_000, 50_000)
_UNDERSCORED = r"(-?\d{1,4})[_/x](-?\d{1,4})"
_WITH_A_YEAR = r"(\d\d?)(?P<mark>[-./])(\d\d?)(?P=mark)(?:\d\d){1,2}"
_UNUSUAL = re.compile(f"{_UNDERSCORED}|{_WITH_A_YEAR}")


def month_and_day(cell: str) -> tuple[int, int] | None:
    """The numbers in `2-Jan` or `2026-01-02`, which is what a spreadsheet makes of `1-2`."""
    for found in filter(None, (pattern.fullmatch(cell) for pattern in _DATES)):
        month = found["month"]
        if number := int(month) if month.isdigit() else _MONTHS.get(month[:3].casefold()):
            return number, int(found["day"])
    return None


def _bare(cell: str) -> str:
    return cell if cell[:1].isdigit() and cell[-1].isdigit() else _WRAPPING.sub("", cell[:40])


class HexNumbers:
    """How one sheet writes them. A lone `1.1` or `1007` could be two hexes; its column tells."""

    def __init__(self, cells: Iterable[str]) -> None:
        plain, others, dates = [], set(), []
        for text in map(_bare, cells):
            if _DIVIDED.fullmatch(text):
                others.add(text.translate(_ALIKE))
            elif _PLAIN.fullmatch(text):
                plain.append(text)
            elif date := month_and_day(text):
                dates.append(date)
        self.has_dates = bool(dates)
        self.may_be_dates = bool(plain) and all(int(text) in _DAY_COUNTS for text in plain)
        self.may_be_dates &= all(len(text) == 5 for text in plain)
        # A date does not show which half was typed first, but a key is mostly in order.
        self.day_first = _rises(date[::-1] for date in dates) > _rises(dates)
        tails = [match[2] for match in map(_DECIMAL.fullmatch, others) if match]
        self._floats = bool(others) and all(re.fullmatch(r"\d+[.,]00?", text) for text in others)
        self._floats &= any(len(text.lstrip("0")) > 4 for text in others)
        self._thousands = bool(others) and all(map(_THOUSANDS.fullmatch, others))
        self._thousands &= {len(text.lstrip("0")) for text in plain} - {0, 1, 2} == {3}
        self._hyphens = not plain and all(map(_HYPHENATED.fullmatch, others))
        self._digits = 6 if 10 * sum(len(text) > 4 for text in plain) > len(plain) else 4
        # As a number, 01.10 is saved as 1.1, while its neighbour 1.09 keeps two places.
        clipped = any(tail[0] == "0" for tail in tails) and all(tail[-1] != "0" for tail in tails)
        self._places = max(map(len, tails)) if clipped and not self._thousands else 0

    def halves(self, cell: str) -> tuple[int, int] | None:
        """The two halves of a number, in the order printed."""
        text = _bare(cell)
        if self.has_dates and (date := month_and_day(text)):
            return (date[1], date[0]) if self.day_first and date[1] <= len(MONTHS) else date
        if found := _UNUSUAL.fullmatch(text):
            return int(found[1] or found[3]), int(found[2] or found[5])
        if self._floats:
            text = re.sub(r"[.,]0+$", "", text)
        elif self._thousands:
            text = re.sub(r"[,.'\s]", "", text)
        elif self._places and (match := _DECIMAL.fullmatch(text)):
            text = f"{match[1]}.{match[2]:0<{self._places}}"
        elif self._places and len(text) <= self._places and text.isdigit():
            text += ".0"
        elif self._hyphens and _HYPHENATED.fullmatch(text):
            text = text.replace("-", ".")
        return parse_number(text.zfill(self._digits) if text.isdigit() else text)


def _rises(numbers: Iterable[tuple[int, int]]) -> int:
    return sum(first < second for first, second in pairwise(numbers))


def whole_number(cell: str) -> int | None:
    """`3`, `+3`, `−1` or `3.0`."""
    match = re.fullmatch(r"'?([-+−–]?)\s*(\d{1,9})(?:[.,]00?)?", cell)
    return None if not match else int(match[2]) * (1 if match[1] in ("", "+") else -1)
