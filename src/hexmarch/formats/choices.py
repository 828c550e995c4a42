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
