"""What the GM is shown of an order before it is given."""

import msgspec

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.exact import Exact, plain, ratio
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import knowledge_of
from hexmarch.play.overview.rehearsal import time_for_leg
from hexmarch.play.party import Manner
from hexmarch.play.party.pace import Going
from hexmarch.play.rolls import Check
from hexmarch.play.travel import charting, hazards, march, part_way
from hexmarch.play.travel.setting_out import is_checked_today, settled_already
from hexmarch.play.travel.steps import (
    entered_hex,
    going_on,
    judge_step,
    landmark_ahead,
    navigation_check,
    waiver,
)
from hexmarch.rules import Quote, Reason

_UNASSIGNED = "Its terrain is not assigned yet."


class Preview(msgspec.Struct):
    """A step to a hex of the believed map, judged by the true hex that it would lead to.

    For a hex that is no neighbour, it is what entering that hex off the road would take. For
    exploring or charting, both hexes are the party's own, and `p_arrive` is the chance of success.
    """

    hex: str
    true_hex: str
    adjacent: bool
    terrain: str | None = None
    refusal: str | None = None
    """Why the order would be refused."""
    warning: str | None = None
    """What the GM should know, and the players would not."""
    seconds: float | None = None
    left_s: float | None = None
    """If the step is under way."""
    reasons: tuple[Reason, ...] = ()
    dc: int | None = None
    dc_reasons: tuple[Reason, ...] = ()
    guide: str | None = None
    modifier: int = 0
    edge: int = 0
    p_arrive: float | None = None
    p_lost: float | None = None
    again: bool = False
    """For exploring: the party has explored this hex before."""
    check: str | None = None
    """In brief, such as `DC 12` or `lost 2 in 6`."""
    roller: str | None = None
    """Who makes it, with anything that they add: `Mira +3`."""


def preview_of(game: Game, hex: Hex, manner: Manner) -> Preview:
    party, world = game.party, game.world
    direction = party.believed_here.direction_to(hex)
    true = hex if direction is None else party.here.neighbour(direction)
    shown = Preview(game.name(hex), game.name(true), direction is not None, world.terrain(true))
    going = Going(shown.terrain) if shown.terrain else None
    try:
        game.pace.require_moving()
        march.tactical_mode(game, hex.depth, manner)
        if direction is not None:
            judge_step(game, direction, off_road=manner.off_road)
            going = going_on(world, game.rules, party.here, direction, off_road=manner.off_road)
        if going is None:
            shown.warning = _UNASSIGNED if true in world else "It is off the map."
        elif obstacle := game.pace.obstacle(going):
            shown.warning = f"Impassable: {obstacle}."
        else:
            length = 1 if direction is None else _still_to_walk(game, direction)
            cost = march.quote(game, going, hex.depth, manner, length=length)
            if direction is not None and not march.tactical_mode(game, hex.depth, manner):
                delay = hazards.delay_before(game, direction)
                cost = Quote(cost.value + delay.value, (*cost.reasons, *delay.reasons))
            if direction is None:
                _add_time(game, shown, cost, manner)
                _add_check(game, shown, going, true.at(0))
            elif not _add_leg(game, shown, cost, direction, manner):
                _add_crossing(game, shown, going, direction)
    except ForbiddenError as error:
        shown.refusal = str(error)
    return shown


def _still_to_walk(game: Game, direction: int) -> Exact:
    """In hexes, to the centre of the next one, less what a finer step has covered (B2)."""
    party = part_way.standing(game).party
    head_start = part_way.head_start(party, party.leg, direction)
    return ratio(party.stride(party.depth, direction).length * (1 - head_start))


def _add_crossing(game: Game, shown: Preview, going: Going, direction: int) -> None:
    party = part_way.standing(game).party
    if settled_already(party, party.leg, direction):
        shown.dc_reasons = (Reason("The check already made stands", house=True),)
    else:
        landmark = landmark_ahead(game, party.here, direction)
        _add_check(game, shown, going, entered_hex(party.here, direction), landmark)


def preview_exploring(game: Game, *, push: bool = False) -> Preview:
    party, shown = game.party, staying_preview(game, game.party.depth)
    shown.again = "explored" in knowledge_of(game).done(party.here)
    try:
        game.pace.require_moving()
        if shown.terrain is None:
            shown.warning = _UNASSIGNED
            return shown
        going = Going(shown.terrain)
        cost = march.quote(game, going, party.depth, Manner(), exploring=True)
    except ForbiddenError as error:
        shown.refusal = str(error)
        return shown
    if not _add_leg(game, shown, cost, None, Manner(push=push)):
        _add_check(game, shown, going, None if party.depth else party.here)
    return shown


def preview_charting(game: Game) -> Preview:
    shown = staying_preview(game, 0)
    try:
        mapping = charting.judge_chart(game)
    except ForbiddenError as error:
        shown.refusal = str(error)
        return shown
    if charting.is_worthless(game):
        shown.warning = "The party never explored this hex, so the chart would be worthless."
    time, check = charting.charting_time(game, mapping), charting.charting_check(game, mapping)
    shown.seconds, shown.reasons = plain(time.value), time.reasons
    show_check(shown, check)
    return shown


def staying_preview(game: Game, depth: int) -> Preview:
    believed, true = game.party.believed_hex(depth), game.party.true_hex(depth)
    return Preview(game.name(believed), game.name(true), False, game.world.terrain(true))


def _add_time(game: Game, shown: Preview, cost: Quote, manner: Manner) -> None:
    if not march.tactical_mode(game, game.party.depth, manner):
        cost = march.with_overtime(cost, game, manner)
    shown.seconds, shown.reasons = plain(cost.value), cost.reasons


def _add_leg(game: Game, shown: Preview, cost: Quote, heading: int | None, manner: Manner) -> bool:
    """Its time. True if it is under way, and so has had its check."""
    _add_time(game, shown, cost, manner)
    party = part_way.standing(game).party
    leg = party.leg
    if leg and march.resumes(game, leg, heading, manner):
        shown.left_s = plain(time_for_leg(game, party.depth, heading, manner))
        shown.dc_reasons = (Reason("It is under way, so nothing more is rolled"),)
        return True
    if game.day_left or (manner.push and game.can_push_on):
        seconds = time_for_leg(game, party.depth, heading, manner)
        if plain(seconds) != shown.seconds:
            changed = f"The pace changes on the way, which makes it {words.duration(seconds)}"
            shown.seconds, shown.reasons = plain(seconds), (*shown.reasons, Reason(changed))
    return False


def _add_check(
    game: Game, shown: Preview, going: Going, entered: Hex | None, landmark: int = 0
) -> None:
    navigation = game.rules.navigation
    if navigation is None or entered is None:
        return
    flags, road = knowledge_of(game).usable_flags(entered), game.pace.follows_road(going)
    terrain, river = game.world.terrain(entered) or going.terrain, going.river
    check = navigation_check(game, terrain, flags, road=road, river=river, landmark=landmark)
    if check is None:
        why = waiver(game, flags, road=road, river=river, landmark=landmark)
        shown.dc_reasons = (Reason(why or ""),)
        return
    if is_checked_today(game, game.party.steered_on):
        shown.dc_reasons = (Reason("The day's one check has been made"),)
        return
    show_check(shown, check)
    shown.p_lost = float(check.odds.lost)


def show_check(shown: Preview, check: Check) -> None:
    shown.dc, shown.dc_reasons, shown.guide = check.target, check.reasons, check.who
    shown.modifier, shown.edge = check.modifier, check.edge
    shown.roller = check.who + f" {check.modifier:+}" * check.adds
    shown.check, shown.p_arrive = check.brief, float(check.chance)
