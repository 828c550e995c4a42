"""A trip as the GM gives it, put into the planner's terms."""

from hexmarch import limits
from hexmarch.errors import InputError, reading_typed
from hexmarch.grid import Hex, HexRef
from hexmarch.grid.hexes import SPAN
from hexmarch.plan.course import Course
from hexmarch.plan.lands import Land, View
from hexmarch.play.game import Game
from hexmarch.play.travel.journey import Trip, Underway, underway
from hexmarch.play.travel.steps import destination


def view_of(trip: Trip) -> View:
    return "known" if trip.player else "ordered"


def course_of(trip: Trip, land: Land) -> Course:
    game = land.game
    stops = tuple(_stop(land, ref) for ref in (*land.grid.each(trip.via), trip.to))
    avoid = _on_tier([land.grid.find(ref) for ref in land.grid.each(trip.avoid)], game.party.depth)
    return Course(stops, avoid.difference(stops), trip.by, trip.manner)


def _stop(land: Land, ref: HexRef) -> Hex:
    with reading_typed(ref):
        return land.find(destination(land.game, ref))


def _on_tier(hexes: list[Hex], depth: int) -> frozenset[Hex]:
    """A hex of a coarser tier stands for all that it holds."""
    if sum(SPAN ** (2 * max(depth - hex.depth, 0)) for hex in hexes) > limits.BRUSH_HEXES:
        raise InputError(f"A route can avoid at most {limits.BRUSH_HEXES:,} hexes of this tier.")
    for above in range(depth):
        hexes = [sub for hex in hexes for sub in (hex.children() if hex.depth == above else [hex])]
    return frozenset(hex.at(depth) for hex in hexes)


def resumed_by(game: Game, course: Course) -> Underway | None:
    """The stopped journey, if this is the same again: with all its waypoints, or those left."""
    stopped = underway(game)
    if not stopped or not stopped.order:
        return None
    same = stopped.stops, (*stopped.order.via, stopped.order.to)
    return stopped if course.stops in same else None
