"""A drawing as plain values, which SVG and PDF each write out in their own way. Y runs down."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Point = tuple[float, float]
Face = Literal["Regular", "Italic", "Bold"]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def about(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def widened(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    @property
    def path(self) -> str:
        return (
            f"M{self.left:.2f} {self.top:.2f}h{self.width:.2f}v{self.height:.2f}h{-self.width:.2f}z"
        )


class Paint(NamedTuple):
    """A dashed line starts with half a dash, so that two leaving one point make a whole one."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    alpha: float = 1
    dash: tuple[float, ...] = ()
    butt: bool = False
    """Ends the line square, at its last point."""


class Type(NamedTuple):
    size: float
    colour: str
    face: Face = "Regular"
    halo: str | None = None
    halo_alpha: float = 1
    centred: bool = True

    @property
    def halo_width(self) -> float:
        return 0.3 * self.size

    @property
    def leading(self) -> float:
        return 1.05 * self.size


class Shape(NamedTuple):
    """SVG path data, painted once with each paint."""

    path: str
    paints: Sequence[Paint]


@dataclass(frozen=True, eq=False)
class Figure:
    """Marks that are written out once, however often they are stamped."""

    marks: Sequence["Mark"]


class Stamp(NamedTuple):
    figure: Figure
    x: float
    y: float
    scale: float = 1
    title: str = ""
    """Shown on pointing at it, where the file can do that."""


class Field(NamedTuple):
    """A figure for each of many hexes, in rows from the top down."""

    stamps: Sequence[tuple[Figure, int, int]]


class Text(NamedTuple):
    """`y` is the first line's baseline."""

    lines: Sequence[str]
    x: float
    y: float
    type: Type


class Numbers(NamedTuple):
    """A few plain characters for each of many hexes, in rows from the top down."""

    numbers: Sequence[tuple[str, int, int]]
    type: Type


class Group(NamedTuple):
    """Marks that are clipped to a path in the outer space, then moved and scaled."""

    marks: Sequence["Mark"]
    at: Point = (0, 0)
    scale: Point = (1, 1)
    clip: str | None = None


Mark: TypeAlias = Shape | Stamp | Field | Text | Numbers | Group


class Page(NamedTuple):
    width: float
    height: float
    marks: Sequence[Mark]
