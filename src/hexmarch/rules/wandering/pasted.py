"""Read one random table as a GM pastes it: from a book, a blog, a Markdown note or a sheet."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hexmarch import limits, markdown
from hexmarch.errors import InputError
from hexmarch.rules.wandering.columns import Splits, is_rule, meaning_of, read_columns
from hexmarch.rules.wandering.entries import Listing, Table
from hexmarch.rules.wandering.markup import entry_words
from hexmarch.rules.wandering.rolls import DICE, Row, die_in, rolls_in, split_rolls

BLOCK_ID = re.compile(r"\^([\w-]+)")
"""Obsidian's name for the table or list above it."""
NOT_A_ROW = "it is not a row of the table"

_BULLET = re.compile(r"(?:[-*+] |[•·▪‣◦–—] ?)")
_NEXT_ROLL = re.compile(r"(?<=[,;:.]) +(?=\d{1,3}(?:[-–]\d{1,3})?[.:)]? )")
_BOLD = re.compile(r"\*\*[^*]+\*\*|__[^_]+__")
_PERCENT = re.compile(r"\(?\b(\d{1,3}(?:\.\d{1,3})?) ?%\)?")
_HEADING_WORDS = re.compile(
    r"\b(?:roll|die|dice|results?|encounters?|entry|events?|notes|table|random|on|a|the)\b|\W",
    re.IGNORECASE,
)


class Pasted(NamedTuple):
    table: Table
    remarks: tuple[str, ...]


def read_table(text: str) -> Table:
    """A table that has one entry for every roll, or an error that names each gap and overlap."""
    return read_pasted(text).table


@lru_cache(maxsize=2 * limits.TABLES)
def read_pasted(text: str) -> Pasted:
    """The table, and what was left out of it."""
    if len(text) > limits.TEXT_LENGTH:
        raise InputError(f"A table can be {limits.TEXT_LENGTH:,} characters long.")
    text = text.lstrip("\ufeff")
    listing = _from_markdown(text) or _from_tabs(text) or read_lines(text.splitlines())
    return Pasted(listing.table(), tuple(listing.remarks))


def _from_markdown(text: str) -> Listing | None:
    blocks = list(markdown.blocks(text)) if "|" in text else []
    rows = [block.rows for block in blocks if isinstance(block, markdown.Grid)]
    # Rows that have lost their borders are still rows, and are read as lines.
    if not rows or len(rows[0]) < 2:
        return None
    # A long table may be printed in parts.
    later = [row for part in rows[1:] for row in part[not rolls_in(part[0][0]) :]]
    listing = _only(read_grid([*rows[0], *later], lambda _: False, headed=True))
    for block in blocks:
        if isinstance(block, markdown.Heading):
            listing.preamble = block.text
        elif not isinstance(block, markdown.Grid) and not BLOCK_ID.fullmatch(block.text):
            listing.preamble = listing.preamble or block.text
            listing.leave_out(block.text, NOT_A_ROW)
    return listing


def _from_tabs(text: str) -> Listing | None:
    """Cells copied from a spreadsheet, under their header."""
    rows = [line.split("\t") for line in text.splitlines() if line.strip()]
    if len(rows) < 2 or any(len(row) < 2 for row in rows) or not is_header(rows[0]):
        return None
    return _only(read_grid(rows, lambda _: False, headed=True))


def _only(listings: Sequence[Listing]) -> Listing:
    if len(listings) > 1:
        raise InputError(f"It holds {len(listings)} tables. Load it as a file, or paste one.")
    return listings[0] if listings else Listing()


def is_header(cells: Iterable[str]) -> bool:
    """Whether a row says what the columns hold. `2d6 wolves` is an entry, but `2d6` is not."""
    return any(_is_heading(x) if DICE.search(x) else meaning_of(x) for x in cells if x)


def read_grid(rows: Sequence[Sequence[str]], splits: Splits, *, headed: bool) -> list[Listing]:
    """The tables in a grid whose cells may hold markup."""
    dividers = _dividers(rows[1:])
    rows = [row for at, row in enumerate(rows, -1) if at not in dividers]
    listings = _read_cells(rows, splits, headed=headed)
    for listing in listings[:1]:
        for words in dividers.values():
            listing.leave_out(words, "it heads the rows below it")
    return listings


def _dividers(rows: Sequence[Sequence[str]]) -> dict[int, str]:
    """Rows such as `**Common**`, alone and in bold among rows that are neither."""
    filled = [[cell for cell in row if cell] for row in rows]
    found = {
        at: entry_words(row[0])
        for at, row in enumerate(filled[:-1])
        if len(row) == 1 and _BOLD.fullmatch(row[0]) and not rolls_in(entry_words(row[0]))
    }
    others = [row for at, row in enumerate(filled) if row and at not in found]
    return found if all(len(row) > 1 and not _BOLD.fullmatch(row[0]) for row in others) else {}


def _read_cells(rows: Sequence[Sequence[str]], splits: Splits, *, headed: bool) -> list[Listing]:
    header, *body = ([entry_words(cell) for cell in row] for row in rows)
    if not headed or (header and rolls_in(header[0])):
        header, body = [], [header, *body]
    if all(len(row) == 1 for row in body) and (lines := [row[0] for row in body if row[0]]):
        numbered = _numbered(lines)
        if len(lines) > 1 and all(row.spans for row in numbered) and _follow(numbered):
            return [Listing(numbered, heading=" ".join(header))]
    return read_columns(header, body, splits)


def read_lines(lines: Iterable[str]) -> Listing:
    """A table with an entry to a line, numbered or not."""
    listing = Listing()
    kept: list[str] = []
    after_gap: set[int] = set()
    for line in map(_tidy, lines):
        if line.startswith("#") and not line.startswith("#,"):
            listing.heading = listing.heading if kept or not die_in(line) else line
        elif line:
            kept.append(line)
            continue
        after_gap.add(len(kept))
    if len(kept) > 2 and after_gap - {0, len(kept)} == {1} and _may_be_a_title(kept[0]):
        kept[0] += ":"
    kept = _run_in(kept[0]) if len(kept) == 1 else kept
    bare = [line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in kept]
    rows = _numbered(bare)
    first = next((at for at, row in enumerate(rows) if row.spans), len(rows))
    above = [*filter(None, [listing.heading]), *bare[:first]]
    gaps = {at - first for at in after_gap}
    if not _is_numbered(_without_afterword(rows[first:], gaps), above):
        return _plain(listing, bare, bulleted=bare[:1] != kept[:1])
    low, high = rows[first].spans[0]
    if bare[first] != kept[first] and low == high > 1 and not any(map(die_in, above)):
        return _plain(listing, bare, bulleted=bare[0] != kept[0])
    _read_heading(listing, bare[:first])
    _read_rows(listing, rows[first:], gaps)
    if len(listing.rows) > 1 and all(line.startswith("1. ") for line in bare[first:]):
        listing.rows = [Row((), row.text) for row in listing.rows]
    return listing


def _may_be_a_title(line: str) -> bool:
    return len(line.split()) <= 4 and line.replace(" ", "").isalpha()


def _run_in(line: str) -> list[str]:
    """A whole table on one line, as in `d6: 1-2 wolves; 3-4 elves; 5-6 boars`, or else the line."""
    lines = [part.rstrip(",;") for part in _NEXT_ROLL.split(line)]
    rows = [split_rolls(part, listed=False) for part in lines]
    rows = rows[not rows[0].spans :]
    whole = len(rows) > 2 and all(row.spans and row.text for row in rows) and _follow(rows)
    return lines if whole and rows[0].spans[0].low == 1 else [line]


def _tidy(line: str) -> str:
    """One line's words, without rules and the borders of cells."""
    line = " ".join(line.replace("\t", "|").split()).removeprefix("> ")
    if is_rule(line) or line.startswith("```") or BLOCK_ID.fullmatch(line):
        return ""
    if "|" not in line:
        return entry_words(line)
    # Markup goes first, since a link or an inline roll may hold a bar.
    first, *rest = [x for x in map(str.strip, entry_words(line).split("|")) if x] or [""]
    if rolls_in(first):
        return f"{first.rstrip('.:')}: {', '.join(rest)}".strip()
    return ", ".join([first, *rest])


def _numbered(lines: Sequence[str]) -> list[Row]:
    """`1, 2 rats` and `1 - 2 rats` begin with two rolls, unless the table needs two rats."""
    usual = [split_rolls(line, listed=True) for line in lines]
    if _follow(usual):
        return usual
    for mark in (", ", ",", " - ", " – "):
        parted = [split_rolls(line.replace(mark, ": ", 1), listed=False) for line in lines]
        rows = [
            new if new.spans != old.spans and new.spans else old
            for new, old in zip(parted, usual, strict=True)
        ]
        if _follow(rows):
            return rows
    return usual


def _follow(rows: Iterable[Row]) -> bool:
    spans = sorted(span for row in rows for span in row.spans)
    return all(later.low == earlier.high + 1 for earlier, later in pairwise(spans))


def _without_afterword(rows: Sequence[Row], gaps: set[int]) -> Sequence[Row]:
    """However much is written below rolls that start from 1, they are still rolls."""
    end = max((at + 1 for at, row in enumerate(rows) if row.spans), default=0)
    if not 0 < end < len(rows) or rows[0].spans[0].low > 1:
        return rows
    return rows[:end] if end in gaps or _is_sentence(rows[end].text) else rows


def _is_sentence(line: str) -> bool:
    return line[:1].isupper() and is_prose(line)


def _is_numbered(rows: Sequence[Row], above: Sequence[str]) -> bool:
    """`3 bandits` in a plain list is a number of bandits; a run from 1, or of spans, is rolls."""
    spans = [row.spans[0] for row in rows if row.spans]
    if not spans:
        return False
    if not any(row.text for row in rows if row.spans):
        return True
    low, high = spans[0]
    headed = any(map(_is_heading, above))
    if len(spans) == len(rows):
        whole = len(spans) > 1 and (not above or low <= 1 or high > low)
        return whole or headed or low == 1 < high or len(spans) > 3
    follows = len(spans) > 1 and spans[1].low == high + 1
    return (headed or low <= 1 or high > low) and (follows or len(spans) * 3 > len(rows) * 2)


def _read_heading(listing: Listing, lines: Sequence[str]) -> None:
    """What stands above the first roll: a title, the columns' headers, or prose."""
    for line in lines:
        if is_prose(line) or len(line.split()) > 8:
            listing.preamble = line if die_in(line) else listing.preamble
            listing.leave_out(line, NOT_A_ROW)
            continue
        if die_in(line):
            listing.heading = line
        if _HEADING_WORDS.sub("", DICE.sub("", line)):
            if listing.title:
                listing.leave_out(listing.title, NOT_A_ROW)
            listing.title = line


def _read_rows(listing: Listing, rows: Sequence[Row], after_gap: set[int]) -> None:
    last_roll = max(at for at, row in enumerate(rows) if row.spans)
    strayed = False
    for at, row in enumerate(rows):
        if row.spans:
            listing.rows.append(row)
            strayed = False
            continue
        last = listing.rows[-1]
        # A page may break an entry in two, but a sentence below the last is about the table.
        afterword = at > last_roll and _is_sentence(row.text)
        strayed = strayed or (bool(last.text) and (at in after_gap or afterword))
        if strayed:
            listing.leave_out(row.text, NOT_A_ROW)
        else:
            listing.rows[-1] = last._replace(text=f"{last.text} {row.text}".strip())


def _plain(listing: Listing, lines: list[str], *, bulleted: bool) -> Listing:
    if lines and not bulleted and lines[0].endswith(":") and not DICE.search(lines[0]):
        listing.title, lines = lines[0], lines[1:]
    if lines and not bulleted and _is_heading(lines[0]):
        listing.heading, lines = lines[0], lines[1:]
    elif len(lines) > 2 and not bulleted and meaning_of(lines[0]) == "result":
        listing.leave_out(lines.pop(0), "it heads the list")
    listing.rows = [Row((), line) for line in lines]
    shares = [Fraction(found[1]) for line in lines if (found := _PERCENT.search(line))]
    if len(shares) == len(lines) and all(shares) and round(sum(shares)) in (99, 100):
        entries = (_PERCENT.sub("", line, count=1).strip(" :,-–—") for line in lines)
        listing.weigh(list(zip(shares, entries, strict=True)))
    return listing


def is_prose(text: str) -> bool:
    return text.rstrip("*_)\"'”’").endswith((".", "!", "?", "…"))


def _is_heading(line: str) -> bool:
    """`d6 encounters` and `Forest (d6)` head a list; `d6 wolves` is its first entry."""
    rest, dice = DICE.subn("", line)
    titled = rest.endswith(":") or re.search(r"^#|\b(?:encounters|table)\b", rest, re.IGNORECASE)
    return dice <= 1 and bool((titled and dice) or not _HEADING_WORDS.sub("", rest))
