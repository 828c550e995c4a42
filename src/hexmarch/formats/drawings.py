"""From what is drawn on a page to the hexes under it."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from hexmarch.formats.draft import Draft
from hexmarch.grid import Hex, line
from hexmarch.world.land import WayKind

# Points are complex numbers, x + yj. Below, 1 is from a hex's centre to a corner.
_STRIDE = 0.25
_NEAR = 0.55
_GAP = 0.25
# Settles which side a line along an edge is on. It is parallel to no edge.
_NUDGE = 0.011 + 0.004j


def curve(start: complex, first: complex, second: complex, end: complex) -> list[complex]:
    """A cubic curve as straight pieces, without its start."""
    return [
        (1 - t) ** 3 * start + 3 * (1 - t) * t * ((1 - t) * first + t * second) + t**3 * end
        for t in (step / 24 for step in range(1, 25))
    ]


class Page:
    """A map's drawing, on which hex `first` is at `centre`, and `pitch` parts columns and rows."""

    def __init__(self, draft: Draft, first: Hex, centre: complex, pitch: complex) -> None:
        self._draft = draft
        self._layout = draft.grid.layout
        across, down = (1.5, math.sqrt(3)) if self._layout.flat else (math.sqrt(3), 1.5)
        self._scale = across / pitch.real, down / pitch.imag
        self._shift = self._centre(first) + _NUDGE - self._scaled(centre)
        self._strokes: dict[tuple[WayKind, bool], list[list[complex]]] = defaultdict(list)

    def _scaled(self, point: complex) -> complex:
        return complex(point.real * self._scale[0], point.imag * self._scale[1])

    def _centre(self, hex: Hex) -> complex:
        return complex(*self._layout.centre(hex))

    def _under(self, point: complex) -> Hex:
        return self._layout.hex_at(point.real, point.imag)

    def hex_at(self, point: complex) -> Hex:
        return self._under(self._scaled(point) + self._shift)

    def draw(self, kind: WayKind, points: Sequence[complex], *, secret: bool) -> None:
        if len(points) > 1:
            self._strokes[kind, secret].append([self._scaled(at) + self._shift for at in points])

    def lay_ways(self) -> None:
        """Trace all that was drawn. Call it once the places are in, since roads make for them."""
        places = {hex for hex, _ in self._draft.world.places.items()}
        for (kind, secret), strokes in self._strokes.items():
            ends = [(at, stroke[end]) for at, stroke in enumerate(strokes) for end in (0, -1)]
            stops = places | {self._under(end) for _, end in ends}
            runs = [(at, run) for at, each in enumerate(strokes) for run in self._runs(each, stops)]
            for run in [*(run for _, run in runs), *self._gaps(ends, runs)]:
                if secret:
                    self._draft.note_secret_way(kind, run)
                else:
                    self._draft.add_way(kind, run)

    def _gaps(
        self, ends: list[tuple[int, complex]], runs: list[tuple[int, list[Hex]]]
    ) -> Iterator[list[Hex]]:
        """Where one stroke stops just short of a hex that another goes through."""
        strokes_in: dict[Hex, set[int]] = defaultdict(set)
        for stroke, run in runs:
            for hex in run:
                strokes_in[hex].add(stroke)
        for stroke, end in ends:
            hex = self._under(end)
            if strokes_in[hex] == {stroke}:
                close = (
                    self._under(end + cmath.rect(_GAP, turn * math.tau / 12)) for turn in range(12)
                )
                others = (
                    near for near in close if strokes_in[near] and stroke not in strokes_in[near]
                )
                if other := next(others, None):
                    yield [hex, other]

    def _runs(self, stroke: list[complex], stops: set[Hex]) -> Iterator[list[Hex]]:
        """The hexes that a line goes through, without those whose corners it only cuts."""
        for on_map, visits in groupby(self._visits(stroke), key=lambda visit: visit is not None):
            run: list[Hex] = []
            grazed: list[bool] = []
            for hex, near in filter(None, visits if on_map else ()):
                while len(run) > 1 and grazed[-1] and run[-2].distance(hex) <= 1:
                    del run[-1], grazed[-1]
                if run[-1:] != [hex]:
                    run.append(hex)
                    grazed.append(not near and hex not in stops)
            yield [*run[:1], *(hex for ends in pairwise(run) for hex in line(*ends)[1:])]

    def _visits(self, stroke: list[complex]) -> Iterator[tuple[Hex, bool] | None]:
        """Each hex in turn, and whether the line nears its centre. `None` is off the map."""
        points = (point for ends in pairwise(stroke) for point in self._walk(*ends))
        for hex, inside in groupby(points, key=self._under):
            centre = self._centre(hex)
            near = any(abs(point - centre) < _NEAR for point in inside)
            yield (hex, near) if hex in self._draft.land else None

    def _walk(self, start: complex, end: complex) -> Iterator[complex]:
        """Points along a straight piece, close together where it may be over the map."""
        bounds = self._draft.world.bounds
        low, high = (self._centre(self._layout.hex(*at)) for at in (bounds[:2], bounds[2:]))
        yield start
        if length := abs(end - start):
            way = (end - start) / length
            nearest = (((low + high) / 2 - start) / way).real
            reach = abs(high - low) / 2 + 3
            first, last = max(0, nearest - reach), min(length, nearest + reach)
            strides = max(0, int((last - first) / _STRIDE))
            self._draft.spend(strides // 4)
            yield from (start + way * (first + _STRIDE * step) for step in range(1, strides + 1))
        yield end
