"""The kinds of country on offer."""

from typing import NamedTuple


class Climate(NamedTuple):
    """`sea` is a share of the map. The others are shares of the land."""

    blurb: str
    sea: float = 0.17
    mountains: float = 0.10
    hills: float = 0.17
    forest: float = 0.29
    swamp: float = 0.05
    desert: float = 0
    tundra: float = 0
    lakes: float = 0.02
    rivers: float = 0.11
    settlements: float = 0.018
    sites: float = 0.04
    islands: bool = False
    mood: str = "fair"
    """Which words its names are made from."""


DEFAULT_CLIMATE = "temperate"
CLIMATES = {
    "temperate": Climate("Farmland, woods and river towns"),
    "dark-forest": Climate(
        "Trees from edge to edge, black bogs, and a few palisaded clearings",
        sea=0.07,
        mountains=0.04,
        hills=0.12,
        forest=0.66,
        swamp=0.10,
        settlements=0.01,
        sites=0.055,
        mood="grim",
    ),
    "highlands": Climate(
        "High ranges, long lakes and guarded passes",
        sea=0.10,
        mountains=0.23,
        hills=0.31,
        forest=0.22,
        swamp=0.02,
        lakes=0.035,
        settlements=0.014,
        mood="north",
    ),
    "arid": Climate(
        "Desert and bare hills, green only along the rivers",
        sea=0.11,
        forest=0.025,
        swamp=0.01,
        desert=0.52,
        lakes=0.006,
        rivers=0.06,
        settlements=0.012,
        mood="dry",
    ),
    "frozen": Climate(
        "Tundra to the north, pine forest to the south",
        mountains=0.13,
        hills=0.13,
        forest=0.25,
        swamp=0.03,
        tundra=0.39,
        lakes=0.03,
        settlements=0.013,
        mood="north",
    ),
    "isles": Climate(
        "Islands and harbours, for a party with a boat",
        sea=0.56,
        mountains=0.07,
        hills=0.2,
        lakes=0.005,
        rivers=0.08,
        settlements=0.03,
        sites=0.055,
        islands=True,
    ),
}
