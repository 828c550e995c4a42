"""Pictures of maps, drawn here so that what each pixel shows is known."""

import io
from random import Random

from PIL import Image, ImageDraw

from hexmarch.play.orders.picture import Centre

RADIUS = 20
COLOURS = {
    "plains": (220, 220, 150),
    "forest": (60, 130, 70),
    "swamp": (110, 140, 130),
    "hills": (190, 150, 90),
    "mountains": (110, 100, 100),
    "desert": (240, 210, 140),
    "tundra": (230, 235, 240),
    "water": (110, 170, 220),
}


def pixel(world, hex):
    x, y = world.grid.layout.centre(hex)
    return 7 + RADIUS * x, 11 + RADIUS * y


def centre(world, number):
    return Centre(number, *pixel(world, world.find(number)))


def sketch(world, *, colour=None, specks=0):
    """Each hex in its terrain's colour, or in `colour(hex)`, with a margin all round."""
    layout, dice = world.grid.layout, Random(1)
    right, bottom = pixel(world, layout.hex(world.bounds.right + 1, world.bounds.bottom + 1))
    image = Image.new("RGB", (int(right) + RADIUS, int(bottom) + RADIUS), "white")
    pen = ImageDraw.Draw(image)
    for hex in world.hexes():
        x, y = pixel(world, hex)
        outline = [(x + RADIUS * dx, y + RADIUS * dy) for dx, dy in layout.corners()]
        pen.polygon(outline, colour(hex) if colour else COLOURS[world.terrain(hex)], "black")
    for _ in range(specks):
        pen.circle((dice.randrange(image.width), dice.randrange(image.height)), 1, "black")
    return image


def saved(image, kind="png", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
