"""The map, on every tier."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal

import msgspec
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.books import Books, CellBook, LedgerBook
from hexmarch.errors import InputError
from hexmarch.grid import Grid, Hex, HexRef, opposite
from hexmarch.grid.hexes import STEPS
from hexmarch.world.detail.finds import Finds
from hexmarch.world.detail.inside import Surface
from hexmarch.world.detail.local import LocalDetail, Played
from hexmarch.world.detail.survey import Survey
from hexmarch.world.features import NO_WAYS, Label, Place, Ways
from hexmarch.world.ground import Bounds, Ground, Source

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

WayKind = Literal["roads", "rivers"]
WAY_KINDS: tuple[WayKind, ...] = ("roads", "rivers")


class MapInfo(msgspec.Struct, frozen=True):
    title: str = ""
    grid: Grid = Grid()
    bounds: Bounds | None = None
    tier: str | None = None
    """The tier that the map's own hexes are on, under rules that have tiers."""


MAP = CellBook("map", MapInfo, MapInfo, scope="world", holds="The map's title, layout and bounds")
LEGEND = LedgerBook(
    "legend",
    int,
    Source,
    scope="world",
    holds="The map's own names for terrain, and what each plays as",
)
PAINTED = LedgerBook(
    "painted",
    Hex,
    int,
    scope="world",
    holds="The legend numbers of sub-hexes that differ from their parents",
)
WAYS = LedgerBook(
    "ways", Hex, Ways, scope="world", holds="Roads and rivers, a bit for each direction"
)
PLACES = LedgerBook(
    "places", Hex, tuple[Place, ...], scope="world", holds="Places, hidden ones too"
)
LABELS = LedgerBook("labels", Hex, Label, scope="world", holds="Lettering on the map")
NOTES = LedgerBook("notes", Hex, str, scope="world", holds="The GM's notes")
DETAIL = LedgerBook(
    "detail",
    Hex,
    frozenset[Hex],
    scope="world",
    holds="For a hex of the map's own tier, the sub-hexes that are painted or hold a place",
)


class World:
    """With no books given, a blank map in memory, for a reader or the generator to fill.

    Only the map of a `game` can have local detail, which goes by its rules.
    """

    fixed = False
    """Whether its answers will never change, so that they may be remembered."""

    def __init__(self, books: Books | None = None, game: Played | None = None) -> None:
        self.books = books or Books()
        self.info = MAP.of(self)
        self.legend = LEGEND.of(self)
        self.ground = Ground(self)
        self.painted = PAINTED.of(self)
        self.junctions = WAYS.of(self)
        self.places = PLACES.of(self)
        """Write with `set_places`, which keeps `detail` true."""
        self.labels = LABELS.of(self)
        self.notes = NOTES.of(self)
        self.detail = DETAIL.of(self)
        """Which sub-hexes the GM has painted or put a place in. What is made up is `local`."""
        read = self.info, self.ground, self.legend, self.painted, self.junctions, self.detail
        self.local = LocalDetail(self, Survey(*read), game)
        self.finds = Finds(self, self.local)

    @classmethod
    def blank(cls, grid: Grid, title: str = "") -> "World":
        world = cls()
        world.info.value = MapInfo(title, grid)
        return world

    @property
    def grid(self) -> Grid:
        return self.info.value.grid

    @property
    def bounds(self) -> Bounds:
        return self.info.value.bounds or Bounds(0, 0, -1, -1)

    def __contains__(self, hex: Hex) -> bool:
        return self.ground.number(*self.grid.layout.offset(hex.at(0))) != 0

    def find(self, ref: HexRef) -> Hex:
        """The hex that is meant, which must be on the map."""
        hex = self.grid.find(ref)
        if hex not in self:
            raise InputError(f"Hex {self.grid.name(hex)} is not on the map.", typed=ref)
        return hex

    def hexes(self) -> Iterator[Hex]:
        """Every hex of the map's own tier, in no fixed order."""
        layout = self.grid.layout
        return (layout.hex(*offset) for offset, _ in self.ground.numbers())

    def source(self, hex: Hex) -> Source | None:
        """A hex's line of the legend. A sub-hex has its parent's, unless painted or made up."""
        while hex.depth:
            if (number := self.painted.get(hex)) and hex in self:
                return self.legend.get(number)
            if made_up := self.local.terrain(hex):
                return Source.of(made_up)
            hex = hex.parent()
        return self.legend.get(self.ground.number(*self.grid.layout.offset(hex)))

    def terrain(self, hex: Hex) -> str | None:
        """`None` if it is unassigned or off the map."""
        source = self.source(hex)
        return source.terrain if source else None

    def surface(self, hex: Hex) -> Surface:
        """The streams and cover that local detail gives a sub-hex."""
        return self.local.surface(hex)

    def census(self) -> Counter[int]:
        """How many hexes of the map's own tier have each legend number."""
        return self.ground.census()

    def enrol(self, sources: Iterable[Source]) -> dict[Source, int]:
        """The legend numbers of `sources`, adding any that are new."""
        numbers = {source: number for number, source in self.legend.items()}
        last = max(numbers.values(), default=0)
        for source in sources:
            if source not in numbers:
                if last >= limits.LEGEND_ENTRIES:
                    raise InputError(f"A map can have {limits.LEGEND_ENTRIES:,} terrain names.")
                numbers[source] = last = last + 1
                self.legend[last] = source
        return numbers

    def paint(self, hexes: Mapping[Hex, Source | None]) -> None:
        """Set terrain, on any tier. `None` removes a hex, or gives a sub-hex back to its parent."""
        self.keep(hexes)
        numbers = self.enrol(source for source in dict.fromkeys(hexes.values()) if source)
        offset = self.grid.layout.offset
        own = [(offset(h), numbers[s] if s else 0) for h, s in hexes.items() if not h.depth]
        if added := [at for at, number in own if number]:
            self._take_in(Bounds.around(*added))
        self.ground.write(own)
        for hex, source in hexes.items():
            if hex.depth:
                self.painted[hex] = numbers[source] if source else None
                self._index(hex)

    def keep(self, hexes: Iterable[Hex]) -> None:
        """These are seen or about to be changed, so their local detail must stay as it is (L1)."""
        for hex in hexes if self.local.grows else ():
            self.finds.keep(hex)

    def paint_each(self, sources: Mapping[tuple[int, int], Source]) -> None:
        """Set hexes by column and row. Loading NumPy would take longer than most keys do."""
        self._take_in(Bounds.around(*sources))
        numbers = self.enrol(dict.fromkeys(sources.values()))
        self.ground.write(zip(sources, map(numbers.__getitem__, sources.values()), strict=True))

    def paint_array(
        self, left: int, top: int, cells: "NDArray[np.integer[Any]]", key: Sequence[Source | None]
    ) -> None:
        """Set a whole rectangle: `cells[row, column]` indexes `key`, where `None` is no hex."""
        import numpy as np

        numbers = self.enrol(source for source in key if source)
        bounds = Bounds(left, top, left + cells.shape[1] - 1, top + cells.shape[0] - 1)
        self._take_in(bounds)
        lookup = np.array([numbers[source] if source else 0 for source in key], np.uint16)
        self.ground.write_array(bounds, lookup[cells])

    def _take_in(self, added: Bounds) -> None:
        info = self.info.value
        bounds = added.joined(info.bounds)
        bounds.check()
        # Only a new map chooses its digits: growing one must renumber nothing.
        grid = info.grid if info.bounds else replace(info.grid, wide=max(map(abs, bounds)) > 99)
        self.info.value = replace(info, bounds=bounds, grid=grid)

    def ways(self, hex: Hex) -> Ways:
        """On a finer tier, they run through the sub-hexes between two centres (B2)."""
        whole = hex.at(0)
        ways = self.junctions.get(whole) or NO_WAYS
        centre = whole.at(hex.depth)
        if hex == centre or ways is NO_WAYS:
            return ways
        steps = centre.distance(hex)
        for direction, (dq, dr) in enumerate(STEPS):
            if (hex.q - centre.q, hex.r - centre.r) == (dq * steps, dr * steps):
                both = 1 << direction | 1 << opposite(direction)
                return Ways(*(both * (bits >> direction & 1) for bits in (ways.roads, ways.rivers)))
        return NO_WAYS

    def join(self, kind: WayKind, run: Sequence[Hex], *, joined: bool = True) -> None:
        """Lay a road or a river along a run of neighbours, or take it up."""
        for start, end in pairwise(run):
            direction = start.direction_to(end)
            if direction is None or start.depth:
                names = f"{self.grid.name(start)} and {self.grid.name(end)}"
                raise InputError(f"{names} are not neighbours on the map's own tier.")
            for hex, bit in ((start, 1 << direction), (end, 1 << opposite(direction))):
                ways = self.junctions.get(hex) or NO_WAYS
                bits = getattr(ways, kind)
                if bool(bits & bit) != joined:
                    ways = replace(ways, **{kind: bits ^ bit})
                    self.junctions[hex] = None if ways == NO_WAYS else ways

    def places_in(self, hex: Hex) -> tuple[Place, ...]:
        return self.places.get(hex) or ()

    def finds_in(self, hex: Hex) -> tuple[Place, ...]:
        """What local detail has put in a sub-hex (L2)."""
        return self.finds.at(hex)

    def features_in(self, hex: Hex) -> tuple[Place, ...]:
        """All that a party can find in a hex: the GM's places, and then the finds."""
        return self.places_in(hex) + self.finds_in(hex) if hex.depth else self.places_in(hex)

    def set_places(self, hex: Hex, places: Iterable[Place]) -> None:
        self.keep([hex])
        self.places[hex] = tuple(places) or None
        if hex.depth:
            self._index(hex)

    def add_place(self, hex: Hex, place: Place) -> None:
        self.set_places(hex, (*self.places_in(hex), place))

    def add_note(self, hex: Hex, note: str) -> None:
        self.notes[hex] = "\n\n".join(filter(None, (self.notes.get(hex), note))) or None

    def beneath(self, hex: Hex) -> list[Hex]:
        """The sub-hexes inside `hex` that are painted or hold a place."""
        detail = self.detail.get(hex.at(0))
        return sorted(sub for sub in detail if sub != hex and hex.holds(sub)) if detail else []

    def _index(self, sub: Hex) -> None:
        whole = sub.at(0)
        detail = self.detail.get(whole) or frozenset()
        holds_something = sub in self.painted or sub in self.places
        self.detail[whole] = (detail | {sub} if holds_something else detail - {sub}) or None
