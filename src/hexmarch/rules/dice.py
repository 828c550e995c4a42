"""Dice formulas, and the exact odds of a check (C7)."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from hexmarch import limits
from hexmarch.errors import InputError

Dice = Annotated[str, Meta(min_length=1, max_length=40)]
"""A formula as a rule set writes it, such as `2d6x10`."""
Succeeds = Literal["at or over", "over", "at or under", "under"]
Edge = Literal[-1, 0, 1]
"""Disadvantage, neither, or advantage."""

_FORMULA = re.compile(r"(?:(\d{0,4})d(\d{1,5}|%)([+-]\d{1,6})?|(\d{1,7}))(?:[x×*](\d{1,6}))?")
MOST_TIMES = 999_999
"""The largest multiplier that can be written."""


class Formula(NamedTuple):
    """`2d6+1`, `d20`, `4d6×10` or a plain `3`."""

    dice: int
    sides: int
    bonus: int = 0
    times: int = 1

    @classmethod
    @lru_cache(maxsize=256)
    def parse(cls, text: str) -> "Formula":
        match = _FORMULA.fullmatch("".join(text.lower().replace("−", "-").split()))
        if not match:
            raise InputError(f"{text[:40]!r} is not a roll, such as 2d6+1 or 4d6x10.", typed=text)
        dice, sides, bonus, fixed, times = match.groups()
        if fixed:
            return cls(0, 1, int(fixed), int(times or 1))
        faces = 100 if sides == "%" else int(sides)
        formula = cls(int(dice or 1), faces, int(bonus or 0), int(times or 1))
        if not (1 <= formula.dice <= limits.DICE and 1 <= faces <= limits.DIE_SIDES):
            most = f"1 to {limits.DICE} dice, of 1 to {limits.DIE_SIDES:,} sides"
            raise InputError(
                f"{text.strip()[:40]} cannot be rolled: a roll takes {most}.", typed=text
            )
        return formula

    def total(self, pips: int) -> int:
        return (pips + self.bonus) * self.times

    def roll(self, die: Callable[[int], int]) -> int:
        return self.total(sum(die(self.sides) for _ in range(self.dice)))

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus else ""
        rolled = f"{self.dice}d{self.sides}{bonus}" if self.dice else str(self.bonus)
        return rolled if self.times == 1 else f"{rolled}×{self.times}"


class Throw(NamedTuple):
    """The dice of a check, and which side of the target succeeds."""

    formula: Formula
    under: bool = False
    strict: bool = False
    """A tie fails."""

    @classmethod
    @lru_cache(maxsize=256)
    def of(cls, dice: str, succeeds: Succeeds) -> "Throw":
        return cls(Formula.parse(dice), succeeds.endswith("under"), not succeeds.startswith("at"))

    @property
    def totals(self) -> tuple[int, int]:
        """The lowest and the highest."""
        formula = self.formula
        return formula.total(formula.dice), formula.total(formula.dice * formula.sides)

    @property
    def target_name(self) -> str:
        return "DC" if self == D20 else "difficulty"

    def kept(self, totals: Sequence[int], edge: Edge) -> int:
        """The better of two with advantage, and the worse with disadvantage."""
        return min(totals) if (edge < 0) != self.under else max(totals)

    def shortfall(self, total: int, target: int) -> int:
        """By how much a total fails. It is 0 or less if it succeeds."""
        return (total - target if self.under else target - total) + self.strict

    def chance(self, modifier: int, target: int, edge: Edge = 0, *, slack: int = 0) -> Fraction:
        """Of succeeding, or at least of failing by no more than `slack`."""
        ways = _ways(self.formula)
        good = (n for total, n in ways.items() if self.shortfall(total + modifier, target) <= slack)
        single = Fraction(sum(good), ways.total())
        return {-1: single**2, 0: single, 1: 1 - (1 - single) ** 2}[edge]

    def needing(self, target: int) -> str:
        """`3 or more`."""
        if not self.under:
            return f"{target + self.strict} or more"
        most = target - self.strict
        return f"a {most}" if most == self.totals[0] == 1 else f"{most} or less"


D20 = Throw(Formula(1, 20))
"""The usual check (C7)."""


@lru_cache(maxsize=64)
def _ways(formula: Formula) -> Counter[int]:
    """In how many ways each total can be rolled."""
    ways = Counter({0: 1})
    for _ in range(formula.dice):
        before, ways = ways, Counter()
        for (pips, count), face in product(before.items(), range(1, formula.sides + 1)):
            ways[pips + face] += count
    return Counter({formula.total(pips): count for pips, count in ways.items()})
