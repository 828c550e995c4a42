"""The four ways that hexes sit on a page."""

import math
from enum import StrEnum
from typing import NamedTuple

from hexmarch.grid.hexes import SPAN, Hex, MapPoint

_ROOT3 = math.sqrt(3)
_FLAT_COMPASS = ("N", "NE", "SE", "S", "SW", "NW")
_POINTY_COMPASS = ("NE", "E", "SE", "SW", "W", "NW")


class Offset(NamedTuple):
    """A hex of the map's own tier, by the column and row printed on it."""

    column: int
    row: int


class Layout(StrEnum):
    """Flat-top with the even or odd columns lower, or pointy-top with those rows further right."""

    FLAT_EVEN = "flat-even"
    FLAT_ODD = "flat-odd"
    POINTY_EVEN = "pointy-even"
    POINTY_ODD = "pointy-odd"

    def __init__(self, name: str) -> None:
        self.flat = name.startswith("flat")
        self._even = int(name.endswith("even"))
        self.compass = _FLAT_COMPASS if self.flat else _POINTY_COMPASS

    @classmethod
    def of(cls, *, flat: bool, even: bool) -> "Layout":
        return cls(f"{'flat' if flat else 'pointy'}-{'even' if even else 'odd'}")

    def hex(self, column: int, row: int) -> Hex:
        if self.flat:
            return Hex(column, row - (column + self._even) // 2)
        across = column - (row + self._even) // 2
        return Hex(row + across, -across)

    def offset(self, hex: Hex) -> Offset:
        if self.flat:
            return Offset(hex.q, hex.r + (hex.q + self._even) // 2)
        row = hex.q + hex.r
        return Offset((row + self._even) // 2 - hex.r, row)

    def centre(self, hex: Hex | MapPoint) -> tuple[float, float]:
        """Where a hex is drawn, y down. The map's own hexes are 1 from centre to corner."""
        q, r = hex.q / SPAN**hex.depth, hex.r / SPAN**hex.depth
        if self.flat:
            return 1.5 * q, _ROOT3 * (r + q / 2)
        return _ROOT3 * (q - r) / 2, 1.5 * (q + r)

    def direction_nearest(self, x: float, y: float) -> int:
        """Of the six, to a line that runs so far across and down."""
        steps = [self.centre(step) for step in Hex(0, 0).neighbours()]
        return max(range(len(steps)), key=lambda way: x * steps[way][0] + y * steps[way][1])

    def corners(self) -> list[tuple[float, float]]:
        """From a hex's centre. Corners `d` and `d + 1` bound the edge in direction `d`."""
        first = -120 if self.flat else -90
        angles = (math.radians(first + 60 * corner) for corner in range(6))
        return [(math.cos(angle), math.sin(angle)) for angle in angles]

    def hex_at(self, x: float, y: float, depth: int = 0) -> Hex:
        """The hex under a point: the inverse of `centre`."""
        x, y = x * SPAN**depth, y * SPAN**depth
        if self.flat:
            q, r = x / 1.5, y / _ROOT3 - x / 3
        else:
            q, r = y / 3 + x / _ROOT3, y / 3 - x / _ROOT3
        near_q, near_r, near_s = round(q), round(r), round(-q - r)
        off_q, off_r, off_s = abs(near_q - q), abs(near_r - r), abs(near_s + q + r)
        if off_q > off_r and off_q > off_s:
            near_q = -near_r - near_s
        elif off_r > off_s:
            near_r = -near_q - near_s
        return Hex(near_q, near_r, depth)
