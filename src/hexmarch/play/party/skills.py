"""A member's skill checks, and the disadvantage of being worn out."""

from typing import Literal

from hexmarch.play.party.members import Member
from hexmarch.play.party.pace import Pace
from hexmarch.play.rolls import Check
from hexmarch.rules import Quote
from hexmarch.rules.dice import Edge


def hindrance(levels: int, hindered_at: int | None) -> Edge:
    return -1 if hindered_at is not None and levels >= hindered_at else 0


def skill_check(
    pace: Pace, who: Member, skill: Literal["survival", "cartography"], dc: Quote
) -> Check:
    """At a disadvantage, if these rules give one to somebody so worn."""
    edge = hindrance(pace.levels(who), pace.rules.strain.checks_hindered_at)
    return Check(who.name, skill.title(), getattr(who, skill), int(dc.value), edge, dc.reasons)
