"""What a GM may say about a map file, where the file does not say it for itself."""

from typing import Literal, TypedDict

from hexmarch.grid import Layout

Numbering = Literal["column-first", "row-first"]


class MapChoices(TypedDict, total=False):
    """The keywords of `read_map`. Each may be left out, or be `None`."""

    layout: Layout | None
    """How the hexes sit, for a file that does not record it."""
    numbering: Numbering | None
    """Which half of a number such as 0203 comes first, in a hex key."""
    encoding: str | None
    """Such as `windows-1251`, for text whose encoding is guessed wrongly."""
    area: tuple[float, float, float, float] | None
    """The left, top, right and bottom of the part to take, in pixels, of a map without hexes."""
    hex_width: str | float | None
    """Of the hexes to lay over such a map: `"6mi"`, `"8km"`, or a number in the map's own unit."""
    rules_metres: float | None
    """The width at which the rules play a hex, which is used where the area is small enough."""
