"""A route as the table is told it: its time, its odds, its camps and its arrival."""

from hexmarch.exact import Exact, ratio
from hexmarch.plan.answers import Halt, Route
from hexmarch.plan.course import Course, Way
from hexmarch.plan.journey import Journey
from hexmarch.plan.rehearsal import Rehearsal
from hexmarch.plan.route_walk import RouteWalk
from hexmarch.plan.router import Router
from hexmarch.plan.trips import course_of, resumed_by
from hexmarch.play.game import Game
from hexmarch.play.party import Leg
from hexmarch.play.party.pace import Going
from hexmarch.play.rolls import Check, Rolled
from hexmarch.play.subjects import watchers_of
from hexmarch.play.travel import march
from hexmarch.play.turn import Turn

_MOST_CAMPS = 3_000
_BRIEF_STEPS = 120
"""A brief answer does not walk a longer route to find its camps."""


def route_of(router: Router, order: Journey, *, brief: bool = False) -> Route:
    game, start = router.land.game, router.land.start
    course = course_of(order, router.land)
    # What the GM chose earlier must not sway a route that is meant to rest on the players' map.
    stopped = resumed_by(game, course) if router.land.view == "ordered" else None
    if stopped:
        course = course._replace(stops=stopped.stops, avoid=course.avoid | stopped.shunned)
    way = router.way(course, start, stopped.route if stopped else ())
    seconds = _rounded_once(game, course, way)
    itinerary = _Itinerary(router, course, way, until_dusk=order.camp)
    walked = not (brief and len(way.hexes) > _BRIEF_STEPS) and itinerary.run() == "route's end"
    return Route(
        order.by,
        list(map(game.world.grid.name, way.hexes)),
        way.hexes,
        seconds,
        ratio(1 - way.found),
        ratio(seconds, game.pace.day_seconds),
        itinerary.camps,
        itinerary.halt() if walked else None,
        _packing(router, itinerary.camps) if walked else [],
    )


def _rounded_once(game: Game, course: Course, way: Way) -> Exact:
    """On a tier timed in rounds, the rounds are those of the whole distance (B8)."""
    depth, steps = way.hexes[0].depth, len(way.hexes) - 1
    tier = game.tier(depth)
    if not (tier and steps and march.tactical_mode(game, depth, course.manner)):
        return way.seconds
    lead = (1 - steps) * game.rules.tiers[tier].metres
    return march.quote(game, Going(game.rules.unseen), depth, course.manner, lead=lead).value


def _packing(router: Router, camps: list[Halt]) -> list[str]:
    land = router.land
    if "supplies" not in land.game.parts.value:
        return []
    from hexmarch.play.supplies.packing import packing_list

    unseen = land.game.rules.unseen
    evenings = [(land.terrain(x.hex) or unseen, bool(land.ways(x.hex).rivers)) for x in camps]
    return [need.text for need in packing_list(land.game, evenings)]


class _Charmed(Turn):
    """Every check succeeds."""

    def check(self, stream: str, check: Check, *, aloud: int | None = None) -> Rolled:
        return Rolled(check, (), "pass")


class _Itinerary(RouteWalk):
    def __init__(self, router: Router, course: Course, way: Way, *, until_dusk: bool) -> None:
        start = way.hexes[0]
        turn = _Charmed(Rehearsal(router.land, start), watchers_of, rehearsal=True)
        super().__init__(turn, course, camps=True, until_dusk=until_dusk)
        self.camps: list[Halt] = []
        self._began = turn.clock.now
        self.follow(way.hexes)
        head = router.part_paid(course, start)
        if head and head.hexes == way.hexes[:2]:
            heading = start.direction_to(head.hexes[1])
            whole = router.searcher.costs(start, 1, course.manner).measure(head.hexes).seconds
            turn.party.leg = Leg(
                start.depth,
                heading,
                "arrive",
                heading,
                course.manner,
                cost=whole,
                left=head.seconds,
            )

    def halt(self) -> Halt:
        hex, clock = self.turn.party.here, self.turn.clock
        return Halt(self.turn.game.name(hex), hex, clock.day, clock.time, clock.now - self._began)

    def make_camp(self) -> None:
        self.camps.append(self.halt())
        super().make_camp()
        if len(self.camps) >= _MOST_CAMPS:
            self.turn.halt("It would take years.")
