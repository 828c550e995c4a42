"""Other programs' files: maps and party sheets in, hex keys out."""

from hexmarch.formats.draft import MapReading
from hexmarch.formats.party_sheet import PartyReading
from hexmarch.formats.reading import read_map, read_map_upload, read_party, read_party_upload

__all__ = [
    "MapReading",
    "PartyReading",
    "read_map",
    "read_map_upload",
    "read_party",
    "read_party_upload",
]
