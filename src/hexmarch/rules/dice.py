"""Dice formulas, and the exact odds of a d20 check (C7)."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from hexmarch import limits
from hexmarch.errors import InputError

Dice = Annotated[str, Meta(min_length=1, max_length=40)]
"""A formula as a rule set writes it, such as `2d6x10`."""
D20 = 20
Edge = Literal[-1, 0, 1]
"""Disadvantage, neither, or advantage."""

_FORMULA = re.compile(r"(?:(\d{0,4})d(\d{1,5}|%)([+-]\d{1,6})?|(\d{1,7}))(?:[x×*](\d{1,6}))?")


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


def chance(modifier: int, target: int, edge: Edge = 0) -> Fraction:
    """That d20 + `modifier` meets `target`."""
    single = Fraction(min(max(D20 + 1 - target + modifier, 0), D20), D20)
    return {-1: single**2, 0: single, 1: 1 - (1 - single) ** 2}[edge]
