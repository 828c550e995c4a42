"""One table, with an entry for every roll; and how the rows that a reader found become one."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, groupby
from typing import NamedTuple

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.rules.wandering.rolls import (
    DICE,
    DIGIT_DICE,
    OPEN,
    Row,
    Span,
    die_in,
    even_die,
    faces_of,
    total_of,
)
from hexmarch.words import count, listed_some, printable, shortened

ROLL_AGAIN = "Roll again"
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_MODIFIED = re.compile(rf"{DICE.pattern} ?[-+±−] ?[^\s\d]|\bmod(?:s|ifie[rd]s?)?\b", re.IGNORECASE)


class Entry(NamedTuple):
    low: int
    high: int
    text: str

    @property
    def rolls(self) -> str:
        return str(Span(self.low, self.high))


class Table(NamedTuple):
    die: str
    entries: tuple[Entry, ...]

    def roll(self, die: Callable[[int], int]) -> Entry:
        if self.die in DIGIT_DICE:
            digits, sides = DIGIT_DICE[self.die]
            total = int("".join(str(die(sides)) for _ in range(digits)))
        else:
            total = total_of(self.die, die) if self.die != "d1" else 1
        return next(entry for entry in self.entries if entry.low <= total <= entry.high)

    @property
    def text(self) -> str:
        """As a GM would type it."""
        return "\n".join([self.die, *(f"{entry.rolls}: {entry.text}" for entry in self.entries)])


@dataclass
class Listing:
    """A table as it was written, not yet checked. Either all its rows have rolls, or none has."""

    rows: list[Row] = field(default_factory=list)
    title: str = ""
    heading: str = ""
    """What stands over the rolls, which may name the die."""
    preamble: str = ""
    """Prose from above. A die that it names is believed only if it fits."""
    remarks: list[str] = field(default_factory=list)
    """Whatever was left out or changed, in sentences for the GM."""

    def leave_out(self, text: str, why: str) -> None:
        self.remarks.append(f"Left out {excerpt(text)}: {why}.")

    def weigh(self, weighed: Sequence[tuple[Fraction, str]]) -> None:
        """Take rows whose chances are given as weights, and find the die for them."""
        scale = math.lcm(*(weight.denominator for weight, _ in weighed))
        shares = [int(weight * scale) for weight, _ in weighed]
        if sum(shares) > limits.DIE_SIDES:
            common = math.gcd(*shares)
            shares = [share // common for share in shares]
        if (whole := sum(shares)) > limits.DIE_SIDES:
            spare = max(limits.DIE_SIDES - len(shares), 0)
            shares = [1 + share * spare // whole for share in shares]
            self.remarks.append("The weights are rounded, to fit a die.")
        self.heading = f"d{sum(shares)}"
        self.rows = [
            Row((Span(high - share + 1, high),), text)
            for high, share, (_, text) in zip(accumulate(shares), shares, weighed, strict=True)
        ]

    def table(self) -> Table:
        """The table, or an error that names each gap and overlap."""
        if not self.rows:
            raise InputError("There are no entries in it.")
        if len(self.rows) > limits.TABLE_ENTRIES:
            raise InputError(f"A table can have {limits.TABLE_ENTRIES:,} entries.")
        die = die_in(self.heading)
        if die is None and (mentioned := die_in(self.preamble)):
            try:
                return self._on(mentioned)
            except InputError:
                self.remarks.append(f"The {mentioned} that is named above it does not fit.")
        return self._on(die)

    def _on(self, die: str | None) -> Table:
        if not self.rows[0].spans:
            return _evenly(die, [row.text for row in self.rows])
        entries = _entries(self.rows)
        die = _as_numbered(die or _die_for(entries), entries)
        faces = faces_of(die)
        beyond = {e for e in entries if e.high < faces[0] or e.low > faces[-1]}
        if beyond and _MODIFIED.search(self.heading):
            table = _checked(die, [entry for entry in entries if entry not in beyond])
            for entry in sorted(beyond):
                self.leave_out(entry.text, f"{die} needs a modifier to come to {entry.rolls}")
            return table
        return _checked(die, entries)


def excerpt(text: str) -> str:
    """Enough of a row or a paragraph for the GM to find it by."""
    return f"“{shortened(printable(text[:300]), 60)}”"


def _evenly(die: str | None, texts: Sequence[str]) -> Table:
    if die is None or die == f"d{len(texts)}":
        die = even_die(len(texts))
    faces = faces_of(die)
    if len(faces) != len(texts):
        have = count(len(texts), "entry", "entries")
        raise InputError(f"{die} needs {len(faces):,} entries, and the list has {have}.")
    return _checked(die, [Entry(face, face, text) for face, text in zip(faces, texts, strict=True)])


def _entries(rows: Iterable[Row]) -> list[Entry]:
    entries: list[Entry] = []
    for spans, text in rows:
        for low, high in spans:
            if entries and low == high == 0 and (last := entries[-1].high) in (9, 99, 999):
                low = high = last + 1
            if high < low:
                raise InputError(f"The roll {low}-{high} runs backwards.")
            entries.append(Entry(low, high, text))
    return entries


def _die_for(entries: Sequence[Entry]) -> str:
    """The die that a table without a heading must mean."""
    ends = [end for entry in entries for end in entry[:2] if abs(end) != OPEN]
    low, high = min(ends), max(ends)
    for die in DIGIT_DICE:
        faces = faces_of(die)
        if low == faces[0] and set(ends) <= set(faces) and high > faces[-1] - 10:
            return die
    if low == 0:
        return f"d{high + 1}-1"
    if low in (2, 3, 4) and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    return f"d{high}"


def _as_numbered(die: str, entries: Sequence[Entry]) -> str:
    """A d100 may be numbered from 0, and a d66 from 1."""
    lowest = min(entry.low for entry in entries)
    if die in ("d10", "d100") and lowest == 0:
        return f"{die}-1"
    covered = sum(entry.high - entry.low + 1 for entry in entries)
    return even_die(covered) if lowest == 1 and die == f"d{covered}" else die


def _checked(die: str, entries: Sequence[Entry]) -> Table:
    faces = faces_of(die)
    steps = [0] * (len(faces) + 1)
    within, beyond = [], []
    for entry in entries:
        first, end = bisect_left(faces, entry.low), bisect_right(faces, entry.high)
        steps[first] += 1
        steps[end] -= 1
        if first == end:
            beyond.append(entry.rolls)
        within.append(Entry(max(entry.low, faces[0]), min(entry.high, faces[-1]), entry.text))
    takers = dict(zip(faces, accumulate(steps), strict=False))
    found = {
        "a gap at": _runs(faces, lambda face: takers[face] == 0),
        "an overlap at": _runs(faces, lambda face: takers[face] > 1),
        "no way to roll": beyond,
        "nothing written at": [entry.rolls for entry in entries if not entry.text],
    }
    if faults := [f"{fault} {_some(rolls)}" for fault, rolls in found.items() if rolls]:
        raise InputError(f"On {die} there is {'; and '.join(faults)}.")
    return Table(die, tuple(sorted(within)))


def _runs(faces: Sequence[int], faulty: Callable[[int], bool]) -> list[str]:
    runs = (list(run) for is_faulty, run in groupby(faces, faulty) if is_faulty)
    return [str(Span(run[0], run[-1])) for run in runs]


def _some(rolls: Sequence[str]) -> str:
    return listed_some(rolls if len(rolls) <= 8 else rolls[:7], len(rolls))
