"""How often terrain proposed from a picture is right, and how often its hexes are counted right.

The pictures are new generated regions in Hexmarch's own art, with roads, rivers, places and
lettering, in colour and in line work; each clean, and as a poor scan (blurred, unevenly lit,
grainy, and a coarse JPEG). Four random hexes of each terrain are painted. The two centres are
clicked up to a tenth of a hex out. Published maps, above all painted ones, may well do worse.
"""

import io
import random
import statistics
from collections.abc import Iterator
from itertools import product
from typing import get_args

import numpy as np
from PIL import Image, ImageFilter
from resvg_py import svg_to_bytes

from benchmarks.harness import Figure
from hexmarch.draw import Sheet
from hexmarch.draw.art import UNIT
from hexmarch.draw.margins import framed
from hexmarch.draw.marks import Box, Face, Page
from hexmarch.draw.scene import Scene
from hexmarch.draw.svg_writer import SvgWriter
from hexmarch.draw.typeface import font_file
from hexmarch.formats.picture import Canvas, Scan, read_picture
from hexmarch.formats.picture_grid import count_hexes
from hexmarch.formats.picture_likeness import liken
from hexmarch.grid import Hex, Layout
from hexmarch.rules.loading import load_rules
from hexmarch.world import World
from hexmarch.world.generator import CLIMATES, generate
from hexmarch.world.picture import Anchor

COLUMNS, ROWS = 24, 18
RADIUS = 32
EXAMPLES = 4


def photographed(world: World, *, ink: bool, poor: bool) -> tuple[Scan, tuple[Anchor, Anchor]]:
    scene, scale = Scene(world, load_rules(), Sheet(ink=ink)), RADIUS / UNIT
    frame = Box(0, 0, scene.box.width * scale, scene.box.height * scale)
    page = Page(frame.width, frame.height, [framed(scene.layers().marks, scene.box, frame, scale)])
    fonts = [str(font_file(face)) for face in get_args(Face)]
    svg = SvgWriter().document(page, "")
    data = svg_to_bytes(svg, background="white", font_files=fonts, skip_system_fonts=True)

    def clicked(hex: Hex) -> Anchor:
        x, y = (RADIUS * (at + random.uniform(-0.17, 0.17)) for at in world.grid.layout.centre(hex))
        return Anchor(hex, x - scene.box.left * scale, y - scene.box.top * scale)

    corners = clicked(world.grid.layout.hex(1, 1)), clicked(world.grid.layout.hex(COLUMNS, ROWS))
    return read_picture("map", spoilt(data) if poor else data), corners


def spoilt(data: bytes) -> bytes:
    image = Image.open(io.BytesIO(data)).convert("RGB").filter(ImageFilter.GaussianBlur(1))
    rng = np.random.default_rng()
    light = Image.fromarray(rng.uniform(0.85, 1, (3, 4)).astype(np.float32))
    lit = np.asarray(image) * np.asarray(light.resize(image.size))[..., None]
    grainy = np.clip(lit + rng.normal(0, 6, lit.shape), 0, 255).astype(np.uint8)
    saved = io.BytesIO()
    Image.fromarray(grainy).save(saved, "jpeg", quality=50)
    return saved.getvalue()


def counted_right(world: World, scan: Scan, first: Anchor, last: Anchor) -> bool:
    layout = world.grid.layout
    (x1, y1), (x2, y2) = layout.centre(first.hex), layout.centre(last.hex)
    across, down = (1.5, 3**0.5 / 2) if layout.flat else (3**0.5 / 2, 1.5)
    right = layout.flat, round((x2 - x1) / across), round((y2 - y1) / down)
    return count_hexes(scan, first.x, first.y, last.x, last.y) == right


def judged(world: World, scan: Scan, anchors: tuple[Anchor, Anchor]) -> list[tuple[bool, bool]]:
    """For each hex left unpainted: whether its proposal is right, and whether it is in doubt."""
    painted: dict[Hex, str] = {}
    others = []
    for hex in random.sample(list(world.hexes()), COLUMNS * ROWS):
        terrain = world.terrain(hex)
        if terrain and list(painted.values()).count(terrain) < EXAMPLES:
            painted[hex] = terrain
        else:
            others.append(hex)
    found = liken(
        Canvas(scan.anchored(anchors), scan.data, world.grid.layout), painted, others
    ).others
    return [(x.terrain == world.terrain(h), x.doubtful) for h, x in zip(others, found, strict=True)]


def percent(outcomes: list[bool]) -> float:
    return 100 * statistics.mean(outcomes)


def measure() -> Iterator[Figure]:
    counts = []
    for ink, poor in product((False, True), repeat=2):
        marks = []
        for climate in CLIMATES:
            seed, layout = random.randrange(2**32), random.choice(list(Layout))
            world = generate(COLUMNS, ROWS, seed=seed, climate=climate, layout=layout)
            scan, anchors = photographed(world, ink=ink, poor=poor)
            counts.append(counted_right(world, scan, *anchors))
            marks += judged(world, scan, anchors)
        kind = f"{'Line work' if ink else 'Colour'}, {'poor scan' if poor else 'clean'}"
        yield Figure(f"{kind}: proposals right", percent([right for right, _ in marks]), "%")
        yield Figure(f"{kind}: flagged as doubtful", percent([doubt for _, doubt in marks]), "%")
        unflagged = [right for right, doubt in marks if not doubt]
        yield Figure(f"{kind}: right among the unflagged", percent(unflagged), "%")
    yield Figure("Pictures whose hexes were counted right", percent(counts), "%")
