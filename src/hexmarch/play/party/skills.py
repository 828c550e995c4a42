"""The check that a rule calls for, as one traveller makes it."""

from collections.abc import Iterable

from msgspec.structs import replace

from hexmarch import words
from hexmarch.play.party.members import Holder, Member
from hexmarch.play.party.pace import Pace
from hexmarch.play.rolls import Check
from hexmarch.rules import Quote, Reason, RuleSet
from hexmarch.rules.checks import USUAL, Roll, TargetRoll
from hexmarch.rules.dice import Edge
from hexmarch.rules.schema import Strain


def check_by(pace: Pace, who: Holder, roll: Roll, dc: Quote, name: str) -> Check:
    """With their statistic and their conditions. It has this `name` if it takes no statistic."""
    rules, throw, statistic = pace.rules, roll.throw, roll.statistic
    strain, is_save = rules.strain, isinstance(roll, Strain)
    if isinstance(who, Member):
        added = who.statistic(rules, statistic)
    else:
        added = USUAL[rules.statistics.get(statistic or "", "modifier")] + strain.animal_modifier
    reasons, target = dc.reasons, int(dc.value)
    for condition, level in who.conditions.items():
        if condition in rules.conditions and (each := rules.conditions[condition].modifier):
            added += each * level
            reasons += (Reason(f"{words.sentence(condition)}: {each * level:+}"),)
    if throw.under:
        added, target = 0, added - target if rules.is_score(statistic) else added + target
    hindered_at = strain.saves_hindered_at if is_save else strain.checks_hindered_at
    edge: Edge = -1 if hindered_at is not None and pace.levels(who) >= hindered_at else 0
    skill = words.sentence(f"{statistic} save" if statistic and is_save else statistic or name)
    return Check(who.name, skill, added, target, edge, reasons, throw=throw, flat=not statistic)


def check_in(pace: Pace, who: Member | None, roll: TargetRoll, terrain: str, name: str) -> Check:
    """A check whose target goes by the terrain. With no `who`, the party as a whole makes it."""
    rules = pace.rules
    target = roll.target_in(terrain, rules.terrain[terrain].symbol)
    if who:
        check = check_by(pace, who, roll, Quote(target, ()), name)
    else:
        check = Check("The party", words.sentence(name), 0, target, throw=roll.throw, flat=True)
    if not roll.terrain:
        return check
    house = rules.is_house("checks", name, "terrain", terrain)
    why = Reason(f"{words.sentence(terrain)}: {check.brief}", house)
    return replace(check, reasons=(why, *check.reasons))


def house_check(
    pace: Pace, who: Member, dc: Quote, skill: str | None = None, name: str = "check"
) -> Check:
    """A d20 with their outdoor skill, or with another: under it, if that is a score.

    It has this `name` under rules that have no such skill.
    """
    skill = skill or pace.rules.outdoor_skill
    roll = TargetRoll(skill, succeeds="at or under" if pace.rules.is_score(skill) else "at or over")
    return check_by(pace, who, roll, dc, name)


def best_at(rules: RuleSet, statistic: str | None, members: Iterable[Member]) -> Member:
    """Of equals, the first."""
    return max(members, key=lambda member: member.statistic(rules, statistic))
