"""Orders for a map that is a picture. `campaign.pictures` stores the picture itself."""

from collections.abc import Iterable
from itertools import product, starmap
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.grid import Grid, Hex, HexRef, Layout
from hexmarch.limits import Name
from hexmarch.play.factions.territory import TERRITORY
from hexmarch.play.knowledge import sight
from hexmarch.play.map.renumbering import renumber
from hexmarch.play.order import Hexes, Order
from hexmarch.play.orders.editing import (
    grow_to,
    source_for,
    take_off,
    why_kept,
)
from hexmarch.play.subjects import all_books
from hexmarch.play.turn import Turn
from hexmarch.world.ground import UNPAINTED, Bounds
from hexmarch.world.picture import (
    SECRECY_WARNING,
    Anchor,
    Picture,
    Pictures,
    Pixel,
    Shown,
    Whose,
    spanned,
    stagger_in_words,
)

_NAMED = 6
_CALLED = {"gm": "The picture", "players": "The players' picture"}


class SetPicture(Order, frozen=True):
    """Lay a stored picture under the map, or with none, take it away. Players are shown neither."""

    picture: Picture | None = None
    whose: Whose = "gm"

    def carry_out(self, turn: Turn) -> None:
        world = turn.game.world
        pictures = Pictures(world)
        if self.picture:
            for anchor in self.picture.anchors:
                world.grid.find(anchor.hex)
            self.picture.fit(world.grid.layout)
        else:
            pictures.require(self.whose)
        pictures.kept[self.whose] = self.picture
        # Leave to show one picture is not leave to show the next.
        if pictures.shown.value == self.whose:
            pictures.shown.value = "drawn"
            turn.remarks.append("The players are back to drawn terrain.")
        what = f"is now {self.picture.name}" if self.picture else "is taken away"
        turn.tell("edit", f"{_CALLED[self.whose]} {what}.")


class Centre(Struct, frozen=True, forbid_unknown_fields=True):
    """Where the middle of a hex is in a picture, in pixels from its top left."""

    hex: HexRef
    x: Pixel
    y: Pixel

    def anchor(self, grid: Grid) -> Anchor:
        return Anchor(grid.find(self.hex).at(0), self.x, self.y)


class FitPicture(Order, frozen=True):
    """Fit the grid by two hex centres.

    The map grows to take both in. Blank hexes of the last fit that miss the GM's picture go.
    """

    first: Centre
    second: Centre
    whose: Whose = "gm"

    def carry_out(self, turn: Turn) -> None:
        world = turn.game.world
        pictures, layout = Pictures(world), world.grid.layout
        first, second = self.first.anchor(world.grid), self.second.anchor(world.grid)
        old = pictures.require(self.whose)
        pictures.kept[self.whose] = new = replace(old, anchors=(first, second))
        was_on, is_on = old.covering(layout), new.covering(layout)
        if self.whose == "gm":
            span = spanned(layout, first, second)
            grow_to(world, span, UNPAINTED)
            gaps = (hex for hex in _hexes(layout, span) if hex not in world)
            world.paint({hex: UNPAINTED for hex in gaps if not was_on(hex)})
            fitted = _hexes(layout, spanned(layout, *old.anchors))
            _drop_blanks(turn, (hex for hex in fitted if was_on(hex) and not is_on(hex)))
            turn.remarks.append(stagger_in_words(world.grid, new))
        turn.tell("edit", f"{_CALLED[self.whose]} is fitted to the grid.")


class Restagger(Order, frozen=True):
    """Say whether the `even` columns sit lower, or those rows further right, or else the odd ones.

    Half the hexes get new numbers, and all that is in them stays where it is on the picture.
    Links to them follow.
    """

    even: bool

    def carry_out(self, turn: Turn) -> None:
        game, world = turn.game, turn.game.world
        pictures, old = Pictures(world), world.grid.layout
        layout, anchors = Layout.of(flat=old.flat, even=self.even), pictures.require("gm").anchors
        if layout is old:
            raise InputError(f"The map is {layout} already.")
        if any(each.occupied.value for each in game.of_each_party()):
            raise ForbiddenError("The hexes cannot be renumbered during an encounter.")
        first = min(anchors, key=lambda anchor: old.offset(anchor.hex)).hex
        moved = layout.hex(*old.offset(first))
        fitted = [hex.moved(first, moved) for hex in _hexes(old, spanned(old, *anchors))]
        renumber(game, layout, first, (book for book in all_books() if "aside" not in book.scope))
        picture = pictures.require("gm")
        wanted = set(_hexes(layout, spanned(layout, *picture.anchors)))
        world.paint({hex: UNPAINTED for hex in wanted.difference(fitted) if hex not in world})
        _drop_blanks(turn, (hex for hex in fitted if hex not in wanted))
        bounds = Bounds.around(*(offset for offset, _ in world.ground.numbers()))
        world.info.value = replace(world.info.value, bounds=bounds)
        turn.remarks.append(stagger_in_words(world.grid, picture))
        turn.tell("edit", f"The map is now {layout}, so half its hexes have new numbers.")


def _hexes(layout: Layout, span: Bounds) -> Iterable[Hex]:
    offsets = product(range(span.left, span.right + 1), range(span.top, span.bottom + 1))
    return starmap(layout.hex, offsets)


def _drop_blanks(turn: Turn, hexes: Iterable[Hex]) -> None:
    """Take off those that a fit made and nobody has put anything in, and say which."""
    world = turn.game.world
    blank = [
        hex
        for hex in hexes
        if world.source(hex) == UNPAINTED
        and not (why_kept(turn, hex) or hex in world.labels or hex in world.junctions)
        and hex not in TERRITORY.of(turn.game)
    ]
    if blank:
        names = words.listed_some(map(world.grid.name, blank[:_NAMED]), len(blank))
        turn.remarks.append(f"Took off blank hexes that the new grid leaves out: {names}.")
    take_off(world, blank)


class ShowPlayers(Order, frozen=True):
    """Make the players' map of `drawn` terrain, or of the `gm` or `players` picture."""

    shown: Shown
    warned: bool = False
    """The GM has just read the warning, so it need not be repeated."""

    def carry_out(self, turn: Turn) -> None:
        pictures = Pictures(turn.game.world)
        seen = "drawn terrain"
        if self.shown != "drawn":
            seen = f"the hexes that they know of {pictures.require(self.shown).name}"
            turn.remarks += [] if self.warned else [SECRECY_WARNING]
        if pictures.shown.value != self.shown:
            pictures.shown.value = self.shown
            turn.tell("edit", f"The players now see {seen}.")


class AcceptTerrain(Order, frozen=True):
    """Paint what was proposed, by terrain. A hex that has been painted since keeps its own."""

    proposed: Annotated[dict[Name, Hexes], Meta(max_length=limits.LEGEND_ENTRIES)]

    def carry_out(self, turn: Turn) -> None:
        world = turn.game.world
        sources = {terrain: source_for(turn, terrain) for terrain in self.proposed}
        painted = {
            hex: sources[terrain]
            for terrain, refs in self.proposed.items()
            for hex in map(world.find, refs)
            if world.terrain(hex) is None
        }
        if not painted:
            raise InputError("None of those hexes is waiting for a terrain.")
        count = words.count(len(painted), "hex", "hexes")
        with sight.noticing_all(turn):
            world.paint(painted)
            turn.tell("edit", f"The terrain proposed for {count} is accepted.")
