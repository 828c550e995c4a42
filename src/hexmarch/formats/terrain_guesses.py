"""The best guess at a terrain whose name does not settle it, for the GM to confirm."""

import re
from collections.abc import Collection
from typing import NamedTuple

from hexmarch.formats.vocabulary import STOCK_TERRAINS, symbol_named, terrain_named, words_in

# Words that only suggest a terrain. As elsewhere, relief comes before cover.
_HINTS = {
    "mountains": "mount mt summit sierra massif pass range caldera",
    "hills": "crag craggy wold downs fell cliff bluff ridge tor knoll rock rocky badland canyon "
    "gorge ravine mesa plateau height moor moorland broken escarpment",
    "swamp": "slough quagmire moss mudflat saltmarsh delta estuary muskeg everglade carr",
    "forest": "grove copse thicket weald glade timberland orchard deciduous coniferous boreal",
    "water": "bay gulf strait fjord mere pond inlet",
    "desert": "waste wasteland barren salt arid ash sandy erg oasis",
    "tundra": "frozen frost permafrost polar",
    "plains": "coast coastal coastline shore shoreline beach strand bank lakeshore lakeside "
    "seaside island isle river riverside riverland valley vale dale heath heathland lowland flat "
    "flatland open veldt floodplain",
}
_HINTED = {word: terrain for terrain, words in reversed(_HINTS.items()) for word in words.split()}
_ENDINGS = re.compile(r".{3,}?(wood|forest|marsh|swamp|mire|fen|moor|hill|peak|field|weald)s?")
_DRIED = {"dry", "dried", "bed", "lakebed"}
_OF_WATER = {
    *("deep", "shallow", "open", "fresh", "salt", "inland", "coastal", "the", "classic", "blue"),
    *("kelp", "forest", "heavy", "light", "dark", "coral", "underwater", "undersea"),
}
_COLOURS = {"white", "blue", "yellow", "green", "dust", "soil"}
_DESCRIBING = {
    *("light", "heavy", "dense", "deep", "thick", "sparse", "rolling", "high", "low", "open"),
    *("shallow", "mixed", "and", "with"),
}


class Guess(NamedTuple):
    terrain: str | None
    is_sure: bool


def guess_terrain(name: str, terrains: Collection[str] = STOCK_TERRAINS) -> Guess:
    """Which of `terrains` a map's own word plays as."""
    named = terrain_named(name, terrains)
    if named and named.casefold() == name.casefold():
        return Guess(named, True)
    said = words_in(name.rpartition("/")[2] if name.startswith("Classic/") else name)
    stock = terrain_named(" ".join(word for word in said if word not in _COLOURS))
    if stock == "water":
        others = [x for x in said if x not in _OF_WATER and terrain_named(x) != "water"]
        if not others or terrain_named(name) != "water":
            return Guess(named, True)
        best = _dry_land(others) or stock
    elif stock:
        return Guess(named, True)
    else:
        best = _hinted(said) or terrain_named(name) or ""
    return Guess(best, False) if best in terrains else Guess(None, True)


def _dry_land(said: list[str]) -> str | None:
    """Water stops a party, so `Sea of Grass`, `Dry Lake` and `Lake Shore` are land."""
    land = terrain_named(" ".join(word for word in said if word not in _COLOURS))
    return land or ("desert" if _DRIED.intersection(said) else _hinted(said))


def _hinted(said: list[str]) -> str | None:
    found = {_HINTED.get(word) or _HINTED.get(word.removesuffix("s")) for word in said}
    for ending in filter(None, map(_ENDINGS.fullmatch, said)):
        found.add(terrain_named(ending[1]) or _HINTED[ending[1]])
    return next((terrain for terrain in _HINTS if terrain in found), None)


def is_only_terrain(title: str, terrains: Collection[str]) -> bool:
    """`Dense forest` is, but `Forest Shrine` and `Witch Hill` name places."""
    if any(title.casefold() == terrain.casefold() for terrain in terrains):
        return True
    said = [word for word in words_in(title) if word not in _DESCRIBING]
    known = (terrain_named(x) or _HINTED.get(x) or _HINTED.get(x.removesuffix("s")) for x in said)
    return bool(said) and all(known) and not symbol_named(title)
