"""Orders for a map that is a picture. `campaign.pictures` stores the picture itself."""

from itertools import product, starmap
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.grid import Grid, HexRef
from hexmarch.limits import Name
from hexmarch.play.knowledge import sight
from hexmarch.play.order import Hexes, Order
from hexmarch.play.orders.editing import (
    grow_to,
    source_for,
    take_off,
    why_kept,
)
from hexmarch.play.turn import Turn
from hexmarch.world.ground import UNPAINTED
from hexmarch.world.picture import (
    SECRECY_WARNING,
    Anchor,
    Picture,
    Pictures,
    Pixel,
    Shown,
    Whose,
    spanned,
)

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

    The map grows to take both in, and loses any empty, unpainted hexes that miss the GM's picture.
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
            left, top, right, bottom = span = spanned(layout, first, second)
            grow_to(world, span, UNPAINTED)
            offsets = product(range(left, right + 1), range(top, bottom + 1))
            gaps = (hex for hex in starmap(layout.hex, offsets) if hex not in world)
            world.paint({hex: UNPAINTED for hex in gaps if not was_on(hex)})
            spare = (
                hex for hex in world.hexes() if not is_on(hex) and world.source(hex) == UNPAINTED
            )
            take_off(world, [hex for hex in spare if not why_kept(turn, hex)])
        turn.tell("edit", f"{_CALLED[self.whose]} is fitted to the grid.")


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
