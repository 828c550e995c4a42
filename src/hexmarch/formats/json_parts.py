"""A map saved as JSON, read a part at a time, so that one damaged entry costs only itself."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Raw

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.formats.remarks import Remarks, quoted

T = TypeVar("T")

Parts = dict[str, Raw]
"""An object's members, each still as JSON. Those that no reader asks for cost almost nothing."""
AZGAAR_EXPORT = "In Azgaar's generator, choose Export, then Full under “Export to JSON”."
SAVE_AGAIN = "Save or export it again, from the program that made it."
DAMAGED_JSON = f"its JSON is damaged or cut short. {SAVE_AGAIN}"
NO_ENTRIES = Raw(b"[]")
Pixels = Annotated[float, msgspec.Meta(ge=-1e7, le=1e7)]
Length = Annotated[float, msgspec.Meta(ge=1e-4, le=1e7)]
Line = Annotated[int, msgspec.Meta(ge=-limits.HEX_NUMBER, le=limits.HEX_NUMBER)]
"""The number of a column or a row."""

# A browser will write half of a surrogate pair, which is no character. Only that half is captured.
_ESCAPE = re.compile(r"\\(?:\\|u[dD][89abAB]..\\u[dD][c-fC-F]..|(u[dD][89a-fA-F]..))")
# What programs leave in a list in place of an entry.
_PLACEHOLDERS = (Raw(b"null"), Raw(b"0"), Raw(b"{}"))
_LIST_OR_OBJECT: Any = list[Raw] | Parts


def with_whole_characters(text: str) -> str:
    return _ESCAPE.sub(lambda escape: r"\ufffd" if escape[1] else escape[0], text)


def parts_of(text: str) -> Parts:
    try:
        return msgspec.json.decode(with_whole_characters(text), type=Parts)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(DAMAGED_JSON) from error


def needed(part: Raw, kind: type[T], what: str) -> T:
    """A part without which there is no map."""
    try:
        return msgspec.json.decode(part, type=kind, strict=False)
    except msgspec.DecodeError as error:
        raise InputError(f"it is damaged, in its {what}. {SAVE_AGAIN}") from error


def optional(part: Raw | None, kind: type[T], what: str, remarks: Remarks) -> T | None:
    try:
        return msgspec.json.decode(part or b"null", type=kind | None, strict=False)
    except msgspec.DecodeError:
        remarks.add("Skipped parts of the file that are damaged", f"its {what}")
        return None


def entries(
    part: Raw | None, kind: type[T], what: str, remarks: Remarks
) -> Iterator[tuple[Any, T]]:
    """Each sound entry of a list or an object, with its index or key. The rest are reported."""
    held = optional(part, _LIST_OR_OBJECT, what, remarks) or {}
    decoder = msgspec.json.Decoder(kind, strict=False)
    for key, entry in held.items() if isinstance(held, dict) else enumerate(held):
        if entry in _PLACEHOLDERS:
            continue
        try:
            yield key, decoder.decode(entry)
        except msgspec.DecodeError:
            which = f"number {key + 1}" if isinstance(key, int) else quoted(key)
            remarks.add(f"Skipped damaged {what}", which)


def each(part: Raw | None, kind: type[T], what: str, remarks: Remarks) -> list[T]:
    """As `entries`, where their keys mean nothing."""
    return [entry for _, entry in entries(part, kind, what, remarks)]
