"""The best way between hexes, looking at no more of the map than it must."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import TypeVar

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.exact import Exact, ratio
from hexmarch.grid import Hex
from hexmarch.plan.course import By, Course, Way
from hexmarch.plan.fares import Fares
from hexmarch.plan.lands import Land
from hexmarch.plan.rehearsal import Rehearsal
from hexmarch.plan.search import Flood, Graph, least_risky, straightest
from hexmarch.plan.survey import Survey, extent
from hexmarch.play import march, suspense
from hexmarch.play.party import Manner
from hexmarch.world import Bounds

T = TypeVar("T")
_LEAST_RADIUS = 6
_LARGE_WINDOW = 250_000
_WIDEST_FINE, _WIDEST_SHOWN = 500, 200
"""A finer tier can hold billions of hexes, and the player screen has no edge at all."""


class NoRouteError(ForbiddenError):
    """Nothing that this party can cross joins the two hexes."""


class Router:
    """Plans on one land for the party as it now is, and keeps its work for the next question."""

    def __init__(self, land: Land) -> None:
        self.land = land
        self._learnt = land.learnt
        self._survey: Survey | None = None
        self._fares: dict[Hashable, Fares] = {}
        self._floods: dict[Hashable, Flood] = {}
        self._legs: dict[Hashable, Way | None] = {}

    def catch_up(self) -> None:
        """Drop what the party's new charts and marks have put out of date."""
        if self._learnt != self.land.learnt:
            self._learnt = self.land.learnt
            self._legs.clear()
            if self._survey and self._survey.stale:
                self._survey = None

    def way(self, course: Course, start: Hex, earlier: Sequence[Hex] = ()) -> Way:
        """The best way through all the stops, making use of a step that is part paid.

        An `earlier` route through them is kept for as long as there is no better one.
        """
        self.land.game.pace.require_moving()
        ways = [self.through(course, start)]
        if head := self.part_paid(course, start):
            with suppress(NoRouteError):
                ways.insert(0, head.then(self.through(course, head.hexes[1])))
        if earlier and (kept := self._retraced(list(earlier), course, head)):
            ways.insert(0, kept)
        best = min(ways, key=lambda way: way.rank(course.by))
        if course.by == "safety" and not best.found:
            # Every way is sure to lose the party, so all are equally safe.
            return self.way(course._replace(by="time"), start, earlier)
        return best

    def through(self, course: Course, start: Hex) -> Way:
        way = Way([start])
        for here, goal in pairwise((start, *course.stops)):
            leg = self.leg(here, goal, course.avoid, course.by, course.manner)
            if leg is None and course.by == "safety":
                leg = self.leg(here, goal, course.avoid, "time", course.manner)
            if leg is None:
                raise NoRouteError(self._what_blocks(here, goal, course.avoid, course.manner))
            way = way.then(leg)
        return way

    def _retraced(self, hexes: list[Hex], course: Course, head: Way | None) -> Way | None:
        fares = self.fares(hexes[0], max(map(hexes[0].distance, hexes)) + 1, course.manner)
        if fares.first_obstacle(hexes) or not course.avoid.isdisjoint(hexes[1:]):
            return None
        if head and head.hexes == hexes[:2]:
            return head.then(fares.measure(hexes[1:]))
        return fares.measure(hexes)

    def part_paid(self, course: Course, start: Hex) -> Way | None:
        """The rest of the step under way. Its fate has a say only on the true land."""
        game = self.land.game
        leg = game.party.leg if self.land.view == "true" else suspense.believed_leg(game)
        if not leg or leg.heading is None or start != self.land.start or start in course.stops[:1]:
            return None
        hexes = [start, start.neighbour(leg.heading)]
        fares = self.fares(start, _LEAST_RADIUS, course.manner)
        if hexes[1] in course.avoid or fares.first_obstacle(hexes):
            return None
        if not march.resumes(game, leg, leg.heading, course.manner):
            return None
        whole = fares.measure(hexes)
        if self.land.view != "true":
            return Way(hexes, max(whole.seconds - leg.spent, 0))
        left = ratio(whole.seconds * leg.left, leg.cost)
        if leg.fate == "delay":
            return whole._replace(seconds=left + whole.seconds)
        return Way(hexes, left, int(leg.fate != "stray"))

    def leg(
        self, start: Hex, goal: Hex, avoid: frozenset[Hex], by: By, manner: Manner
    ) -> Way | None:
        """The best way between two hexes, or `None` if there is none."""

        def search() -> Way | None:
            found = self._search(start, goal, avoid, manner, lambda fares: _graph(fares, by))
            if found is None:
                return None
            fares, flood = found
            way = fares.measure(straightest(flood, start, goal))
            if by == "time" and way.found != 1:
                return fares.measure(least_risky(flood, start, goal, fares.risks))
            return way

        return _kept(self._legs, (start, goal, avoid, by, self._conditions(manner)), search, 500)

    def _search(
        self,
        start: Hex,
        goal: Hex,
        avoid: frozenset[Hex],
        manner: Manner,
        graph_of: Callable[[Fares], Graph],
    ) -> tuple[Fares, Flood] | None:
        """A flood that has reached `goal`, in a window so wide that no way round is better."""
        for fares in self._widening(start, start.distance(goal), manner):
            graph = graph_of(fares)
            if goal != start and not graph.leads_into(goal):
                return None
            flood = self._flood(graph, start, avoid)
            cost = flood.cost(goal)
            if not self._better_outside(flood, fares.survey, goal, cost):
                return None if cost is None else (fares, flood)
        raise AssertionError

    def _better_outside(self, flood: Flood, survey: Survey, goal: Hex, cost: int | None) -> bool:
        """A way that leaves the window costs at least as much as getting to its rim, and back."""
        graph, out = flood.graph, flood.least(survey.rim)
        if out is None or (cost is not None and out > cost):
            return False
        back = _kept(self._floods, graph, lambda: graph.flood_from(survey.rim), self._most_floods)
        home = back.cost(goal)
        return home is not None and (cost is None or out + home <= cost)

    def spread(self, start: Hex, seconds: Exact, manner: Manner) -> tuple[Fares, Flood]:
        """A flood by time that holds every hex within `seconds` of travel."""
        for fares in self._widening(start, 0, manner):
            flood, limit = self._flood(fares.fastest, start, frozenset()), seconds // fares.unit
            flood.within(limit)
            out = flood.least(fares.survey.rim)
            if out is None or out >= limit:
                return fares, flood
        raise AssertionError

    def prepare(self, course: Course, start: Hex, radius: int) -> None:
        """Search ahead, so that any goal within `radius` of the last waypoint answers at once."""
        *_, start, _ = start, *course.stops
        fares = self.fares(start, int(min(3 * radius, self._widest(start))), course.manner)
        self._flood(_graph(fares, course.by), start, course.avoid).within()

    def _flood(self, graph: Graph, start: Hex, avoid: frozenset[Hex]) -> Flood:
        key = graph, start, avoid
        return _kept(self._floods, key, lambda: graph.flood(start, avoid), self._most_floods)

    @property
    def _most_floods(self) -> int:
        return 2 if self._survey and self._survey.window.size > _LARGE_WINDOW else 6

    def _widening(self, start: Hex, distance: int, manner: Manner) -> Iterator[Fares]:
        """Ever wider windows. The last is the whole map, which has no rim."""
        radius = distance + _LEAST_RADIUS
        while radius <= self._widest(start):
            yield self.fares(start, radius, manner)
            radius *= 2
        advice = " Try a coarser tier." if start.depth else ""
        raise NoRouteError(f"That would mean searching too much country.{advice}")

    def _widest(self, start: Hex) -> float:
        if self.land.view == "shown":
            return _WIDEST_SHOWN
        return _WIDEST_FINE if start.depth else math.inf

    def fares(self, start: Hex, radius: int, manner: Manner) -> Fares:
        """Today's fares, in a window that holds all within `radius` of `start`."""
        survey = self._surveyed(start, radius)

        def price() -> Fares:
            game = self.land.game
            game.pace.require_moving()
            march.tactical_mode(game, start.depth, manner)
            return Fares(survey, Rehearsal(self.land, start).by_daylight(), manner)

        return _kept(self._fares, self._conditions(manner), price, 3)

    def _conditions(self, manner: Manner) -> Hashable:
        """All that a step's price depends on, apart from the step."""
        game = self.land.game
        how = manner.off_road, manner.careful, manner.mode
        return game.pace, game.clock.weather, game.clock.typed_weather, how

    def _surveyed(self, start: Hex, radius: int) -> Survey:
        whole, (column, row) = extent(self.land, start.depth), self.land.grid.layout.offset(start)
        here = Bounds(column, row, column, row)
        wanted = Bounds(
            max(column - radius, whole.left),
            max(row - radius, whole.top),
            min(column + radius, whole.right),
            min(row + radius, whole.bottom),
        ).joined(here)
        if self._survey and start in self._survey.window:
            held = self._survey.window.bounds
            both = wanted.joined(held)
            if both == held:
                return self._survey
            wanted = both if _area(both) < 3 * _area(wanted) else wanted
        if not start.depth and 2 * _area(wanted) > _area(whole):
            wanted = whole.joined(here)
        self._survey = None
        self._fares.clear()
        self._floods.clear()
        self._survey = Survey(self.land, wanted, start.depth)
        return self._survey

    def _what_blocks(self, start: Hex, goal: Hex, avoid: frozenset[Hex], manner: Manner) -> str:
        name = self.land.grid.name
        none = f"There is no route from {name(start)} to {name(goal)}"
        if avoid and (way := self.leg(start, goal, frozenset(), "time", manner)):
            crossed = [name(hex) for hex in way.hexes[1:] if hex in avoid]
            return (
                f"{none} that keeps out of the hexes to avoid, such as {words.listed(crossed[:3])}."
            )
        if self.land.terrain(goal) is None:
            return f"{none}: its terrain is not assigned yet."
        fares = self.fares(start, start.distance(goal) + _LEAST_RADIUS, manner)
        flood = fares.least_blocked.flood(start)
        if flood.cost(goal) and (blocked := fares.first_obstacle(straightest(flood, start, goal))):
            hex, why = blocked
            return f"{none}: {why}." if hex == goal else f"{none}. At {name(hex)}, {why}."
        return f"{none}: a gap in the map lies between them."


def _area(bounds: Bounds) -> int:
    return bounds.columns * bounds.rows


def _graph(fares: Fares, by: By) -> Graph:
    return fares.safest if by == "safety" else fares.fastest


def _kept(store: dict[Hashable, T], key: Hashable, make: Callable[[], T], most: int) -> T:
    """Remember the last `most` things used."""
    while key not in store and len(store) >= most:
        del store[next(iter(store))]
    value = store[key] = store.pop(key) if key in store else make()
    return value
