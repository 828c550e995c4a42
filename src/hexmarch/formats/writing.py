"""A map as a hex key, which reads back as the same map."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import TextIO

from hexmarch import progress
from hexmarch.formats.hex_key import ROW_FIRST, UNASSIGNED
from hexmarch.formats.key_secrets import could_hide, reads_as_a_name
from hexmarch.formats.tables import guarded, is_nothing
from hexmarch.formats.terrain_guesses import Guess, guess_terrain
from hexmarch.formats.vocabulary import means_no_hex, symbol_named
from hexmarch.grid import Hex, Layout
from hexmarch.world import Place, Source, World, directions
from hexmarch.world.features import NO_WAYS, Ways

_USUAL_COLUMNS = ("hex", "terrain", "name", "road", "landmark", "hidden", "notes")
_OTHER_COLUMNS = (
    "river",
    "plays as",
    "symbol",
    "player text",
    "place notes",
    "label",
    "secret label",
    "layout",
)
_Cells = dict[str, str]


def detailed(world: World) -> list[Hex]:
    """Every hex and sub-hex with places, lettering, notes or paint, in a printed key's order."""
    ledgers = (world.painted, world.places, world.labels, world.notes)
    hexes = {hex for ledger in ledgers for hex, _ in ledger.items()}
    offset = world.grid.layout.offset
    return sorted(
        filter(world.__contains__, hexes), key=lambda hex: (offset(hex.at(0)), hex.depth > 0, hex)
    )


def columns_of(world: World) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """Each column from left to right, with the row and the legend number of every hex in it."""
    bounds = world.bounds
    columns = enumerate(world.ground.array(bounds).T, bounds.left)
    for column, numbers in progress.counted("Writing the hexes", columns, bounds.columns):
        yield column, [cell for cell in enumerate(numbers.tolist(), bounds.top) if cell[1]]


def write_hex_key(world: World) -> bytes:
    """CSV, with a row for each hex and one more for each further place in it."""
    data = io.BytesIO()
    # Without the byte-order mark, Excel garbles accents.
    text = io.TextIOWrapper(data, "utf-8-sig", newline="")
    _Key(world).write(text)
    text.detach()
    return data.getvalue()


class _Key:
    """It never holds the rows, and takes a short cut for a hex that has only terrain."""

    def __init__(self, world: World) -> None:
        self.world, self.grid = world, world.grid
        offset = self.grid.layout.offset
        self.detailed: dict[tuple[int, int], list[Hex]] = {}
        for hex in detailed(world):
            self.detailed.setdefault(offset(hex.at(0)), []).append(hex)
        self.ways: dict[int, dict[int, Ways]] = defaultdict(dict)
        """By column and row. Few differ, so equal ones are shared."""
        shared: dict[Ways, Ways] = {}
        for hex, ways in world.junctions.scan():
            column, row = offset(hex)
            self.ways[column][row] = shared.setdefault(ways, ways)
        legend = dict(world.legend.items())
        self.terrains = {number: _terrain_cells(legend[number]) for number in world.census()}
        self.layout = ""
        if self.grid.layout is not Layout.FLAT_EVEN or self.grid.row_first:
            self.layout = " ".join([self.grid.layout, *[ROW_FIRST] * self.grid.row_first])
        held = (row for hexes in self.detailed.values() for hex in hexes for row in self._held(hex))
        used = {title for row in chain(self.terrains.values(), held) for title in row if row[title]}
        used |= {"river"} if any(ways.rivers for ways in shared) else set()
        used |= {"layout"} if self.layout else set()
        self.titles = [*_USUAL_COLUMNS, *(title for title in _OTHER_COLUMNS if title in used)]

    def write(self, text: TextIO) -> None:
        sheet = csv.writer(text)
        sheet.writerow(self.titles)
        plain = {number: self._line(cells)[1:] for number, cells in self.terrains.items()}
        once = {"layout": self.layout}
        for column, cells in columns_of(self.world):
            lines: list[list[str]] = []
            joined = self.ways[column]
            for row, number in cells:
                if once or (column, row) in self.detailed:
                    first, *others = self._rows(column, row, number)
                    lines += map(self._line, [first | once, *others])
                    once = {}
                    continue
                lines.append([guarded(self._number(column, row)), *plain[number]])
                for title, ends in self._ends(column, row).items() if row in joined else ():
                    lines[-1][self.titles.index(title)] = guarded(ends)
            sheet.writerows(lines)

    def _line(self, cells: _Cells) -> list[str]:
        if "name" in cells and any(map(could_hide, cells.values())):
            cells = {"hidden": "no"} | cells  # Or it would be read as in doubt, and hidden.
        return [guarded(cells[title]) if title in cells else "" for title in self.titles]

    def _number(self, column: int, row: int) -> str:
        return _unambiguous(self.grid.number(column, row))

    def _rows(self, column: int, row: int, number: int) -> Iterator[_Cells]:
        """Those of a hex, and then of its sub-hexes."""
        whole = self.grid.layout.hex(column, row)
        which = {"hex": self._number(column, row)} | self.terrains[number]
        first, *others = self._held(whole)
        yield which | first | self._ends(column, row)
        yield from (which | other for other in others)
        for hex in self.detailed.get((column, row), ()):
            if hex.depth:
                which = {"hex": _unambiguous(self.grid.name(hex))}
                yield from (which | cells for cells in self._held(hex))

    def _held(self, hex: Hex) -> list[_Cells]:
        world = self.world
        rows = [_place_cells(place) for place in world.places_in(hex)] or [{}]
        if hex.depth and hex in world.painted and (source := world.source(hex)):
            rows = [cells | _terrain_cells(source) for cells in rows]
        if note := world.notes.get(hex):
            rows[0]["notes"] = note
        if label := world.labels.get(hex):
            rows[0]["secret label" if label.secret else "label"] = label.text
        return rows

    def _ends(self, column: int, row: int) -> _Cells:
        """The neighbours that its roads and rivers lead to."""
        ways, cells = self.ways[column].get(row, NO_WAYS), {}
        for title, bits in (("road", ways.roads), ("river", ways.rivers)):
            if bits:
                steps = _steps(self.grid.layout, column % 2, row % 2, bits)
                ends = ((column + across, row + down) for across, down in steps)
                on_map = self.world.ground.number
                cells[title] = " ".join([self._number(*end) for end in ends if on_map(*end)])
        return cells


@cache
def _steps(layout: Layout, column: int, row: int, bits: int) -> list[tuple[int, int]]:
    """In columns and rows, to the neighbours in these directions. Only odd or even matters."""
    ends = map(layout.offset, map(layout.hex(column, row).neighbour, directions(bits)))
    return [(end.column - column, end.row - row) for end in ends]


def _unambiguous(number: str) -> str:
    """`01-02` would be taken for column 1, row 2."""
    return re.sub(r"^(\d+)-", r"\1.-", number) if "-" in number else number


def _terrain_cells(source: Source) -> _Cells:
    """It says what the terrain plays as only if the name alone will not do."""
    plain = not (is_nothing(source.name) or means_no_hex(source.name))
    if plain and guess_terrain(source.name) == Guess(source.terrain, is_sure=True):
        return {"terrain": source.name}
    return {"terrain": source.name, "plays as": source.terrain or UNASSIGNED}


def _place_cells(place: Place) -> _Cells:
    cells = {"player text": place.text, "place notes": place.notes}
    if place.symbol != (symbol_named(place.name) or "site") or is_nothing(place.name):
        cells["symbol"] = place.symbol
    if place.found == "exploring" and reads_as_a_name(place.name):
        return cells | {"hidden": place.name}
    yes = {"landmark": "landmark", "exploring": "hidden"}.get(place.found)
    return cells | {"name": place.name} | ({yes: "yes"} if yes else {})
