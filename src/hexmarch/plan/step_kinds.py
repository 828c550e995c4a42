"""Sorting the millions of steps on a map into the few kinds that the rules tell apart."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hexmarch.grid import DIRECTIONS
from hexmarch.plan.landmarks import farthest_sight
from hexmarch.plan.layers import HELPS, KNOWN_HAZARDS, OFF_MAP, UNASSIGNED, Layers
from hexmarch.plan.search.codes import numbered, packed
from hexmarch.play.knowledge.chart import Flags
from hexmarch.play.party.pace import Going
from hexmarch.rules import RuleSet

_ROAD, _RIVER, _WET, _STAYS_INSIDE = 1, 2, 4, 8
"""How a step goes: by road, by river, from water, and without leaving the map's own hex."""
_STEPS_FOR_A_PRICE = 2_000
"""Pricing a kind takes as long as looking for it among so many steps. So on a large window every
kind that there could be is priced."""


class Step(NamedTuple):
    """A kind of step."""

    going: Going | None
    """`None` leads into unassigned terrain."""
    checked: str | None = None
    """The terrain that navigation is judged by, if it enters another of the map's own hexes."""
    flags: Flags = frozenset()
    landmark: int = 0
    """How far off the landmark is that it makes for, if there is one and it may help."""
    hazard: str | None = None
    """The kind that the party knows to lie in the hex entered."""


class StepKinds:
    """`steps[kinds[direction, cell]]` is a step inside the window. Kind 0 is no step at all."""

    def __init__(self, layers: Layers, rules: RuleSet) -> None:
        self.layers, self.window, self.rim = layers, layers.window, layers.rim
        names = layers.terrains
        parts = layers.ground, layers.own, layers.helps, layers.rivers != 0, layers.hazards
        shape = len(names), len(names), 2 ** len(HELPS), 2, len(KNOWN_HAZARDS)
        found, ahead = numbered(packed(parts, shape) * (layers.ground != OFF_MAP))
        # A step's code is what it finds in the hex ahead, then how it gets there.
        hows = 2 * _STAYS_INSIDE if self.window.depth else _STAYS_INSIDE
        ahead = ahead.astype(np.min_scalar_type(hows * len(found))) * hows
        codes, spread = _codes(layers, rules, ahead), 1
        if layers.landmarks is not None:
            spread = farthest_sight(rules) + 1
            codes = codes.astype(np.uint32) * spread + layers.landmarks * (codes != 0)
        possible = range(len(found) * hows * spread)
        is_large = codes.size > len(possible) * _STEPS_FOR_A_PRICE
        present, kinds = (list(possible), codes) if is_large else numbered(codes)
        self.kinds: NDArray[np.unsignedinteger[Any]] = kinds
        finds = np.transpose(np.unravel_index(found, shape)).tolist()
        self.steps = [
            self._step(code % hows, landmark, *finds[code // hows])
            for code, landmark in (divmod(whole, spread) for whole in present)
        ]

    def _step(
        self, how: int, landmark: int, ground: int, own: int, helps: int, ford: int, hazard: int
    ) -> Step | None:
        terrain = self.layers.terrains[ground]
        if terrain is None:
            return Step(None) if ground == UNASSIGNED else None
        going = Going(terrain, bool(how & _ROAD), bool(how & _RIVER), bool(ford), bool(how & _WET))
        checked = None if how & _STAYS_INSIDE else self.layers.terrains[own] or terrain
        return Step(going, checked, _flags(helps), landmark, KNOWN_HAZARDS[hazard])


@cache
def _flags(helps: int) -> Flags:
    return frozenset().union(*(flag for bit, flag in enumerate(HELPS) if helps >> bit & 1))


def _codes(layers: Layers, rules: RuleSet, ahead: NDArray[Any]) -> NDArray[Any]:
    """As `[direction, cell]`: `ahead` of the hex entered, plus the bits for how. 0 is no step."""
    behind, is_land = np.zeros_like(ahead), ahead != 0
    for number, name in enumerate(layers.terrains):
        if name and rules.terrain[name].boat_only:
            behind |= (layers.ground == number) * np.uint8(_WET)
    codes = np.empty((len(DIRECTIONS), len(ahead)), ahead.dtype)
    for direction, stride in enumerate(layers.window.strides):
        code = np.roll(ahead, -stride)
        is_step = (code != 0) & is_land
        code |= behind
        code |= (layers.roads >> direction & 1) * _ROAD
        code |= (layers.rivers >> direction & 1) * _RIVER
        if layers.owners is not None:
            code |= (np.roll(layers.owners, -stride) == layers.owners) * np.uint8(_STAYS_INSIDE)
        np.multiply(code, is_step, out=codes[direction])
    return codes
