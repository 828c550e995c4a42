"""The best way through a course, or what blocks it."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from itertools import pairwise

from hexmarch import words
from hexmarch.exact import ratio
from hexmarch.grid import Hex
from hexmarch.plan.course import Course, Way
from hexmarch.plan.lands import Land
from hexmarch.plan.search import least_risky, straightest
from hexmarch.plan.searcher import NoRouteError, Searcher, kept
from hexmarch.play.party import Manner
from hexmarch.play.travel import failed_tries, march
from hexmarch.play.travel.journey import By

_LEGS_KEPT = 32


class Router:
    """Plans on one land for the party as it now is, and keeps its work for the next question."""

    def __init__(self, land: Land, *, lasting: bool = False) -> None:
        self.land, self.searcher = land, Searcher(land, lasting=lasting)
        self._learnt = land.learnt
        self._legs: dict[Hashable, Way | None] = {}

    def catch_up(self) -> None:
        """Drop what the party's new charts and marks have put out of date."""
        if self._learnt != self.land.learnt:
            self._learnt = self.land.learnt
            self._legs.clear()
            self.searcher.catch_up()

    def way(self, course: Course, start: Hex, earlier: Sequence[Hex] = ()) -> Way:
        """The best way through all the stops, making use of a step that is part paid.

        An `earlier` route through them is kept for as long as there is no better one.
        """
        self.land.game.pace.require_moving()
        ways = [self.through(course, start)]
        if head := self.part_paid(course, start):
            with suppress(NoRouteError):
                ways.insert(0, head.then(self.through(course, head.hexes[1])))
        if earlier and (same := self._retraced(list(earlier), course, head)):
            ways.insert(0, same)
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
        costs = self.searcher.costs(hexes[0], max(map(hexes[0].distance, hexes)), course.manner)
        if costs.first_obstacle(hexes) or not course.avoid.isdisjoint(hexes[1:]):
            return None
        if head and head.hexes == hexes[:2]:
            return head.then(costs.measure(hexes[1:]))
        return costs.measure(hexes)

    def part_paid(self, course: Course, start: Hex) -> Way | None:
        """The rest of the step under way. Its fate has a say only on the true land."""
        game = self.land.game
        leg = game.party.leg if self.land.view == "true" else failed_tries.believed_leg(game)
        if not leg or leg.heading is None or start != self.land.start or start in course.stops[:1]:
            return None
        hexes = [start, start.neighbour(leg.heading)]
        costs = self.searcher.costs(start, 1, course.manner)
        if hexes[1] in course.avoid or costs.first_obstacle(hexes):
            return None
        if not march.resumes(game, leg, leg.heading, course.manner):
            return None
        whole = costs.measure(hexes)
        if self.land.view != "true":
            return Way(hexes, max(whole.seconds - leg.believed_spent, 0))
        left = ratio(whole.seconds * leg.left, leg.cost)
        if leg.fate == "delay":
            return whole._replace(seconds=left + whole.seconds)
        return Way(hexes, left, int(leg.fate != "stray"))

    def leg(
        self, start: Hex, goal: Hex, avoid: frozenset[Hex], by: By, manner: Manner
    ) -> Way | None:
        """The best way between two hexes, or `None` if there is none."""

        def search() -> Way | None:
            found = self.searcher.search(start, goal, avoid, by, manner)
            if found is None:
                return None
            costs, flood = found
            way = costs.measure(straightest(flood, start, goal))
            if by == "time" and way.found != 1:
                return costs.measure(least_risky(flood, start, goal, costs.risks))
            return way

        return kept(
            self._legs,
            (start, goal, avoid, by, self.searcher.conditions(manner)),
            search,
            _LEGS_KEPT,
        )

    def _what_blocks(self, start: Hex, goal: Hex, avoid: frozenset[Hex], manner: Manner) -> str:
        name = self.land.grid.name
        none = f"There is no route from {name(start)} to {name(goal)}"
        if avoid and (way := self.leg(start, goal, frozenset(), "time", manner)):
            crossed = [name(hex) for hex in way.hexes[1:] if hex in avoid]
            return (
                f"{none} that keeps out of the hexes to avoid, such as {words.listed(crossed[:3])}."
            )
        costs = self.searcher.costs(start, start.distance(goal), manner)
        entries = [costs.obstacles[kind] for kind in costs.fastest.entries(goal) if kind]
        if entries and all(entries):
            return f"{none}: {entries[0]}."
        flood = self.searcher.flood(costs.least_blocked, start, frozenset())
        if flood.cost(goal) and (blocked := costs.first_obstacle(straightest(flood, start, goal))):
            return f"{none}. At {name(blocked[0])}, {blocked[1]}."
        return f"{none}: a gap in the map lies between them."
