"""Azgaar's Fantasy Map Generator. Its cells are irregular, so each hex takes after the nearest."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from hexmarch.formats.azgaar_export import Burg, Cell, Export, Feature, Marker, River, Route, State
from hexmarch.formats.draft import Draft, as_name
from hexmarch.formats.json_parts import Parts
from hexmarch.formats.overlay import Area, Overlay, nearest
from hexmarch.formats.realms import Realm, add_factions
from hexmarch.formats.remarks import quoted
from hexmarch.formats.vocabulary import means_secret, symbol_named, words_in
from hexmarch.grid import Hex, line
from hexmarch.words import count, listed, printable, shortened
from hexmarch.world import Source
from hexmarch.world.features import Symbol

_HILLS, _MOUNTAINS = 50, 70
"""The heights above which land is taken for them, much as the generator draws it."""
_TOWN, _CITY = 2_000, 20_000
"""People in a burg, for versions that do not say which kind it is."""
_READ = (
    "cells",
    "vertices",
    "features",
    "biomes",
    "burgs",
    "states",
    "rivers",
    "routes",
    "markers",
)
_OWN_SYMBOLS: dict[str, Symbol] = {
    "caravanserai": "inn",
    "trading": "camp",
    "monsters": "lair",
    "brigands": "camp",
    "pirates": "hazard",
    "encounters": "hazard",
    "sacred": "shrine",
    "burials": "barrow",
}

_Point = Sequence[float]


def read_azgaar(parts: Parts, draft: Draft) -> None:
    _Reader(Export(parts, draft.remarks), draft).read()


def _symbol(kind: str) -> Symbol | None:
    return symbol_named(kind) or next(filter(None, map(_OWN_SYMBOLS.get, words_in(kind))), None)


class _Reader:
    def __init__(self, export: Export, draft: Draft) -> None:
        self.export, self.draft = export, draft
        self.cells = list(export.cells.values())
        self.sites = np.array([complex(*cell.point) for cell in self.cells])
        whole = Area(
            0,
            0,
            export.info.width or max(1, float(self.sites.real.max())),
            export.info.height or max(1, float(self.sites.imag.max())),
        )
        unit = shortened(printable(export.settings.distance_unit), 20)
        scale = export.settings.distance_scale
        self.overlay = Overlay.chosen(whole, unit, scale, draft.grid.layout, draft.choices)
        self.centres = self.overlay.centres()
        self.rows, self.columns = self.centres.shape
        self.under = nearest(self.sites, self.centres)
        """The index in `cells` of what is under each hex, by `[row, column]`."""
        self.wet = np.array([cell.wet for cell in self.cells])
        self.lakes = {x.i: x for x in export.all("features", Feature) if x.type == "lake"}
        self.outside: Counter[str] = Counter()

    def read(self) -> None:
        draft, export = self.draft, self.export
        draft.entitle(export.info.map_name)
        draft.overlay = self.overlay
        draft.remarks.add(self.overlay.remark())
        burgs = sorted(export.all("burgs", Burg), key=lambda x: (not x.capital, -x.population))
        roads = list(self._roads())
        self._raise_land(burgs, [hex for run, _ in roads for hex in run])
        self._lay_ground()
        for burg in burgs:
            self._read_burg(burg)
        for marker in export.all("markers", Marker):
            self._read_marker(marker)
        for run, secret in roads:
            if secret:
                draft.note_secret_way("roads", run)
            else:
                draft.add_way("roads", run)
        self._name_lakes()
        for river in export.all("rivers", River):
            self._read_river(river)
        self._read_states()
        self._report_the_rest()

    def _index(self, hex: Hex) -> tuple[int, int] | None:
        """Where a hex is in `under`, if it is in the chosen area."""
        column, row = self.overlay.layout.offset(hex)
        return (row, column) if 0 <= row < self.rows and 0 <= column < self.columns else None

    def _is_wet(self, hex: Hex) -> bool:
        index = self._index(hex)
        return index is not None and bool(self.wet[self.under[index]])

    # Ground

    def _raise_land(self, burgs: list[Burg], roads: list[Hex]) -> None:
        """A hex's centre may be just off the shore, but its town or road is not in the sea."""
        land = np.flatnonzero(~self.wet)
        afloat = [index for hex in roads if self._is_wet(hex) and (index := self._index(hex))]
        if afloat and land.size:
            at = tuple(np.array(afloat).T)
            self.under[at] = land[nearest(self.sites[land], self.centres[at])]
        numbers = {number: index for index, number in enumerate(self.export.cells)}
        # The largest comes last, and so decides a hex that several share.
        for burg in reversed(burgs):
            index = self._index(self.overlay.hex_at(burg.x, burg.y))
            if index and burg.cell in numbers:
                self.under[index] = numbers[burg.cell]

    def _lay_ground(self) -> None:
        used, places = np.unique(self.under, return_inverse=True)
        kinds: dict[Source | None, int] = {}
        numbers = [kinds.setdefault(self._source(self.cells[at]), len(kinds)) for at in used]
        ground = np.array(numbers, np.uint32)[places].reshape(self.under.shape)
        self.draft.lay_numbered(0, 0, ground, list(kinds).__getitem__)

    def _source(self, cell: Cell) -> Source | None:
        if cell.wet:
            return self.draft.source("Lake" if cell.feature in self.lakes else "Ocean")
        biome = self.export.biomes.get(cell.biome, "").strip() or f"unnamed #{cell.biome}"
        if cell.height > _HILLS:
            biome += " mountains" if cell.height > _MOUNTAINS else " hills"
        return self.draft.source(biome) or Source(as_name(biome), None)

    # Places

    def _hex_of(self, thing: Burg | Marker, what: str) -> Hex | None:
        hex = self.overlay.hex_at(thing.x, thing.y)
        if self._index(hex):
            return hex
        self.outside[what] += 1
        return None

    def _read_burg(self, burg: Burg) -> None:
        name, notes = self.export.described(burg, "burg")
        if (hex := self._hex_of(burg, "burg")) is None:
            return
        settings = self.export.settings
        people = round(burg.population * settings.population_rate * settings.urbanization)
        by_size: Symbol = "city" if people >= _CITY else "town" if people >= _TOWN else "village"
        symbol = _symbol(burg.group or "") or ("city" if burg.capital else by_size)
        facts = ["A capital." * bool(burg.capital), "A port." * bool(burg.port)]
        about = " ".join(filter(None, [*facts, f"Population {people:,}."]))
        notes = f"{about}\n\n{notes}".strip()
        self.draft.add_place(hex, name or symbol.capitalize(), "entering", symbol, notes=notes)

    def _read_marker(self, marker: Marker) -> None:
        name, notes = self.export.described(marker, "marker")
        if (hex := self._hex_of(marker, "marker")) is not None:
            name = name or " ".join(words_in(marker.type or "")).capitalize() or "Marker"
            self.draft.add_place(hex, name, "exploring", _symbol(marker.type or ""), notes=notes)
            self.draft.remarks.add(
                "Took markers and all notes to be secret: each marker is a hidden place"
            )

    # Roads and rivers

    def _run(self, points: Sequence[_Point]) -> Iterator[list[Hex]]:
        """The pieces of a line that may cross the chosen area, as runs of neighbours."""
        left, top, right, bottom = self.overlay.area
        margin = 3 * self.overlay.radius
        hexes = [self.overlay.hex_at(*point[:2]) for point in points]
        for (start, end), ends in zip(pairwise(points), pairwise(hexes), strict=True):
            (west, east), (north, south) = (sorted((start[axis], end[axis])) for axis in (0, 1))
            if max(left - east, west - right, top - south, north - bottom) < margin:
                steps = ends[0].distance(ends[1])
                self.draft.spend(steps, hexes=self.under.size)
                yield list(ends) if steps == 1 else line(*ends)

    def _roads(self) -> Iterator[tuple[list[Hex], bool]]:
        """Each run of road, and whether it is secret."""
        if not self.export.has("routes"):
            yield from ((run, False) for ends in self._old_roads() for run in self._run(ends))
        routes = self.export.all("routes", Route)
        by_land = [route for route in routes if not re.search("(?i)sea|air|water", route.group)]
        for route in by_land:
            yield from ((run, means_secret(route.group)) for run in self._run(route.points))
        if skipped := len(routes) - len(by_land):
            self.draft.remarks.add(f"Skipped {count(skipped, 'route')} by sea or air")
        if any(route.name for route in by_land):
            self.draft.remarks.add("Did not read the names of roads")

    def _old_roads(self) -> Iterator[tuple[_Point, _Point]]:
        """Join neighbouring cells that have a road, leaving out each triangle's longest side."""
        paved = {at: cell for at, cell in self.export.cells.items() if cell.road and not cell.wet}
        sites = {at: complex(*cell.point) for at, cell in paved.items()}
        for at, cell in paved.items():
            self.draft.remarks.add("This version saves no routes, so cells with roads were joined")
            near = {other: sites[other] for other in cell.neighbours[:20] if other in paved}
            for other, site in near.items():
                length = abs(site - sites[at])
                shorter = (max(abs(x - site), abs(x - sites[at])) < length for x in near.values())
                if str(at) < str(other) and not any(shorter):
                    yield cell.point, paved[other].point

    def _read_river(self, river: River) -> None:
        name, notes = self.export.described(river, "river")
        points = [cell.point for at in river.cells if (cell := self.export.cells.get(at))]
        if not points:
            self.draft.remarks.add("Skipped rivers that have no course", quoted(name))
            return
        if river.cells[-1] == -1:
            points.append(self._edge_nearest(*points[-1]))
        # A river is listed as far as the middle of the sea's cell, and right across lakes.
        steps = [step for run in self._run(points) for step in pairwise(run)]
        laid = [
            hex
            for step in steps
            if not all(map(self._is_wet, step)) and self.draft.add_way("rivers", step)
            for hex in step
        ]
        if not laid and not steps and self._index(self.overlay.hex_at(*points[0])):
            self.draft.remarks.add("Skipped rivers that are shorter than a hex", quoted(name))
        title = f"{name} {river.type or 'River'}" if name else ""
        middle_first = [*laid[len(laid) // 2 :], *laid]
        self._letter([hex for hex in middle_first if not self._is_wet(hex)], title, notes)

    def _edge_nearest(self, x: float, y: float) -> tuple[float, float]:
        left, top, right, bottom = self.overlay.whole
        edges = ((left, y), (right, y), (x, top), (x, bottom))
        return min(edges, key=lambda edge: abs(edge[0] - x) + abs(edge[1] - y))

    def _name_lakes(self) -> None:
        features = np.array([cell.feature * cell.wet for cell in self.cells])[self.under]
        waters: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for row, column in np.argwhere(np.isin(features, list(self.lakes))).tolist():
            waters[int(features[row, column])].append((row, column))
        for number, indexes in waters.items():
            name, notes = self.export.described(self.lakes[number], "lake", "feature_")
            centres = self.centres[tuple(np.array(indexes).T)]
            middle_first = (indexes[at] for at in abs(centres - centres.mean()).argsort()[:20])
            hexes = [self.overlay.layout.hex(column, row) for row, column in middle_first]
            self._letter(hexes, name and (name if "Lake" in name else f"Lake {name}"), notes)

    def _letter(self, hexes: list[Hex], name: str, notes: str) -> None:
        """Write a name in the first of `hexes` that has room for it."""
        world = self.draft.world
        if not hexes:
            return
        hex = min(hexes, key=lambda hex: (hex in world.labels, hex in world.places))
        self.draft.add_note(hex, notes and f"{name}\n{notes}".strip())
        if name and hex in world.labels:
            self.draft.remarks.add("Found no room for the names", quoted(name))
        elif name:
            self.draft.add_label(hex, name, secret=False)

    # States

    def _read_states(self) -> None:
        states = np.array([cell.state * (not cell.wet) for cell in self.cells])[self.under]
        lands: dict[int, list[Hex]] = defaultdict(list)
        rows, columns = states.nonzero()
        claims = zip(states[rows, columns].tolist(), columns.tolist(), rows.tolist(), strict=True)
        for state, column, row in claims:
            lands[state].append(self.overlay.layout.hex(column, row))
        # The first entry, Neutrals, is no state. If there are too many, the smallest go.
        real = [state for state in self.export.all("states", State) if state.i]
        real.sort(key=lambda state: -len(lands[state.i]))
        realms = []
        for state in real:
            name, notes = self.export.described(state, "state", "stateLabel")
            name = " ".join((state.full_name or "").split()) or name or f"State {state.i}"
            if hexes := lands.pop(state.i, None):
                realms.append(Realm(name, state.color, notes, hexes))
            else:
                self.draft.remarks.add("Skipped states that hold none of these hexes", quoted(name))
        add_factions(realms, self.draft)

    def _report_the_rest(self) -> None:
        remarks = self.draft.remarks
        for what, size in self.outside.items():
            remarks.add("Left out what lies beyond the chosen area", count(size, what))
        if others := [printable(name[:40]) for name in self.export.others(*_READ)[:20]]:
            remarks.add(f"Did not read the file's {listed(others)}")
        for name in self.export.unused_notes():
            remarks.add("Skipped notes on things that were not read", quoted(name))
