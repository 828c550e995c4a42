"""The statistics and conditions on a member's sheet, which the rule set declares."""

from collections.abc import Collection, Mapping
from typing import Protocol

from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.play.party.members import MODIFIERS, SAMPLE_PARTY, Holder, Member
from hexmarch.rules import RuleSet
from hexmarch.rules.checks import STRAINS, Statistic


class Declared(Protocol):
    """As much of a rule set as bears on a sheet."""

    @property
    def statistics(self) -> Mapping[str, Statistic]: ...
    @property
    def conditions(self) -> Collection[str]: ...
    @property
    def pace_figures(self) -> Mapping[str, str]: ...


def own_figures(rules: Declared | None) -> dict[str, str]:
    """Those that a rule set adds to every sheet, each with the field of a member that holds it."""
    if rules is None:
        return {}
    statistics = (
        x for x, kind in rules.statistics.items() if x not in MODIFIERS or kind == "score"
    )
    own = dict.fromkeys(sorted(statistics), "statistics")
    return own | dict.fromkeys(sorted(rules.conditions), "conditions")


def unused_figures(rules: RuleSet) -> list[str]:
    """The fields of a member that play no part under these rules, and are kept for others."""
    return [
        *(["slots"] if rules.pace.most_carried else []),
        *(name for name in MODIFIERS if name not in rules.statistics),
        *([] if rules.tactics else ["vitality", "max_vitality", "corpus_score"]),
        *(name for name in STRAINS if name != rules.strain.penalty),
    ]


def filled_in(
    rules: RuleSet, member: Member, statistics: Mapping[str, int], conditions: Mapping[str, int]
) -> Member:
    """With these figures, each of which the rules must know."""
    for name, value in statistics.items():
        known = name if name in MODIFIERS else _declared(name, rules.statistics, "statistic")
        member = member.with_statistic(rules, known, value)
    for name, level in conditions.items():
        member = member.with_level(_declared(name, rules.conditions, "condition"), level)
    return member


def _declared(name: str, declared: Mapping[str, object], what: str) -> str:
    if not declared:
        raise InputError(f"These rules declare no {what}s, so there is no {name!r}.", typed=name)
    return words.choose(name, sorted(declared), what)


def require_room(rules: RuleSet, member: Member) -> None:
    """Where the rules set everybody's limit, a load beyond it only stops them."""
    if rules.pace.most_carried is None:
        member.require_room()


def sample_party(rules: RuleSet) -> tuple[Member, ...]:
    """With their gear in whatever these rules count."""
    return tuple(
        replace(one, filled=min(one.filled * rules.slot_load, limits.SLOTS)) for one in SAMPLE_PARTY
    )


def under(rules: RuleSet, member: Member) -> Member:
    """A sheet from elsewhere, as these rules keep it."""
    require_room(rules, member)
    if not (member.statistics or member.conditions):
        return member
    blank = replace(member, statistics={}, conditions={})
    return filled_in(rules, blank, member.statistics, member.conditions)


def statistics_of(rules: RuleSet, member: Member) -> dict[str, int]:
    return {name: member.statistic(rules, name) for name in sorted(rules.statistics)}


def conditions_of(rules: RuleSet, one: Holder) -> dict[str, int]:
    """Those that they have. One from earlier rules is kept, but counts for nothing."""
    return {name: level for name in sorted(rules.conditions) if (level := one.level(name))}
