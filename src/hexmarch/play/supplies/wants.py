"""Going without, and making up for it (I3)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from hexmarch import words
from hexmarch.play.game import Game
from hexmarch.play.party import Carrier, Company, Member
from hexmarch.play.party.members import Holder
from hexmarch.play.party.pace import Pace, pace_of
from hexmarch.play.party.skills import check_by
from hexmarch.play.supplies.needs import need_here
from hexmarch.play.supplies.stores import (
    Stores,
    after_using,
    amounts,
    held,
    holdings,
    mouths,
    stores,
)
from hexmarch.play.turn import Turn, at_the_table
from hexmarch.rules import Quote, Reason, RuleSet


def go_short(state: Stores, name: str, units: int) -> None:
    state.without[name] = state.without.get(name, 0) + 1
    state.missed[name] = state.missed.get(name, (0, 0))[0] + units, units
    note_want(state, name)


def note_want(state: Stores, name: str) -> None:
    if name not in state.ran_out:
        state.ran_out.append(name)


def forget_want(state: Stores, name: str) -> None:
    state.without.pop(name, None)
    state.missed.pop(name, None)
    state.spared.pop(name, None)
    state.on_half.pop(name, None)
    state.suffered.pop(name, None)


def rename_in_wants(game: Game, old: str, new: str) -> None:
    """What somebody has gone without is kept by their name."""
    state = stores(game)
    for by_name in (*state.spared.values(), *state.suffered.values()):
        if old in by_name:
            by_name[new] = by_name.pop(old)


def spare_newcomers(game: Game, newcomers: Iterable[Holder]) -> None:
    """They have not gone without on the days before they came."""
    state = stores(game)
    for one in newcomers:
        for name, days in state.without.items():
            state.spared.setdefault(name, {})[one.name] = days


def drop_what_leavers_missed(game: Game, leavers: Sequence[Holder]) -> dict[str, tuple[int, int]]:
    """Those who stay do not make up for it (I3). Gives the leavers' share of `Stores.missed`."""
    state, theirs = stores(game), {}
    for name in state.missed.keys() & game.rules.expedition.supplies.kinds.keys():
        gone = _days_short(game, name, leavers)
        everybody = gone + _days_short(game, name, game.party.company.everyone) or [1]
        in_all, last = state.missed[name]
        theirs[name] = in_all * sum(gone) // sum(everybody), last * len(gone) // len(everybody)
        state.missed[name] = in_all - theirs[name][0], last - theirs[name][1]
    return theirs


def _days_short(game: Game, name: str, group: Iterable[Holder]) -> list[int]:
    """Of each who uses this supply, and has gone without it."""
    rules, state = game.rules, stores(game)
    if rules.expedition.supplies.kinds[name].used_by == "people":
        users = [one.name for one in group if isinstance(one, Member)]
    else:
        carriers = (one for one in group if isinstance(one, Carrier))
        users = [one.name for one in carriers if rules.carriers[one.kind].kind == "animal"]
    return [days for user in users if (days := state.days_without(name, user))]


def end_want(turn: Turn, state: Stores, name: str) -> None:
    forget_want(state, name)
    turn.announce("supplies", f"The party has {name} again.")
    suffer(turn, state)


def make_up_for(turn: Turn, name: str, found: int) -> int:
    """Those who went short eat what they missed, out of so much, and this says how much that was.

    The want is over once they have had all of the last meal.
    """
    game, state = turn.game, stores(turn.game)
    if name not in state.without or not found:
        return 0
    a_day = mouths(game, game.rules.expedition.supplies.kinds[name])
    in_all, last = state.missed.get(name, (a_day, a_day))
    if used := min(found, in_all):
        missed = amounts(game.rules, {name: used})
        turn.announce("supplies", f"The party uses {missed}, to make up for going short.")
    state.missed[name] = in_all - used, last - used
    if used >= last:
        end_want(turn, state, name)
    return used


def eat_what_was_missed(turn: Turn, before: Company | None = None) -> None:
    """Out of whatever the party has come by since it was as `before`, or else of all it has."""
    game = turn.game
    if "supplies" not in game.parts.value:
        return
    had = holdings(pace_of(game.rules, before)).units if before else Counter()
    for name in sorted(stores(game).without.keys() & game.rules.expedition.supplies.kinds.keys()):
        if used := make_up_for(turn, name, max(held(game, name) - had[name], 0)):
            turn.party.company = after_using(game.pace, ((name, used),))


def supplied_by_hand(turn: Turn, names: Iterable[str]) -> None:
    """What the GM types is what the party has, so none is eaten. A day's worth ends a want."""
    game = turn.game
    if "supplies" not in game.parts.value:
        return
    state, kinds = stores(game), game.rules.expedition.supplies.kinds
    for name in sorted(state.without.keys() & kinds.keys() & set(names)):
        if held(game, name) >= (need_here(game, kinds[name]) or 0):
            end_want(turn, state, name)


def _users(pace: Pace, used_by: str) -> Sequence[Holder]:
    return pace.company.members if used_by == "people" else pace.animals


def _days_past_grace(rules: RuleSet, state: Stores, name: str, one: Holder) -> int:
    kind, ability = rules.expedition.supplies.kinds[name], rules.strain.ability
    grace = kind.grace_days
    if kind.grace_adds_save and isinstance(one, Member) and not rules.is_score(ability):
        grace = max(grace + one.statistic(rules, ability), 1)
    forgiven = (state.on_half.get(name, 0) + 1) // 2
    return max(state.days_without(name, one.name) - forgiven - grace, 0)


def count_the_day(turn: Turn, state: Stores, name: str, *, had_half: bool) -> None:
    """A day short of a supply has ended. `suffer` then gives the levels that it comes to."""
    pace, rules = turn.game.pace, turn.game.rules
    kind = rules.expedition.supplies.kinds[name]
    if had_half and kind.half_is_half_a_day:
        state.on_half[name] = state.on_half.get(name, 0) + 1
    if not kind.goes_day_by_day:
        return
    suffered = state.suffered.setdefault(name, {})
    for one in _users(pace, kind.used_by):
        if not _days_past_grace(rules, state, name, one):
            continue
        if (
            had_half
            and kind.half_target is not None
            and _holds_up(turn, one, name, kind.half_target)
        ):
            continue
        worse = kind.levels_if_worn if pace.levels(one) else None
        suffered[one.name] = suffered.get(one.name, 0) + (kind.levels if worse is None else worse)


def _holds_up(turn: Turn, one: Holder, name: str, target: int) -> bool:
    rules = turn.game.rules
    house = rules.is_house("expedition", "supplies", "kinds", name, "half_target")
    dc = Quote(target, (Reason(f"On half shares of {name}: target {target}", house),))
    rolled = turn.check("going without", check_by(turn.game.pace, one, rules.strain, dc, "save"))
    told = f"On half shares of {name}, {one.name} {'holds up' if rolled.passed else 'suffers'}"
    turn.tell("want", f"{told} ({rolled}).", dc.reasons)
    turn.tell_players("want", f"{told}.")
    return rolled.passed


def _levels(rules: RuleSet, state: Stores, used_by: str, one: Holder) -> int:
    supplies, levels = rules.expedition.supplies, 0
    for name in state.without:
        if (kind := supplies.kinds.get(name)) is None or kind.used_by != used_by:
            continue
        if kind.goes_day_by_day:
            levels += state.suffered.get(name, {}).get(one.name, 0)
        else:
            levels += kind.levels * _days_past_grace(rules, state, name, one)
    return min(levels, supplies.levels_at_most)


def suffer(turn: Turn, state: Stores) -> None:
    """Give everyone the levels that their wants call for. A want that is met leaves its levels
    behind, for rest to clear."""
    pace, rules = turn.game.pace, turn.game.rules
    for used_by in ("people", "animals"):
        changed, worse = [], []
        for one in _users(pace, used_by):
            levels = _levels(rules, state, used_by, one)
            if levels != one.privation:
                worn = pace.levels(one) + max(levels - one.privation, 0)
                changed.append(
                    replace(one.with_level(rules.strain.penalty, worn), privation=levels)
                )
            if levels > one.privation:
                worse.append(one.name)
        if changed:
            turn.party.company = turn.party.company.updated(*changed)
        if worse:
            _tell_of_suffering(turn, worse)


@at_the_table
def _tell_of_suffering(turn: Turn, names: list[str]) -> None:
    penalty = turn.game.rules.strain.penalty_name
    house = turn.game.rules.is_house("expedition", "supplies", "kinds")
    why = Reason("No rest clears it until they are supplied", house)
    turn.announce("want", f"Going without brings {penalty} on {words.listed(names)}.", [why])
