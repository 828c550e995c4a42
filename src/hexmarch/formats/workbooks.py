"""The worksheets of an .xlsx or .ods file, as text.

Only filled cells are kept. Spreadsheet libraries lay a sheet out as a full rectangle, for which
one stray cell in a far corner can cost gigabytes.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.formats.files import check_unpacked, number, parse_xml, unpack
from hexmarch.formats.tables import Row, Table, check_width, unguarded


def workbook_tables(data: bytes) -> list[Table]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            book = _Workbook(archive, len(data))
            if "xl/workbook.xml" in archive.namelist():
                return list(_excel_sheets(book))
            if "content.xml" in archive.namelist():
                return list(_open_document_sheets(book))
    except InputError:
        raise
    except (zipfile.BadZipFile, KeyError, IndexError, RuntimeError, ValueError) as error:
        raise InputError("it is a damaged workbook, or was cut short.") from error
    raise InputError("it is a zip archive, but not an .xlsx or .ods workbook. Unpack it first.")


class _Workbook:
    """An open archive, and how much has come out of it."""

    def __init__(self, archive: zipfile.ZipFile, packed: int) -> None:
        self.archive = archive
        self._packed = packed
        self._bytes = self._cells = 0

    def part(self, name: str) -> Element:
        info = self.archive.getinfo(name)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError("it is packed in a way that no spreadsheet uses.")
        self.spend(info.file_size)
        data = unpack(lambda: self.archive.open(info), info.compress_size)
        return parse_xml(data.decode("utf-8-sig"))

    def spend(self, size: int, cells: int = 0) -> None:
        self._bytes += size
        self._cells += cells
        check_unpacked(self._bytes, self._packed)
        if self._cells > limits.SHEET_CELLS:
            raise InputError(f"it has more than {limits.SHEET_CELLS:,} cells.")

    def row(self, filled: dict[int, str], times: int = 1) -> list[str]:
        """Shared and repeated cells are small in the file, so each use counts."""
        width = max(filled) + 1
        check_width(width)
        self.spend(times * sum(8 + len(text) for text in filled.values()), times * width)
        return [unguarded(filled.get(column, "")) for column in range(width)]


def _table(name: str, rows: list[Row]) -> Table:
    return Table(lambda: rows, name or "Sheet")


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if _local(key) == name), "")


def _excel_sheets(book: _Workbook) -> Iterator[Table]:
    links = list(book.part("xl/_rels/workbook.xml.rels"))
    paths = {
        link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target", "")))[1:]
        for link in links
    }
    shared = next((link for link in links if link.get("Type", "").endswith("/sharedStrings")), None)
    strings = [] if shared is None else list(map(_excel_text, book.part(paths[shared.get("Id")])))
    for sheet in book.part("xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        rows, at = [], 0
        for row in book.part(paths[_attribute(sheet, "id")]).iterfind("{*}sheetData/{*}row"):
            at = int(row.get("r", at + 1))
            if filled := _excel_cells(row, strings):
                rows.append((at, book.row(filled)))
        yield _table(sheet.get("name", ""), rows)


def _excel_text(item: Element) -> str:
    text = "".join(run.text or "" for path in ("{*}t", "{*}r/{*}t") for run in item.iterfind(path))
    return re.sub(r"_x(00[0-9A-Fa-f]{2})_", lambda code: chr(int(code[1], 16)), text)


def _excel_cells(row: Element, strings: list[str]) -> dict[int, str]:
    filled, column = {}, -1
    for cell in row:
        if letters := re.match("[A-Z]{1,3}", cell.get("r", "")):
            column = sum((ord(c) - 64) * 26**place for place, c in enumerate(letters[0][::-1])) - 1
        else:
            column += 1
        for part in cell:
            if text := _excel_value(cell.get("t", "n"), part, strings):
                filled[column] = text
    return filled


def _excel_value(kind: str, part: Element, strings: list[str]) -> str:
    if _local(part.tag) == "is":
        return _excel_text(part)
    if _local(part.tag) != "v" or not part.text:
        return ""
    if kind == "s":
        return strings[int(part.text)]
    if kind == "b":
        return "yes" if part.text == "1" else "no"
    return f"{float(part.text):.12g}" if kind == "n" else part.text


def _open_document_sheets(book: _Workbook) -> Iterator[Table]:
    for sheet in book.part("content.xml").iterfind("{*}body/{*}spreadsheet/{*}table"):
        rows: list[Row] = []
        at = 1
        for row in sheet.iterfind(".//{*}table-row"):
            times = _repeats(row, "number-rows-repeated")
            if filled := _open_document_cells(book, row):
                cells = book.row(filled, times)
                rows.extend((at + again, cells) for again in range(times))
            at += times
        yield _table(_attribute(sheet, "name"), rows)


def _repeats(element: Element, name: str) -> int:
    return max(1, int(number(_attribute(element, name), 1)))


def _open_document_cells(book: _Workbook, row: Element) -> dict[int, str]:
    filled: dict[int, str] = {}
    column = 0
    for cell in row:
        times = _repeats(cell, "number-columns-repeated")
        # The paragraphs are what the sheet shows, so `0101` and `01.10` keep their zeros.
        text = "\n".join("".join(_spelt_out(book, line)) for line in cell.iterfind("{*}p"))
        if truth := _attribute(cell, "boolean-value"):
            text = "yes" if truth == "true" else "no"
        if text := text or _attribute(cell, "value"):
            check_width(column + times)
            filled |= dict.fromkeys(range(column, column + times), text)
        column += times
    return filled


def _spelt_out(book: _Workbook, element: Element) -> Iterator[str]:
    if _local(element.tag) == "s":
        book.spend(spaces := _repeats(element, "c"))
        yield " " * spaces
    yield {"tab": "\t", "line-break": "\n"}.get(_local(element.tag), element.text or "")
    for child in element:
        yield from _spelt_out(book, child)
        yield child.tail or ""
