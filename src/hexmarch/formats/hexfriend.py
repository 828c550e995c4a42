"""Hexfriend's `.hexfriend`: terrain on hexes, under icons, text and paths that are drawn freely."""

from collections import Counter, defaultdict
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Raw, Struct, field

from hexmarch.formats.draft import Draft
from hexmarch.formats.drawings import Page
from hexmarch.formats.json_parts import Length, Line, Parts, Pixels, each, needed, optional
from hexmarch.formats.remarks import quoted
from hexmarch.formats.vocabulary import (
    in_plain_sight,
    means_secret,
    symbol_drawn,
    symbol_named,
    terrain_named,
    way_named,
    words_in,
)
from hexmarch.grid import Hex, Layout
from hexmarch.words import count
from hexmarch.world import Source
from hexmarch.world.land import WayKind

_COLUMN_AND_ROW = (1, "evenq")
"""What the way of numbering that Hexmarch shares is called, in new saves and old."""
_REACH = 0.65
"""How far from an icon its name may be written, in hexes."""
_LETTER = 0.5 + 1.2j
"""The usual width and height of a letter, for a font of size 1."""
_ANCHORS = {"left": 0.0, "center": 0.5, "right": 1.0}
_AREA_STYLES = ("Region", "Barony", "River")
"""Hexfriend's own styles of text that name no single place."""
_Gap = Annotated[float, msgspec.Meta(ge=0, le=1e7)]
_Colour = Annotated[int, msgspec.Meta(ge=0, le=0xFFFFFF)]


class _Grid(Struct):
    gap: _Gap | None = None


class _Field(Struct, rename="camel"):
    hexes: Raw
    hex_width: Length
    hex_height: Length
    orientation: Literal["flatTop", "pointyTop"] = "flatTop"
    raised: Literal["even", "odd"] = "even"
    grid: _Grid = field(default_factory=_Grid)
    gap: _Gap | None = None
    """Saves before version 14 keep this in `grid`."""


class _Tile(Struct, rename="camel"):
    display: str = ""
    bg_color: _Colour = 0


class _Hex(Struct):
    q: Line
    r: Line
    tile: _Tile | None = None


class _Shift(Struct):
    # Hexfriend adds the one that it calls `row` to a hex's column, and `col` to its row.
    columns: Line | None = field(default=0, name="row")
    rows: Line | None = field(default=0, name="col")


class _Offsets(Struct):
    row_col: _Shift = field(default_factory=_Shift)


class _Numbering(Struct):
    system: int | str = _COLUMN_AND_ROW[0]
    offsets: _Offsets = field(default_factory=_Offsets)


class _Picture(Struct, rename="camel", kw_only=True):
    display: str = ""
    tex_id: str = ""


class _Icon(_Picture):
    x: Pixels
    y: Pixels


class _Iconset(Struct):
    icons: list[_Picture] = []


class _Font(Struct, frozen=True, rename="camel"):
    font_size: Length = 25
    fill: str | int = ""
    font_family: str = ""
    font_style: str = "normal"
    align: str = "left"
    alpha: float = 1


class _Text(Struct):
    text: str
    x: Pixels
    y: Pixels
    style: _Font = _Font()
    alpha: float = 1

    def distance(self, point: complex) -> float:
        """From the box that the letters fill, near enough."""
        size = self._size()
        off = point - self.middle()
        return abs(
            complex(max(0, abs(off.real) - size.real / 2), max(0, abs(off.imag) - size.imag / 2))
        )

    def middle(self) -> complex:
        size = self._size()
        across = 0.5 - _ANCHORS.get(self.style.align, 0)
        return complex(self.x + across * size.real, self.y + size.imag / 2)

    def _size(self) -> complex:
        lines = self.text.strip().split("\n")
        width = max(map(len, lines)) * _LETTER.real
        return self.style.font_size * complex(width, len(lines) * _LETTER.imag)


class _TextStyle(Struct):
    display: str
    style: _Font


class _Stroke(Struct, frozen=True):
    color: _Colour = 0
    width: float = 0
    dashed: bool = False
    filled: bool = False


class _Path(Struct):
    points: list[Pixels]
    style: _Stroke = _Stroke()


class _PathStyle(Struct):
    display: str
    style: _Stroke


class _Overlay(Struct):
    base64: str | None = None


def read_hexfriend(parts: Parts, draft: Draft) -> None:
    draft.entitle(optional(parts.get("title"), str, "title", draft.remarks))
    page, width = _read_terrain(parts, draft)
    _Lettering(parts, draft, page, width).read()
    _read_paths(parts, draft, page)
    overlay = optional(parts.get("overlay"), _Overlay, "overlay", draft.remarks)
    if (overlay and overlay.base64) or len(parts.get("overlay_base64", b"")) > len("null"):
        draft.remarks.add("Skipped the picture that is laid over the map")


def _read_terrain(parts: Parts, draft: Draft) -> tuple[Page, float]:
    """Gives the page that the rest is drawn on, and the width of a hex there."""
    ground = needed(parts["TerrainField"], _Field, "terrain")
    numbering = optional(parts.get("coords"), _Numbering, "coordinates", draft.remarks)
    if numbering and numbering.system not in _COLUMN_AND_ROW:
        draft.remarks.add("Numbered the hexes by column and row, which is not how the map does")
        numbering = None
    shift = numbering.offsets.row_col if numbering else _Shift()
    left, top = shift.columns or 0, shift.rows or 0
    flat, even = ground.orientation == "flatTop", ground.raised == "even"
    own = Layout.of(flat=flat, even=even)
    # The shape stays as it was drawn, whatever number is printed on the first line.
    printed = Layout.of(flat=flat, even=even != (left if flat else top) % 2)
    draft.record_layout(printed)
    sources = {}
    for hex in each(ground.hexes, _Hex, "hexes", draft.remarks):
        column, row = own.offset(Hex(hex.q, hex.r) if flat else Hex(hex.q + hex.r, -hex.q))
        sources[column + left, row + top] = _source(hex.tile, draft) if hex.tile else None
    draft.lay_each(sources)
    gap = ground.gap or ground.grid.gap or 0
    across, down = ground.hex_width + gap, ground.hex_height + gap
    pitch = complex(0.75 * across, down) if flat else complex(across, 0.75 * down)
    return Page(draft, printed.hex(left, top), 0j, pitch), down if flat else across


def _source(tile: _Tile, draft: Draft) -> Source | None:
    name = tile.display.strip()
    return draft.source(name) if name else Source(f"unnamed #{tile.bg_color:06x}", None)


class _Site(NamedTuple):
    at: complex
    picture: str


class _Lettering:
    """Icons and text. Nothing but nearness says that a text is the name of an icon."""

    def __init__(self, parts: Parts, draft: Draft, page: Page, width: float) -> None:
        self.draft, self.page, self.reach = draft, page, _REACH * width
        remarks = draft.remarks
        texts = each(parts.get("texts"), _Text, "texts", remarks)
        self.texts = [text for text in texts if text.text.strip()]
        listed = parts.get("text_styles") or parts.get("textStyles")
        styles = each(listed, _TextStyle, "text styles", remarks)
        self.styles = {self._look(one.style): one.display for one in styles}
        # Older saves name a picture only in its set.
        sets = each(parts.get("iconsets"), _Iconset, "icon sets", remarks)
        names = {icon.tex_id: icon.display for one in sets for icon in one.icons}
        self.sites: dict[Hex, dict[_Site, None]] = defaultdict(dict)
        for icon in each(parts.get("icons"), _Icon, "icons", remarks):
            at = complex(icon.x, icon.y)
            picture = icon.display.strip() or names.get(icon.tex_id, "").strip()
            picture = picture or icon.tex_id.rpartition("_")[2].strip().capitalize() or "Site"
            self.sites[page.hex_at(at)][_Site(at, picture)] = None

    @staticmethod
    def _look(font: _Font) -> tuple[object, ...]:
        return font.font_size, font.fill, font.font_family, font.font_style

    def _style(self, text: _Text) -> str:
        return self.styles.get(self._look(text.style), "")

    def _is_secret(self, text: _Text) -> bool:
        style = self._style(text)
        unseen = text.alpha <= 0 or text.style.alpha <= 0
        return unseen or means_secret(style) or "dungeon" in words_in(style)

    def _beside(self, text: _Text) -> list[tuple[float, _Site]]:
        """The icons that a text could be the name of, each with how well it is centred on it."""
        if self._style(text) in _AREA_STYLES:
            return []
        middle = text.middle()
        near = [site for hex in self.page.hex_at(middle).within(2) for site in self._in(hex)]
        self.draft.spend(len(near) // 10)
        return [
            (abs(site.at - middle), site) for site in near if text.distance(site.at) < self.reach
        ]

    def _in(self, hex: Hex) -> dict[_Site, None]:
        return self.sites.get(hex, {})

    def read(self) -> None:
        pairs = [
            (far, number, site)
            for number, text in enumerate(self.texts)
            for far, site in self._beside(text)
        ]
        names: dict[_Site, _Text] = {}
        loose = dict(enumerate(self.texts))
        for _, number, site in sorted(pairs, key=lambda pair: pair[:2]):
            if site not in names and number in loose:
                names[site] = loose.pop(number)
        hidden = {
            site
            for hex, sites in self.sites.items()
            for site in sites
            if self._add_site(hex, site, names.get(site))
        }
        by_hidden = {number for _, number, site in pairs if site in hidden}
        for number, text in loose.items():
            said = " ".join(text.text.split())
            if secret := self._is_secret(text) or number in by_hidden:
                self.draft.remarks.add("Took text that may be a secret to be one", quoted(said))
            self.draft.add_label(self.page.hex_at(text.middle()), said, secret=secret)

    def _add_site(self, hex: Hex, site: _Site, text: _Text | None) -> bool:
        """Say whether it was made a hidden place."""
        symbol = symbol_drawn(site.picture)
        if not (text or symbol) and (terrain_named(site.picture) or site.picture == "Compass"):
            self.draft.remarks.add("Skipped icons that are only scenery", quoted(site.picture))
            return False
        name = " ".join(text.text.split()) if text else site.picture
        secret = not in_plain_sight(symbol) or bool(text and self._is_secret(text))
        self.draft.add_unmarked_place(hex, name, symbol or symbol_named(name), secret=secret)
        return secret


def _read_paths(parts: Parts, draft: Draft, page: Page) -> None:
    listed = parts.get("path_styles") or parts.get("pathStyles")
    styles = each(listed, _PathStyle, "path styles", draft.remarks)[::-1]
    # A path keeps a copy of its style, whose width and dashes are often changed afterwards.
    exactly = {one.style: one.display for one in styles}
    by_colour = {one.style.color: one.display for one in styles}
    skipped: Counter[str] = Counter()
    for path in each(parts.get("paths"), _Path, "paths", draft.remarks):
        points = list(map(complex, path.points[::2], path.points[1::2]))
        name = exactly.get(path.style) or by_colour.get(path.style.color, "")
        kind = None if path.style.filled else _way(name, path.style, draft)
        if kind is None:
            skipped[f"in the style {quoted(name)}" if name else "in no saved style"] += 1
            continue
        page.draw(kind, points, secret=means_secret(name))
        if any(page.hex_at(point) not in draft.world for point in points):
            draft.remarks.add("Skipped what lies off the map", f"part of a {kind[:-1]}")
    page.lay_ways()
    for style, size in skipped.items():
        draft.remarks.add(
            "Skipped paths whose style is not named as a road, a trail or a river",
            f"{count(size, 'path')} {style}",
        )


def _way(style: str, stroke: _Stroke, draft: Draft) -> WayKind | None:
    if style:
        return way_named(style) or ("roads" if "pass" in words_in(style) else None)
    red, green, blue = stroke.color.to_bytes(3)
    if blue >= green >= red and blue - red > 48:
        draft.remarks.add("Took blue paths in no saved style to be rivers")
        return "rivers"
    return None
