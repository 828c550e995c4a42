"""Dice and rolls as tables write them: `d8+d12`, `d66`, `1-3`, `1,2` and `12+`."""

import re
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.rules.dice import Formula

OPEN = 10**6
"""Stands for the open end of `12+` or `2 or less`."""
DIGIT_DICE = {"d44": (2, 4), "d66": (2, 6), "d88": (2, 8), "d666": (3, 6)}
"""Dice that are read as the digits of a number: how many, and their sides."""

_ONE_DIE = r"\d{0,3}d(?:\d{1,4}|%)"
DICE = re.compile(
    rf"(?<!\w){_ONE_DIE}(?: ?\+ ?{_ONE_DIE}){{0,5}}(?:(?: ?\+ ?|[-−])\d{{1,6}})?"
    r"(?: ?[x×*] ?\d{1,6})?(?!\w)",
    re.IGNORECASE,
)
_SPAN = re.compile(
    r"(?P<sign>[<>]=? ?|[≤≥] ?|up to )?(?P<low>\d{1,4})"
    r"(?: ?(?:[-\u2010-\u2014−]|\.\.|to) ?(?P<high>\d{1,4})(?!\d|d\d|[-–]\d)"
    r"|(?P<up>\+| (?:or|and) (?:more|higher|above|over|up|greater))"
    r"|(?P<down> (?:or|and) (?:less|lower|below|under|fewer)|[-−]$))?%?",
    re.IGNORECASE,
)
_AND = re.compile(r" ?[,/&] ?|,? (?:or|and) ", re.IGNORECASE)
_AFTER_ROLL = re.compile(r"[)\]*]*(?:[.:)=,;](?!\d)|[,;](?=\d+d\d)|(?= )|$)[ *]*(?:[-–—:] )?")


class Span(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        if OPEN in (-self.low, self.high):
            return f"{self.low} or more" if self.high == OPEN else f"{self.high} or less"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Row(NamedTuple):
    """Some text, and the rolls that give it, if it has any."""

    spans: tuple[Span, ...]
    text: str


def rolls_in(cell: str) -> tuple[Span, ...]:
    """The rolls of a cell that holds nothing else."""
    spans, rest = split_rolls(cell, listed=True)
    return () if rest else spans


def split_rolls(line: str, *, listed: bool) -> Row:
    """The rolls that begin a line, and the rest. If they may be `listed`, `1, 2 rats` has two."""
    row, spans = Row((), line), list[Span]()
    at = len(line) - len(line.lstrip("([*"))
    while len(spans) < 20 and (found := _SPAN.match(line, at)):
        span = _span(found)
        if spans and span.low == span.high == 0:
            span = Span(*[10 ** len(found["low"])] * 2)
        if spans and span.low <= spans[-1].high:
            break
        if spans and span.low == spans[-1].high + 1:
            span = Span(spans.pop().low, span.high)
        spans.append(span)
        if after := _AFTER_ROLL.match(line, found.end()):
            row = Row(tuple(spans), line[after.end() :].strip())
        if not (listed and (more := _AND.match(line, found.end()))):
            break
        at = more.end()
    return row


def _span(found: re.Match[str]) -> Span:
    low, sign = int(found["low"]), (found["sign"] or "").strip()
    if found["up"] or sign in (">", ">=", "≥"):
        return Span(low + (sign == ">"), OPEN)
    if found["down"] or sign:
        return Span(-OPEN, low - (sign == "<"))
    high = int(found["high"] or low)
    if high == 0 < low:
        # Dice show their highest face as 0, 00 or 000.
        high = 10 ** len(found["high"])
    return Span(low, high)


def die_in(heading: str) -> str | None:
    """The die that a heading names, in one spelling."""
    found = DICE.search(heading)
    if not found:
        return None
    die = found[0].lower().replace(" ", "").replace("%", "100").replace("d00", "d100")
    return die.removeprefix("1") if die.startswith("1d") else die


def terms(dice: str) -> list[Formula]:
    """`d8+d12` is two formulas, to be added."""
    return [Formula.parse(term) for term in re.split(r"\+(?= ?\d*d)", dice.lower())]


def even_die(sides: int) -> str:
    """A die with this many faces. `1d66` has sixty-six, where `d66` is two dice read as digits."""
    return f"1d{sides}" if f"d{sides}" in DIGIT_DICE else f"d{sides}"


def faces_of(dice: str) -> Sequence[int]:
    """All that a table's dice can come to, in order."""
    if dice in DIGIT_DICE:
        digits, sides = DIGIT_DICE[dice]
        return [int("".join(roll)) for roll in product("12345678"[:sides], repeat=digits)]
    lowest, highest = total_of(dice, lambda _: 1), total_of(dice, lambda sides: sides)
    if re.search("[x×*]", dice) or highest - lowest >= limits.TABLE_ENTRIES:
        raise InputError(f"A table cannot be rolled on {dice}.")
    return range(lowest, highest + 1)


def total_of(dice: str, die: Callable[[int], int]) -> int:
    return sum(term.roll(die) for term in terms(dice))
