"""The part of a map that a search looks at, laid out as one flat array."""

from typing import Any, TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from hexmarch.grid import Hex, Layout
from hexmarch.grid.hexes import STEPS
from hexmarch.world import Bounds

T = TypeVar("T", bound=np.generic)


class Window:
    """A rectangle of hexes on one tier, with an empty border.

    Cells are numbered so that a step in one direction always adds the same amount.
    """

    def __init__(self, layout: Layout, bounds: Bounds, depth: int = 0) -> None:
        self.layout, self.bounds, self.depth = layout, bounds, depth
        self._line = (bounds.rows if layout.flat else bounds.columns) + 2
        self._per_q, self._per_r = (self._line, 1) if layout.flat else (self._line, self._line - 1)
        self.strides = [dq * self._per_q + dr * self._per_r for dq, dr in STEPS]
        first = layout.hex(bounds.left, bounds.top)
        self._zero = self._line + 1 - first.q * self._per_q - first.r * self._per_r
        self.size = self.cell(layout.hex(bounds.right, bounds.bottom)) + self._line + 2
        lines = np.arange(bounds.columns if layout.flat else bounds.rows)
        across, down = (lines, 0) if layout.flat else (0, lines)
        edge: Any = bounds.left + across, bounds.top + down
        self._line_starts = self.cell(layout.hex(*edge))

    def __contains__(self, hex: Hex) -> bool:
        column, row = self.layout.offset(hex)
        left, top, right, bottom = self.bounds
        return hex.depth == self.depth and left <= column <= right and top <= row <= bottom

    def holding(self, q: Any, r: Any) -> tuple[NDArray[np.bool_], Any]:
        """For arrays of hexes on its tier: which are inside, and the cells of those."""
        (column, row), (left, top, right, bottom) = self.layout.offset(Hex(q, r)), self.bounds
        inside = np.asarray((left <= column) & (column <= right) & (top <= row) & (row <= bottom))
        return inside, self.cell(Hex(q[inside], r[inside]))

    def hexes(self) -> Any:
        """Every hex at once: a `Hex` whose `q` and `r` are arrays, as `[row, column]`."""
        left, top, right, bottom = self.bounds
        rows, columns = np.mgrid[top : bottom + 1, left : right + 1].astype(np.int32)
        layout: Any = self.layout
        return layout.hex(columns, rows)._replace(depth=self.depth)

    def cell(self, hex: Hex) -> int:
        return hex.q * self._per_q + hex.r * self._per_r + self._zero

    def spread(self, values: NDArray[T]) -> NDArray[T]:
        """From `[row, column]` to cells, with zero in the border."""
        cells = np.zeros(self.size, values.dtype)
        lines = sliding_window_view(cells, self._line - 2, writeable=True)
        lines[self._line_starts] = values.T if self.layout.flat else values
        return cells

    def gather(self, cells: NDArray[T]) -> NDArray[T]:
        """The inverse of `spread`."""
        lines: NDArray[T] = sliding_window_view(cells, self._line - 2)[self._line_starts]
        return lines.T if self.layout.flat else lines

    def rim(self, whole: Bounds) -> NDArray[np.intp]:
        """The cells from which a step may leave the window and still be inside `whole`."""
        if whole.within(self.bounds) == whole:
            return np.empty(0, np.intp)
        edges = np.zeros((self.bounds.rows, self.bounds.columns), bool)
        edges[:, 0] |= self.bounds.left > whole.left
        edges[0, :] |= self.bounds.top > whole.top
        edges[:, -1] |= self.bounds.right < whole.right
        edges[-1, :] |= self.bounds.bottom < whole.bottom
        return np.flatnonzero(self.spread(edges))
