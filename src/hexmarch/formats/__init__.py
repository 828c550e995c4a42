"""Other programs' files: maps and party sheets in, hex keys and Text Mapper text out."""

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
