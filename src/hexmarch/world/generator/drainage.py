"""Where the rain goes. Both steps move a whole wave of hexes at a time."""

import numpy as np

from hexmarch.world.generator.lattice import Field, Indices, Lattice, Mask

_SEA_LEVEL = -1.0
_WAVE = 0.004
"""How far above the lowest open hex the flood may run ahead. It only affects speed."""


def drain(
    lattice: Lattice, height: Field, sea: Mask, rng: np.random.Generator
) -> tuple[Field, Indices]:
    """Flood the land from the shore upward, filling each hollow until it spills.

    Gives each hex's filled level, and the lower neighbour that it drains to. Water crosses a filled
    hollow by a slight random fall, so rivers wander there.
    """
    fall = 0.004 * rng.random(lattice.size) ** 3 + 1e-9
    level = np.where(sea, _SEA_LEVEL, np.inf)
    waiting = np.flatnonzero(sea & lattice.beside(~sea))
    marks = np.empty(lattice.size, np.int32)
    while waiting.size:
        levels = level[waiting]
        lowest = levels <= levels.min() + _WAVE
        wave, waiting = waiting[lowest], waiting[~lowest]
        brim, later = levels.min() + _WAVE, [waiting]
        while wave.size:
            near = lattice.neighbours[wave].ravel()
            filled = np.maximum(height[near], level[wave].repeat(6) + fall[near])
            lower = filled < level[near]
            near, filled = near[lower], filled[lower]
            np.minimum.at(level, near, filled)
            near = _each_once(near[filled == level[near]], marks)
            within = level[near] <= brim
            wave = near[within]
            later.append(near[~within])
        waiting = np.concatenate(later)
        waiting = waiting[level[waiting] > brim]
    dry = sea | np.isinf(level)
    return np.where(dry, height, level), _lowest_neighbours(lattice, level, dry)


def _each_once(hexes: Indices, marks: Indices) -> Indices:
    """Quicker than sorting them. `marks` is scratch space, with room for every hex."""
    turns = np.arange(len(hexes))
    marks[hexes] = turns
    return hexes.compress(marks[hexes] == turns)


def _lowest_neighbours(lattice: Lattice, level: Field, undrained: Mask) -> Indices:
    lowest, least = np.arange(lattice.size, dtype=np.int32), level.copy()
    for near in lattice.each_way():
        theirs = level[near]
        better = ((theirs < least) | (theirs == least) & (near < lowest)) & ~undrained
        np.copyto(lowest, near, where=better)
        np.copyto(least, theirs, where=better)
    return lowest


def gather(downstream: Indices, rain: Field) -> Field:
    """All the rain that passes through each hex. A hex sends its own on once all above it have."""
    flow, drains = rain.copy(), downstream != np.arange(len(downstream))
    feeders = np.bincount(downstream[drains], minlength=len(downstream))
    wave, marks = np.flatnonzero(drains & (feeders == 0)), np.empty_like(downstream)
    while wave.size:
        below = downstream[wave]
        np.add.at(flow, below, flow[wave])
        np.subtract.at(feeders, below, 1)
        wave = _each_once(below[(feeders[below] == 0) & drains[below]], marks)
    return flow
