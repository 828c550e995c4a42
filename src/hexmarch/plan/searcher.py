"""Searching no more of the map than a question needs, and keeping the work for the next."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

import numpy as np

from hexmarch.errors import ForbiddenError
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.plan.course import Course
from hexmarch.plan.lands import Land
from hexmarch.plan.layers import FEW_HEXES, Layers, extent
from hexmarch.plan.search import Flood, Graph
from hexmarch.plan.step_costs import StepCosts
from hexmarch.plan.step_kinds import StepKinds
from hexmarch.play.overview.rehearsal import Rehearsal
from hexmarch.play.party import Manner
from hexmarch.play.travel import march
from hexmarch.play.travel.journey import By
from hexmarch.world import Bounds

T = TypeVar("T")
_MARGIN = 6
_CORRIDORS = (4, 2)
"""What the distance is divided by, to give the further margin of each."""
_LARGE_WINDOW = 250_000
_LONG_LEG = 100
_WIDEST_FINE, _WIDEST_SHOWN = 500, 200
"""A finer tier can hold billions of hexes, and the player screen has no edge at all."""


class NoRouteError(ForbiddenError):
    """Nothing that this party can cross joins the two hexes."""


class Searcher:
    def __init__(self, land: Land) -> None:
        self.land = land
        self._kinds: StepKinds | None = None
        self._costs: dict[Hashable, StepCosts] = {}
        self._floods: dict[Hashable, Flood] = {}

    def catch_up(self) -> None:
        if self._kinds and self._kinds.layers.stale:
            self._kinds = None

    def make_room(self) -> None:
        """Drop the searches of a wide window. Its kinds of step are kept, which take longer."""
        if self._kinds and self._kinds.window.size > _LARGE_WINDOW:
            self._costs.clear()
            self._floods.clear()

    def search(
        self, start: Hex, goal: Hex, avoid: frozenset[Hex], by: By, manner: Manner
    ) -> tuple[StepCosts, Flood] | None:
        """A flood that has reached `goal`, in a window so wide that no way round is better."""
        narrow = self._corridors(start, goal, manner) if start.depth and by == "time" else ()
        for costs in chain(narrow, self._widening(start, start.distance(goal), manner)):
            graph = _graph(costs, by)
            if goal != start and not graph.can_enter(goal):
                return None
            flood = self.flood(graph, start, avoid)
            cost = flood.cost(goal)
            if by == "time" and cost is not None and _rim_is_too_far(flood, costs, goal, cost):
                return costs, flood
            if not self._better_outside(flood, costs.step_kinds, goal, cost):
                return None if cost is None else (costs, flood)
        raise AssertionError

    def _better_outside(
        self, flood: Flood, step_kinds: StepKinds, goal: Hex, cost: int | None
    ) -> bool:
        """A way that leaves the window costs at least as much as getting to its rim, and back."""
        graph, out = flood.graph, flood.least(step_kinds.rim)
        if out is None or (cost is not None and out > cost):
            return False
        back = self._kept_flood(graph, "rim", lambda: graph.flood_from(step_kinds.rim))
        home = back.cost(goal)
        return home is not None and (cost is None or out + home <= cost)

    def spread(self, start: Hex, seconds: Exact, manner: Manner) -> tuple[StepCosts, Flood]:
        """A flood by time that holds every hex within `seconds` of travel."""
        for costs in self._widening(start, 0, manner):
            flood, limit = self.flood(costs.fastest, start, frozenset()), seconds // costs.unit
            flood.within(limit)
            out = flood.least(costs.step_kinds.rim)
            if out is None or out >= limit:
                return costs, flood
        raise AssertionError

    def last_leg(self, course: Course, start: Hex, distance: int) -> Flood:
        """The flood that will be asked for goals so far from the last waypoint, to spread ahead."""
        *_, start, _ = start, *course.stops
        costs = self.costs(start, int(min(distance, self._widest(start))), course.manner)
        return self.flood(_graph(costs, course.by), start, course.avoid)

    def long_search(self, course: Course, start: Hex) -> Flood | None:
        """The flood of the last leg, if spreading it to the goal would keep an order waiting."""
        *_, origin, goal = start, *course.stops
        if not _LONG_LEG < origin.distance(goal) <= self._widest(start) or start.depth:
            return None
        flood = self.last_leg(course, start, origin.distance(goal))
        return flood if flood.graph.can_enter(goal) else None

    def flood(self, graph: Graph, start: Hex, avoid: frozenset[Hex]) -> Flood:
        return self._kept_flood(graph, (start, avoid), lambda: graph.flood(start, avoid))

    def _kept_flood(self, graph: Graph, key: Hashable, make: Callable[[], Flood]) -> Flood:
        return kept(self._floods, (graph, key), make, 4)

    def _corridors(self, start: Hex, goal: Hex, manner: Manner) -> Iterator[StepCosts]:
        """Narrow windows to try first, since sub-hexes are made up as they are searched."""
        if (distance := start.distance(goal)) > self._widest(start):
            return
        if self._kinds and start in self._kinds.window and goal in self._kinds.window:
            yield self.costs_along((start, goal), 1, manner)
        for share in _CORRIDORS:
            yield self.costs_along((start, goal), _MARGIN + distance // share, manner)

    def _widening(self, start: Hex, distance: int, manner: Manner) -> Iterator[StepCosts]:
        """Ever wider windows. The last is the whole map, which has no rim."""
        while distance <= self._widest(start):
            yield self.costs(start, distance, manner)
            distance = 2 * distance + _MARGIN
        advice = " Try a coarser tier." if start.depth else ""
        raise NoRouteError(f"That would mean searching too much country.{advice}")

    def _widest(self, start: Hex) -> float:
        if self.land.view == "shown":
            return _WIDEST_SHOWN
        return _WIDEST_FINE if start.depth else math.inf

    def costs(self, start: Hex, distance: int, manner: Manner) -> StepCosts:
        """Today's costs, in a window that reaches a little beyond `distance` from `start`."""
        return self.costs_along((start,), distance + _MARGIN, manner)

    def costs_along(self, hexes: Sequence[Hex], margin: int, manner: Manner) -> StepCosts:
        """Today's costs, in a window that reaches at least `margin` beyond all these hexes."""
        start, step_kinds = hexes[0], self._sorted_steps(hexes, margin)

        def price() -> StepCosts:
            game = self.land.game
            game.pace.require_moving()
            march.tactical_mode(game, start.depth, manner)
            return StepCosts(
                step_kinds, Rehearsal(game).setting_out(self.land, start).by_daylight(), manner
            )

        return kept(self._costs, self.conditions(manner), price, 3)

    def conditions(self, manner: Manner) -> Hashable:
        """All that a step's price depends on, apart from the step."""
        game = self.land.game
        how = manner.off_road, manner.careful, manner.mode
        return game.pace, game.clock.weather, game.clock.typed_weather, how

    def _sorted_steps(self, hexes: Sequence[Hex], margin: int) -> StepKinds:
        start, whole = hexes[0], extent(self.land, hexes[0].depth)
        here = Bounds.around(*map(self.land.grid.layout.offset, hexes))
        wanted = Bounds(
            max(here.left - margin, whole.left),
            max(here.top - margin, whole.top),
            min(here.right + margin, whole.right),
            min(here.bottom + margin, whole.bottom),
        ).joined(here)
        if self._kinds and start in self._kinds.window:
            held = self._kinds.window.bounds
            both = wanted.joined(held)
            if both == held:
                return self._kinds
            wanted = both if _area(both) < 3 * _area(wanted) else wanted
        # A wide window reads every road in any case, and then may as well take in all the land.
        wide = _area(wanted) > min(_area(whole) // 2, FEW_HEXES)
        if wide and not start.depth and self.land.view != "shown":
            wanted = whole.joined(here)
        self._kinds = None
        self._costs.clear()
        self._floods.clear()
        self._kinds = StepKinds(Layers(self.land, wanted, start.depth), self.land.game.rules)
        return self._kinds


def _rim_is_too_far(flood: Flood, costs: StepCosts, goal: Hex, cost: int) -> bool:
    """Whether every way out of the window would be dearer, even on the best of ground."""
    window, rim = costs.step_kinds.window, costs.step_kinds.rim
    if not window.depth:
        return False
    q, r, _ = window.hexes()
    dq, dr = window.spread(q).take(rim) - goal.q, window.spread(r).take(rim) - goal.r
    steps = np.maximum.reduce([abs(dq), abs(dr), abs(dq + dr)])
    so_far, cheapest = flood.costs.take(rim), costs.least_seconds // costs.unit
    pairs = zip(so_far.tolist(), steps.tolist(), strict=True)
    return all(out < 0 or out + cheapest * back > cost for out, back in pairs)


def _area(bounds: Bounds) -> int:
    return bounds.columns * bounds.rows


def _graph(costs: StepCosts, by: By) -> Graph:
    return costs.safest if by == "safety" else costs.fastest


def kept(store: dict[Hashable, T], key: Hashable, make: Callable[[], T], most: int) -> T:
    """Remember the last `most` things used."""
    while key not in store and len(store) >= most:
        del store[next(iter(store))]
    value = store[key] = store.pop(key) if key in store else make()
    return value
