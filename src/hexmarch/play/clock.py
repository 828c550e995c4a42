"""Time passing: dawn and dusk, the day's hours renewing, and rest (C2, C3)."""

from functools import lru_cache

from hexmarch.exact import DAY, HOUR, Exact, ratio
from hexmarch.play.game import Game
from hexmarch.play.party import Stint
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet
from hexmarch.rules.calendar.schema import Season

CAMP, WAITING = "camp", "waiting"


@lru_cache(maxsize=512)
def season_of(rules: RuleSet, day: int) -> Season:
    return rules.expedition.calendar.season(day)


def sun_times(game: Game, day: int) -> tuple[Exact, Exact]:
    """When a day's dawn and dusk fall, on the campaign's clock."""
    sun = season_of(game.rules, day) if "calendar" in game.parts.value else game.rules.day
    midnight = (day - 1) * DAY - game.clock.opened_at
    return midnight + sun.dawn * HOUR, midnight + sun.dusk * HOUR


def set_sun(game: Game) -> None:
    """Work out today's dusk and the next dawn. Call it when their hours may have changed."""
    clock = game.clock
    dawn, clock.dusk = sun_times(game, clock.day)
    clock.dawn = min(dawn, clock.now)
    clock.next_dawn = max(sun_times(game, clock.day + 1)[0], clock.now)


def until_next_moment(turn: Turn, activity: str, *, moving: bool = False) -> Exact:
    """How long the clock can run before something has to happen."""
    party, clock, rules = turn.party, turn.clock, turn.game.rules
    moment = clock.next_dawn
    if activity == CAMP:
        moment = min(moment, clock.now + rules.strain.rest_hours * HOUR - party.camped)
    elif clock.now < clock.dusk:
        moment = clock.dusk
    if (due := turn.watchers.soonest) is not None and due < moment:
        moment = due
    if party.renewal_owed and not moving and party.last_moved is not None:
        moment = min(moment, party.last_moved + rules.day.renewal_hours * HOUR)
    return moment - clock.now if moment > clock.now else 0


def tick(turn: Turn, seconds: Exact, activity: str) -> None:
    """Run the clock on, by no more than `until_next_moment`. Follow it with `ring`."""
    if not seconds:
        return
    party, now = turn.party, turn.clock.now + seconds
    turn.clock.now = now if type(now) is int else ratio(now)
    if activity == CAMP:
        party.camped += seconds
    if party.today and party.today[-1].activity == activity:
        party.today[-1].seconds += seconds
    else:
        party.today.append(Stint(activity, seconds))


def ring(turn: Turn) -> None:
    """Make happen whatever is due now."""
    game, party, clock = turn.game, turn.party, turn.clock
    if party.camped and party.camped >= game.rules.strain.rest_hours * HOUR:
        party.camped = 0
        turn.watchers.rested()
    dawn = clock.now >= clock.next_dawn
    if dawn:
        _begin_day(turn)
    elif party.renewal_owed and _has_halted(turn):
        party.travelled, party.renewal_owed = 0, False
    if (due := turn.watchers.soonest) is not None and due <= clock.now:
        turn.watchers.ring(clock.now)
    if dawn:
        turn.watchers.dawned()


def _has_halted(turn: Turn) -> bool:
    moved = turn.party.last_moved
    return moved is None or turn.clock.now - moved >= turn.game.rules.day.renewal_hours * HOUR


def _begin_day(turn: Turn) -> None:
    party = turn.party
    idle, party.pushed_yesterday = not party.day_counts, party.day_counts == 2
    party.day_counts, party.days_unrested = 0, 0 if idle else party.days_unrested + 1
    party.renewal_owed = not party.renewal_owed and not _has_halted(turn)
    if not party.renewal_owed:
        party.travelled = 0
    party.yesterday, party.today = party.today, []
    turn.clock.day += 1
    turn.clock.unlit = False
    set_sun(turn.game)
    if idle:
        party.exhaustion_days = 0
        turn.watchers.idle_day_ended()


def pass_time(turn: Turn, seconds: Exact, activity: str) -> Exact:
    """Spend time in one place, unless something halts it. Gives the seconds that passed."""
    clock = turn.clock
    start, end = clock.now, clock.now + seconds
    while (left := end - clock.now) > 0 and not turn.halted:
        doing = CAMP if activity == WAITING and clock.night else activity  # B6
        tick(turn, min(left, until_next_moment(turn, doing)), doing)
        ring(turn)
    return clock.now - start
