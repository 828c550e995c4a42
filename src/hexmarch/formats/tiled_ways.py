"""Roads and rivers from tiles, by the edges that their names give: `river_2_3`, `road_n_se`."""

import re
from collections import defaultdict
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from hexmarch.formats.draft import Draft
from hexmarch.formats.vocabulary import words_in
from hexmarch.grid import Hex, Layout, opposite
from hexmarch.world import directions
from hexmarch.world.land import WayKind

_MIRRORED, _UPSIDE_DOWN, _TURNED_ONCE, _TURNED_TWICE = (1 << bit for bit in (31, 30, 29, 28))
_ROAD_ENDS = {"village", "town", "city", "castle", "harbour", "bridge"}
_SAMPLE = 2_000
"""Tiles enough to show how their edges are numbered."""

Edges = dict[Hex, set[int]]
"""The directions in which a way leaves each hex."""


class _Laid(NamedTuple):
    """One tile, flipped one way, and everywhere that it lies."""

    numbers: list[int]
    bearings: list[int]
    flips: int
    hexes: Collection[Hex]


class TileWays:
    """The tiles of one kind of way, from every layer."""

    def __init__(self, draft: Draft, kind: WayKind) -> None:
        self._draft, self._kind, self._layout = draft, kind, draft.grid.layout
        self._laid: list[_Laid] = []

    def add(self, name: str, flips: int, hexes: Collection[Hex]) -> None:
        self._laid.append(_Laid(_numbers(name), _bearings(name, self._layout), flips, hexes))

    def lay(self) -> None:
        """Call it once the places are in, since roads make for them."""
        # A number alone only tells one picture from another, unless other names list edges.
        if not any(len(laid.numbers) > 1 for laid in self._laid):
            self._laid = [laid._replace(numbers=[]) for laid in self._laid]
        edges = self._edges(*self._numbering())
        for hex, ways_out in edges.items():
            for direction in ways_out:
                other = hex.neighbour(direction)
                refused = other in edges and opposite(direction) not in edges[other]
                if not refused or self._ends_roads(other):
                    self._draft.add_way(self._kind, (hex, other))
        if plain := {hex for laid in self._laid for hex in laid.hexes} - edges.keys():
            self._draft.join_up(self._kind, plain)
            self._draft.remarks.add("Joined up neighbouring tiles that show", self._kind)
            for hex in sorted(plain) if self._kind == "roads" else ():
                self._lead_into_town(hex)

    def _numbering(self) -> tuple[int, int]:
        """The direction of edge 1, and which way the count runs: whatever makes most edges meet.

        Artists differ. On a tie, edge 1 is at the top and the count is clockwise.
        """
        numbered = sorted(hex for laid in self._laid if laid.numbers for hex in laid.hexes)
        sample = set(numbered[:_SAMPLE])
        from_zero = any(0 in laid.numbers for laid in self._laid)

        def meetings(numbering: tuple[int, int]) -> int:
            edges = self._edges(*numbering, among=sample)
            return sum(
                opposite(direction) in edges.get(hex.neighbour(direction), ())
                for hex, ways_out in edges.items()
                for direction in ways_out
            )

        choices = product((1, -1), range(from_zero, from_zero + 6))
        return max(((first, turn) for turn, first in choices), key=meetings)

    def _edges(self, first: int, turn: int, among: set[Hex] | None = None) -> Edges:
        edges: Edges = defaultdict(set)
        for laid in self._laid:
            drawn = laid.bearings or [first + turn * (number - 1) for number in laid.numbers]
            shown = {_flipped(direction, laid.flips, self._layout) for direction in drawn}
            for hex in laid.hexes if shown else ():
                if among is None or hex in among:
                    edges[hex] |= shown
        return dict(edges)

    def _ends_roads(self, hex: Hex) -> bool:
        """Never a hidden place, which a road would give away."""
        places = self._draft.world.places_in(hex)
        return any(one.symbol in _ROAD_ENDS and one.found != "exploring" for one in places)

    def _lead_into_town(self, hex: Hex) -> None:
        """Carry a loose end on to the settlement or bridge that lies ahead of it."""
        behind = [hex.neighbour(way) for way in directions(self._draft.world.ways(hex).roads)]
        for other in hex.neighbours() if len(behind) < 2 else ():
            if self._ends_roads(other) and all(other.distance(back) > 1 for back in behind):
                self._draft.add_way("roads", (hex, other))


def _numbers(name: str) -> list[int]:
    """From `road_2_5`, `road235`, or a digit for each edge as in `road010010`."""
    if mask := re.search(r"(?<!\d)[01]{6}(?!\d)", name):
        return [edge for edge, digit in enumerate(mask[0], 1) if digit == "1"]
    groups = re.findall(r"\d+", name)
    numbers = [int(digit) for digit in "".join(groups)]
    # Run together, edges are in order. A number that is padded, such as 03, is a picture's.
    listed = all(len(group) == 1 for group in groups)
    listed |= (
        len(groups) == 1 and len(numbers) > 2 and numbers == sorted(numbers) and numbers[0] > 0
    )
    sound = listed and len(set(numbers)) == len(numbers) and max(numbers, default=0) <= 6
    return numbers if sound else []


def _bearings(name: str, layout: Layout) -> list[int]:
    """From `road_n_se` or `River NorthEast-SouthWest`. None, if one is no edge of this layout."""
    spelt = re.sub(r"(?i)(north|south)[ _-]?(east|west)", lambda both: both[0].casefold(), name)
    if layout.flat:
        # A flat-topped hex has no east or west edge, so `north_east` is one bearing.
        spelt = re.sub(r"(north|south)[ _-](east|west)", r"\1\2", spelt)
    words = (re.sub("orth|outh|ast|est", "", word).upper() for word in words_in(spelt))
    points = [word for word in words if re.fullmatch("[NS]?[EW]|[NS]", word)]
    known = all(point in layout.compass for point in points)
    return [layout.compass.index(point) for point in points] if known else []


def _flipped(direction: int, flips: int, layout: Layout) -> int:
    """Tiled mirrors a tile first, and then turns it clockwise by sixths."""
    if flips & _MIRRORED:
        direction = (6 if layout.flat else 5) - direction
    if flips & _UPSIDE_DOWN:
        direction = (3 if layout.flat else 2) - direction
    return (direction + bool(flips & _TURNED_ONCE) + 2 * bool(flips & _TURNED_TWICE)) % 6
