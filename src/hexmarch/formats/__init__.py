"""Other programs' files: maps and party sheets in, hex keys and Text Mapper text out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hexmarch.formats.draft import MapReading
    from hexmarch.formats.party_sheet import PartyReading
    from hexmarch.formats.reading import (
        read_encounter_tables,
        read_map,
        read_map_upload,
        read_party,
        read_party_upload,
        read_second_sheet,
    )
    from hexmarch.formats.text_mapper_writing import write_text_mapper
    from hexmarch.formats.writing import write_hex_key

__all__ = [
    "MapReading",
    "PartyReading",
    "read_encounter_tables",
    "read_map",
    "read_map_upload",
    "read_party",
    "read_party_upload",
    "read_second_sheet",
    "write_hex_key",
    "write_text_mapper",
]
_MODULES = {
    "MapReading": "draft",
    "PartyReading": "party_sheet",
    "write_hex_key": "writing",
    "write_text_mapper": "text_mapper_writing",
}
"""The rest are in `reading`."""


def __getattr__(name: str) -> object:
    """Each is loaded when it is first asked for, so that writing a story loads no map reader."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'reading')}"), name)
