"""A route walked in rehearsal, with every roll succeeding, to find its camps and its arrival."""

from collections.abc import Callable

from hexmarch.plan.answers import Halt
from hexmarch.plan.course import Course, Way
from hexmarch.plan.route_walk import RouteWalk
from hexmarch.plan.router import Router
from hexmarch.play.overview.rehearsal import CharmedTurn, Rehearsal
from hexmarch.play.party import Leg
from hexmarch.play.subjects import watchers_of
from hexmarch.play.travel import rest
from hexmarch.play.travel.journey import Underway
from hexmarch.play.travel.march import Progress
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
        router.land.places.read_ahead(way.hexes)
        turn = CharmedTurn(_on_its_way(router, course, way), watch)
        super().__init__(turn, course, camps=True, until_dusk=until_dusk)
        self.camps: list[Halt] = []
        self.set_out_on: dict[int, int] = {}
        """The day on which each step was begun."""
        self.tires: str | None = None
        self._unrested = self._want_of_rest()
        self._began = turn.clock.now
        self.follow(way.hexes)
        if stopped and turn.party.last_moved == turn.clock.now:
            turn.stride_left = stopped.stride_left

    def has_seen_the_night_out(self) -> bool:
        return False

    def _step(self) -> Progress:
        leg = self.turn.party.leg
        if leg is None or leg.heading != self.heading:
            self.set_out_on[self.walked] = self.turn.clock.day
        return super()._step()

    def _want_of_rest(self) -> int:
        """In levels, over the whole party. Nothing else gives any, since no save fails."""
        rules, members = self.turn.game.rules, self.turn.party.company.members
        if not rest.tires_without_rest(rules):
            return 0
        return sum(rest.levels_to_lose(rules, one, rules.rest_price) for one in members)

    def heed(self, progress: Progress) -> None:
        before, self._unrested = self._unrested, self._want_of_rest()
        if self._unrested > before and not self.tires:
            price, day = rest.a_level_of(self.turn.game.rules.rest_price), self.turn.clock.day
            self.tires = f"For want of rest, the party gains {price} on day {day}."

    def halt(self) -> Halt:
        hex, clock = self.turn.party.here, self.turn.clock
        return Halt(self.turn.game.name(hex), hex, clock.day, clock.time, clock.now - self._began)

    def make_camp(self) -> None:
        self.camps.append(self.halt())
        super().make_camp()
        if len(self.camps) >= _MOST_CAMPS:
            self.turn.halt("It would take years.")


def _on_its_way(router: Router, course: Course, way: Way) -> Rehearsal:
    """The party as far as it has walked. Lost, or on its own map, that is as far as it thinks."""
    land, start = router.land, way.hexes[0]
    game, party = Rehearsal(land.game), land.game.party
    if party.leg and party.leg.fate == "arrive" and not party.lost and not land.by_chart:
        game.world = land
        return game
    game.setting_out(land, router.spot)
    head = router.first_steps(course, start).get(way.hexes[1]) if way.hexes[1:] else None
    if head and head.left != head.whole:
        heading = start.direction_to(way.hexes[1])
        leg = game.party.leg = Leg(start.depth, heading, "arrive", heading, course.manner)
        leg.cost, leg.left = head.whole, head.left
    return game
