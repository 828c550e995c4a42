"""Random tables from a sheet, each turned into the text that a GM would have pasted."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby, islice

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.formats.tables import Table
from hexmarch.formats.vocabulary import words_in
from hexmarch.rules.wandering.pasted import DICE, is_roll

Rows = list[list[str]]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATES = (
    r"\d{4}-(\d\d)-(\d\d)(?:[ T]00:00:00)?",
    r"(\d\d?)[/.](\d\d?)[/.]\d{2,4}",
    rf"(\d\d?)[-. ]+({'|'.join(_MONTHS)})",
    rf"({'|'.join(_MONTHS)})[-. ]+(\d\d?)",
)
_DAY_ZERO = date(1899, 12, 30)
"""A workbook keeps a date as the days since this one."""
_NAMES_A_TABLE = {"table", "terrain", "region"}
_RESULTS = {"encounter", "result", "creature", "monster", "entry", "event"}
_COUNTS = {"number", "no", "appearing", "count", "quantity", "qty"}
_UPPER_END = {"to", "max", "high"}
_MOST_ROWS = 10 * limits.TABLE_ENTRIES
_MOST_COLUMNS = 50


def read_encounter_sheet(
    readings: Sequence[Table], title: str, known: Collection[str]
) -> dict[str, str]:
    """A table for each worksheet; or for each column, if they are headed by `known` names."""
    found: dict[str, str] = {}
    known = {name.casefold() for name in known}
    worksheets = [list(ways) for _, ways in groupby(readings, lambda way: way.worksheet)]
    for ways in worksheets:
        best = max(reversed(ways), key=lambda way: _fit([row for _, row in way.opening], known))
        rows = [
            [" ".join(x.split()) for x in row] for _, row in islice(best.rows(), _MOST_ROWS + 1)
        ]
        if len(rows) > _MOST_ROWS:
            raise InputError(f"it has more than {_MOST_ROWS:,} rows.")
        for name, section in _sections(rows, best.worksheet if len(worksheets) > 1 else title):
            width = max(map(len, section))
            if width > _MOST_COLUMNS:
                raise InputError(f"it has more than {_MOST_COLUMNS} columns.")
            found |= _tables([row + [""] * (width - len(row)) for row in section], name, known)
    if not found:
        raise InputError("it has no rows.")
    return found


def _sections(rows: Rows, title: str) -> list[tuple[str, Rows]]:
    """In a Markdown note, each heading begins a table."""
    sections: list[tuple[str, Rows]] = [(title, [])]
    for row in rows:
        if heading := re.fullmatch(r"#+ (.+)", row[0]):
            sections.append((DICE.sub("", heading[1]).strip(" ():") or title, []))
        elif any(row):
            sections[-1][1].append(row)
    return [(name, section) for name, section in sections if section]


def _roll(cell: str) -> str | None:
    """A spreadsheet turns `1-3` into a date. The smaller number came first, so it can be undone."""
    if re.fullmatch(r"[345][0-9]{4}", cell):
        cell = str(_DAY_ZERO + timedelta(int(cell)))
    for pattern in _DATES:
        if found := re.fullmatch(pattern, cell.lower()):
            ends = (
                _MONTHS.index(end) + 1 if end in _MONTHS else int(end) for end in found.groups()
            )
            return "-".join(map(str, sorted(ends)))
    cell = cell.removesuffix(".0")
    return cell if is_roll(cell) else None


def _fit(rows: Rows, known: Collection[str]) -> tuple[int, bool]:
    """How well one delimiter splits a file."""
    rolls = sum(len(row) > 1 and any(map(_roll, row[:_MOST_COLUMNS])) for row in rows)
    return rolls * (rolls * 2 >= len(rows)), bool(rows) and _all_known(rows[0], known)


def _all_known(titles: Sequence[str], known: Collection[str]) -> bool:
    return len(titles) > 1 and all(title.casefold() in known for title in titles)


def _tables(rows: Rows, title: str, known: Collection[str]) -> Iterator[tuple[str, str]]:
    columns = [at for at in range(len(rows[0])) if any(row[at] for row in rows)]
    counts = [at for at in columns[1:] if _COUNTS & set(words_in(rows[0][at]))]
    rolls = {at: sum(bool(_roll(row[at])) for row in rows) for at in columns if at not in counts}
    rolled = next((at for at, count in rolls.items() if count * 2 >= len(rows)), None)
    if rolled is not None and len(columns) > 1:
        yield from _numbered(rows, rolled, [at for at in columns if at != rolled], title, known)
    elif _all_known([rows[0][at] for at in columns], known):
        yield from ((rows[0][at], "\n".join(row[at] for row in rows[1:])) for at in columns)
    else:
        yield title, "\n".join(", ".join(filter(None, row)) for row in rows)


def _numbered(
    rows: Rows, rolled: int, columns: list[int], title: str, known: Collection[str]
) -> Iterator[tuple[str, str]]:
    first = next(number for number, row in enumerate(rows) if _roll(row[rolled]))
    header = next(
        (row for row in reversed(rows[:first]) if words_in(" ".join(row))), [""] * len(rows[0])
    )

    def headed(meanings: set[str]) -> int | None:
        at = next((at for at in columns if meanings & set(words_in(header[at]))), None)
        if at is not None:
            columns.remove(at)
        return at

    naming, upper, number = headed(_NAMES_A_TABLE), headed(_UPPER_END), headed(_COUNTS)
    columns.sort(key=lambda at: not _RESULTS & set(words_in(header[at])))
    side_by_side = _all_known([header[at] for at in columns], known)
    die = DICE.search(header[rolled])
    lines: dict[str, list[str]] = {}
    for row in rows[first:]:
        title = (naming is not None and row[naming]) or title
        roll = _roll(row[rolled]) or row[rolled]
        if upper is not None and row[upper]:
            roll += f"-{_roll(row[upper]) or row[upper]}"
        roll = roll and f"{roll.rstrip('.:')}:"
        many = f"{row[number].removesuffix('.0')} " if number is not None and row[number] else ""
        texts = [(header[at], row[at]) for at in columns]
        if not side_by_side:
            texts = [(title, ", ".join(text for _, text in texts if text))]
        for name, text in texts if row != header else ():
            lines.setdefault(name, [die[0]] if die else []).append(f"{roll} {many}{text}".strip())
    yield from ((name, "\n".join(table)) for name, table in lines.items())
