"""Which program wrote a JSON map. Each reader loads only when it is needed."""

import re

from hexmarch.errors import InputError
from hexmarch.formats.draft import Draft
from hexmarch.formats.json_parts import AZGAAR_EXPORT, parts_of

_AZGAAR_SAVE = re.compile(r"\d[\w.]{0,20}\|File can be loaded in azgaar")


def refuse_azgaar_save(opening: str) -> None:
    if _AZGAAR_SAVE.match(opening):
        raise InputError(
            "it is a save from Azgaar's Fantasy Map Generator, which does not say where its cells "
            f"are. Export the full JSON instead. {AZGAAR_EXPORT}"
        )


def read_json_map(text: str, draft: Draft) -> str | None:
    """Fill in the draft and name the format; or give `None` for one of Tiled's."""
    parts = parts_of(text)
    if "TerrainField" in parts:
        from hexmarch.formats.hexfriend import read_hexfriend

        read_hexfriend(parts, draft)
        return "Hexfriend"
    if "hexarray" in parts:
        raise InputError("it is from a prototype of Hexfriend, which Hexfriend no longer opens.")
    if "hexes" in parts and not parts.keys().isdisjoint(("layout", "bp", "origin")):
        from hexmarch.formats.perilous_shores import read_perilous_shores

        read_perilous_shores(parts, draft)
        return "Perilous Shores"
    if {"width", "height"} <= parts.keys() and ("infoLayer" in parts or "topStaggered" in parts):
        from hexmarch.formats.hex_kit import read_hex_kit

        read_hex_kit(parts, draft)
        return "Hex Kit"
    if "pack" in parts or ("info" in parts and b"Azgaar" in bytes(parts["info"])):
        from hexmarch.formats.azgaar import read_azgaar

        read_azgaar(parts, draft)
        return "Azgaar"
    if parts.keys().isdisjoint(("orientation", "tilewidth", "layers", "tiles")):
        raise InputError(
            "it is JSON, but not a map from Azgaar, Hexfriend, Hex Kit, Perilous Shores or Tiled."
        )
    return None
