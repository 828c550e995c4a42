"""The map on paper: SVG, PNG and PDF, from the same art as the screen."""

from hexmarch.draw.poster import svg
from hexmarch.draw.sheet import Sheet, Trail

__all__ = ["Sheet", "Trail", "svg"]
