"""Which of the four layouts a picture has, when its hexes fill it from edge to edge."""

import numpy as np
from PIL import Image
from scipy import ndimage

from hexmarch.errors import InputError
from hexmarch.grid import Layout
from hexmarch.world import Bounds
from hexmarch.world.picture import Fit, filling

_SIDE = 2_048
_CLEAR = 1.2
"""How much sharper the picture must be along one layout's lines than along any other's."""
_MOST_SAMPLED = 30


def layout_filling(image: Image.Image, bounds: Bounds) -> Layout | None:
    """`None` unless one stands out, which a margin round the hexes may prevent."""
    image = image.convert("L")
    image.thumbnail((_SIDE, _SIDE))
    radius = min(image.width / bounds.columns, image.height / bounds.rows) / 1.6
    sharpness = ndimage.gaussian_gradient_magnitude(np.asarray(image, np.float32), 0.8)
    sharpness = ndimage.gaussian_filter(sharpness, radius / 12)
    columns = range(bounds.left, bounds.right + 1)[:_MOST_SAMPLED]
    rows = range(bounds.top, bounds.bottom + 1)[:_MOST_SAMPLED]

    def along_lines(layout: Layout) -> float:
        try:
            fit = Fit.through(layout, *filling(layout, bounds, *image.size))
        except InputError:
            return 0
        centres = np.array([layout.centre(layout.hex(c, r)) for c in columns for r in rows])
        corners = np.array(layout.corners())
        sides = (corners + np.roll(corners, 1, axis=0)) / 2
        x, y = (centres[:, None] + np.vstack([corners, sides])).reshape(-1, 2).T
        points = [fit.y + y * fit.down, fit.x + x * fit.across]
        return float(ndimage.map_coordinates(sharpness, points, order=1, mode="nearest").mean())

    *_, (second, _), (first, layout) = sorted((along_lines(layout), layout) for layout in Layout)
    return layout if first > _CLEAR * second else None
