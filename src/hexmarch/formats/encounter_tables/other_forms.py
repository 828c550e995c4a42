"""Tables in other forms of text, rewritten as the Markdown that says the same."""

import re
from collections.abc import Iterable, Sequence

from hexmarch.formats.encounter_tables.naming import Names
from hexmarch.formats.html_text import plain_text

_HTML_PAGE = re.compile(r"\s*<(?:!doctype html|html)\b", re.IGNORECASE)
_HTML_HEADING = re.compile(r"<h([1-6])\b[^<>]{0,500}>|(<caption)\b[^<>]{0,500}>", re.IGNORECASE)
_HTML_TABLE = re.compile(r"</?table\b[^<>]{0,500}>", re.IGNORECASE)
_HTML_ROW = re.compile(r"<tr\b[^<>]{0,500}>", re.IGNORECASE)
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]{0,500}>", re.IGNORECASE)
_HEX_DESCRIBE = re.compile(r"^;(\S.*)\n((?:\d+,.*(?:\n|\Z))+)", re.MULTILINE)
_ROLL20 = re.compile(r"^!import-table(?:-item)? --(.*)", re.MULTILINE)
_PARAGRAPH = re.compile(r"(?:.+\n?)+")


def as_markdown(text: str, names: Names) -> str:
    if _HTML_PAGE.match(text) or _HTML_TABLE.search(text):
        return _from_html(text)
    if _ROLL20.search(text):
        return _from_roll20(text)
    text = _HEX_DESCRIBE.sub(_from_hex_describe, text)
    return _PARAGRAPH.sub(lambda lines: _with_heading(lines[0], names), text)


def _grid(rows: Iterable[Sequence[str]]) -> str:
    cells = [[" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in rows]
    lines = [f"| {' | '.join(row)} |" for row in cells]
    return "\n".join(["\n", *lines[:1], "|---" * len(cells[0]) + "|", *lines[1:], "\n"])


def _weighed(title: str, entries: Iterable[Sequence[str]]) -> str:
    return f"\n# {title}{_grid([('Weight', 'Result'), *entries])}"


def _from_html(text: str) -> str:
    """A saved page, or a note with `<table>` among its Markdown."""
    is_page = bool(_HTML_PAGE.match(text))
    text = _HTML_HEADING.sub(lambda tag: f"<p>{'#' * int(tag[1] or 6)} ", text)
    parts = []
    for part in _HTML_TABLE.split(text):
        before, *rows = _HTML_ROW.split(part)
        parts.append(plain_text(before) if is_page or rows or "<p>#" in before else before)
        cells = [list(map(plain_text, _HTML_CELL.split(row)[1:])) for row in rows]
        if cells := list(filter(None, cells)):
            parts.append(_grid(cells))
    return "\n\n".join(parts)


def _from_hex_describe(table: re.Match[str]) -> str:
    """`;forest`, and then a weight, a comma and an entry on each line."""
    return _weighed(table[1], (line.split(",", 1) for line in table[2].split("\n") if line))


def _from_roll20(text: str) -> str:
    """The chat commands of Roll20's TableExport: `--table --entry --weight --picture`."""
    tables: dict[str, list[tuple[str, str]]] = {}
    for command in _ROLL20.finditer(text):
        title, entry, weight, *_ = [*map(str.strip, command[1].split(" --")), "", ""]
        if command[0].startswith("!import-table-item"):
            tables.setdefault(title, []).append((weight or "1", entry))
    return "".join([_ROLL20.sub("", text), *(_weighed(*table) for table in tables.items())])


def _with_heading(paragraph: str, names: Names) -> str:
    """Plain text has no mark for the title of a list: `FOREST`, or `Table: Forest`."""
    first, *rest = paragraph.strip().split("\n")
    if len(rest) < 2 or not re.fullmatch(r"[^\W\d][\w ':]{2,60}", first) or rest[0][:1] in "=-|":
        return paragraph
    title = re.sub(r"(?i)^table: *", "", first)
    shouts = first.isupper() and not any(map(str.isupper, rest))
    heads = names.is_title(first) and not any(map(names.is_title, rest))
    # Above numbered rows, a title is told by having no number.
    if title != first or ((shouts or heads) and not all(x[:1].isdigit() for x in rest[1:])):
        return "\n".join([f"# {title}", *rest, ""])
    return paragraph
