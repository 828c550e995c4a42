"""The best way through a course, or what blocks it."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from hexmarch import words
from hexmarch.exact import Exact, ratio
from hexmarch.grid import DIRECTIONS, Hex
from hexmarch.plan.course import Course, Way
from hexmarch.plan.daily_checks import found_by_the_day, safer_than
from hexmarch.plan.lands import Land
from hexmarch.plan.search import Price, least_risky, straightest
from hexmarch.plan.searcher import NoRouteError, Searcher, kept
from hexmarch.play.party import Leg, Manner, Party
from hexmarch.play.party.footing import Stride
from hexmarch.play.travel import hazards, march, part_way
from hexmarch.play.travel.journey import By

_LEGS_KEPT = 32


class Head(NamedTuple):
    """A first step that is part paid, starts away from its hex's centre, or crosses a hazard."""

    way: Way
    """What is left of it."""
    whole: Exact
    """Its seconds of walking, with nothing paid."""
    left: Exact
    saves: Exact
    """Seconds, against a step from centre to centre."""
    under_way: bool
    """It has had its check."""


class Router:
    """Plans on one land for the party as it now is, and keeps its work for the next question."""

    def __init__(self, land: Land) -> None:
        self.land, self.searcher = land, Searcher(land)
        self._learnt = land.learnt
        self._legs: dict[Hashable, Way | None] = {}

    @property
    def spot(self) -> Hex:
        """Where routes start, on as fine a tier as the party has walked on."""
        party = part_way.standing(self.land.game).party
        return party.position if self.land.view == "true" else party.believed

    @property
    def starts_unevenly(self) -> bool:
        """Whether any first step may cost more than a step from centre to centre."""
        return self.spot.depth > self.land.start.depth or self.land.game.party.facing is not None

    def catch_up(self) -> None:
        """Drop what the party's new charts and marks have put out of date."""
        if self._learnt != self.land.learnt:
            self._learnt = self.land.learnt
            self._legs.clear()
            self.searcher.catch_up()

    def way(self, course: Course, start: Hex, earlier: Sequence[Hex] = ()) -> Way:
        """The best way through all the stops, from as far as the party has walked (B2).

        An `earlier` route through them is kept for as long as there is no better one.
        """
        self.land.game.pace.require_moving()
        usual, heads = self.through(course, start), self.first_steps(course, start)
        taken = heads.get(usual.hexes[1]) if usual.hexes[1:] else None
        ways = [(taken and self._retraced(usual.hexes, course, heads)) or usual]
        for head in () if start in course.stops[:1] else heads.values():
            # Another first step can win only by saving more, on a whole one, than the usual does.
            if head is not taken and head.saves >= (taken.saves if taken else 0):
                with suppress(NoRouteError):
                    ways.insert(0, head.way.then(self.through(course, head.way.hexes[1])))
        same = self._retraced(list(earlier), course, heads) if earlier else None
        if same:
            if self.land.game.party.facing is not None:
                # To go on is to cross the hazard. Going round is another order.
                return self.with_daily_odds(same, course)
            ways.insert(0, same)
        if self.land.game.rules.steers_by_the_day:
            ways = [self.with_daily_odds(way, course) for way in ways]
            if course.by == "safety":
                ways += self._better_timed(ways, course, heads)
                # The search is not exact, so from each stop it may fancy a new detour.
                ways = [way for way in ways if not same or way.seconds <= same.seconds]
        best = min(ways, key=lambda way: way.rank(course.by))
        if course.by == "safety" and not best.found:
            # Every way is sure to lose the party, so all are equally safe.
            return self.way(course._replace(by="time"), start, earlier)
        return best

    def _better_timed(self, ways: list[Way], course: Course, heads: dict[Hex, Head]) -> list[Way]:
        """The search of the map does not know where each day ends, so others may prove safer."""
        others = [self.way(course._replace(by="time"), ways[0].hexes[0])]
        usual = min([*ways, *others], key=lambda way: way.rank("safety"))
        hexes = safer_than(usual, self.searcher, course)
        if hexes and (way := self._retraced(hexes, course, heads)):
            others.append(self.with_daily_odds(way, course))
        return others

    def with_daily_odds(
        self, way: Way, course: Course, set_out_on: Mapping[int, int] | None = None
    ) -> Way:
        """If these rules check once a day, and not for each hex as a search takes them to."""
        if not (self.land.game.rules.steers_by_the_day and way.hexes[1:]):
            return way
        steps = self.searcher.costs_along(way.hexes, 1, course.manner).prices_along(way.hexes)
        if head := self.first_steps(course, way.hexes[0]).get(way.hexes[1]):
            checked = steps[0].checked and not head.under_way
            steps[0] = Price(head.way.seconds, head.way.found, checked)
        return way._replace(found=found_by_the_day(self.land, steps, set_out_on))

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

    def _retraced(self, hexes: list[Hex], course: Course, heads: dict[Hex, Head]) -> Way | None:
        costs = self.searcher.costs_along(hexes, 1, course.manner)
        if costs.first_obstacle(hexes) or not course.avoid.isdisjoint(hexes[1:]):
            return None
        if hexes[1:] and (head := heads.get(hexes[1])):
            return head.way.then(costs.measure(hexes[1:]))
        return costs.measure(hexes)

    def first_steps(self, course: Course, start: Hex) -> dict[Hex, Head]:
        """Those that cost other than a whole step, by the hex that each leads to."""
        party, leg = part_way.standing(self.land.game)
        if self.land.view == "true":
            leg = party.leg
        elif leg and not leg.believed_spent:
            leg = None
        if start != self.land.start or not (leg or self.starts_unevenly):
            return {}
        heads = (self._first_step(course, party, leg, direction) for direction in DIRECTIONS)
        return {head.way.hexes[1]: head for head in heads if head}

    def _first_step(
        self, course: Course, party: Party, leg: Leg | None, direction: int
    ) -> Head | None:
        """The fate of a step under way has a say only on the true land."""
        start, true = self.land.start, self.land.view == "true"
        hexes = [start, start.neighbour(direction)]
        costs = self.searcher.costs(start, 1, course.manner)
        if hexes[1] in course.avoid or costs.first_obstacle(hexes):
            return None
        usual = costs.measure(hexes)
        whole = ratio(usual.seconds * Stride(self.spot, start.depth, direction).length)
        under_way = leg is not None and march.resumes(self.land.game, leg, direction, course.manner)
        if leg is None or not under_way:
            head_start = part_way.head_start if true else part_way.believed_head_start
            way = usual._replace(seconds=whole * (1 - head_start(party, leg, direction)))
            if way == usual and not self.starts_unevenly:
                return None
        elif not true:
            way = Way(hexes, whole * max(1 - leg.believed_paid(whole), 0))
        elif leg.fate == "delay":
            way = usual._replace(seconds=whole * (2 - leg.paid))
        else:
            way = Way(hexes, whole * (1 - leg.paid), int(leg.fate != "stray"))
        left, game = way.seconds, self.land.game
        if not march.tactical_mode(game, start.depth, course.manner):
            way = way._replace(seconds=left + hazards.delay_before(game, direction).value)
        return Head(way, whole, left, usual.seconds - way.seconds, under_way)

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
                way = costs.measure(least_risky(flood, start, goal, costs.risks))
            self.land.remember(costs.step_kinds.layers.along(way.hexes))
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
