"""Orders that move the party."""

from msgspec.structs import replace

from hexmarch import words
from hexmarch.books import to_json
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.grid import HexRef
from hexmarch.limits import Name, Target
from hexmarch.play.clock import CAMP
from hexmarch.play.knowledge import sight
from hexmarch.play.order import Order
from hexmarch.play.orders.time import Camp
from hexmarch.play.party import Manner
from hexmarch.play.travel import bearings, charting, march, part_way
from hexmarch.play.travel.journey import JOURNEY, Underway, forget_if_turned_aside
from hexmarch.play.travel.staying import INTERRUPTED
from hexmarch.play.travel.steps import destination
from hexmarch.play.turn import Turn
from hexmarch.rules.schema import Mode
from hexmarch.rules.tactics import require_tiers


class Travel(Order, frozen=True):
    """One step, to a neighbour or in a direction. Give it again to finish one that is under way."""

    moves_party = True
    summed_up_by = ("travel", "lost", "halt", "hazard")
    to: HexRef
    push: bool = False
    off_road: bool = False
    careful: bool = False
    mode: Mode | None = None

    def carry_out(self, turn: Turn) -> None:
        game, start = turn.game, turn.party.believed_here
        end = destination(game, self.to)
        direction = start.direction_to(end)
        if end == start:
            raise InputError(f"The party is already in {game.name(end)}, by its own map.")
        if direction is None:
            raise InputError(
                f"Hex {game.name(end)} is not next to {game.name(start)}.", typed=self.to
            )
        march.step(turn, direction, Manner(self.push, self.off_road, self.careful, self.mode))
        forget_if_turned_aside(turn)


class CallOff(Order, frozen=True):
    """End the journey that has stopped short. The party stays as it is."""

    def carry_out(self, turn: Turn) -> None:
        journey, stay = JOURNEY.of(turn.game), INTERRUPTED.of(turn.game)
        if not journey.value.stops:
            raise ForbiddenError("No journey is under way.")
        goal, journey.value = turn.game.name(journey.value.stops[-1]), Underway()
        if stay.value.what == CAMP:  # Finishing the journey's camp must not set it going again.
            stay.value = replace(stay.value, order=to_json(Camp()))
        turn.tell("journey", f"The journey to {goal} is called off.")


class Explore(Order, frozen=True):
    """Explore the party's hex, or go on doing so. A Ranger marks the way unless `marks` is off."""

    moves_party = True
    summed_up_by = ("explore", "travel", "lost", "halt")
    push: bool = False
    marks: bool = True

    def carry_out(self, turn: Turn) -> None:
        march.explore(turn, push=self.push, blazing=self.marks)


class Chart(Order, frozen=True):
    """Try to map an explored hex (T11)."""

    moves_party = True
    summed_up_by = ("chart", "halt")

    def carry_out(self, turn: Turn) -> None:
        charting.chart(turn)


class Reorient(Order, frozen=True):
    """Try for the party's bearings (T9). `anywhere` is the GM allowing it in any hex."""

    moves_party = True
    summed_up_by = ("bearings", "halt")
    dc: Target | None = None
    anywhere: bool = False

    def carry_out(self, turn: Turn) -> None:
        if bearings.reorient(turn, dc=self.dc, anywhere=self.anywhere) and turn.party.astray:
            part_way.take_up(turn)
            bearings.regain_bearings(turn)


class Zoom(Order, frozen=True):
    """Change the tier being travelled. It moves nobody and takes no time (B2)."""

    moves_party = True
    tier: Name

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        require_tiers(game.rules)
        tier = words.choose(self.tier, game.rules.tier_names, "tier")
        if tier not in game.tiers:
            raise ForbiddenError(
                f"This map is drawn on the {game.tiers[0]} tier, and has none above."
            )
        if game.tiers.index(tier) != turn.party.depth:
            turn.party.depth = game.tiers.index(tier)
            width = game.rules.measures.distance(game.rules.tiers[tier].metres)
            turn.announce("tier", f"Travel is now on the {tier} tier, at {width} a hex.")
            sight.look(turn)
            part_way.warn_of_ground(turn)
