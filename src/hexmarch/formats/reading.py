"""The way in for every file. A format is told by what a file holds, whatever it is called."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Unpack

from hexmarch.decoding import decode
from hexmarch.errors import InputError
from hexmarch.formats.choices import MapChoices
from hexmarch.formats.draft import Draft, MapReading
from hexmarch.formats.files import FilePath, check_size, parse_xml, read_bytes, unpacked_text
from hexmarch.formats.hex_key import read_hex_key
from hexmarch.formats.json_maps import read_json_map, refuse_azgaar_save
from hexmarch.formats.party_sheet import PartyReading, read_party_sheet
from hexmarch.formats.tables import Table, text_tables
from hexmarch.formats.tilesets import Fetch, in_tree_of, uploaded
from hexmarch.formats.vocabulary import STOCK_TERRAINS
from hexmarch.world import World

_ZIP = b"PK\x03\x04"
_UNREADABLE = {
    (b"\xac\xed",): "it is probably in Hexographer's older Java format. Open it in Hexographer or "
    "Worldographer, and save it again.",
    (b"\xd0\xcf\x11\xe0",): "it is an old .xls workbook, or has a password. Save it as .xlsx.",
    (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8", b"%PDF"): "it is a picture, not map data. "
    "Choose “A picture” in the app to fit hexes over one.",
    (b"SQLite format",): "it is a campaign or a database, not a map.",
}
_HEXOGRAPHER = re.compile(r"\d+,\d+,.{0,200}Hexographer|\d+,\d+,\d+x\d+,")
_TEXT_MAPPER = re.compile(
    r"^(?:[> ]*(?:```+|~~~+) *text-mapper|include \S+\.txt\s*$|# hexmarch \{)", re.MULTILINE
)
_NUMBER_THEN_WORD = re.compile(r"^ *-?\d\d[\d.-]{2,400}(?: +[^\s,;|]|([ ]*[,;|\t]))", re.MULTILINE)


def read_map(
    path: FilePath, *, terrains: Collection[str] = STOCK_TERRAINS, **choices: Unpack[MapChoices]
) -> MapReading:
    """`terrains` are the kinds that the rules know."""
    data = read_bytes(path)
    return _read_map(Path(path).name, data, choices, terrains, in_tree_of(Path(path)))


def read_map_upload(
    name: str,
    data: bytes,
    *,
    terrains: Collection[str] = STOCK_TERRAINS,
    beside: Mapping[str, bytes] | None = None,
    **choices: Unpack[MapChoices],
) -> MapReading:
    """As `read_map`, but nothing is read from disk. `beside` holds a Tiled map's tilesets."""
    return _read_map(name, data, choices, terrains, uploaded(beside or {}))


def read_second_sheet(name: str, data: bytes, land: World, terrains: Collection[str]) -> MapReading:
    """What a sheet would add to `land`. The reading's world holds that, and no terrain."""
    with _opening(name, data):
        draft = Draft.over(land, terrains)
        read_hex_key(_tables(data), draft)
        return draft.finish("hex key")


def read_party(path: FilePath, *, encoding: str | None = None) -> PartyReading:
    return read_party_upload(Path(path).name, read_bytes(path), encoding=encoding)


def read_party_upload(name: str, data: bytes, *, encoding: str | None = None) -> PartyReading:
    with _opening(name, data):
        return read_party_sheet(_tables(data, encoding))


def read_encounter_tables(name: str, data: bytes, known: Collection[str] = ()) -> dict[str, str]:
    """The tables in a sheet, as text by name. `known` are names that a table may have."""
    from hexmarch.formats.encounter_sheet import read_encounter_sheet

    with _opening(name, data):
        return read_encounter_sheet(_tables(data), PureWindowsPath(name).stem, known)


def _read_map(
    name: str, data: bytes, choices: MapChoices, terrains: Collection[str], fetch: Fetch
) -> MapReading:
    with _opening(name, data):
        title = "".join(filter(str.isprintable, PureWindowsPath(name).stem))
        draft = Draft(title, choices, terrains)
        if data.startswith(_ZIP):
            read_hex_key(_tables(data), draft)
            return draft.finish("hex key")
        text, draft.encoding = unpacked_text(data, choices.get("encoding"))
        return draft.finish(_fill(draft, name, text, fetch))


def _fill(draft: Draft, name: str, text: str, fetch: Fetch) -> str:
    """Run the right reader, and name its format. Each loads only when it is needed."""
    opening = text[:10_000].lstrip()
    refuse_azgaar_save(opening)
    root = parse_xml(text) if re.match(r"<(?:\?xml|map\b|tileset\b|!DOCTYPE)", opening) else None
    if root is not None and "hexOrientation" in root.attrib:
        from hexmarch.formats.worldographer import read_worldographer

        read_worldographer(root, draft)
        return "Worldographer"
    if opening.startswith("{") and (format := read_json_map(text, draft)):
        return format
    if root is not None or opening.startswith("{"):
        from hexmarch.formats.tiled import read_tiled

        read_tiled(text if root is None else root, draft, fetch)
        return "Tiled"
    if _HEXOGRAPHER.match(opening):
        from hexmarch.formats.hexographer import read_hexographer

        read_hexographer(text.lstrip(), draft)
        return "Hexographer"
    if _is_text_mapper(name, text):
        from hexmarch.formats.text_mapper import read_text_mapper

        read_text_mapper(text, draft)
        return "Text Mapper"
    read_hex_key(text_tables(text), draft)
    return "hex key"


def _is_text_mapper(name: str, text: str) -> bool:
    """A `.txt` may be a sheet too, but there a delimiter follows the hex number, not a space."""
    if PureWindowsPath(name).suffix.casefold() in (".csv", ".tsv"):
        return False
    delimiters = _NUMBER_THEN_WORD.findall(text[:1_000_000])
    return bool(_TEXT_MAPPER.search(text)) or 2 * delimiters.count("") > len(delimiters)


def _tables(data: bytes, encoding: str | None = None) -> list[Table]:
    if data.startswith(_ZIP):
        from hexmarch.formats.workbooks import workbook_tables

        return workbook_tables(data)
    return text_tables(decode(data, encoding))


@contextmanager
def _opening(name: str, data: bytes) -> Iterator[None]:
    """Readers give only the reason for a refusal. This puts the file's name before it."""
    try:
        check_size(data)
        for signatures, reason in _UNREADABLE.items():
            if data.startswith(signatures):
                raise InputError(reason)
        yield
    except RecursionError as error:
        raise InputError(f"Cannot read {name[:100]}: it is nested too deeply.") from error
    except InputError as error:
        reason = str(error)
        raise InputError(f"Cannot read {name[:100]}: {reason[0].lower()}{reason[1:]}") from error
