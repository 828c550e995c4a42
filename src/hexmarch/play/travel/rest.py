"""The rest that a rule set demands: a day after a forced march, a day in so many, and so many
Watches of each day (O5)."""

from collections.abc import Sequence

from hexmarch import words
from hexmarch.exact import DAY
from hexmarch.play.clock import CAMP, WAITING
from hexmarch.play.game import Game
from hexmarch.play.party import Member
from hexmarch.play.party.members import Holder
from hexmarch.play.turn import Turn, at_the_table
from hexmarch.rules import RuleSet

_NO_TOIL = (CAMP, WAITING, "encounter")
"""A fight in the night is no choice of the party's."""


def a_level_of(condition: str) -> str:
    return "1 Fatigue" if condition == "fatigue" else f"a level of {condition}"


def ills_of_the_march(rules: RuleSet) -> list[str]:
    """What failed saves and want of rest can bring, such as `fatigue` or `weary`."""
    strained = [rules.strain.penalty] * (rules.strain.saves != "none")
    return list(dict.fromkeys(strained + [rules.rest_price] * tires_without_rest(rules)))


def tires_without_rest(rules: RuleSet) -> bool:
    return bool(rules.rest.one_day_in or rules.rest.watches)


def levels_to_lose(rules: RuleSet, one: Holder, condition: str) -> int:
    """Those that rest can clear, since they do not come of going without."""
    kept = one.privation if condition == rules.strain.penalty else 0
    return max(one.level(condition) - kept, 0)


def _after_a_forced_march(rules: RuleSet) -> str:
    return f"After its {rules.strain.name.lower()}, the party must rest all today."


def why_no_further(game: Game) -> str:
    """For a party that has stopped for want of hours."""
    if game.must_rest:
        return f"{_after_a_forced_march(game.rules)} Camp."
    if game.can_push_on:
        return f"The day's {words.duration(game.pace.day_seconds)} are used. Camp, or push on."
    longest = words.duration(game.pace.longest_day or 0)
    return f"The day's {longest} are used, and these rules allow no more. Camp."


def rest_due(game: Game) -> str | None:
    """What the party must do about rest today, if anything."""
    rules, party = game.rules, game.party
    if game.must_rest:
        return _after_a_forced_march(rules)
    if rules.rest.one_day_in and party.days_unrested + 1 >= rules.rest.one_day_in:
        days = words.count(party.days_unrested + bool(party.day_counts), "day")
        return f"The party has gone {days} without a day's rest, and needs one."
    return None


def begin_day(turn: Turn) -> None:
    rules, party = turn.game.rules, turn.party
    if watches := rules.rest.watches:
        toil = sum(stint.seconds for stint in party.yesterday if stint.activity not in _NO_TOIL)
        if toil > DAY - watches * rules.day.watch_seconds:
            lack = f"{words.count(watches, 'Watch', 'Watches')} of rest"
            _tire(turn, party.company.members, f"The day had less than {lack}")
    tire_if_overdue(turn, party.days_unrested)
    _say_what_is_due(turn)


@at_the_table
def _say_what_is_due(turn: Turn) -> None:
    if due := rest_due(turn.game):
        turn.announce("rest", due)


def tire_if_overdue(turn: Turn, days: int) -> None:
    """The party has gone so many `days` without one of rest. It gets no worse for going on."""
    rules = turn.game.rules
    if not rules.rest.one_day_in or days < rules.rest.one_day_in:
        return
    members = turn.party.company.members
    if fresh := [one for one in members if not levels_to_lose(rules, one, rules.rest_price)]:
        _tire(turn, fresh, f"One day in {rules.rest.one_day_in} must be rest")


def _tire(turn: Turn, members: Sequence[Member], why: str) -> None:
    price = turn.game.rules.rest_price
    tired = (one.with_level(price, one.level(price) + 1) for one in members)
    turn.party.company = turn.party.company.updated(*tired)
    gain = f"{words.listed(one.name for one in members)} gain{'s' * (len(members) == 1)}"
    turn.announce("strain", f"{why}: {gain} {a_level_of(price)}.")
