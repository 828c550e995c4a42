"""Smooth randomness over a map."""

import math

import numpy as np

from hexmarch.world.generator.lattice import Field

_PERIOD = 64
_BATCH = 8_192
"""Hexes worked on at once: few enough to stay in the processor's cache."""


def noise(rng: np.random.Generator, x: Field, y: Field, width: float, octaves: int = 3) -> Field:
    """Mostly from −1 to 1, with its largest features about `width` across."""
    total = np.zeros_like(x)
    for octave in range(octaves):
        turn = np.exp(1j * rng.uniform(0, math.tau)) * 2**octave / width
        right, down = rng.random(), rng.random()
        planes = _planes(rng.uniform(0, math.tau, (_PERIOD, _PERIOD))) * (2 * 0.55**octave)
        for start in range(0, len(x), _BATCH):
            part = slice(start, start + _BATCH)
            across = x[part] * turn.real - y[part] * turn.imag + right
            along = x[part] * turn.imag + y[part] * turn.real + down
            total[part] += _gradient_noise(planes, across, along)
    return total


def _planes(angles: Field) -> Field:
    """For each square of the grid, the slope east and south at each of its four corners."""
    slopes = np.array([np.cos(angles), np.sin(angles)])
    corners = [np.roll(slopes, (-x, -y), axis=(1, 2)) for y in (0, 1) for x in (0, 1)]
    return np.array(corners).reshape(4, 2, -1)


def _gradient_noise(planes: Field, x: Field, y: Field) -> Field:
    left, top = np.floor(x), np.floor(y)
    square = (left.astype(np.intp) & _PERIOD - 1) * _PERIOD + (top.astype(np.intp) & _PERIOD - 1)
    x, y = x - left, y - top
    offsets = [(dx, dy) for dy in (y, y - 1) for dx in (x, x - 1)]
    north_west, north_east, south_west, south_east = (
        east.take(square) * dx + south.take(square) * dy
        for (east, south), (dx, dy) in zip(planes, offsets, strict=True)
    )
    eastward, southward = x * x * (3 - 2 * x), y * y * (3 - 2 * y)
    north = north_west + eastward * (north_east - north_west)
    south = south_west + eastward * (south_east - south_west)
    blend: Field = north + southward * (south - north)
    return blend
