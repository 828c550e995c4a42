"""For every step in a window, the nearest landmark in sight that it makes for (T4)."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from hexmarch.grid import DIRECTIONS, Hex
from hexmarch.grid.lines import screens
from hexmarch.plan.search import Window
from hexmarch.play.knowledge.sight import blocks_sight, sight_from
from hexmarch.play.travel.reference_points import makes_for
from hexmarch.rules import RuleSet

_EYE = Hex(0, 0)


def farthest_sight(rules: RuleSet) -> int:
    return max(sight_from(rules, terrain) for terrain in rules.terrain)


class Skyline:
    """The terrain `around` a window, as far as can be seen from it. `ground` indexes `terrains`."""

    def __init__(
        self,
        rules: RuleSet,
        around: Window,
        ground: NDArray[np.uint16],
        terrains: Sequence[str | None],
    ) -> None:
        self._around, self._ground = around, ground
        self._sight = np.array([sight_from(rules, name) for name in terrains])
        self._blocks = np.array([[blocks_sight(rules, x, y) for y in terrains] for x in terrains])

    def distances(self, window: Window, landmarks: Iterable[Hex]) -> NDArray[np.uint8]:
        """As `[direction, cell]`, in the clearest air, with 0 for none."""
        q, r, _ = np.array(list(landmarks), np.intp).reshape(-1, 3).T
        distances = np.zeros((len(DIRECTIONS), window.size), np.uint8)
        # The farthest come first, so that a nearer landmark takes their place.
        for off in sorted(_EYE.within(int(self._sight.max())), key=_EYE.distance, reverse=True):
            inside, eyes = window.holding(q - off.q, r - off.r)
            eyes = eyes[self._see(q[inside] - off.q, r[inside] - off.r, off)]
            for way in (way for way in DIRECTIONS if makes_for(_EYE, way, off)):
                distances[way, eyes] = _EYE.distance(off)
        return distances

    def _see(self, q: NDArray[np.intp], r: NDArray[np.intp], off: Hex) -> NDArray[np.bool_]:
        """Which of these hexes have a view of the one that is so far `off` from each."""

        def ground(dq: int, dr: int) -> NDArray[np.uint16]:
            cells: NDArray[np.intp] = self._around.holding(q + dq, r + dr)[1]
            return self._ground.take(cells)

        underfoot = ground(0, 0)
        sees: NDArray[np.bool_] = self._sight.take(underfoot) >= _EYE.distance(off)
        for screen in screens(off.q, off.r) if self._blocks.any() else ():
            sees &= ~np.all([self._blocks[underfoot, ground(*hex)] for hex in screen], axis=0)
        return sees
