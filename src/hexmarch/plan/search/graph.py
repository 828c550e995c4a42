"""Dijkstra's search, moving a whole wave of hexes at a time."""

from collections.abc import Iterable, Sequence
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hexmarch.grid import Hex
from hexmarch.plan.search.codes import IN_RANGE
from hexmarch.plan.search.window import Window

Cells = NDArray[np.intp]
_NO_CELLS: Cells = np.empty(0, np.intp)
_FEW_CELLS = 100
_CELLS_AT_ONCE = 4_096
"""More would not stay in the processor's cache."""
_NEXT_TO_NOTHING = 1_000
"""A step that is so many times cheaper than the usual one, such as a road when safety counts."""


class Graph:
    """The steps inside a window. `kinds[direction, cell]` indexes `weights`; `None` is no way."""

    def __init__(
        self,
        window: Window,
        kinds: NDArray[np.unsignedinteger[Any]],
        weights: Sequence[int | None],
    ) -> None:
        self.window, self.kinds = window, kinds
        self.far = window.size * max(filter(None, weights), default=1) + 1
        """More than any path costs."""
        self.weights = [weight or self.far for weight in weights]
        # Python's own integers are slower, but have no largest.
        fits = (kind for kind in (np.int32, np.int64) if 2 * self.far <= np.iinfo(kind).max)
        self.table: NDArray[Any] = np.array(self.weights, next(fits, object))
        sample = self.table.take(kinds[:, :: window.size // 97 + 1])
        usual = np.sort(sample[sample < self.far]).tolist() or [min(self.weights)]
        middle = usual[len(usual) // 2]
        # A wave that ran down such steps and off them too would better the same hexes many times.
        self.wave: int = middle // 4 if middle > usual[0] * _NEXT_TO_NOTHING else middle
        """How deep a wave is. Any depth gives the same costs; a usual step's is quickest."""

    @property
    def is_vast(self) -> bool:
        """Whether its costs are in Python's own integers."""
        return bool(self.table.dtype == object)

    def flood(self, start: Hex, avoid: Iterable[Hex] = ()) -> "Flood":
        """A search from `start` that never enters `avoid`."""
        shut = [self.window.cell(hex) for hex in avoid if hex in self.window and hex != start]
        flood = self.flood_from(np.array([self.window.cell(start)]))
        flood.costs[shut] = -self.far
        return flood

    def flood_from(self, cells: Cells) -> "Flood":
        """A search from whichever of `cells` is nearest."""
        costs = np.full(self.window.size, self.far, self.table.dtype)
        costs[cells] = 0
        return Flood(self, costs, cells)

    def entries(self, goal: Hex) -> list[int]:
        """The kinds of the six steps into a hex."""
        cell = self.window.cell(goal)
        return [self.kinds[way, cell - stride] for way, stride in enumerate(self.window.strides)]

    def cheapest_entry(self, goal: Hex) -> int:
        return min(self.weights[kind] for kind in self.entries(goal))

    def can_enter(self, goal: Hex) -> bool:
        return self.cheapest_entry(goal) < self.far


class Flood:
    """The costs from a start. It spreads only as far as it is asked, and goes on from there.

    It reads nothing of the game, so any thread may ask it, at any time.
    """

    def __init__(self, graph: Graph, costs: NDArray[Any], front: Cells) -> None:
        self.graph, self.costs, self._front = graph, costs, front
        self._spreading = Lock()

    def cost(self, goal: Hex) -> int | None:
        cell = self.graph.window.cell(goal)
        with self._spreading:
            self._spread(cell, self.graph.cheapest_entry(goal), self.graph.far)
        return int(self.costs[cell]) if 0 <= self.costs[cell] < self.graph.far else None

    def within(self, limit: int | None = None) -> NDArray[np.bool_]:
        """Which cells cost at most `limit`, or can be reached at all."""
        limit = self.graph.far - 1 if limit is None else min(limit, self.graph.far - 1)
        with self._spreading:
            self._spread(0, 0, limit)  # Cell 0 is in the border, and is never reached.
        return (self.costs <= limit) & (self.costs >= 0)

    def least(self, cells: Cells) -> int | None:
        """The least cost yet found among `cells`.

        It is final if a cheapest way to a goal that was asked for may pass there, or if it is
        `within` a limit that was asked for.
        """
        costs = self.costs.take(cells)
        least = int(costs[costs >= 0].min(initial=self.graph.far))
        return least if least < self.graph.far else None

    def _spread(self, goal: int, last_step: int, limit: int) -> None:
        """Go on until the cost of `goal`, or every cost up to `limit`, is final.

        No way in is cheaper than `last_step`, which spares the last and widest waves.
        """
        costs, front, depth = self.costs, self._front, self.graph.wave
        if not len(front):
            return
        strides, slots = (
            np.array(self.graph.window.strides)[:, None],
            np.empty(len(costs), np.int32),
        )
        # Cells with long to wait are set aside: a safest flood runs down every road before any.
        aside: list[Cells] = []
        least_aside = far = self.graph.far
        while len(front) or aside:
            waiting = costs.take(front)
            least = waiting.item(waiting.argmin()) if len(front) else far
            if least > least_aside:
                front, aside, least_aside = _each_once((front, *aside), slots), [], far
                continue
            if least + last_step >= costs.item(goal) or least >= limit:
                break
            due = waiting < least + depth
            wave, rest = front.compress(due), front.compress(~due)
            if len(rest) > len(wave) + _FEW_CELLS:
                least_aside = min(least_aside, waiting.compress(~due).min())
                aside.append(rest)
                rest = _NO_CELLS
            parts = range(0, len(wave), _CELLS_AT_ONCE)
            bettered = [self._advance(wave[n : n + _CELLS_AT_ONCE], strides) for n in parts]
            front = _each_once((rest, *bettered), slots)
        self._front = np.concatenate((front, *aside))

    def _advance(self, wave: Cells, strides: Cells) -> Cells:
        """Take every step out of `wave`. Gives the cells that this has made cheaper."""
        beyond = strides + wave
        offers = self.graph.table.take(self.graph.kinds.take(wave, 1, mode=IN_RANGE), mode=IN_RANGE)
        offers += self.costs.take(wave)
        better = (offers < self.costs.take(beyond, mode=IN_RANGE)).ravel().nonzero()[0]
        beyond = beyond.take(better)
        np.minimum.at(self.costs, beyond, offers.take(better))
        return beyond


def _each_once(parts: Sequence[Cells], slots: NDArray[np.int32]) -> Cells:
    """Each cell keeps one of its places, which is far quicker than `np.unique`."""
    cells = np.concatenate(parts)
    slots[cells] = places = np.arange(len(cells), dtype=np.int32)
    return cells.compress(slots.take(cells) == places)
