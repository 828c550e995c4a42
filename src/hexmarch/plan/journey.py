"""The order to travel to a far hex. It imports no search until it is carried out."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from hexmarch import limits
from hexmarch.books import Cell
from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.grid import Hex, HexRef
from hexmarch.grid.hexes import SPAN
from hexmarch.plan.course import By, Course
from hexmarch.plan.lands import Land, View
from hexmarch.play.game import Game
from hexmarch.play.order import Order
from hexmarch.play.orders.travel import Travel, destination
from hexmarch.play.party import Manner
from hexmarch.play.turn import Turn
from hexmarch.rules.schema import Mode


class Journey(Order, frozen=True, omit_defaults=True):
    """Walk to a far hex, stopping for whatever needs the GM. Give it again to go on.

    With `push` it stops after the next dawn. With `camp` the party camps when the day runs out, or
    at dusk if it pushes. With `player` it goes by its own map, and not by the GM's route.
    """

    moves_party = True
    to: HexRef
    push: bool = False
    off_road: bool = False
    careful: bool = False
    mode: Mode | None = None
    camp: bool = False
    by: By = "time"
    via: Annotated[tuple[HexRef, ...], Meta(max_length=limits.WAYPOINTS)] = ()
    avoid: Annotated[tuple[HexRef, ...], Meta(max_length=limits.BRUSH_HEXES)] = ()
    player: bool = False

    @property
    def manner(self) -> Manner:
        return Manner(self.push, self.off_road, self.careful, self.mode)

    @property
    def view(self) -> View:
        return "known" if self.player else "ordered"

    def course(self, land: Land) -> Course:
        game = land.game
        stops = tuple(land.find(destination(game, ref)) for ref in (*self.via, self.to))
        avoid = _on_tier([land.grid.find(ref) for ref in self.avoid], game.party.depth)
        return Course(stops, avoid.difference(stops), self.by, self.manner)

    def carry_out(self, turn: Turn) -> None:
        from hexmarch.plan.wayfaring import set_out

        set_out(turn, self)


def _on_tier(hexes: list[Hex], depth: int) -> frozenset[Hex]:
    """A hex of a coarser tier stands for all that it holds."""
    if sum(SPAN ** (2 * max(depth - hex.depth, 0)) for hex in hexes) > limits.BRUSH_HEXES:
        raise InputError(f"A route can avoid at most {limits.BRUSH_HEXES:,} hexes of this tier.")
    for above in range(depth):
        hexes = [sub for hex in hexes for sub in (hex.children() if hex.depth == above else [hex])]
    return frozenset(hex.at(depth) for hex in hexes)


class DaysMarch(msgspec.Struct, frozen=True):
    """What the journal will say of the day so far."""

    day: int
    start: Hex
    believed_start: Hex
    hexes: int = 0
    seconds: Exact = 0


class Underway(msgspec.Struct, frozen=True):
    """A journey that has stopped short, if there is one. It is for the GM alone."""

    order: Journey | None = None
    """With its hexes written out, so that it means the same wherever the party is."""
    stops: tuple[Hex, ...] = ()
    """Those still to come."""
    route: tuple[Hex, ...] = ()
    """From where the party believed it was."""
    today: DaysMarch | None = None
    shunned: frozenset[Hex] = frozenset()
    """Hexes of the GM's route that the players' map, rightly or not, has ruled out."""


def underway_cell(game: Game) -> Cell[Underway]:
    return game.books.cell("journey", Underway, Underway)


def underway(game: Game) -> Underway | None:
    """The journey that has stopped short, unless the party has since gone elsewhere."""
    stopped = underway_cell(game).value
    return stopped if stopped.route[:1] == (game.party.believed_here,) else None


def resumed_by(game: Game, course: Course) -> Underway | None:
    """The stopped journey, if this is the same again: with all its waypoints, or those left."""
    stopped = underway(game)
    if not stopped or not stopped.order:
        return None
    same = stopped.stops, (*stopped.order.via, stopped.order.to)
    return stopped if course.stops in same else None


def order_to_travel(game: Game, to: HexRef, **options: Any) -> Travel | Journey:
    """One step where that is all that is asked, and otherwise a journey."""
    journey, far = Journey(to, **options), game.party.believed_here.distance(destination(game, to))
    if far > 1 or journey.camp or journey.via:
        return journey
    return Travel(to, journey.push, journey.off_road, journey.careful, journey.mode)
