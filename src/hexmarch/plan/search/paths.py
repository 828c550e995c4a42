"""Choosing one of the cheapest paths, by walking back from a goal that a flood has reached.

The choice rests on the costs alone, not on the window or on how they were found, so the route that
was shown is the route that is travelled.
"""

import heapq
from collections.abc import Sequence
from functools import cache
from typing import Any

from hexmarch.grid import Hex
from hexmarch.grid.hexes import STEPS
from hexmarch.plan.search.graph import Flood

_TIES_WEIGHED = 3_000
"""Hexes of equally cheap paths that are compared, before going on from the best so far."""
_RISK_OF_SWERVING = 1e-7
"""Too little to outweigh any real risk."""


def straightest(flood: Flood, start: Hex, goal: Hex) -> list[Hex]:
    """The path that keeps nearest to the straight line, a step at a time."""
    costs, kinds, weights = _views(flood)
    moves = _moves(flood, start, goal)
    either_side = [[moves[way] for way in order] for order in _preferences(start, goal)]
    cell, off, (q, r, depth) = flood.graph.window.cell(goal), 0, goal
    path = [goal]
    while cost := costs[cell]:
        for direction, stride, swerve, dq, dr in either_side[off > 0]:
            before = cell - stride
            if costs[before] + weights[kinds[direction, before]] == cost:
                cell, off, q, r = before, off - swerve, q - dq, r - dr
                break
        path.append(Hex(q, r, depth))
    return path[::-1]


def least_risky(flood: Flood, start: Hex, goal: Hex, risks: Sequence[float]) -> list[Hex]:
    """The path with the least sum of `risks`, which go by the kind of step."""
    costs, kinds, weights = _views(flood)
    moves, last = _moves(flood, start, goal), flood.graph.window.cell(goal)
    scale = _RISK_OF_SWERVING / max(1, start.distance(goal))
    # For each cell: the risk from there on, the way on, and how far it is from the straight line.
    onward = {last: (0.0, 0, 0)}
    heap, weighed = [(-costs[last], last)], 0
    while cost := costs[cell := heapq.heappop(heap)[1]]:
        so_far, _, off = onward[cell]
        for direction, stride, swerve, _, _ in moves:
            before = cell - stride
            kind = kinds[direction, before]
            if costs[before] + weights[kind] == cost:
                risk = so_far + risks[kind] + abs(off - swerve) * scale
                if before not in onward:
                    heapq.heappush(heap, (-costs[before], before))
                if before not in onward or risk < onward[before][0]:
                    onward[before] = risk, direction, off - swerve
        if (weighed := weighed + 1) > _TIES_WEIGHED:
            heap.sort(key=lambda entry: onward[entry[1]][0])
            while len(heap) > 1:
                del onward[heap.pop()[1]]
    path = [start]
    while cell != last:
        direction = onward[cell][1]
        cell += moves[direction][1]
        path.append(path[-1].neighbour(direction))
    return path


def _views(flood: Flood) -> tuple[Any, Any, list[int]]:
    """Costs, kinds and weights, in the forms that are quickest to read one at a time."""
    costs = flood.costs if flood.graph.is_vast else flood.costs.data
    return costs, flood.graph.kinds.data, flood.graph.weights


def _moves(flood: Flood, start: Hex, goal: Hex) -> list[tuple[int, int, int, int, int]]:
    """Each direction, with what it adds to the cell, the swerve from the line, q and r."""
    across, down = goal.q - start.q, goal.r - start.r
    strides = flood.graph.window.strides
    return [(d, strides[d], dq * down - dr * across, dq, dr) for d, (dq, dr) in enumerate(STEPS)]


def _preferences(start: Hex, goal: Hex) -> tuple[list[int], list[int]]:
    """The directions in the order to try them, from each side of the line."""
    across, down = goal.q - start.q, goal.r - start.r
    left = [dq * down - dr * across > 0 for dq, dr in STEPS]
    return _fanned(next((d for d in range(6) if left[d] and not left[(d + 1) % 6]), 0))


@cache
def _fanned(first: int) -> tuple[list[int], list[int]]:
    """Outwards from between `first` and the next direction: clockwise first, then the other way."""
    return (
        [(first + turn) % 6 for turn in (1, 0, 2, -1, 3, -2)],
        [(first + turn) % 6 for turn in (0, 1, -1, 2, -2, 3)],
    )
