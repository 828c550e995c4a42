"""Making one of a rule set's checks, and what comes of it."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from hexmarch import words
from hexmarch.play.party import Member
from hexmarch.play.party.pace import Pace
from hexmarch.play.party.skills import best_at, check_in
from hexmarch.play.rolls import Check, Rolled
from hexmarch.play.supplies.foraging import keep_what_is_found
from hexmarch.play.supplies.stores import amounts
from hexmarch.play.travel.rest import a_level_of
from hexmarch.play.turn import Turn, at_the_table
from hexmarch.play.wandering.checks import bring_encounter
from hexmarch.rules import Reason
from hexmarch.rules.checks import Consequence, Routine
from hexmarch.rules.declarations import bands_in_words
from hexmarch.rules.dice import Formula

_KIND = "check"
_TO_RULE = Reason("To choose a band, give its roll. Fail is the lowest roll, and Pass the highest")


def _stream(name: str) -> str:
    """Each has dice of its own, so that making one shifts no other roll."""
    return f"check: {name}"


def _rollers(pace: Pace, routine: Routine) -> Sequence[Member | None]:
    """`None` is the party as a whole."""
    standing = pace.company.standing
    if routine.who == "party":
        return [None]
    if routine.who == "everyone" or not standing:
        return standing
    is_guide = routine.who == "guide"
    return [pace.guide if is_guide else best_at(pace.rules, routine.statistic, standing)]


@lru_cache(maxsize=1024)
def _checks(pace: Pace, name: str, terrain: str) -> list[Check]:
    routine = pace.rules.checks[name]
    checks = (check_in(pace, who, routine, terrain, name) for who in _rollers(pace, routine))
    if not routine.bands:
        return list(checks)
    bands = Reason(bands_in_words(routine))
    return [replace(x, open=True, reasons=(*x.reasons, bands, _TO_RULE)) for x in checks]


def _reasons(check: Check) -> tuple[Reason, ...]:
    """Those that are still of use once it is rolled."""
    return tuple(reason for reason in check.reasons if reason != _TO_RULE)


def make(turn: Turn, name: str) -> None:
    """Where the party really is."""
    game = turn.game
    routine, stream = game.rules.checks[name], _stream(name)
    for check in _checks(game.pace, name, game.terrain_here):
        rolled = turn.check(stream, check, aloud=0 if routine.secret else None, secret=stream)
        consequence: Consequence | None
        if routine.bands:
            band = routine.band_of(rolled.total)
            result, consequence = band or "nothing", routine.bands.get(band or "")
        else:
            result = "success" if rolled.passed else "failure"
            consequence = routine.success if rolled.passed else routine.failure
        _tell(turn, name, rolled, result, consequence)
        if consequence:
            _bring_about(turn, name, rolled, consequence)


@at_the_table
def _tell(
    turn: Turn, name: str, rolled: Rolled, result: str, consequence: Consequence | None
) -> None:
    """The players hear what a check says, unless it is secret."""
    routine, check = turn.game.rules.checks[name], rolled.check
    lead = words.sentence(name if routine.who == "party" else f"{name}, for {check.who}")
    if routine.who == "party" and not routine.bands and not (routine.success and routine.failure):
        result = (_gist(consequence) or result) if consequence else "nothing"
    says = consequence.says.strip() if consequence else ""
    how = ", in secret" if routine.secret else ""
    dice = str(rolled).removeprefix(words.sentence(name)).lstrip(", ") if check.flat else rolled
    turn.tell(_KIND, f"{lead}: {result} ({dice}{how}). {says}".strip(), _reasons(check))
    if says and not routine.secret:
        turn.tell_players(_KIND, says if routine.who == "party" else f"{check.who}: {says}")
    # With no tables to roll on, an encounter is the GM's to make up.
    by_hand = "encounters" not in turn.game.parts.value
    if consequence and (consequence.stops or (consequence.encounter and by_hand)):
        turn.halt(f"{lead}: {result}.")


def _gist(consequence: Consequence) -> str | None:
    """To call it a success would be odd, when that brings a monster."""
    return "an encounter" if consequence.encounter else consequence.finds or consequence.gives


def _bring_about(turn: Turn, name: str, rolled: Rolled, consequence: Consequence) -> None:
    game, check = turn.game, rolled.check
    routine, parts = game.rules.checks[name], game.parts.value
    if consequence.gives:
        company = turn.party.company
        struck = company.standing if routine.who == "party" else [company.member(check.who)]
        _afflict(turn, name, struck, consequence.gives)
    if supply := consequence.finds:
        dice = Formula.parse(consequence.amount)
        if routine.secret:
            units = dice.roll(lambda sides: turn.die(_stream(name), sides))
        else:
            units = turn.roll(_stream(name), dice, f"{check.who} finds", finder=check.who)
        if units > 0:
            turn.announce("foraging", f"{check.who} finds {amounts(game.rules, {supply: units})}.")
        if units > 0 and "supplies" in parts:
            keep_what_is_found(turn, supply, units)
    if consequence.encounter and "encounters" in parts:
        bring_encounter(turn, (*_reasons(check), Reason(str(rolled))))


def _afflict(turn: Turn, name: str, members: Sequence[Member], condition: str) -> None:
    if not members:
        return
    worse = (one.with_level(condition, one.level(condition) + 1) for one in members)
    turn.party.company = turn.party.company.updated(*worse)
    names, gain = words.listed(one.name for one in members), "gain" if members[1:] else "gains"
    why = Reason(f"From the {name} check")
    turn.announce("condition", f"{names} {gain} {a_level_of(condition)}.", [why])
