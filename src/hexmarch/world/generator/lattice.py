"""A rectangle of hexes as flat arrays, so that whole maps are worked on at once.

A hex is its index, row by row. A hex on the rim stands in for its own missing neighbours.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

from hexmarch.grid import Hex, Layout

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]

_NOISE_PERIOD = 64


class Lattice:
    def __init__(self, columns: int, rows: int, layout: Layout) -> None:
        self.columns, self.rows, self.layout = columns, rows, layout
        self.size = columns * rows
        row, column = np.divmod(np.arange(self.size), columns)
        # Every 2 × 2 block of a layout is alike, so one block says it all.
        block = [layout.hex(c + 1, r + 1) for r in (0, 1) for c in (0, 1)]
        place = 2 * (row % 2) + column % 2
        steps = np.array(
            [
                np.subtract([layout.offset(near) for near in hex.neighbours()], layout.offset(hex))
                for hex in block
            ]
        )
        across, down = column[:, None] + steps[place, :, 0], row[:, None] + steps[place, :, 1]
        inside = (across >= 0) & (across < columns) & (down >= 0) & (down < rows)
        self.neighbours: Indices = np.where(
            inside, down * columns + across, np.arange(self.size)[:, None]
        )
        self.rim: Mask = ~np.all(inside, axis=1)
        centres = np.array([layout.centre(hex) for hex in block]) / math.sqrt(3)
        stride = np.array(layout.centre(layout.hex(3, 3))) / math.sqrt(3) - centres[0]
        self.x: Field = centres[place, 0] + column // 2 * stride[0]
        self.y: Field = centres[place, 1] + row // 2 * stride[1]
        """With `x`, where each hex is, in hex widths."""

    def hex(self, index: int) -> Hex:
        row, column = divmod(index, self.columns)
        return self.layout.hex(column + 1, row + 1)

    def beside(self, mask: Mask) -> Mask:
        """The hexes that touch `mask`."""
        touching: Mask = np.count_nonzero(mask[self.neighbours], axis=1) > 0
        return touching

    def smoothed(self, field: Field) -> Field:
        smooth: Field = (field + 2 * field[self.neighbours].mean(axis=1)) / 3
        return smooth

    def graph(self, costs: Field) -> "csr_array[np.float64]":
        """`costs[hex, direction]` is that of the step, or infinite where there is none."""
        start, direction = np.nonzero(np.isfinite(costs))
        ends = (start, self.neighbours[start, direction])
        return csr_array((costs[start, direction], ends), shape=(self.size, self.size))

    def steps_from(self, mask: Mask, most: int) -> Field:
        """How far each hex is from `mask`, counting no further than `most`."""
        steps = np.zeros(self.size)
        for _ in range(most):
            steps += ~mask
            mask = mask | self.beside(mask)
        return steps

    def patches(self, kinds: NDArray[np.generic]) -> tuple[Indices, Indices]:
        """For each hex: which unbroken patch of its own kind it is in, and how big that is."""
        alike = np.where(kinds[self.neighbours] == kinds[:, None], 1, np.inf)
        patch = csgraph.connected_components(self.graph(alike), directed=False)[1].astype(np.intp)
        return patch, np.bincount(patch)[patch]

    def spaced(self, candidates: Iterable[int], gap: int, taken: Mask) -> Iterator[int]:
        """Candidates in turn, but for those that are `taken`. Each takes all within `gap` of it."""
        for index in candidates:
            if not taken[index]:
                self.claim(index, gap, taken)
                yield index

    def claim(self, index: int, gap: int, taken: Mask) -> None:
        row, column = divmod(index, self.columns)
        window = np.s_[max(row - gap, 0) : row + gap + 1, max(column - gap, 0) : column + gap + 1]
        x, y, claimed = (a.reshape(self.rows, -1)[window] for a in (self.x, self.y, taken))
        claimed |= np.hypot(x - self.x[index], y - self.y[index]) < gap + 0.1


def noise(rng: np.random.Generator, x: Field, y: Field, width: float, octaves: int = 3) -> Field:
    """Smooth randomness, mostly from −1 to 1, whose largest features are about `width` across."""
    total = np.zeros_like(x)
    for octave in range(octaves):
        turned = (x + 1j * y) * np.exp(1j * rng.uniform(0, math.tau)) * 2**octave / width
        total += _gradient_noise(rng, turned.real + rng.random(), turned.imag + rng.random()) * (
            2 * 0.55**octave
        )
    return total


def _gradient_noise(rng: np.random.Generator, x: Field, y: Field) -> Field:
    angles = rng.uniform(0, math.tau, (_NOISE_PERIOD, _NOISE_PERIOD))
    east, south = np.cos(angles), np.sin(angles)
    left, top = np.floor(x).astype(np.intp), np.floor(y).astype(np.intp)
    total = np.zeros_like(x)
    for across, down in ((left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)):
        dx, dy, corner = x - across, y - down, (across % _NOISE_PERIOD, down % _NOISE_PERIOD)
        total += _ease(dx) * _ease(dy) * (east[corner] * dx + south[corner] * dy)
    return total


def _ease(offset: Field) -> Field:
    near: Field = 1 - np.abs(offset)
    return near * near * (3 - 2 * near)


def ranked(score: Field, among: Mask) -> Indices:
    """The hexes of `among`, best first."""
    indices = np.flatnonzero(among)
    return indices[np.argsort(-score[indices], kind="stable")]


def best(score: Field, among: Mask, count: float) -> Mask:
    """The `count` hexes of `among` that score highest."""
    chosen = np.zeros_like(among)
    chosen[ranked(score, among)[: round(count)]] = True
    return chosen
