"""What surrounds a map: its frame, title, scale bar and legend. Lengths here are pixels."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice

from hexmarch import words
from hexmarch.draw.art import UNIT, motif_of
from hexmarch.draw.curves import smooth
from hexmarch.draw.marks import Box, Figure, Group, Mark, Paint, Shape, Stamp, Text, Type
from hexmarch.draw.scene import Scene
from hexmarch.draw.typeface import width
from hexmarch.world.features import SYMBOLS

_TITLE_HEIGHT = 52
_SCALE_HEIGHT = 50
_ROW = 32
_COLUMN = 150
_ICON = 14 / UNIT
_LONGEST_BAR = 240
_LEAST_LEAGUES = Fraction(1, 32)
"""Nobody thinks in finer parts of a League."""
_BAR_PARTS = 4
_MOST_TERRAINS = 40
_THICKEST = 70
_SQUIGGLE = smooth([(-95, 25), (-35, -45), (35, 45), (95, -25)])
_SYMBOL_NAMES = {
    "stones": "Standing stones",
    "tree": "Great tree",
    "mark": "Marker",
    "trail": "Game trail",
    "fish": "Fishing",
}


def cut_to_fit(text: str, type: Type, room: float) -> str:
    text = words.printable(text)
    while len(text) > 1 and width(text, type) > room:
        text = f"{text[:-2]}…"
    return text


def framed(marks: Sequence[Mark], part: Box, frame: Box, scale: float) -> Group:
    """A map's marks, with the middle of `part` at the middle of `frame`."""
    x = (frame.left + frame.right - scale * (part.left + part.right)) / 2
    y = (frame.top + frame.bottom - scale * (part.top + part.bottom)) / 2
    return Group(marks, (x, y), (scale, scale))


class Margins:
    """`above` and `below` are the room that they need, beyond a frame of this width."""

    def __init__(self, scene: Scene, wide: float) -> None:
        self._scene = scene
        self._colours = scene.palette.colours
        self._type = Type(14, self._colours["ink"], centred=False)
        self._entries = list(self._legend()) if scene.sheet.legend and not scene.sheet.blank else []
        self._columns = max(int(wide // _COLUMN), 1)
        self.above = _TITLE_HEIGHT if scene.title else 0
        self.below = _SCALE_HEIGHT + _ROW * math.ceil(len(self._entries) / self._columns)

    def round(self, frame: Box, radius: float) -> Iterator[Mark]:
        """`radius` is that of a hex inside the frame."""
        ink = self._colours["ink"]
        yield Shape(frame.path, [Paint(stroke=ink, width=0.7)])
        yield Shape(frame.widened(3.5).path, [Paint(stroke=ink, width=1.8)])
        if self._scene.title:
            type = Type(34, ink, "Bold")
            title = cut_to_fit(self._scene.title, type, frame.width)
            yield Text([title], frame.left + frame.width / 2, frame.top - 22, type)
        yield from self._scale(frame, radius)
        step = frame.width / self._columns
        for i, (figure, name) in enumerate(self._entries):
            row, column = divmod(i, self._columns)
            x, y = frame.left + column * step, frame.bottom + _SCALE_HEIGHT + _ROW * (row + 0.5)
            yield Stamp(figure, x + 14, y, _ICON)
            yield Text([cut_to_fit(name, self._type, step - 40)], x + 36, y + 4.5, self._type)

    def _scale(self, frame: Box, radius: float) -> Iterator[Mark]:
        across = self._scene.across
        pixels_each = radius * math.sqrt(3) / across
        most = min(_LONGEST_BAR, frame.width / 4) / pixels_each
        length = self._scene.rules.measures.round_distance(most)
        bar = Box(
            frame.left, frame.bottom + 24, frame.left + length * pixels_each, frame.bottom + 30
        )
        ink, part = self._colours["ink"], bar.width / _BAR_PARTS
        yield Shape(bar.path, [Paint(stroke=ink)])
        for left in (bar.left + i * part for i in range(0, _BAR_PARTS, 2)):
            yield Shape(bar._replace(left=left, right=left + part).path, [Paint(ink)])
        yield Text([self._length(length)], bar.right + 10, bar.bottom + 1, self._type)
        note, type = f"One hex is {self._length(across)} across", self._type._replace(face="Italic")
        yield Text([note], frame.right - width(note, type), bar.bottom + 1, type)

    def _length(self, size: float) -> str:
        rules = self._scene.rules
        length = rules.measures.distance(size)
        if not (rules.tiers and rules.league_metres and rules.measures.is_metric):
            return length
        leagues = Fraction(size / rules.league_metres).limit_denominator(1000)
        if leagues < _LEAST_LEAGUES:
            return length
        amount = words.number(leagues) if leagues >= 1 else str(leagues)
        return f"{length} ({amount} League{'s' * (leagues > 1)})"

    def _legend(self) -> Iterator[tuple[Figure, str]]:
        scene, palette = self._scene, self._scene.palette
        outline = scene.curves.outline([scene.middle[:2]])
        for kind, emblem, name in islice(scene.grounds(), _MOST_TERRAINS):
            tones = palette.tones(kind)
            hex = Shape(outline, [Paint(tones["ground"], tones["ink"], 4)])
            yield Figure([hex, Stamp(emblem, 0, 0, 0.9)]), name
        for paints, name in scene.lines():
            times = min(2.5, _THICKEST / paints[0].width)
            thick = [
                x._replace(width=times * x.width, dash=tuple(times * y for y in x.dash), butt=True)
                for x in paints
            ]
            yield Figure([Shape(_SQUIGGLE, thick)]), name
        for figure, name in self._signs():
            yield Figure([Group(figure.marks, scale=(2.2, 2.2))]), name

    def _signs(self) -> Iterator[tuple[Figure, str]]:
        scene, palette = self._scene, self._scene.palette
        places = [place for here in scene.places.values() for place in here]
        used = {
            (SYMBOLS.index(place.symbol), motif_of(place.symbol, wet=scene.is_wet(cell)))
            for cell, here in scene.places.items()
            for place in here
        }
        for _, motif in sorted(used):
            yield palette.sign(motif), _SYMBOL_NAMES.get(motif, motif.capitalize())
        if any(place.found == "exploring" for place in places):
            yield palette.sign("site", secret=True), "Hidden (ringed)"
        if scene.detailed:
            yield palette.sign("detail"), "Detail within"
        if scene.sheet.party:
            yield palette.token("party"), "The party"
        if scene.sheet.believed:
            yield palette.token("believed"), "Where it thinks it is"
