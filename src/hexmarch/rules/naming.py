"""Whether all that a rule set's checks name is there, and can be used as they use it."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from hexmarch import words
from hexmarch.errors import InputError
from hexmarch.fields.reading import Spot
from hexmarch.rules.checks import STRAINS, Roll, Routine, Statistic, TargetRoll

_ON_EVERY_SHEET = (
    "name slots filled speed traits items vitality max-vitality corpus-score fatigue exhaustion "
    "light no-light guide navigator ranger warden party day json help"
)
"""The columns and command options that a statistic or a condition would be mistaken for."""
_PLAIN_WORDS = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)*")


class Names(NamedTuple):
    """All that a check can name."""

    statistics: Mapping[str, Statistic]
    conditions: Collection[str]
    terrains: Collection[str]
    supplies: Collection[str]
    penalty: str
    """The condition that strain brings."""
    watches: int
    """In a day."""

    def check_own(self, weight: str | None) -> None:
        """Each statistic and condition is a column of a party sheet, and a command's option.

        So are the units of `weight`.
        """
        taken = set(_ON_EVERY_SHEET.split())
        own = [("weight.units", weight, "pounds")] if weight else []
        for key, names in (("statistics", self.statistics), ("conditions", self.conditions)):
            own += [(f"{key}.{name}", name, "luck") for name in names]
        for path, name, example in own:
            if not _PLAIN_WORDS.fullmatch(name) or name != name.lower():
                raise _refusal(path, f"be named in lower-case words, such as {example!r}")
            if (option := name.replace(" ", "-")) in taken:
                raise _refusal(path, "have another name: a sheet has one so called")
            taken.add(option)

    def check_supply(self, path: str, name: str | None) -> None:
        _require_one_of(path, name, self.supplies, "a supply")

    def check_statistic(self, path: str, name: str | None) -> None:
        _require_one_of(path, name, self.statistics, "declared under [statistics]")

    def check_condition(self, path: str, name: str | None) -> None:
        known = {*{self.penalty}.intersection(STRAINS), *self.conditions}
        _require_one_of(path, name, known, "declared under [conditions]")

    def check_penalty(self) -> None:
        known = [*STRAINS, *self.conditions]
        _require_one_of("strain.penalty", self.penalty, known, "declared under [conditions]")

    def check_roll(self, path: str, roll: Roll, key: str = "statistic") -> None:
        self.check_statistic(f"{path}.{key}", roll.statistic)
        is_score = self.statistics.get(roll.statistic or "") == "score"
        if isinstance(roll, Routine) and roll.bands:
            if is_score:
                raise _refusal(f"{path}.{key}", "be a modifier, since bands go by the total")
        elif is_score and not roll.throw.under:
            why = f"since {roll.statistic} is a score"
            raise _refusal(f"{path}.succeeds", f'be "at or under" or "under", {why}')
        if isinstance(roll, Routine) and max(roll.watches, default=0) > self.watches:
            raise _refusal(
                f"{path}.watches", f"be from 1 to {self.watches}, as a day's Watches are"
            )
        for name in roll.terrain if isinstance(roll, TargetRoll) else ():
            _require_one_of(f"{path}.terrain", name, self.terrains, "under [terrain]")
        for step, outcome in roll.consequences.items() if isinstance(roll, Routine) else ():
            self.check_condition(f"{path}.{step}.gives", outcome.gives)
            self.check_supply(f"{path}.{step}.finds", outcome.finds)


def _require_one_of(path: str, name: str | None, known: Collection[str], where: str) -> None:
    if name is not None and name not in known:
        others = f" Give {words.listed(sorted(known), 'or')}." if known else ""
        raise spot(path).refusal(f" names {name!r}, which is not {where}.{others}")


def _refusal(path: str, demand: str) -> InputError:
    return spot(path).refusal(f" must {demand}.")


def spot(path: str) -> Spot:
    steps = tuple(path.split("."))
    labels = ("DC" if step == "dc" else words.sentence(step.replace("_", " ")) for step in steps)
    return Spot(steps, " › ".join(labels))
