"""What each kind of step costs this party today, as the rules of play work it out."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hexmarch.exact import Exact, ratio
from hexmarch.grid import Hex
from hexmarch.plan.course import Way
from hexmarch.plan.search import Graph, Price, by_safety, by_time, time_unit
from hexmarch.plan.search.codes import looked_up
from hexmarch.plan.step_kinds import Step, StepKinds
from hexmarch.play.overview.rehearsal import Rehearsal
from hexmarch.play.party import Manner
from hexmarch.play.party.pace import Going
from hexmarch.play.rolls import Check
from hexmarch.play.travel import march
from hexmarch.play.travel.steps import navigation_check

_LEAST_CHANCE = 1e-9


class StepCosts:
    """Everything here goes by kinds of step."""

    def __init__(self, step_kinds: StepKinds, game: Rehearsal, manner: Manner) -> None:
        self.step_kinds, self._game, self._manner = step_kinds, game, manner
        steps = (
            [_off_road(step) for step in step_kinds.steps] if manner.off_road else step_kinds.steps
        )
        self.obstacles = [self._obstacle(step) for step in steps]
        self.prices = [
            None if why else self._price(x) for x, why in zip(steps, self.obstacles, strict=True)
        ]
        self.unit = time_unit(self.prices)
        chances = (float(price.found) if price else 1.0 for price in self.prices)
        self.risks = [-math.log(max(chance, _LEAST_CHANCE)) for chance in chances]
        # Straying is off the road, and may lead into terrain that the GM has yet to assign.
        self._strays = np.array(
            [x == Step(None) or not self._obstacle(_off_road(x)) for x in step_kinds.steps]
        )

    def _obstacle(self, step: Step | None) -> str | None:
        if step is None:
            return "it is off the map"
        if step.going is None:
            return "its terrain is not assigned yet"
        return self._game.pace.obstacle(step.going)

    def _price(self, step: Step | None) -> Price:
        assert step
        assert step.going
        game, depth = self._game, self.step_kinds.window.depth
        seconds = march.quote(game, step.going, depth, self._manner).value
        if step.hazard and not (game.pace.boats or march.tactical_mode(game, depth, self._manner)):
            seconds += game.rules.expedition.fieldcraft.hazards.delay(step.hazard)
        road = game.pace.follows_road(step.going)
        check = step.checked and navigation_check(
            game,
            step.checked,
            step.flags,
            road=road,
            river=step.going.river,
            landmark=step.landmark,
        )
        if not check:
            return Price(seconds)
        return Price(seconds, _found(check), checked=True)

    @cached_property
    def least_seconds(self) -> Exact:
        """No step on this tier can take less, whatever lies outside the window."""
        game, depth = self._game, self.step_kinds.window.depth
        goings = (Going(terrain, road) for terrain in game.rules.terrain for road in (False, True))
        return min(march.quote(game, x, depth, self._manner).value for x in goings)

    @cached_property
    def fastest(self) -> Graph:
        return Graph(self.step_kinds.window, self.step_kinds.kinds, by_time(self.prices))

    @cached_property
    def safest(self) -> Graph:
        window, kinds = self.step_kinds.window, self.step_kinds.kinds
        every = self._game.pace.day_seconds if self._game.rules.steers_by_the_day else None
        return Graph(window, self._sure(kinds), by_safety(self._with_sure_prices, every))

    @cached_property
    def least_blocked(self) -> Graph:
        """Lets a path through obstacles, as few as it can."""
        size = self.step_kinds.window.size
        weights = [None, *(size if obstacle else 1 for obstacle in self.obstacles[1:])]
        return Graph(self.step_kinds.window, self.step_kinds.kinds, weights)

    @cached_property
    def _with_sure_prices(self) -> list[Price | None]:
        return [*self.prices, *(x._replace(found=1) if x else None for x in self.prices)]

    def _sure(self, exits: NDArray[Any]) -> NDArray[Any]:
        """Move to the second half of the kinds each step that leaves nowhere to stray to (T7)."""
        strays = looked_up(self._strays, exits).view(np.uint8)
        cornered = strays.sum(axis=0, dtype=np.uint8) == strays
        half = np.array(len(self.prices), np.min_scalar_type(2 * len(self.prices)))
        kinds: NDArray[Any] = exits + cornered * half
        return kinds

    def _walk(self, hexes: Sequence[Hex]) -> tuple[NDArray[Any], tuple[list[int], range]]:
        """The exits from each hex but the last, and the index that picks the ones taken."""
        window = self.step_kinds.window
        cells = list(map(window.cell, hexes))
        taken = [window.strides.index(after - before) for before, after in pairwise(cells)]
        return self.step_kinds.kinds.take(cells[:-1], axis=1), (taken, range(len(taken)))

    def first_obstacle(self, hexes: Sequence[Hex]) -> tuple[Hex, str] | None:
        exits, taken = self._walk(hexes)
        ahead = zip(hexes[1:], exits[taken].tolist(), strict=True)
        return next(((hex, why) for hex, kind in ahead if (why := self.obstacles[kind])), None)

    def exits(self, hex: Hex) -> list[tuple[Hex, Price]]:
        """The steps that can be taken from a hex of the window, to others in it."""
        window = self.step_kinds.window
        kinds = self._sure(self.step_kinds.kinds[:, window.cell(hex)]).tolist()
        steps = zip(hex.neighbours(), (self._with_sure_prices[kind] for kind in kinds), strict=True)
        return [(ahead, price) for ahead, price in steps if price and ahead in window]

    def prices_along(self, hexes: Sequence[Hex]) -> list[Price]:
        """Of each step. `hexes` must be inside the window, and have no obstacle."""
        exits, taken = self._walk(hexes)
        kinds = self._sure(exits)[taken].tolist()
        return [price for kind in kinds if (price := self._with_sure_prices[kind])]

    def measure(self, hexes: list[Hex]) -> Way:
        """`hexes` must be inside the window, and have no obstacle."""
        if len(hexes) < 2:
            return Way(hexes)
        exits, taken = self._walk(hexes)
        kinds = Counter(self._sure(exits)[taken].tolist())
        paid = [(x, times) for kind, times in kinds.items() if (x := self._with_sure_prices[kind])]
        seconds = ratio(sum(price.seconds * times for price, times in paid))
        return Way(hexes, seconds, math.prod(price.found**times for price, times in paid))


@lru_cache(maxsize=256)
def _found(check: Check) -> Exact:
    """Many kinds of step share one check."""
    return ratio(1 - check.odds.lost_before_arriving)


def _off_road(step: Step | None) -> Step | None:
    if step and step.going and step.going.road:
        return step._replace(going=step.going._replace(road=False))
    return step
