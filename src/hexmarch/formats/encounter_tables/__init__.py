"""Every random table in a file: a Markdown note, plain text, a sheet, or Foundry's JSON."""

import re
from collections.abc import Sequence
from pathlib import PureWindowsPath

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.formats.encounter_tables.findings import Findings, TableFile
from hexmarch.formats.encounter_tables.foundry import read_foundry
from hexmarch.formats.encounter_tables.naming import Names
from hexmarch.formats.encounter_tables.notes import read_note
from hexmarch.formats.encounter_tables.other_forms import as_markdown
from hexmarch.formats.encounter_tables.sheets import delimited_rows, read_rows, read_worksheets
from hexmarch.formats.tables import Table, text_tables

_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_MARKDOWN_TABLE = re.compile(r"^(?=.*\|)(?=.*-)[->:| \t]+$", re.MULTILINE)
_MARKDOWN_HEADING = re.compile(r"^#{1,6} +\S", re.MULTILINE)


def find_tables(name: str, content: str | Sequence[Table], names: Names) -> TableFile:
    """`content` is a file's text, or its worksheets."""
    path = PureWindowsPath(name)
    found = Findings(path.stem, names)
    if not isinstance(content, str):
        read_worksheets(content, found)
    elif _JSON.match(content) or path.suffix.casefold() == ".json":
        read_foundry(content, found)
    else:
        found = _from_text(content, path, names)
    return found.finish()


def _from_text(text: str, path: PureWindowsPath, names: Names) -> Findings:
    if len(text) > limits.TABLE_FILE_LENGTH:
        raise InputError(f"it is over {limits.TABLE_FILE_LENGTH:,} characters long.")
    text = re.sub(r"\r\n?", "\n", text)
    suffix = path.suffix.casefold()
    sheet, note = Findings(path.stem, names), Findings(path.stem, names)
    has_headings = bool(_MARKDOWN_HEADING.search(text))
    markdown = as_markdown(text, names)
    if _MARKDOWN_TABLE.search(markdown) or (has_headings and suffix == ".md"):
        read_note(markdown, note, may_be_prose=True)
        return note
    if rows := delimited_rows(text_tables(text), names):
        read_rows(rows, "", sheet)
        if sheet.tables or suffix in (".csv", ".tsv"):
            return sheet
    if suffix == ".csv":
        markdown = as_markdown("\n".join(map(_unquoted, text.splitlines())), names)
    read_note(markdown, note, may_be_prose=has_headings or suffix == ".md")
    return note


def _unquoted(line: str) -> str:
    """A sheet of one column is a list, whose lines are quoted where they hold a comma."""
    line = line.strip().strip(",;")
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', line) else line
