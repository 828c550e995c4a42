"""A route walked in rehearsal, with every roll succeeding, to find its camps and its arrival."""

from collections.abc import Callable

from msgspec.structs import replace

from hexmarch.plan.answers import Halt
from hexmarch.plan.course import Course, Way
from hexmarch.plan.route_walk import RouteWalk
from hexmarch.plan.router import Router
from hexmarch.play.overview.rehearsal import CharmedTurn, Rehearsal
from hexmarch.play.party import Leg
from hexmarch.play.subjects import watchers_of
from hexmarch.play.travel.journey import Underway
from hexmarch.play.turn import Turn
from hexmarch.play.watchers import Watchers

_MOST_CAMPS = 3_000


class Itinerary(RouteWalk):
    """A party that pushes and does not camp is taken to go straight on each dawn."""

    def __init__(
        self,
        router: Router,
        course: Course,
        way: Way,
        until_dusk: bool,
        stopped: Underway | None,
        watch: Callable[[Turn], Watchers] = watchers_of,
    ) -> None:
        start, land = way.hexes[0], router.land
        turn = CharmedTurn(Rehearsal(land.game).setting_out(land, start), watch)
        super().__init__(turn, course, camps=True, until_dusk=until_dusk)
        self.camps: list[Halt] = []
        self._began = turn.clock.now
        self.follow(way.hexes)
        if stopped and turn.party.last_moved == turn.clock.now:
            turn.stride_left = stopped.stride_left
        turn.party.leg = _part_paid(router, course, way)

    def has_seen_the_night_out(self) -> bool:
        return False

    def halt(self) -> Halt:
        hex, clock = self.turn.party.here, self.turn.clock
        return Halt(self.turn.game.name(hex), hex, clock.day, clock.time, clock.now - self._began)

    def make_camp(self) -> None:
        self.camps.append(self.halt())
        super().make_camp()
        if len(self.camps) >= _MOST_CAMPS:
            self.turn.halt("It would take years.")


def _part_paid(router: Router, course: Course, way: Way) -> Leg | None:
    """The step under way, if the route goes on with it. On their map, it is as they think."""
    start, party = way.hexes[0], router.land.game.party
    head = router.part_paid(course, start)
    if head is None or head.hexes != way.hexes[:2]:
        return None
    if party.leg and party.leg.fate == "arrive" and not party.lost and not router.land.by_chart:
        return replace(party.leg)
    heading = start.direction_to(head.hexes[1])
    whole = router.searcher.costs(start, 1, course.manner).measure(head.hexes).seconds
    leg = Leg(start.depth, heading, "arrive", heading, course.manner)
    return replace(leg, cost=whole, left=head.seconds)
