"""A route as the table is told it: its time, its odds, its camps and its arrival."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hexmarch.exact import Exact, ratio
from hexmarch.plan.answers import Route
from hexmarch.plan.course import Course, Way
from hexmarch.plan.itinerary import Itinerary
from hexmarch.plan.journey import Journey
from hexmarch.plan.router import Router
from hexmarch.plan.trips import course_of, resumed_by
from hexmarch.play.game import Game
from hexmarch.play.party.pace import Going
from hexmarch.play.subjects import watchers_of
from hexmarch.play.travel import march
from hexmarch.play.travel.part_way import true_point
from hexmarch.play.travel.players_view import believed_point
from hexmarch.play.turn import Turn
from hexmarch.play.watchers import Watchers

if TYPE_CHECKING:
    from hexmarch.play.supplies.packing import Packing

_BRIEF_STEPS = 120
"""A brief answer does not walk a longer route to find its camps."""


def route_of(router: Router, order: Journey, *, brief: bool = False, packs: bool = True) -> Route:
    """Unless it `packs`, it has no packing list, which may take several more walks to find."""
    game, start = router.land.game, router.land.start
    course = course_of(order, router.land)
    # What the GM chose earlier must not sway a route that is meant to rest on the players' map.
    stopped = resumed_by(game, course) if router.land.view == "ordered" else None
    if stopped:
        course = course._replace(stops=stopped.stops, avoid=course.avoid | stopped.shunned)
    way = router.way(course, start, stopped.route if stopped else ())
    walk = partial(Itinerary, router, course, way, order.camp, stopped)
    packing = _packing(game, order) if packs and not brief else None
    itinerary = walk(packing.watch) if packing else walk()
    ending = None if brief and len(way.hexes) > _BRIEF_STEPS else itinerary.run()
    walked = ending == "route's end"
    seconds = itinerary.seconds if walked else _rounded_once(game, course, way)

    def arrives(watch: Callable[[Turn], Watchers]) -> bool:
        return walk(watch).run() == "route's end"

    is_true = router.land.view == "true" or not (router.land.by_chart or game.party.astray)
    return Route(
        order.by,
        list(map(game.world.grid.name, way.hexes)),
        way.hexes,
        true_point(game) if is_true else believed_point(game),
        seconds,
        ratio(1 - router.with_daily_odds(way, course, itinerary.set_out_on).found),
        ratio(seconds, game.pace.day_seconds),
        itinerary.camps,
        itinerary.halt() if walked else None,
        packing.lines(arrives, way.seconds, arrived=walked) if packing else [],
        itinerary.halt() if ending == "stuck" else None,
        itinerary.tires,
    )


def _rounded_once(game: Game, course: Course, way: Way) -> Exact:
    """On a tier timed in rounds, the rounds are those of the whole distance (B8)."""
    depth, steps = way.hexes[0].depth, len(way.hexes) - 1
    tier = game.tier(depth)
    if not (tier and steps and march.tactical_mode(game, depth, course.manner)):
        return way.seconds
    lead = (1 - steps) * game.rules.tiers[tier].metres
    return march.quote(game, Going(game.rules.unseen), depth, course.manner, lead=lead).value


def _packing(game: Game, order: Journey) -> "Packing | None":
    if "supplies" not in game.parts.value:
        return None
    from hexmarch.play.supplies.packing import Packing

    return Packing(game, watchers_of, pushes=order.push)
