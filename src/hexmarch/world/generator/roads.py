"""Roads between settlements: the cheapest network that joins them, and some short cuts."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from scipy.sparse import csgraph

from hexmarch.world.generator.lattice import Field, Indices
from hexmarch.world.generator.nature import Cover, Nature

_EFFORT = {
    Cover.PLAINS: 1,
    Cover.FOREST: 1.9,
    Cover.SWAMP: 5,
    Cover.HILLS: 2.4,
    Cover.MOUNTAINS: 7,
    Cover.DESERT: 1.8,
    Cover.TUNDRA: 1.5,
    Cover.WATER: np.inf,
}
_BRIDGING = 1.2
_WORST_DETOUR = 2.3
"""Neighbours get a road of their own if going round by others is this many times as hard."""


def plan_roads(nature: Nature, homes: list[int], rng: np.random.Generator) -> Iterator[list[int]]:
    """Each road, as the hexes from one settlement to another.

    Every hex belongs to the settlement that reaches it most easily, and roads run down those same
    easiest ways. So two that set out together share their first miles, and never run side by side.
    """
    lattice = nature.lattice
    effort = np.array([_EFFORT[cover] for cover in Cover])[nature.cover]
    effort += _BRIDGING * nature.river + lattice.rim + 1.3 * rng.random(lattice.size)
    steps = effort[:, None] + effort[lattice.neighbours]
    reach, previous, owner = csgraph.dijkstra(
        lattice.graph(steps), indices=homes, min_only=True, return_predecessors=True
    )
    network: dict[int, dict[int, float]] = defaultdict(dict)
    for cost, *ends in _borders(lattice.neighbours, owner.astype(np.intp), reach, steps):
        start, end = (int(owner[index]) for index in ends)
        if not _joined(network, start, end, cost * _WORST_DETOUR):
            network[start][end] = network[end][start] = cost
            out, back = ([index] for index in ends)
            for half in (out, back):
                while previous[half[-1]] >= 0:
                    half.append(int(previous[half[-1]]))
            yield out[::-1] + back


def _borders(
    neighbours: Indices, owner: Indices, reach: Field, steps: Field
) -> Iterator[tuple[float, int, int]]:
    """For each two settlements whose lands meet, the best crossing and its cost. Cheapest first."""
    costs = reach[:, None] + steps + reach[neighbours]
    near, direction = np.nonzero((owner[:, None] < owner[neighbours]) & np.isfinite(costs))
    far, cost = neighbours[near, direction], costs[near, direction]
    order = np.argsort(cost, kind="stable")
    _, firsts = np.unique((owner[near] * len(owner) + owner[far])[order], return_index=True)
    chosen = order[np.sort(firsts)]
    return zip(cost[chosen].tolist(), near[chosen].tolist(), far[chosen].tolist(), strict=True)


def _joined(network: dict[int, dict[int, float]], start: int, end: int, within: float) -> bool:
    """Whether the roads so far lead from `start` to `end` for no more than `within`."""
    spent, waiting = {start: 0.0}, [start]
    for here in waiting:
        for there, cost in network[here].items():
            if (total := spent[here] + cost) < spent.get(there, within):
                if there == end:
                    return True
                spent[there] = total
                waiting.append(there)
    return False
