"""Which columns of a picture's hexes sit lower, or which rows further right.

The lines are the same either way. Only the rim tells: it has a hex where the other way has a notch.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from hexmarch.formats.picture import Scan
from hexmarch.formats.picture_grid import Count, edges_in

_SIDE = 2_048
_THERE, _ABSENT = 0.5, 0.2
"""How like the other hexes those on the rim are, against how alike the others are."""
_CLEAR = 0.25
_MOST_SAMPLED = 40
_BESIDE, _BEYOND = (axis.ravel() for axis in np.mgrid[-0.62:0.62:21j, 0.3:1.2:19j])
"""Points over the outer half of a hex and its far edge, in lines and in half steps."""


def first_is_set_in(
    scan: Scan, box: tuple[float, float, float, float], count: Count
) -> bool | None:
    """Whether the top-left hex's column sits lower than the next, or its row further right.

    `box` runs from its centre to the bottom-right hex's. `None` if the rim does not show.
    """
    scale = min(1, _SIDE / max(scan.width, scan.height))
    size = round(scan.width * scale), round(scan.height * scale)
    edges = ndimage.gaussian_filter(edges_in(scan, (0, 0, scan.width, scan.height), size), 1)
    left, top, right, bottom = (scale * side for side in box)
    if count.flat:
        rim = _Rim(edges, (left, top), (right, bottom), count.across, count.down)
    else:
        rim = _Rim(edges.T, (top, left), (bottom, right), count.down, count.across)
    above, below = rim.presence(outward=-1), rim.presence(outward=1)
    if above is None or below is None:
        return None
    if rim.lines % 2:
        # The corners are in unlike columns, so both ends have the further hexes, or neither.
        return (
            True if min(above, below) > _THERE else False if max(above, below) < _ABSENT else None
        )
    return above > below if abs(above - below) > _CLEAR else None


class _Rim:
    """Seen as flat-top: `lines` steps across from the first centre, and `halves` half rows down."""

    def __init__(
        self,
        edges: NDArray[np.float64],
        first: tuple[float, float],
        last: tuple[float, float],
        lines: int,
        halves: int,
    ) -> None:
        self.edges, self.first, self.lines, self.halves = edges, first, lines, halves
        self.pitch = (last[0] - first[0]) / lines, (last[1] - first[1]) / halves

    def presence(self, outward: int) -> float | None:
        """About 1 if hexes lie half a step above the first or below the last, and 0 if not."""
        end = self.halves if outward > 0 else 0
        # Hexes two half steps apart are in the same columns, so a poor click shifts them alike.
        beyond, inner, model = (self._look(end + outward * out, outward) for out in (1, -1, -2))
        if beyond is None:
            return 0
        if inner is None or model is None or (usual := float(inner @ model)) < _CLEAR:
            return None
        return float(beyond @ inner) / usual

    def _look(self, half: int, outward: int) -> NDArray[np.float64] | None:
        """The usual outer half of the hexes in one half row, unless it is off the picture."""
        lines = np.arange(half % 2, self.lines + 1, 2)[:_MOST_SAMPLED, None]
        xs = self.first[0] + self.pitch[0] * (lines + _BESIDE)
        ys = self.first[1] + self.pitch[1] * (half + outward * _BEYOND + 0 * lines)
        if not 0 <= np.median(ys) < len(self.edges):
            return None
        look = ndimage.map_coordinates(self.edges, [ys, xs], order=1, mode="nearest").mean(axis=0)
        look -= look.mean()
        unit: NDArray[np.float64] = look / (np.linalg.norm(look) + 1e-9)
        return unit
