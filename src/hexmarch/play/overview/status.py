"""The GM's view of where things stand. Durations are seconds."""

from contextlib import suppress
from typing import Any

import msgspec

from hexmarch.errors import ForbiddenError
from hexmarch.exact import Exact, plain, ratio
from hexmarch.grid import Hex, MapPoint
from hexmarch.play.calendar.watches import time_of
from hexmarch.play.clock import CAMP
from hexmarch.play.fieldcraft.camping import nightly_seconds
from hexmarch.play.fieldcraft.hazards import HazardAhead, hazard_ahead
from hexmarch.play.game import Game
from hexmarch.play.key.entries import KeyText, key_here
from hexmarch.play.overview.rehearsal import time_for_leg
from hexmarch.play.party import Fate, Stint
from hexmarch.play.party.left_behind import LEFT_BEHIND, Stabled, list_left_behind
from hexmarch.play.party.lightening import advice
from hexmarch.play.party.pace import Pace
from hexmarch.play.party.views import CarrierStatus, MemberStatus, statuses
from hexmarch.play.rolls import Question
from hexmarch.play.travel import bearings, part_way
from hexmarch.play.travel.journey import By, underway
from hexmarch.play.travel.players_view import believed_point
from hexmarch.play.travel.rest import rest_due
from hexmarch.play.travel.staying import INTERRUPTED, left_to_finish, usual_camp
from hexmarch.rules import Reason
from hexmarch.rules.schema import Mode


class LegStatus(msgspec.Struct, frozen=True):
    """A step or exploration that is part done."""

    to: str
    """On the believed map."""
    to_hex: Hex
    exploring: bool
    off_road: bool
    push: bool
    fate: Fate
    spent_s: float
    left_s: float


class InterruptedStatus(msgspec.Struct, frozen=True):
    """A camp, wait or activity that giving `order` again will finish."""

    activity: str
    left_s: float
    until: str
    order: dict[str, Any]


class JourneyStatus(msgspec.Struct, frozen=True):
    """A journey that has stopped short, with the choices that it keeps until it ends."""

    to: str
    stops: tuple[Hex, ...]
    """The waypoints still to come, and then the goal."""
    avoid: tuple[Hex, ...]
    by: By
    player: bool
    camp: bool
    push: bool
    off_road: bool
    careful: bool
    mode: Mode | None
    stop_at_keys: bool


class Status(msgspec.Struct, frozen=True):
    position: str
    believed: str
    lost: bool
    tier: str | None
    elapsed_s: float
    travelled_today_s: float
    exhaustion_days: int | None
    speed_kmh: float | None
    party: list[MemberStatus]
    carriers: list[CarrierStatus]
    here: str
    """The true hex on the tier being travelled."""
    here_hex: Hex
    believed_here: str
    believed_hex: Hex
    point: MapPoint
    """Where it really stands, part way along its step (B2)."""
    believed_point: MapPoint
    terrain: str | None
    day: int
    time: str
    watch: int
    night: bool
    weather: str
    day_s: float
    """The hours of travel in a day."""
    day_left_s: float
    can_push_on: bool
    rest_due: str | None
    """What the party must do about rest today, if anything."""
    budget: str | None
    """`24 miles a day`, under a pace that has one."""
    budget_left: str | None
    gait: str | None
    slowest: Reason | None
    hint: str | None
    can_lighten: bool
    """Whether the order `Lighten` would do as the hint says."""
    leg: LegStatus | None
    journey: JourneyStatus | None
    interrupted: InterruptedStatus | None
    camp_s: float
    """How long a camp ordered now would last."""
    camp_until: str
    cannot_reorient: str | None
    could_reorient: str | None
    """Said while a lost party stands where it may try for its bearings (T9)."""
    today: list[tuple[str, float]]
    """How the day has been spent since dawn."""
    yesterday: list[tuple[str, float]]
    hazard: HazardAhead | None
    question: Question | None
    key: KeyText | None
    """The entry of the true hex."""


def stints(day: list[Stint]) -> list[tuple[str, float]]:
    return [(stint.activity, plain(stint.seconds)) for stint in day]


def pace_with_items(game: Game) -> Pace:
    """The one to show loads from: it has sorted out any bundles of supplies."""
    if "supplies" not in game.parts.value:
        return game.pace
    from hexmarch.play.supplies.bundles import pace_unbundled

    return pace_unbundled(game)


def _budget_left(game: Game, pace: Pace) -> str | None:
    left = ratio(pace.speed * game.day_left, pace.day_seconds)
    return game.rules.pace.budget(left, game.rules.measures)


def status_of(game: Game) -> Status:
    party, clock, pace, rules = game.party, game.clock, pace_with_items(game), game.rules
    (members, carriers), faster = statuses(pace), advice(pace)
    camp = (left_to_finish(game, CAMP) or usual_camp(game, nightly_seconds(game))).length(game)
    return Status(
        position=game.name(party.position.at(0)),
        believed=game.name(party.believed.at(0)),
        lost=party.astray,
        tier=game.tier(party.depth),
        elapsed_s=plain(clock.now),
        travelled_today_s=plain(party.travelled),
        exhaustion_days=party.exhaustion_days if rules.strain.counts_days else None,
        speed_kmh=None if pace.kmh is None else plain(pace.kmh),
        party=list(members),
        carriers=list(carriers),
        here=game.name(party.here),
        here_hex=party.here,
        believed_here=game.name(party.believed_here),
        believed_hex=party.believed_here,
        point=part_way.true_point(game),
        believed_point=believed_point(game),
        terrain=game.world.terrain(party.here),
        day=clock.day,
        time=clock.time,
        watch=game.watch,
        night=clock.night,
        weather=clock.weather,
        day_s=plain(pace.day_seconds),
        day_left_s=plain(game.day_left),
        can_push_on=game.can_push_on,
        rest_due=rest_due(game),
        budget=pace.budget,
        budget_left=pace.budget and _budget_left(game, pace),
        gait=pace.gait,
        slowest=pace.reason,
        hint=faster.text if faster else None,
        can_lighten=bool(faster and faster.moves),
        leg=_leg(game),
        journey=_journey(game),
        interrupted=_interrupted(game),
        camp_s=plain(camp),
        camp_until=_time_after(game, camp),
        cannot_reorient=bearings.refusal(game),
        could_reorient=bearings.chance_to_reorient(game),
        today=stints(party.today),
        yesterday=stints(party.yesterday),
        hazard=hazard_ahead(game),
        question=game.waiting.value.question,
        key=key_here(game),
    )


def _time_after(game: Game, seconds: Exact) -> str:
    return time_of(game, game.clock.now + seconds)


def _journey(game: Game) -> JourneyStatus | None:
    stopped = underway(game)
    if not stopped or not stopped.order:
        return None
    order, tier = stopped.order, game.tier(game.party.depth)
    return JourneyStatus(
        to=game.name(stopped.stops[-1]),
        stops=stopped.stops,
        avoid=tuple(map(game.world.grid.find, order.avoid)),
        by=order.by,
        player=order.player,
        camp=order.camp,
        push=order.push,
        off_road=order.off_road,
        careful=order.careful,
        mode=order.mode or (game.rules.tiers[tier].mode if tier else None),
        stop_at_keys=order.stop_at_keys,
    )


def _interrupted(game: Game) -> InterruptedStatus | None:
    rest = left_to_finish(game)
    if rest is None:
        return None
    left = rest.length(game)
    order = msgspec.json.decode(INTERRUPTED.of(game).value.order)
    return InterruptedStatus(rest.activity, plain(left), _time_after(game, left), order)


def _leg(game: Game) -> LegStatus | None:
    party = part_way.standing(game).party
    if (leg := party.leg) is None:
        return None
    to = party.aim(leg)
    spent, left = plain(leg.spent), plain(leg.left)
    with suppress(ForbiddenError):  # The party cannot go on as it is.
        left = plain(time_for_leg(game, leg.depth, leg.heading, leg.manner))
    return LegStatus(
        game.name(to),
        to,
        leg.heading is None,
        leg.manner.off_road,
        leg.manner.push,
        leg.fate,
        spent,
        left,
    )


def left_behind(game: Game) -> list[Stabled]:
    return list_left_behind(LEFT_BEHIND.of(game), game.world.grid, game.party, game.clock.now)
