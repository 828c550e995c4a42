"""Walking a route hex by hex: the one loop behind journeys, itineraries and forecasts."""

from collections.abc import Sequence
from typing import Literal

from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.plan.course import Course
from hexmarch.play.clock import CAMP
from hexmarch.play.travel import march
from hexmarch.play.travel.march import Progress
from hexmarch.play.travel.setting_out import open_going
from hexmarch.play.travel.staying import camp, left_to_finish
from hexmarch.play.turn import Turn

Ending = Literal["route's end", "day spent", "stuck", "halted"]


class RouteWalk:
    """The party goes by where it believes it is, so nothing here depends on its being lost.

    A subclass says what else to `heed`. A party that pushes ends its day at nightfall with
    `until_dusk`, and otherwise begins no hex after the next dawn.
    """

    def __init__(self, turn: Turn, course: Course, *, camps: bool, until_dusk: bool) -> None:
        self.turn, self.course = turn, course
        self.route: Sequence[Hex] = ()
        self.walked = 0
        """Steps of `route` that are behind the party."""
        self.stops = course.stops
        """Those still to come."""
        self.seconds: Exact = 0
        """Spent on the move."""
        self.pushing_since = turn.clock.day
        self._camps, self._until_dusk = camps, until_dusk

    def follow(self, route: Sequence[Hex]) -> None:
        """Take up a route that starts where the party believes it is."""
        self.route, self.walked = route, 0
        self._pass_stops()

    def _pass_stops(self) -> None:
        while self.stops and self.stops[0] == self.route[self.walked]:
            self.stops = self.stops[1:]

    def run(self) -> Ending:
        turn, rested = self.turn, False
        through_the_night = self.course.manner.push and not self._until_dusk
        if self._camps and left_to_finish(turn.game, CAMP):
            self.make_camp()
            rested = True
        while not turn.halted:
            if self.walked + 1 >= len(self.route):
                return "route's end"
            is_over = through_the_night and self.has_seen_the_night_out()
            progress = "day spent" if is_over else self._step()
            self.heed(progress)
            if progress != "day spent" and progress != "stuck":
                rested = False
            elif not self._camps or (rested and progress == "stuck"):
                return progress
            elif not turn.halted:
                self.make_camp()
                rested = True
        return "halted"

    def has_seen_the_night_out(self) -> bool:
        return self.turn.clock.day > self.pushing_since and not self.turn.party.leg

    @property
    def heading(self) -> int:
        direction = self.route[self.walked].direction_to(self.route[self.walked + 1])
        assert direction is not None
        return direction

    def _step(self) -> Progress:
        turn, before = self.turn, self.turn.clock.now
        if not turn.game.pace.speed:
            return "stuck"
        progress = march.step(turn, self.heading, self.course.manner, until_dusk=self._until_dusk)
        self.seconds += turn.clock.now - before
        if progress == "moved":
            if turn.party.believed_here == self.route[self.walked + 1]:
                self.walked += 1
                self._pass_stops()
            else:
                self.find_itself_elsewhere()
        return progress

    def is_blocked(self) -> bool:
        """Whether the next step is really impassable, which the party takes for no progress."""
        off_road = self.course.manner.off_road
        return not open_going(self.turn, self.turn.party.here, self.heading, off_road=off_road)

    def find_itself_elsewhere(self) -> None:
        """A lost party has known a place again (T9), so its route is worth nothing."""
        self.follow([self.turn.party.believed_here])

    def heed(self, progress: Progress) -> None:
        """After each step, whole or not. It may `follow` another route, or halt the turn."""

    def make_camp(self) -> None:
        camp(self.turn)
