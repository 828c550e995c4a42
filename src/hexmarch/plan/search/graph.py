"""Dijkstra's search, moving a whole wave of hexes at a time."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hexmarch.grid import Hex
from hexmarch.plan.search.relay import Relay
from hexmarch.plan.search.window import Window

_SEARCHES_BEFORE_RELAY = 4
"""SciPy takes longer to import than a few searches take without it."""


class Graph:
    """The steps inside a window. `kinds[cell, direction]` indexes `weights`; `None` is no way."""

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
        sample = self.table.take(kinds[:: len(kinds) // 97 + 1]).ravel().tolist()
        usual = sorted(weight for weight in sample if weight < self.far) or [min(self.weights)]
        self.wave: int = usual[len(usual) // 2]
        """How deep a wave is. Any depth gives the same costs; a usual step's is quickest."""
        self._searches = 0

    @cached_property
    def _relay(self) -> Relay | None:
        return Relay.of(self.window, self.kinds, self.table, self.far)

    def leads_into(self, goal: Hex) -> bool:
        cell = self.window.cell(goal)
        entries = (self.kinds[cell - stride, d] for d, stride in enumerate(self.window.strides))
        return any(self.weights[kind] < self.far for kind in entries)

    def flood(self, start: Hex, avoid: Iterable[Hex] = ()) -> "Flood":
        """A search from `start` that never enters `avoid`."""
        cell = self.window.cell(start)
        shut = [self.window.cell(hex) for hex in avoid if hex in self.window and hex != start]
        self._searches += 1
        relay = self._searches > _SEARCHES_BEFORE_RELAY and not shut and self._relay
        if relay and (costs := relay.costs(cell)) is not None:
            return Flood(self, start, costs, [])
        costs = np.full(self.window.size, self.far, self.table.dtype)
        costs[cell], costs[shut] = 0, -self.far
        return Flood(self, start, costs, [cell])


class Flood:
    """The costs from one hex. It spreads only as far as it is asked, and goes on from there."""

    def __init__(self, graph: Graph, start: Hex, costs: NDArray[Any], front: list[int]) -> None:
        self.graph, self.start, self.costs = graph, start, costs
        self._front = np.array(front, np.intp)

    def cost(self, goal: Hex) -> int | None:
        cell = self.graph.window.cell(goal)
        self._spread(cell, self.graph.far)
        return int(self.costs[cell]) if 0 <= self.costs[cell] < self.graph.far else None

    def within(self, limit: int | None = None) -> NDArray[np.bool_]:
        """Which cells cost at most `limit`, or can be reached at all."""
        limit = self.graph.far - 1 if limit is None else min(limit, self.graph.far - 1)
        self._spread(0, limit)  # Cell 0 is in the border, and is never reached.
        return (self.costs <= limit) & (self.costs >= 0)

    def touches(self, cells: NDArray[np.intp], limit: int | None) -> bool:
        """Whether any of `cells` is known to cost less than `limit`, or to be reachable at all."""
        costs = self.costs.take(cells)
        limit = self.graph.far if limit is None else min(limit, self.graph.far)
        return bool(((costs >= 0) & (costs < limit)).any())

    def _spread(self, goal: int, limit: int) -> None:
        """Go on until the cost of `goal`, or every cost up to `limit`, is final."""
        costs, front, graph = self.costs, self._front, self.graph
        if not len(front):
            return
        strides = np.array(graph.window.strides)[:, None]
        slots = np.empty(len(costs), np.int32)
        while len(front):
            waiting = costs.take(front)
            least = waiting[waiting.argmin()]
            if least >= costs[goal] or least >= limit:
                break
            due = waiting < least + graph.wave
            wave = front.compress(due)
            beyond = strides + wave
            offers = graph.table.take(graph.kinds.take(wave, axis=0).T)
            offers += waiting.compress(due)
            better = (offers < costs.take(beyond)).ravel().nonzero()[0]
            beyond = beyond.take(better)
            np.minimum.at(costs, beyond, offers.take(better))
            front = np.concatenate((front.compress(~due), beyond))
            # Each cell keeps one of its places in the front: far quicker than `np.unique`.
            slots[front] = places = np.arange(len(front), dtype=np.int32)
            front = front.compress(slots.take(front) == places)
        self._front = front
