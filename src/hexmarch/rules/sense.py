"""Whether a rule set's checks can come out as their writer must have meant.

A roll that adds a modifier may have any target, since a sheet can make up the difference.
"""

from hexmarch.errors import InputError
from hexmarch.fields.reading import Spot
from hexmarch.rules.checks import Navigation, Roll, Routine, TargetRoll
from hexmarch.rules.dice import Formula
from hexmarch.rules.expedition.schema import Expedition
from hexmarch.rules.naming import spot
from hexmarch.rules.schema import RuleSet
from hexmarch.rules.units import split_unit


def check_sense(rules: RuleSet) -> None:
    _check_dice(rules.expedition)
    if rules.navigation and not rules.navigation.statistic:
        _check_navigation(rules, rules.navigation)
    if rules.strain.saves != "none":
        _check_target(rules, rules.strain, rules.strain.target, spot("strain.target"))
    if rules.mapping:
        _check_target(rules, rules.mapping, rules.mapping.dc, spot("mapping.dc"))
    for name, search in rules.expedition.foraging.items():
        if search.check:
            _check_targets(rules, search.check, f"expedition.foraging.{name}.check")
    for name, check in rules.checks.items():
        _check_routine(rules, check, f"checks.{name}")


def _check_dice(house: Expedition) -> None:
    tracking = house.fieldcraft.tracking
    formulas = {
        "weather.usual_spell": house.weather.usual_spell,
        "fieldcraft.tracking.runs_hexes": tracking.runs_hexes,
        "fieldcraft.tracking.sign_hours": tracking.sign_hours,
        **{f"weather.spells.{name}": dice for name, dice in house.weather.spells.items()},
        **{f"country.{x}.distance": split_unit(y.distance)[0] for x, y in house.country.items()},
        **{f"foraging.{name}.yields": search.yields for name, search in house.foraging.items()},
    }
    for path, dice in formulas.items():
        try:
            Formula.parse(dice)
        except InputError as error:
            raise spot(f"expedition.{path}").refusal(f": {error}") from error


def _span(roll: Roll) -> str:
    lowest, highest = roll.throw.totals
    return f"{roll.throw.formula} goes from {lowest} to {highest}"


def _check_navigation(rules: RuleSet, roll: Navigation) -> None:
    for name, kind in rules.terrain.items():
        if not roll.throw.chance(0, kind.dc):
            needs = f"{kind.dc} needs {roll.throw.needing(kind.dc)}, and {_span(roll)}"
            fault = f" must be one that navigation can succeed against: {needs}."
            raise spot(f"terrain.{name}.dc").refusal(fault)


def _check_target(rules: RuleSet, roll: Roll, target: int, at: Spot) -> None:
    """One step past the dice is how to say never."""
    lowest, highest = roll.throw.totals
    if rules.is_score(roll.statistic):
        if abs(target) > highest - lowest:
            why = f"since it comes off {roll.statistic}, and {_span(roll)}"
            raise at.refusal(f" must be from {lowest - highest} to {highest - lowest}, {why}.")
    elif target and not roll.statistic and not lowest - 1 <= target <= highest + 1:
        raise at.refusal(f" must be within reach of the dice, not {target}: {_span(roll)}.")


def _check_targets(rules: RuleSet, roll: TargetRoll, path: str) -> None:
    _check_target(rules, roll, roll.target, spot(f"{path}.target"))
    for name, target in roll.terrain.items():
        _check_target(rules, roll, target, spot(f"{path}.terrain.{name}"))
    if _lacks_a_target(rules, roll):
        fault = f" must be given, or the check always comes out the same: {_span(roll)}."
        raise spot(f"{path}.target").refusal(fault)


def _lacks_a_target(rules: RuleSet, roll: TargetRoll) -> bool:
    """It may have targets for some terrains only, so long as nothing comes of it in the rest."""
    chance = roll.throw.chance(0, 0)
    if roll.target or 0 < chance < 1 or (roll.statistic and roll.throw.under):
        return False
    if not roll.terrain:
        return True
    named = roll.terrain.keys()
    has_others = any(named.isdisjoint((x, kind.symbol)) for x, kind in rules.terrain.items())
    outcome = (roll.success if chance else roll.failure) if isinstance(roll, Routine) else chance
    return has_others and bool(outcome)


def _check_routine(rules: RuleSet, check: Routine, path: str) -> None:
    if not check.bands:
        _check_targets(rules, check, path)
    if check.watches and check.when != "watch":
        raise spot(f"{path}.watches").refusal(' must be left out, unless when is "watch".')
    for step, outcome in check.consequences.items():
        dice = Formula.parse(outcome.amount)
        if outcome.finds and dice.total(dice.dice * dice.sides) < 1:
            fault = f" must be able to come to 1 or more, which {dice} cannot."
            raise spot(f"{path}.{step}.amount").refusal(fault)
