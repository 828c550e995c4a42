"""A short cut for small graphs with small weights, where a wave is too few hexes to suit NumPy.

A step that weighs 3 becomes a run of 3 nodes. Breadth-first order is then the order of cost, and
SciPy finds that several times faster than it runs Dijkstra's search.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hexmarch.plan.search.window import Window

_MOST_NODES = 1_000_000
_LONGEST_RUN = 32


class Relay:
    def __init__(self, window: Window, weights: NDArray[Any], far: int) -> None:
        from scipy.sparse import csr_array

        self._far = far
        cells, directions = np.nonzero(weights < far)
        steps = weights[cells, directions]
        entered = cells + np.take(window.strides, directions)
        runs = np.ones(window.size, weights.dtype)
        np.maximum.at(runs, entered, steps)
        self._ends: NDArray[np.intp] = np.cumsum(runs) - 1
        # One more run leads nowhere. The search passes a node of it for each unit of cost.
        self._clock = int(self._ends[-1]) + 1
        self._root = self._clock + 2 * (window.bounds.rows + window.bounds.columns) * runs.max()
        exits = np.ones(self._root + 1, np.int32)
        exits[self._ends] = np.bincount(cells, minlength=window.size)
        exits[-2:] = 0, 2
        targets = np.repeat(np.arange(1, self._root + 2, dtype=np.int32), exits)
        leaves_a_cell = np.zeros(len(exits), bool)
        leaves_a_cell[self._ends] = True
        targets[np.repeat(leaves_a_cell, exits)] = self._ends[entered] - steps + 1
        firsts = np.concatenate(([0], np.cumsum(exits))).astype(np.int32)
        self._graph = csr_array(
            (np.broadcast_to(1.0, len(targets)), targets, firsts), shape=(len(exits), len(exits))
        )

    @classmethod
    def of(
        cls, window: Window, kinds: NDArray[Any], table: NDArray[Any], far: int
    ) -> "Relay | None":
        """`None` where the runs would be too long to gain anything."""
        heaviest = table[table < far].max(initial=1)
        if heaviest > _LONGEST_RUN or heaviest * window.size > _MOST_NODES:
            return None
        return cls(window, table.take(kinds), far)

    def costs(self, start: int) -> NDArray[np.int32] | None:
        """The cost of every cell, or `None` if some path winds so much that the clock runs out."""
        from scipy.sparse.csgraph import breadth_first_order

        self._graph.indices[-2:] = self._ends[start], self._clock
        order = breadth_first_order(self._graph, self._root, return_predecessors=False)[1:]
        if order[-1] < self._clock:
            return None
        costs = np.full(self._root, self._far, np.int32)
        costs.put(order, (order >= self._clock).cumsum(dtype=np.int32))
        return costs.take(self._ends)
