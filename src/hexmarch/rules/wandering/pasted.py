"""Read a random table as a GM finds it: in a book, a blog, a Markdown note or a sheet."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.rules.dice import Formula
from hexmarch.words import count, listed

_FAR = 10**6
"""Stands for the open end of `12+` or `2 or less`."""
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_DIGIT_DICE = {"d44": (2, 4), "d66": (2, 6), "d88": (2, 8), "d666": (3, 6)}
_ONE_DIE = r"\d{0,3}d(?:\d{1,4}|%)"
DICE = re.compile(
    rf"(?<!\w){_ONE_DIE}(?: ?\+ ?{_ONE_DIE}){{0,5}}(?:(?: ?\+ ?|[-−])\d{{1,6}})?"
    r"(?: ?[x×*] ?\d{1,6})?(?!\w)",
    re.IGNORECASE,
)
_ROLL = re.compile(
    r"[(\[*]*(?P<low>\d{1,4})"
    r"(?: ?(?:[-\u2010-\u2014−]|\.\.|to) ?(?P<high>\d{1,4})"
    r"|(?P<up>\+| or (?:more|higher))|(?P<down> or (?:less|lower)))?"
    r"%?[)\]*]*(?:[.:)=,;](?!\d)|[,;](?=\d+d\d)|(?= )|$)[ *]*(?:[-–—:] )?",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[-*+] |[•·▪‣◦–—] ?)")
_RULE = re.compile(r"[-–—=_|:+* ]*")
_HEADING_WORDS = re.compile(
    r"\b(?:roll|die|dice|results?|encounters?|entry|events?|notes|table|random|on|a|the)\b|\W",
    re.IGNORECASE,
)


def terms(dice: str) -> list[Formula]:
    """`d8+d12` is two formulas, to be added."""
    return [Formula.parse(term) for term in re.split(r"\+(?= ?\d*d)", dice.lower())]


class Entry(NamedTuple):
    low: int
    high: int
    text: str

    @property
    def rolls(self) -> str:
        return _spelt(self.low, self.high)


class Table(NamedTuple):
    die: str
    entries: tuple[Entry, ...]

    def roll(self, die: Callable[[int], int]) -> Entry:
        if self.die in _DIGIT_DICE:
            digits, sides = _DIGIT_DICE[self.die]
            total = int("".join(str(die(sides)) for _ in range(digits)))
        else:
            total = sum(term.roll(die) for term in terms(self.die)) if self.die != "d1" else 1
        return next(entry for entry in self.entries if entry.low <= total <= entry.high)


def is_roll(cell: str) -> bool:
    """Whether this is all of `4`, `1-3`, `12+` or the like."""
    return bool(_ROLL.fullmatch(cell))


@lru_cache(maxsize=limits.TABLES)
def read_table(text: str) -> Table:
    """A table that has one entry for every roll, or an error that names each gap and overlap."""
    if len(text) > limits.TEXT_LENGTH:
        raise InputError(f"A table can be {limits.TEXT_LENGTH:,} characters long.")
    lines = [line for line in map(_tidy, text.lstrip("\ufeff").splitlines()) if line]
    bare = [line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in lines]
    rolls = [_ROLL.match(line) for line in bare]
    first = next((place for place, roll in enumerate(rolls) if roll), len(lines))
    die = next(filter(None, map(_die_in, reversed(bare[:first]))), None)
    if not _is_numbered(rolls[first:], bare[:first]):
        return _plain(bare)
    entries = _entries(bare[first:], rolls[first:])
    if len(entries) > 1 and all(line.startswith("1. ") for line in bare[first:]):
        return _plain([*filter(None, [die]), *(entry.text for entry in entries)])
    if die is None and bare[first] != lines[first] and entries[0].low == entries[0].high > 1:
        return _plain(bare)
    return _checked(die or _die_for(entries), entries)


def _tidy(line: str) -> str:
    """One line, without table rules and cell borders. Comments and headings keep only their die."""
    line = " ".join(line.replace("\t", "|").split())
    if _RULE.fullmatch(line) or line.startswith("```"):
        return ""
    if line.startswith("#") and not line.startswith("# |"):
        return _die_in(line) or ""
    # The bar in an Obsidian [[link|alias]] is no border.
    line = re.sub(r"(\[\[[^\[\]|\\]*)\\?\|[^\[\]]*", r"\1", line)
    first, *rest = [cell.strip() for cell in line.split("|") if cell.strip()] or [""]
    if is_roll(first):
        return f"{first.rstrip('.:')}: {', '.join(rest)}".strip()
    return ", ".join([first, *rest])


def _die_in(heading: str) -> str | None:
    found = DICE.search(heading)
    if not found:
        return None
    die = found[0].lower().replace(" ", "").replace("%", "100").replace("d00", "d100")
    return die[1:] if die.startswith("1d") else die


def _is_numbered(rolls: Sequence[re.Match[str] | None], above: Sequence[str]) -> bool:
    """`3 bandits` in a plain list is a number of bandits; a run from 1, or of spans, is rolls."""
    spans = [_span(roll) for roll in rolls if roll]
    if not spans:
        return False
    low, high = spans[0]
    headed = any(map(_is_heading, above))
    if len(spans) == len(rolls):
        whole = len(spans) > 1 and (not above or low <= 1 or high > low)
        return whole or headed or low == 1 < high or len(spans) > 3
    follows = len(spans) > 1 and spans[1][0] == high + 1
    return (headed or low <= 1 or high > low) and (follows or len(spans) * 3 > len(rolls) * 2)


def _span(roll: re.Match[str]) -> tuple[int, int]:
    low = int(roll["low"])
    if roll["up"] or roll["down"]:
        return (low, _FAR) if roll["up"] else (-_FAR, low)
    high = int(roll["high"] or low)
    if high == 0 < low:
        # Dice show their highest face as 0, 00 or 000.
        high = 10 ** len(roll["high"])
    return low, high


def _entries(lines: Sequence[str], rolls: Sequence[re.Match[str] | None]) -> list[Entry]:
    entries: list[Entry] = []
    for line, roll in zip(lines, rolls, strict=True):
        if roll is None:
            # A line that a page broke in two.
            entries[-1] = entries[-1]._replace(text=f"{entries[-1].text} {line}".strip())
            continue
        low, high = _span(roll)
        if entries and (low, high) == (0, 0):
            low = high = 10 ** len(roll["low"])
        if high < low:
            raise InputError(f"The roll {low}-{high} runs backwards.")
        entries.append(Entry(low, high, line[roll.end() :].strip()))
    return entries


def _plain(lines: list[str]) -> Table:
    die = None
    if lines and lines[0].endswith(":") and not DICE.search(lines[0]):
        lines = lines[1:]
    if lines and _is_heading(lines[0]):
        die, lines = _die_in(lines[0]), lines[1:]
    faces = _faces(die) if die else range(1, len(lines) + 1)
    if lines and len(faces) != len(lines):
        have = count(len(lines), "entry", "entries")
        raise InputError(f"{die} needs {len(faces):,} entries, and the list has {have}.")
    entries = [Entry(face, face, line) for face, line in zip(faces, lines, strict=False)]
    return _checked(die or f"d{len(lines)}", entries)


def _is_heading(line: str) -> bool:
    """`d6 encounters` and `Forest (d6)` head a list; `d6 wolves` is its first entry."""
    rest, dice = DICE.subn("", line)
    titled = rest.endswith(":") or re.search(r"\b(?:encounters|table)\b", rest, re.IGNORECASE)
    return dice <= 1 and bool((titled and dice) or not _HEADING_WORDS.sub("", rest))


def _die_for(entries: Sequence[Entry]) -> str:
    """The die that a table without a heading must mean."""
    ends = [end for entry in entries for end in entry[:2] if abs(end) != _FAR]
    low, high = min(ends), max(ends)
    for die in _DIGIT_DICE:
        faces = _faces(die)
        if low == faces[0] and set(ends) <= set(faces) and high > faces[-1] - 10:
            return die
    if low == 0:
        return f"d{high + 1}-1"
    if low in (2, 3, 4) and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    return f"d{high}"


def _faces(die: str) -> Sequence[int]:
    if die in _DIGIT_DICE:
        digits, sides = _DIGIT_DICE[die]
        return [int("".join(roll)) for roll in product("12345678"[:sides], repeat=digits)]
    lowest = sum(term.roll(lambda _: 1) for term in terms(die))
    highest = sum(term.roll(lambda sides: sides) for term in terms(die))
    if re.search("[x×*]", die) or highest - lowest >= limits.TABLE_ENTRIES:
        raise InputError(f"A table cannot be rolled on {die}.")
    return range(lowest, highest + 1)


def _checked(die: str, entries: Sequence[Entry]) -> Table:
    if not entries:
        raise InputError("There are no entries in it.")
    if len(entries) > limits.TABLE_ENTRIES:
        raise InputError(f"A table can have {limits.TABLE_ENTRIES:,} entries.")
    if die in ("d10", "d100") and min(entry.low for entry in entries) == 0:
        die += "-1"
    faces = _faces(die)
    takers = {face: sum(low <= face <= high for low, high, _ in entries) for face in faces}
    faults = []
    if gaps := _runs(faces, lambda face: takers[face] == 0):
        faults.append(f"a gap at {gaps}")
    if overlaps := _runs(faces, lambda face: takers[face] > 1):
        faults.append(f"an overlap at {overlaps}")
    if beyond := [e for e in entries if e.high < faces[0] or e.low > faces[-1]]:
        faults.append(f"no way to roll {_some(entry.rolls for entry in beyond)}")
    if blank := [entry for entry in entries if not entry.text]:
        faults.append(f"nothing written at {_some(entry.rolls for entry in blank)}")
    if faults:
        raise InputError(f"On {die} there is {'; and '.join(faults)}.")
    within = (Entry(max(low, faces[0]), min(high, faces[-1]), text) for low, high, text in entries)
    return Table(die, tuple(sorted(within)))


def _runs(faces: Sequence[int], faulty: Callable[[int], bool]) -> str:
    runs = (list(run) for is_faulty, run in groupby(faces, faulty) if is_faulty)
    return _some(_spelt(run[0], run[-1]) for run in runs)


def _spelt(low: int, high: int) -> str:
    if _FAR in (-low, high):
        return f"{low} or more" if high == _FAR else f"{high} or less"
    return str(low) if low == high else f"{low}-{high}"


def _some(rolls: Iterable[str]) -> str:
    found = list(rolls)
    return listed(found if len(found) <= 8 else [*found[:7], f"{len(found) - 7} more"])
