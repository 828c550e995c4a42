"""A picture laid under the map, and how the grid sits on it."""

import math
from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta

from hexmarch import limits
from hexmarch.books import CellBook, LedgerBook, to_json
from hexmarch.errors import InputError
from hexmarch.grid import Grid, Hex, Layout
from hexmarch.world.ground import Bounds
from hexmarch.world.land import World

Whose = Literal["gm", "players"]
Shown = Literal["drawn", "gm", "players"]
"""What the players' map is made of: drawn terrain, or one of the two pictures."""
Pixel = Annotated[float, Meta(ge=-limits.PICTURE_PIXELS, le=limits.PICTURE_PIXELS)]
Side = Annotated[int, Meta(ge=1, le=limits.PICTURE_PIXELS)]

SECRECY_WARNING = (
    "Players will be sent the picture's own pixels for each hex that they have seen, with whatever "
    "is drawn there. Printed numbers, and seams that do not meet, can show a party that it is "
    "lost. This is the one way in which the player screen can give a secret away."
)
_SMALLEST_RADIUS = 2
_MOST_STRETCH = 2


class Anchor(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The centre of a hex, in pixels from the top left of the upright picture."""

    hex: Hex
    x: Pixel
    y: Pixel


class Fit(NamedTuple):
    """Where the grid's origin is in a picture, and the pixels to one hex radius each way."""

    x: float
    y: float
    across: float
    down: float

    @classmethod
    def through(cls, layout: Layout, first: Anchor, second: Anchor) -> "Fit":
        """Printed hexes are seldom quite regular, so each axis gets its own scale if it can."""
        (x1, y1), (x2, y2) = layout.centre(first.hex), layout.centre(second.hex)
        dx, dy, right, below = x2 - x1, y2 - y1, second.x - first.x, second.y - first.y
        if first.hex == second.hex:
            raise InputError("Fitting the grid takes two different hexes, best in far corners.")
        if min(abs(dx), abs(dy)) > 2:
            across, down = right / dx, below / dy
        else:
            across = down = (right * dx + below * dy) / (dx * dx + dy * dy)
        if min(across, down) < _SMALLEST_RADIUS or not (
            1 / _MOST_STRETCH <= across / down <= _MOST_STRETCH
        ):
            raise InputError(
                "Those two points would make the hexes tiny, squashed or back to front. "
                "Check their numbers, and the layout."
            )
        return cls(first.x - x1 * across, first.y - y1 * down, across, down)

    def pixel(self, point: tuple[float, float]) -> tuple[float, float]:
        return self.x + point[0] * self.across, self.y + point[1] * self.down


class Picture(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`width` and `height` are as it was given, though a huge one is kept smaller."""

    name: limits.Name
    digest: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z", description="a picture's SHA-256")]
    width: Side
    height: Side
    anchors: tuple[Anchor, Anchor]

    def fit(self, layout: Layout) -> Fit:
        if not all(self._holds(anchor.x, anchor.y) for anchor in self.anchors):
            size = f"{self.width:,} × {self.height:,} pixels"
            raise InputError(f"Both hex centres must be on the picture, which is {size}.")
        return Fit.through(layout, *self.anchors)

    def covering(self, layout: Layout) -> Callable[[Hex], bool]:
        """A test of whether a hex's centre is on the picture."""
        fit = self.fit(layout)
        return lambda hex: self._holds(*fit.pixel(layout.centre(hex)))

    def _holds(self, x: float, y: float) -> bool:
        return 0 <= x <= self.width and 0 <= y <= self.height


def spanned(layout: Layout, first: Anchor, second: Anchor) -> Bounds:
    """The rectangle of hexes that has the anchors at opposite corners."""
    return Bounds.around(layout.offset(first.hex), layout.offset(second.hex))


def stagger_in_words(grid: Grid, picture: Picture) -> str:
    """For the GM to check, since the lines of a grid agree with a picture either way."""
    layout = grid.layout
    left, top, _, _ = spanned(layout, *picture.anchors)
    second = layout.hex(left + layout.flat, top + (not layout.flat))
    x, y = picture.fit(layout).pixel(layout.centre(second))
    lines = "columns sit lower" if layout.flat else "rows sit further right"
    return (
        f"The {layout.partition('-')[2]} {lines}, which puts {grid.name(second)} at "
        f"{x:.0f},{y:.0f}. If it is not there, change the stagger."
    )


def filling(layout: Layout, bounds: Bounds, width: int, height: int) -> tuple[Anchor, Anchor]:
    """Anchors for a picture that the hexes in `bounds` just fill."""
    left, top, right, bottom = bounds
    rim = [
        layout.centre(layout.hex(column, row))
        for column in (left, min(left + 1, right), max(right - 1, left), right)
        for row in (top, min(top + 1, bottom), max(bottom - 1, top), bottom)
    ]
    xs, ys = zip(*((x + dx, y + dy) for x, y in rim for dx, dy in layout.corners()), strict=True)

    def anchor(hex: Hex) -> Anchor:
        x, y = layout.centre(hex)
        return Anchor(
            hex,
            round(width * (x - min(xs)) / (max(xs) - min(xs)), 1),
            round(height * (y - min(ys)) / (max(ys) - min(ys)), 1),
        )

    return anchor(layout.hex(left, top)), anchor(layout.hex(right, bottom))


def rows_to_suit(layout: Layout, columns: int, width: int, height: int) -> int:
    """How many rows of regular hexes fill a picture that is `columns` wide."""
    shape = math.sqrt(3) / 2 if layout.flat else 2 / math.sqrt(3)
    return max(round(columns * shape * height / width), 2)


PICTURES = LedgerBook(
    "pictures",
    str,
    Picture,
    scope="world",
    holds="How the GM's picture and the players' each fit the grid",
)
PLAYERS_PICTURE = CellBook(
    "players' picture", str, lambda: "drawn", scope="world", holds="Which picture the players get"
)


class Pictures:
    def __init__(self, world: World) -> None:
        self.kept = PICTURES.of(world)
        """By `Whose`."""
        self.shown = PLAYERS_PICTURE.of(world)

    def require(self, whose: Whose) -> Picture:
        picture = self.kept.get(whose)
        if picture is None:
            which = "players' picture" if whose == "players" else "picture"
            raise InputError(f"This map has no {which}. Load one first.")
        return picture

    def for_players(self) -> Picture | None:
        return self.kept.get(self.shown.value)

    def edition_for_players(self) -> str | None:
        """Changes when the players' picture or its fit does, and says nothing else."""
        picture = self.for_players()
        return sha256(to_json(picture).encode()).hexdigest()[:12] if picture else None
