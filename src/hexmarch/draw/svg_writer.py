"""Marks as SVG. It is written tightly, since a large map has tens of thousands of them."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from string import ascii_letters

from hexmarch.draw.marks import (
    Face,
    Field,
    Figure,
    Group,
    Mark,
    Numbers,
    Page,
    Paint,
    Shape,
    Stamp,
    Text,
    Type,
)
from hexmarch.draw.typeface import FAMILY, typeface
from hexmarch.words import printable

_FACES = {"Regular": "", "Italic": "font-style:italic;", "Bold": "font-weight:bold;"}
_FACE_ATTRIBUTES = {"Regular": "", "Italic": ' font-style="italic"', "Bold": ' font-weight="bold"'}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_WORTH_SHARING = 200
"""A path longer than this is written once, however often it is painted."""


def _short(number: float, places: int = 2) -> str:
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


def _painted(paint: Paint) -> str:
    text = f' fill="{paint.fill}"' if paint.fill else ""
    if paint.stroke:
        text += f' stroke="{paint.stroke}" stroke-width="{_short(paint.width)}"'
    if paint.dash:
        dashes = " ".join(map(_short, paint.dash))
        text += f' stroke-dasharray="{dashes}" stroke-dashoffset="{_short(paint.dash[0] / 2)}"'
    if paint.alpha < 1:
        text += f' fill-opacity="{paint.alpha}"' * bool(paint.fill)
        text += f' stroke-opacity="{paint.alpha}"'
    return text + ' stroke-linecap="butt"' * paint.butt


class SvgWriter:
    def __init__(self) -> None:
        self.letters: defaultdict[Face, set[str]] = defaultdict(set)
        self._ids: dict[object, str] = {}
        self._definitions: list[str] = []

    def document(self, page: Page, title: str) -> str:
        body = self._all(page.marks)
        width, height = round(page.width), round(page.height)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" fill="none" stroke-linecap="round" '
            f'stroke-linejoin="round" font-family="{FAMILY}, Palatino, Georgia, serif">\n'
            f"<title>{printable(title).translate(_ESCAPES) or 'Map'}</title>\n"
            f"<style>{''.join(map(self._font, sorted(self.letters)))}</style>\n"
            f"<defs>{''.join(self._definitions)}</defs>\n{body}\n</svg>\n"
        )

    def _font(self, face: Face) -> str:
        letters = sorted(self.letters[face])
        data = b64encode(typeface(face).cut_to(letters)).decode()
        codes = ",".join(f"U+{ord(x):X}" for x in letters if not typeface(face).lacks(x))
        return (
            f"@font-face{{font-family:{FAMILY};{_FACES[face]}unicode-range:{codes or 'U+20'};"
            f"src:url(data:font/woff;base64,{data})}}"
        )

    def _all(self, marks: Iterable[Mark]) -> str:
        """Neighbouring texts of one type share its attributes."""
        parts = []
        for type, run in groupby(marks, lambda mark: isinstance(mark, Text) and mark.type):
            text = "".join(map(self._one, run))
            parts.append(f"<g{_typed(type)}>{text}</g>" if type else text)
        return "".join(parts)

    def _one(self, mark: Mark) -> str:
        match mark:
            case Shape():
                return self._shape(mark)
            case Stamp():
                return self._stamp(mark)
            case Field(stamps):
                return self._rows(
                    [(f'<use href="#{self._figure(f)}" x="{x}"/>', y) for f, x, y in stamps]
                )
            case Numbers(numbers, type):
                self.letters[type.face].update("".join(text for text, _, _ in numbers))
                rows = self._rows([(f'<text x="{x}">{text}</text>', y) for text, x, y in numbers])
                return f"<g{_typed(type)}>{rows}</g>"
            case Text():
                return self._text(mark)
            case Group():
                return self._group(mark)

    def _stamp(self, stamp: Stamp) -> str:
        figure, x, y, scale, title = stamp
        name = self._figure(figure)
        if scale != 1:
            scaled = f'<use id="{{}}" href="#{name}" transform="scale({_short(scale, 6)})"/>'
            name = self._ids.get(scaled) or self._define(scaled, scaled)
        use = f'<use href="#{name}" x="{_short(x, 1)}" y="{_short(y, 1)}"'
        return f"{use}><title>{title.translate(_ESCAPES)}</title></use>" if title else f"{use}/>"

    def _rows(self, elements: Sequence[tuple[str, int]]) -> str:
        return "".join(
            f'<g transform="translate(0 {y})">{"".join(map(itemgetter(0), row))}</g>\n'
            for y, row in groupby(elements, itemgetter(1))
        )

    def _shape(self, shape: Shape) -> str:
        if not shape.path:
            return ""
        shared = len(shape.path) > _WORTH_SHARING
        start = f'<use href="#{self._path(shape.path)}"' if shared else f'<path d="{shape.path}"'
        return "".join(f"{start}{_painted(paint)}/>" for paint in shape.paints)

    def _text(self, text: Text) -> str:
        (first, *rest), x, y, type = text
        self.letters[type.face].update(" ".join(text.lines))
        below = f' <tspan x="{x:.0f}" dy="{_short(type.leading, 1)}">'
        lines = first.translate(_ESCAPES)
        lines += "".join(f"{below}{line.translate(_ESCAPES)}</tspan>" for line in rest)
        return f'<text x="{x:.0f}" y="{y:.0f}">{lines}</text>\n'

    def _group(self, group: Group) -> str:
        text = self._all(group.marks)
        if text and (group.at, group.scale) != ((0, 0), (1, 1)):
            (x, y), (across, down) = group.at, group.scale
            matrix = " ".join(_short(part, 6) for part in (across, 0, 0, down, x, y))
            text = f'<g transform="matrix({matrix})">{text}</g>'
        if text and group.clip:
            use = f'<use href="#{self._path(group.clip)}"/>'
            name = self._ids.get(use) or self._define(use, f'<clipPath id="{{}}">{use}</clipPath>')
            text = f'<g clip-path="url(#{name})">{text}</g>'
        return text

    def _path(self, path: str) -> str:
        return self._ids.get(path) or self._define(path, f'<path id="{{}}" d="{path}"/>')

    def _figure(self, figure: Figure) -> str:
        known = self._ids.get(figure)
        return known or self._define(figure, f'<g id="{{}}">{self._all(figure.marks)}</g>')

    def _define(self, thing: object, element: str) -> str:
        """Gives `thing` a short id, which takes the place of the first {} in `element`."""
        rounds, letter = divmod(len(self._ids), len(ascii_letters))
        name = self._ids[thing] = f"{ascii_letters[letter]}{rounds - 1 if rounds else ''}"
        self._definitions.append(element.replace("{}", name, 1) + "\n")
        return name


def _typed(type: Type) -> str:
    text = f' font-size="{_short(type.size, 1)}" fill="{type.colour}"{_FACE_ATTRIBUTES[type.face]}'
    if type.halo:
        halo = Paint(stroke=type.halo, width=round(type.halo_width), alpha=type.halo_alpha)
        text += f'{_painted(halo)} paint-order="stroke"'
    return text + ' text-anchor="middle"' * type.centred
