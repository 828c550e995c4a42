"""Reading all that bears on a step, for a whole window of the map at once."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from hexmarch.books import Ledger
from hexmarch.grid import DIRECTIONS, Hex
from hexmarch.grid.hexes import SPAN
from hexmarch.plan.landmarks import Skyline, farthest_sight
from hexmarch.plan.lands import Land
from hexmarch.plan.made_up import made_up
from hexmarch.plan.search import Window
from hexmarch.plan.search.codes import looked_up
from hexmarch.play.knowledge.blazes import BLAZES
from hexmarch.play.knowledge.chart import KNOWN_WITHIN, Flags, KnownPlace, knowledge_of
from hexmarch.play.travel.hazards import is_hazard
from hexmarch.play.travel.reference_points import has_landmark
from hexmarch.world import Bounds, Place, Ways, directions, way_index
from hexmarch.world.features import HAZARDS

V = TypeVar("V")
HELPS: tuple[Flags, ...] = frozenset({"mapped"}), frozenset({"familiar"}), frozenset({"marked"})
"""The flags that bear on a navigation check."""
OFF_MAP, UNASSIGNED = 0, 1
KNOWN_HAZARDS = (None, *sorted(HAZARDS))
_PARENTS = np.array([[Hex(q, r, 1).parent()[:2] for r in range(SPAN)] for q in range(SPAN)])
FEW_HEXES = 50_000
"""For a window this small, on a far larger map, reading rows one by one beats reading them all."""
_ROWS_FOR_ONE = 60
"""The roads of so many hexes are read together in the time that it takes to ask for one hex's."""


def extent(land: Land, depth: int) -> Bounds:
    """Columns and rows that hold the whole map, counted in hexes of one tier."""
    scale = SPAN**depth
    left, top, right, bottom = (side * scale for side in land.bounds)
    margin = 2 * scale if depth else 0
    return Bounds(left - margin, top - margin, right + margin, bottom + margin)


class Layers:
    """Arrays with a small number for each cell. A terrain's number is its place in `terrains`."""

    def __init__(self, land: Land, bounds: Bounds, depth: int) -> None:
        self.window = window = Window(land.grid.layout, bounds, depth)
        self.rim = window.rim(extent(land, depth))
        self._land = land
        self.terrains: list[str | None] = [None, None, *land.game.rules.terrain]
        self.ground, self._top, owners = self._read(window)
        self.owners = owners if depth else None
        """On a finer tier, the same number for all the cells of one of the map's own hexes."""
        self._helped, self._hazards = self._helps(self._top), self._known_hazards()
        self.own = self._read(self._top)[0].take(owners) if depth else self.ground
        """The terrain of the hex of the map's own tier that holds it."""
        self.helps = self._helped.take(owners) if depth else self._helped
        """A bit for each of `HELPS`."""
        self.hazards = np.zeros(window.size, np.uint8)
        """Indexes into `KNOWN_HAZARDS`."""
        self.hazards[list(self._hazards)] = list(self._hazards.values())
        self.roads, self.rivers = self._ways(window)
        """A bit for each direction."""
        self.landmarks = self._landmarks(owners) if land.heeds_landmarks else None

    def along(self, hexes: Sequence[Hex]) -> Iterator[tuple[Hex, str | None, Ways]]:
        """With the terrain and the ways of each. They must be inside the window."""
        cells = np.array(list(map(self.window.cell, hexes)))
        ground, roads, rivers = (x[cells].tolist() for x in (self.ground, self.roads, self.rivers))
        terrains = (self.terrains[number] for number in ground)
        return zip(hexes, terrains, map(Ways, roads, rivers), strict=True)

    @property
    def stale(self) -> bool:
        """Whether a chart, a mark or a known hazard has come or gone inside it."""
        if self._known_hazards() != self._hazards:
            return True
        return not np.array_equal(self._helps(self._top), self._helped)

    def _known_hazards(self) -> dict[int, int]:
        """By cell. No route steers round a hazard that the party has yet to find (L3)."""
        window, chart = self.window, knowledge_of(self._land.game).chart
        rows = chart.items() if window.depth else self._rows(chart, window)
        return {
            window.cell(centre): KNOWN_HAZARDS.index(place.symbol)
            for hex, sighting in rows
            for place in reversed(sighting.places)
            if is_hazard(place.symbol, hex) and hex.depth <= window.depth
            if (centre := hex.at(window.depth)) in window
        }

    def _landmarks(self, owners: NDArray[np.int32]) -> NDArray[np.uint8]:
        """As `[direction, cell]`, how many of the map's own hexes off is the one made for."""
        land, top = self._land, self._top
        reach, (left, high, right, low) = farthest_sight(land.game.rules), top.bounds
        around = Window(top.layout, Bounds(left - reach, high - reach, right + reach, low + reach))
        ground = self._read(around)[0]
        landmarks = (hex for hex in self._with_landmarks(around) if ground[around.cell(hex)])
        skyline = Skyline(land.game.rules, around, ground, self.terrains)
        whole = skyline.distances(top, landmarks)
        if top is self.window:
            return whole
        distances = np.zeros((len(DIRECTIONS), self.window.size), np.uint8)
        for direction, stride in enumerate(self.window.strides):
            crossing = np.roll(owners, -stride) - owners
            for way, step in enumerate(top.strides):
                distances[direction] += whole[way].take(owners) * (crossing == step)
        return distances

    def _with_landmarks(self, window: Window) -> Iterator[Hex]:
        """Some may come twice."""
        land = self._land
        if land.by_chart:
            charted = self._rows(knowledge_of(land.game).chart, window)
            yield from (hex for hex, seen in charted if any(map(_is_landmark, seen.places)))
        else:
            stocked = self._rows(land.places, window)
            yield from (hex for hex, places in stocked if any(map(_is_landmark, places)))
        parted: Ledger[Hex, Any] = KNOWN_WITHIN.of(land.game) if land.by_chart else land.detail
        yield from (hex for hex, _ in self._rows(parted, window) if has_landmark(land, hex))

    def _read(self, window: Window) -> tuple[NDArray[np.uint16], Window, NDArray[np.int32]]:
        """Each cell's terrain, a window on the map's own tier, and the cell there that holds it."""
        land, codes = self._land, {name: code for code, name in enumerate(self.terrains)}
        if window.depth:
            above, parents = _parents(window)
            ground, top, owners = self._read(above)
            ground, owners = ground.take(parents), owners.take(parents)
            if land.local.exists:
                ground = window.spread(made_up(land, window, codes)) * (ground != OFF_MAP)
        else:
            ground = window.spread(self._own_tier(window.bounds, codes))
            top, owners = window, np.arange(window.size, dtype=np.int32)
        if window.depth or land.by_chart:
            drawn: Ledger[Hex, Any] = (
                knowledge_of(land.game).chart if land.by_chart else land.painted
            )
            for hex, _ in self._rows(drawn, window):
                if ground[cell := window.cell(hex)]:
                    ground[cell] = codes.get(land.terrain(hex), UNASSIGNED)
        return ground, top, owners

    def _own_tier(self, bounds: Bounds, codes: dict[str | None, int]) -> NDArray[np.uint16]:
        land, unseen = self._land, self._land.game.rules.unseen
        if land.view == "shown":
            return np.full((bounds.rows, bounds.columns), codes[unseen], np.uint16)
        legend = dict(land.legend.items())
        table = np.zeros(max(legend, default=0) + 1, np.uint16)
        for number, source in legend.items():
            table[number] = codes.get(unseen if land.by_chart else source.terrain, UNASSIGNED)
        if bounds == land.bounds:
            land.ground.patches.items()  # Far quicker than one at a time.
        return looked_up(table, land.ground.array(bounds))

    def _ways(self, window: Window) -> NDArray[np.uint8]:
        land = self._land
        if land.by_chart:
            charted = self._rows(knowledge_of(land.game).chart, window)
            parts = [way_index.of_rows((hex, land.ways(hex)) for hex, _ in charted)]
        elif window.depth:
            parts = [way_index.of_rows(self._spokes(window))]
        elif window.size * _ROWS_FOR_ONE > land.bounds.columns * land.bounds.rows:
            parts = way_index.parts(land.junctions)
        else:
            parts = [way_index.of_rows(self._rows(land.junctions, window))]
        both = np.zeros(window.size, np.uint16)
        for part in parts:
            inside, cells = window.holding(*np.frombuffer(part.hexes, np.intc).reshape(-1, 2).T)
            both[cells] = np.frombuffer(part.ways, np.uint16)[inside]
        return both.view(np.uint8).reshape(-1, 2).T.copy()

    def _spokes(self, window: Window) -> Iterator[tuple[Hex, Ways]]:
        """The sub-hexes that roads and rivers run through, from each centre to the edge."""
        for whole, ways in self._rows(self._land.junctions, self._top):
            for direction in directions(ways.roads | ways.rivers):
                hex = whole.at(window.depth)
                for _ in range(SPAN**window.depth // 2 + 1):
                    if hex in window:
                        yield hex, self._land.ways(hex)
                    hex = hex.neighbour(direction)

    def _helps(self, window: Window) -> NDArray[np.uint8]:
        land, known = self._land, knowledge_of(self._land.game)
        helps = np.zeros(window.size, np.uint8)
        flagged: list[Ledger[Hex, Any]] = [known.deeds if land.view == "true" else known.chart]
        if land.view == "true" and known.looks.is_kept:
            flagged.append(BLAZES.of(land.game))
        rows = (row for ledger in flagged for row in self._rows(ledger, window))
        for hex, _ in rows if land.game.rules.navigation else ():
            flags = land.flags(hex)
            helps[window.cell(hex)] = sum((x <= flags) << bit for bit, x in enumerate(HELPS))
        if (checked := land.checked) and checked in window:
            helps[window.cell(checked)] |= 1  # It needs no more check than if it were mapped.
        return helps

    def _rows(self, ledger: Ledger[Hex, V], window: Window) -> Iterator[tuple[Hex, V]]:
        """The rows inside the window, at a cost that does not grow with the map."""
        whole = self._land.bounds
        is_large = window.size > min(whole.columns * whole.rows // 20, FEW_HEXES)
        if window.depth or is_large or ledger.is_short(window.size // 4):
            return ((hex, value) for hex, value in ledger.items() if hex in window)
        every = window.hexes()
        hexes = map(Hex, every.q.ravel().tolist(), every.r.ravel().tolist())
        return ((hex, value) for hex in hexes if (value := ledger.get(hex)) is not None)


def _is_landmark(place: Place | KnownPlace) -> bool:
    return place.found == "landmark"


def _parents(window: Window) -> tuple[Window, NDArray[np.intp]]:
    """A window on the tier above, and the cell there of each cell's parent."""
    left, top, right, bottom = (side // SPAN for side in window.bounds)
    bounds = Bounds(left - 2, top - 2, right + 2, bottom + 2)
    above, (q, r, _) = Window(window.layout, bounds, window.depth - 1), window.hexes()
    nudges = _PARENTS[q % SPAN, r % SPAN]
    parents: Any = above.cell(Hex(q // SPAN + nudges[..., 0], r // SPAN + nudges[..., 1]))
    return above, window.spread(parents)
