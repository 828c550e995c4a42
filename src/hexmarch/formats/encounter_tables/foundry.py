"""Foundry VTT's rollable tables: one export, a list of them, or a pack with a table to a line.

Until version 13 a result's words are its `text`. After that they are its `name` and `description`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Annotated

import msgspec

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.formats.encounter_tables.findings import Findings
from hexmarch.formats.encounter_tables.naming import tidy_title
from hexmarch.formats.html_text import plain_text
from hexmarch.formats.json_parts import SAVE_AGAIN, with_whole_characters
from hexmarch.rules.wandering.entries import ROLL_AGAIN, Listing, excerpt
from hexmarch.rules.wandering.markup import entry_words
from hexmarch.rules.wandering.rolls import DICE, Row, Span, die_in, even_die, faces_of

_Face = Annotated[int, msgspec.Meta(ge=-9_999, le=9_999)]
_MOST_DRAWN = 20
_UNLABELLED = re.compile(r"(@UUID\[[^\[\]]{0,200}RollTable\.(\w{1,40})\])(?!\{)")


class _Result(msgspec.Struct):
    text: str | None = None
    name: str | None = None
    description: str | None = None
    range: tuple[_Face | None, _Face | None] | None = None
    weight: Annotated[float, msgspec.Meta(ge=0, le=1e6)] | None = None
    collection: str | None = None
    resultId: str | None = None  # noqa: N815
    documentCollection: str | None = None  # noqa: N815
    documentId: str | None = None  # noqa: N815
    documentUuid: str | None = None  # noqa: N815


class _Table(msgspec.Struct):
    results: list[msgspec.Raw]
    name: str = ""
    formula: str | None = None
    id: str | None = msgspec.field(name="_id", default=None)


class _Bundle(msgspec.Struct):
    """An adventure, or a compendium as a module exports it."""

    tables: list[msgspec.Raw] = []
    items: list[msgspec.Raw] = []
    entries: list[msgspec.Raw] = []


def read_foundry(text: str, found: Findings) -> None:
    tables = []
    for number, document in enumerate(_documents(with_whole_characters(text)), 1):
        try:
            tables.append(msgspec.json.decode(document, type=_Table))
        except msgspec.DecodeError:
            found.left_out.append(f"Item {number} is not a Foundry table.")
    names = {table.id: tidy_title(table.name) for table in tables if table.id}
    for table in tables:
        # A world has tables of all sorts, and Swamp may be one of herbs.
        of_encounters = "encounter" in table.name.casefold()
        found.add(_listing(table, names), table.name, may_be_terrain=of_encounters)


def _documents(text: str) -> Sequence[msgspec.Raw]:
    try:
        whole = msgspec.json.Decoder(msgspec.Raw).decode_lines(text)
        if len(whole) > 1:
            return whole
        held = msgspec.json.decode(whole[0], type=list[msgspec.Raw] | _Bundle)
    except msgspec.DecodeError as error:
        raise InputError(f"its JSON is damaged, or is not Foundry's. {SAVE_AGAIN}") from error
    return held if isinstance(held, list) else held.tables or held.items or held.entries or whole


def _listing(table: _Table, names: Mapping[str, str]) -> Listing:
    listing = Listing()
    results = []
    for number, raw in enumerate(table.results[: limits.TABLE_ENTRIES + 1], 1):
        try:
            results.append(msgspec.json.decode(raw, type=_Result, strict=False))
        except msgspec.DecodeError:
            listing.remarks.append(f"Left out result {number}, which is damaged.")
    rows = [(result, _words(result, names)) for result in results]
    if len(table.results) > limits.TABLE_ENTRIES:
        listing.rows = [Row((), "")] * len(table.results)
    elif any(_span(result) for result in results):
        _by_range(listing, table.formula or "", rows)
    else:
        listing.weigh([(Fraction(f"{result.weight or 1:.3f}"), words) for result, words in rows])
    return listing


def _span(result: _Result) -> Span | None:
    low, high = result.range or (None, None)
    return None if low is None or high is None or high < low else Span(low, high)


def _words(result: _Result, names: Mapping[str, str]) -> str:
    def labelled(link: re.Match[str]) -> str:
        return f"{link[1]}{{{names.get(link[2], link[2])}}}"

    name, more = (
        entry_words(plain_text(_UNLABELLED.sub(labelled, (html or "")[: limits.TEXT_LENGTH])))
        for html in (result.name, result.description or result.text)
    )
    path = (result.documentUuid or "").split(".")
    target = result.documentId or result.resultId or path[-1]
    if target in names or "RollTable" in (result.collection, result.documentCollection, *path):
        return f"[{names.get(target) or tidy_title(name or more) or target}]"
    if name.casefold() in more.casefold():
        return more or path[-1]
    return f"{name}: {more}" if more else name


def _by_range(listing: Listing, formula: str, rows: Sequence[tuple[_Result, str]]) -> None:
    """Foundry draws every result whose range holds the roll, and rolls again if there is none."""
    ranged = []
    for result, words in rows:
        if (span := _span(result)) and words:
            ranged.append((span, words))
        else:
            listing.leave_out(words or str(span), "it has no range" if words else "it is empty")
    if not ranged:
        return
    listing.heading = _die(listing, formula, [span for span, _ in ranged])
    # Unless they can be sorted out below, the rows stand as they are, to be refused with a reason.
    listing.rows = [Row((span,), words) for span, words in ranged]
    try:
        faces = faces_of(listing.heading)
    except InputError:
        return
    if sum(span.high - span.low for span, _ in ranged) > _MOST_DRAWN * limits.TABLE_ENTRIES:
        return
    drawn: dict[int, list[int]] = defaultdict(list)
    for number, (span, words) in enumerate(ranged):
        held = range(max(span.low, faces[0]), min(span.high, faces[-1]) + 1)
        for face in held:
            drawn[face].append(number)
        if not held:
            listing.leave_out(words, f"{listing.heading} cannot come to {span}")
    listing.rows = list(_rows(listing, faces, drawn, [words for _, words in ranged]))


def _rows(
    listing: Listing, faces: Sequence[int], drawn: Mapping[int, list[int]], texts: Sequence[str]
) -> Iterator[Row]:
    length = 0
    for numbers, run in groupby(faces, drawn.__getitem__):
        first, *rest = run
        span = Span(first, max([first, *rest]))
        if not numbers:
            listing.remarks.append(f"Nothing is written at {span}, so that is rolled again.")
        text = " and ".join(texts[number] for number in numbers) or ROLL_AGAIN
        # Past the limit, the table is refused whatever the rest of it says.
        length += len(text)
        yield Row((span,), text)
        if length > limits.TEXT_LENGTH and span.high < faces[-1]:
            yield Row((Span(span.high + 1, faces[-1]),), ROLL_AGAIN)
            return


def _die(listing: Listing, formula: str, spans: Sequence[Span]) -> str:
    formula = re.sub(r"\s|\[.*?\]", "", formula[:200]).lower()
    if re.fullmatch(r"\(?1?d6\*10\)?\+1?d6|\(?10\*1?d6\)?\+1?d6", formula):
        return "d66"
    lowest, highest = min(span.low for span in spans), max(span.high for span in spans)
    die = die_in(formula)
    if die is None:
        die = f"d{highest - lowest + 1}" + (f"{lowest - 1:+}" if lowest != 1 else "")
    if formula and not DICE.fullmatch(formula):
        listing.remarks.append(f"Its formula is {excerpt(formula)}, which is read as {die}.")
    if not die[1:].isdecimal():
        return die
    if 0 < highest < int(die[1:]):
        listing.remarks.append(f"Its formula is {die}, but its rows stop at {highest}.")
    return even_die(min(int(die[1:]), max(highest, 1)))
