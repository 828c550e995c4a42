"""The statistics, conditions and checks that a rule set declares: in words, and changed."""

from collections.abc import Iterator, Mapping
from typing import Literal, get_args

import msgspec

from hexmarch import words
from hexmarch.books import encode_hook
from hexmarch.rules.checks import Condition, Consequence, Navigation, Roll, Routine, Statistic
from hexmarch.rules.loading import from_tables, to_tables
from hexmarch.rules.schema import RuleSet

Part = Literal["statistics", "conditions", "checks", "navigation"]
PARTS: tuple[Part, ...] = get_args(Part)
"""Each may name those before it."""
Declared = Statistic | Condition | Routine | Navigation
GETTING_LOST = "getting lost"
"""The name of the one thing in `navigation`."""

_WHO = {"guide": "the guide", "best": "whoever is best", "everyone": "everyone"}
_ENDINGS = {"rest": "a full rest", "idle day": "a day without travel"}
_KINDS = {"modifier": "A modifier, added to the dice", "score": "A score, to roll under"}


def noun(part: Part) -> str:
    return "check" if part == "navigation" else part.removesuffix("s")


def declared(rules: RuleSet, part: Part) -> Mapping[str, Declared]:
    if part == "navigation":
        return {GETTING_LOST: rules.navigation} if rules.navigation else {}
    found: Mapping[str, Declared] = getattr(rules, part)
    return found


def with_declared(
    rules: RuleSet, part: Part, changes: Mapping[str, Declared | None], house: tuple[str, ...]
) -> RuleSet:
    """`None` removes one. `house` is as for `with_settings`."""
    kept = {name: x for name, x in {**declared(rules, part), **changes}.items() if x is not None}
    table = msgspec.to_builtins(kept, enc_hook=encode_hook)
    own = table.get(GETTING_LOST) if part == "navigation" else table
    return from_tables(to_tables(rules) | {"house": house, part: own})


def summary(rules: RuleSet, one: Declared) -> str:
    if isinstance(one, str):
        return f"{_KINDS[one]}."
    if isinstance(one, Condition):
        return _of_condition(one)
    if isinstance(one, Navigation):
        when = "once a day" if one.when == "day" else "for each hex"
        return f"{_dice(one)} {when}{', in secret' * one.secret}, by the terrain."
    return _of_check(rules, one)


def save_summary(rules: RuleSet) -> str:
    strain = rules.strain
    if strain.adds_at_most == 0:
        return "Nobody can go on past the day’s hours."
    when = "each hour" if strain.saves == "hourly" else "once a day"
    needing = _needing(rules, strain, strain.target)
    told = {
        "There is no save for going on past the day’s hours.": strain.saves == "none",
        f"{_dice(strain)} {when} past the day’s hours, needing {needing}.": strain.saves != "none",
        f"It adds at most {words.factor(strain.adds_at_most or 0)} of them.": strain.adds_at_most,
        "A day of rest must follow.": strain.rest_day,
    }
    return " ".join(sentence for sentence, holds in told.items() if holds)


def _of_condition(one: Condition) -> str:
    effects = {
        f"{one.modifier:+} to checks for each level".replace("-", "−"): one.modifier,
        f"speed × {words.factor(one.speed)}": one.speed != 1,
    }
    does = (
        words.listed(text for text, holds in effects.items() if holds) or "only a note on a sheet"
    )
    ends = f" A level is lost after {_ENDINGS[one.ends]}." if one.ends in _ENDINGS else ""
    return f"{words.sentence(does)}.{ends}"


def _dice(roll: Roll) -> str:
    if roll.statistic and not roll.throw.under:
        return f"{roll.throw.formula} + {words.sentence(roll.statistic)}"
    return str(roll.throw.formula)


def _needing(rules: RuleSet, roll: Roll, target: int) -> str:
    throw = roll.throw
    if not (roll.statistic and throw.under):
        return throw.needing(target)
    more = -target if rules.is_score(roll.statistic) else target
    figure = words.sentence(roll.statistic) + f" {'−' if more < 0 else '+'} {abs(more)}" * bool(
        more
    )
    return f"under {figure}" if throw.strict else f"{figure} or less"


def _of_check(rules: RuleSet, check: Routine) -> str:
    who = f", by {_WHO[check.who]}" if check.who in _WHO else ""
    lead = f"{_dice(check)} {check.timing}{who}{', in secret' * check.secret}"
    if check.bands:
        return f"{lead}. {bands_in_words(check)}."
    varies = " (by the terrain)" * bool(check.terrain)
    sides = ("Success", check.success), ("Failure", check.failure)
    outcomes = "".join(f" {side}: {_effects(one)}." for side, one in sides if one)
    return f"{lead}, needing {_needing(rules, check, check.target)}{varies}.{outcomes}"


def bands_in_words(check: Routine) -> str:
    """`On 1, encounter; on 2, omen`."""
    return words.sentence("; ".join(_bands(check)))


def _bands(check: Routine) -> Iterator[str]:
    low = None if check.statistic else check.throw.totals[0]
    for name, band in sorted(check.bands.items(), key=lambda row: row[1].up_to):
        start = "up to " if low is None else f"{low} to " * (low != band.up_to)
        yield f"on {start}{band.up_to}, {name}"
        low = band.up_to + 1


def _effects(one: Consequence) -> str:
    effects = {
        "an encounter": one.encounter,
        f"a level of {one.gives}": one.gives,
        f"{one.amount} {one.finds} found": one.finds,
        f"“{words.shortened(words.printable(one.says).rstrip('.'), 60)}”": one.says,
        "the clock stops": one.stops and not one.encounter,
    }
    return words.listed(text for text, holds in effects.items() if holds) or "nothing"
