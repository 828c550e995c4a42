"""The land as it really is: terrain, roads, rivers and places."""

from hexmarch.world.features import Found, Label, Place, Ways, directions
from hexmarch.world.ground import Bounds, Source
from hexmarch.world.land import MapInfo, World

__all__ = ["Bounds", "Found", "Label", "MapInfo", "Place", "Source", "Ways", "World", "directions"]
