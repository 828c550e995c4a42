"""A map as it is being read. Every format fills one in: first the ground, then what is on it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.formats.choices import MapChoices
from hexmarch.formats.overlay import Overlay
from hexmarch.formats.remarks import Remarks, quoted
from hexmarch.formats.terrain_guesses import guess_terrain
from hexmarch.formats.vocabulary import (
    icon_name,
    means_no_hex,
    symbol_drawn,
    symbol_named,
)
from hexmarch.grid import Grid, Hex, Layout
from hexmarch.words import count, listed, listed_some, printable, shortened
from hexmarch.world import Found, Label, MapInfo, Place, Source, World
from hexmarch.world.features import Symbol
from hexmarch.world.land import WayKind

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

NO_TERRAIN = Source("(no terrain)", None)
ALL_BLANK = "all of its hexes are blank, so there is nothing to travel on."
SQUARE = "it is a square grid, not a hex map."
GUESSED = "Guessed these terrains, for you to confirm in the legend"

_GUESSES_NAMED = 40


@dataclass(frozen=True)
class MapReading:
    world: World
    format: str
    """Such as `Worldographer` or `hex key`."""
    remarks: list[str]
    """Plain sentences. The first says what was read; the rest, what was skipped or in doubt."""
    records_layout: bool
    """If not, the layout is the one asked for, or the usual one."""
    encoding: str | None = None
    """That in which its text was read, if it is a text file."""
    overlay: Overlay | None = None
    """How hexes were laid over it, if it has none of its own."""
    guesses: Mapping[str, str] = field(default_factory=dict)
    """The terrain that each doubtful name was taken for, for the GM to confirm."""


def as_name(name: str) -> str:
    return shortened(name, limits.NAME_LENGTH)


def check_legend(size: int) -> None:
    if size > limits.LEGEND_ENTRIES:
        raise InputError(f"it has more than {limits.LEGEND_ENTRIES:,} kinds of terrain.")


class Draft:
    def __init__(self, title: str, choices: MapChoices, terrains: Collection[str]) -> None:
        layout = choices.get("layout")
        self.world = World.blank(Grid(layout or Layout.FLAT_EVEN), as_name(title))
        self.choices = choices
        self.encoding: str | None = None
        self.overlay: Overlay | None = None
        self.terrains = terrains
        self.remarks = Remarks()
        self.land = self.world
        """The map that things must be on. For a second sheet, it is the one already loaded."""
        self._asked = layout
        self._records_layout = False
        self._notes: dict[Hex, dict[str, None]] = {}
        self._legend: dict[str, Source | None] = {}
        self._guesses: dict[str, str] = {}
        self._steps = 0

    @classmethod
    def over(cls, land: World, choices: MapChoices, terrains: Collection[str]) -> "Draft":
        """For things to be added to a map that is already loaded."""
        draft = cls("", choices, terrains)
        draft.world.info.value = MapInfo(grid=land.grid)
        draft.land = land
        return draft

    @property
    def grid(self) -> Grid:
        return self.world.grid

    @property
    def is_new_map(self) -> bool:
        return self.land is self.world

    def number(self, *, row_first: bool) -> None:
        """Which half of a hex's number comes first."""
        info = self.world.info.value
        self.world.info.value = replace(info, grid=replace(info.grid, row_first=row_first))

    def record_layout(self, layout: Layout, *, row_first: bool = False) -> None:
        """The file says how its hexes sit."""
        if self._asked not in (None, layout):
            self.remarks.add(f"The file's own layout, {layout}, was kept instead of {self._asked}")
        title = self.world.info.value.title
        self.world.info.value = MapInfo(title, Grid(layout, row_first=row_first))
        self._records_layout = True

    def suggest_layout(self, layout: Layout) -> None:
        """The file only hints at how its hexes sit, so the GM has the last word."""
        if self._asked is None:
            self.world.info.value = MapInfo(self.world.info.value.title, Grid(layout))
            self.remarks.add(
                f"Took the layout to be {layout}. Change it if your map looks otherwise"
            )

    def entitle(self, title: str | None) -> None:
        """The map's own title, if it has one, is better than its file's name."""
        if title := printable(as_name(title or "")):
            self.world.info.value = replace(self.world.info.value, title=title)

    def source(self, name: str) -> Source | None:
        """The line of the legend for a map's own word, unless that means no hex."""
        if name not in self._legend:
            check_legend(len(self._legend) + 1)
            terrain, is_sure = guess_terrain(name, self.terrains)
            if terrain and not is_sure and self.is_new_map:
                self._guesses[as_name(name)] = terrain
            no_hex = not terrain and means_no_hex(name)
            self._legend[name] = None if no_hex else Source(as_name(name), terrain)
        return self._legend[name]

    def assigned(self, name: str, terrain: str | None) -> Source:
        """The line of the legend for a word whose meaning the file gives."""
        if terrain is not None and terrain not in self.terrains:
            self.remarks.add("These rules have no such terrain", quoted(terrain))
        return Source(as_name(name), terrain if terrain in self.terrains else None)

    def lay_numbered(
        self,
        left: int,
        top: int,
        cells: "NDArray[np.uint32]",
        source: Callable[[int], Source | None],
        gap: int | None = None,
    ) -> None:
        """Set the ground from a format's own numbers, as `[row, column]`."""
        import numpy as np

        used = np.unique(cells)
        check_legend(used.size)
        key = [None, *(None if number == gap else source(number) for number in used.tolist())]
        self._lay(left, top, (np.searchsorted(used, cells) + 1) * (cells != gap), key)

    def _lay(
        self, left: int, top: int, cells: "NDArray[np.integer[Any]]", key: Sequence[Source | None]
    ) -> None:
        """`cells[row, column]` indexes `key`, where 0 is a gap and `None` is a blank cell."""
        import numpy as np

        present = np.array([source is not None for source in key], bool)[cells]
        rows, columns = np.flatnonzero(present.any(axis=1)), np.flatnonzero(present.any(axis=0))
        if not rows.size:
            raise InputError(ALL_BLANK)
        used = np.bincount(cells.ravel(), minlength=len(key)).tolist()
        self._remark_on_blanks(sum(n for x, n in zip(key[1:], used[1:], strict=True) if not x))
        self.world.paint_array(
            left + int(columns[0]),
            top + int(rows[0]),
            cells[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1],
            [source if size else None for source, size in zip(key, used, strict=True)],
        )

    def lay_each(self, sources: Mapping[tuple[int, int], Source | None]) -> None:
        """Set the ground from a list of hexes, by column and row, which may have gaps."""
        if not sources:
            raise InputError("it lists no hexes.")
        present = {at: source for at, source in sources.items() if source}
        if not present:
            raise InputError(ALL_BLANK)
        self._remark_on_blanks(len(sources) - len(present))
        self.world.paint_each(present)

    def _remark_on_blanks(self, blank: int) -> None:
        if blank:
            self.remarks.add(f"Left out {count(blank, 'blank cell')}")

    def _holds(self, hex: Hex, text: str, kind: str = "") -> bool:
        if not (is_on_map := hex in self.land):
            self.remarks.add("Skipped what lies off the map", kind + quoted(text))
        return is_on_map

    def add_place(
        self,
        hex: Hex,
        name: str,
        found: Found,
        symbol: Symbol | None = None,
        *,
        text: str = "",
        notes: str = "",
        dc: int = 0,
    ) -> None:
        if not self._holds(hex, name):
            return
        if as_name(name) != name:
            text = f"{name}\n\n{text}".strip()
        self._check_length(hex, max(text, notes, key=len))
        place = Place(as_name(name), symbol or symbol_named(name) or "site", found, text, notes, dc)
        places = self.world.places_in(hex)
        if len(places) >= limits.PLACES_IN_A_HEX:
            most = count(limits.PLACES_IN_A_HEX, "place")
            raise InputError(f"hex {self.grid.name(hex)} has more than {most}.")
        if place not in places:
            self.world.add_place(hex, place)

    def add_unmarked_place(
        self, hex: Hex, name: str, symbol: Symbol | None, *, secret: bool
    ) -> None:
        """From a format that has no mark for secrets, so that the GM should check the guess."""
        self.add_place(hex, name, "exploring" if secret else "entering", symbol)
        if secret and hex in self.land:
            self.remarks.add("Made hidden places of what may be secret", quoted(name))

    def add_icon(self, hex: Hex, icon: str, found: Found) -> None:
        """A place that has only a picture, such as `grass_city_walled`."""
        self.add_place(hex, icon_name(icon), found, symbol_drawn(icon))

    def add_label(self, hex: Hex, text: str, *, secret: bool) -> None:
        """A hex has room for one label. Secret lettering never joins lettering that players get."""
        if not self._holds(hex, text):
            return
        other = self.world.labels.get(hex)
        if other and other.secret != secret:
            self.add_note(hex, text if secret else other.text)
            if secret:
                return
        elif other and other.text != text:
            text = f"{other.text} {text}"
        self.world.labels[hex] = Label(as_name(text), secret)

    def add_note(self, hex: Hex, note: str) -> None:
        if note and self._holds(hex, note, "the note "):
            self._notes.setdefault(hex, {})[note] = None

    def _check_length(self, hex: Hex, text: str) -> None:
        if len(text) > limits.TEXT_LENGTH:
            raise InputError(
                f"the text for hex {self.grid.name(hex)} is longer than "
                f"{limits.TEXT_LENGTH:,} characters."
            )

    def spend(self, steps: int, *, hexes: int = 0) -> None:
        """A few bytes can describe a line of any length, so the total has a limit.

        `hexes` is the size of a map whose ground is still to be laid.
        """
        self._steps += steps
        bounds = self.land.bounds
        if self._steps > min(
            limits.WAY_STEPS, 50_000 + 10 * (hexes or bounds.columns * bounds.rows)
        ):
            raise InputError("it has more roads, rivers or icons than such a map could hold.")

    def add_way(self, kind: WayKind, run: Iterable[Hex]) -> bool:
        """Lay as much of a run of neighbours as is on the map, and say whether any was."""
        steps = [step for step in pairwise(run) if step[0] in self.land and step[1] in self.land]
        for step in steps:
            self.world.join(kind, step)
        return bool(steps)

    def note_secret_way(self, kind: WayKind, hexes: Iterable[Hex]) -> None:
        """Players see every road and river, so a secret one can only be a note."""
        self.remarks.add("Made notes, not lines, of the GM-only", kind)
        for hex in hexes:
            if hex in self.land:
                self.add_note(hex, f"A GM-only {kind[:-1]} runs through this hex.")

    def join_up(self, kind: WayKind, hexes: Collection[Hex]) -> None:
        """Join neighbours that are only said to have a road or river, making no triangles."""
        for hex in sorted(hexes):
            for direction in range(3):
                other = hex.neighbour(direction)
                ours, theirs = (getattr(self.world.ways(end), kind) for end in (hex, other))
                shared = any(
                    ours >> (direction + turn) % 6 & theirs >> (direction + 2 * turn) % 6 & 1
                    for turn in (1, -1)
                )
                if other in hexes and not shared:
                    self.add_way(kind, (hex, other))

    def finish(self, format: str) -> MapReading:
        for hex, notes in self._notes.items():
            note = self.world.notes[hex] = "\n\n".join(notes)
            self._check_length(hex, note)
        if not self.overlay and (self.choices.get("area") or self.choices.get("hex_width")):
            self.remarks.add("This map has hexes of its own, so no area or hex width applies")
        census = self.world.census()
        remarks = [_summary(self.world, census.total()), *self.remarks.sentences()]
        laid = {source.name for number, source in self.world.legend.items() if number in census}
        guesses = {name: terrain for name, terrain in self._guesses.items() if name in laid}
        if guesses:
            remarks.append(_to_confirm(guesses))
        return MapReading(
            self.world, format, remarks, self._records_layout, self.encoding, self.overlay, guesses
        )


def _to_confirm(guesses: Mapping[str, str]) -> str:
    named = [f"{quoted(name)} as {terrain}" for name, terrain in guesses.items()]
    return f"{GUESSED}: {listed_some(named[:_GUESSES_NAMED], len(named))}."


def _summary(world: World, hexes: int) -> str:
    junctions = [ways for _, ways in world.junctions.items()]
    sizes = [
        count(hexes, "hex", "hexes"),
        count(sum(len(places) for _, places in world.places.items()), "place"),
        count(len(world.labels.items()), "label"),
        count(len(world.notes.items()), "note"),
        *(
            count(bits // 2, f"stretch of {way}", f"stretches of {way}")
            for way, bits in (
                ("road", sum(ways.roads.bit_count() for ways in junctions)),
                ("river", sum(ways.rivers.bit_count() for ways in junctions)),
            )
        ),
    ]
    return f"Read {listed(size for size in sizes if not size.startswith('0')) or 'nothing new'}."
