"""The way in for every file. A format is told by what a file holds, whatever it is called."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from hexmarch.errors import InputError
from hexmarch.formats.draft import Draft, MapReading
from hexmarch.formats.files import FilePath, check_size, decode, read_bytes
from hexmarch.formats.hex_key import read_hex_key
from hexmarch.formats.party_sheet import PartyReading, read_party_sheet
from hexmarch.formats.tables import Table, text_tables
from hexmarch.formats.vocabulary import STOCK_TERRAINS
from hexmarch.grid import Layout


def read_map(
    path: FilePath, *, layout: Layout | None = None, terrains: Collection[str] = STOCK_TERRAINS
) -> MapReading:
    """`layout` serves a file that records none. `terrains` are the kinds that the rules know."""
    return read_map_upload(Path(path).name, read_bytes(path), layout=layout, terrains=terrains)


def read_map_upload(
    name: str,
    data: bytes,
    *,
    layout: Layout | None = None,
    terrains: Collection[str] = STOCK_TERRAINS,
) -> MapReading:
    """As `read_map`, but nothing is read from disk."""
    with _opening(name, data):
        draft = Draft(PureWindowsPath(name).stem, layout, terrains)
        read_hex_key(_tables(data), draft)
        return draft.finish("hex key")


def read_party(path: FilePath) -> PartyReading:
    return read_party_upload(Path(path).name, read_bytes(path))


def read_party_upload(name: str, data: bytes) -> PartyReading:
    with _opening(name, data):
        return read_party_sheet(_tables(data))


def _tables(data: bytes) -> list[Table]:
    return text_tables(decode(data))


@contextmanager
def _opening(name: str, data: bytes) -> Iterator[None]:
    """Readers give only the reason for a refusal. This puts the file's name before it."""
    try:
        check_size(data)
        yield
    except InputError as error:
        reason = str(error)
        raise InputError(f"Cannot read {name[:100]}: {reason[0].lower()}{reason[1:]}") from error
