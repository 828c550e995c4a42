"""Numbers, times and lists as a GM would say them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from hexmarch.errors import InputError
from hexmarch.exact import DAY, HOUR, MINUTE, Exact

T = TypeVar("T")

_GLYPHS = {
    Fraction(1, 8): "⅛",
    Fraction(1, 4): "¼",
    Fraction(1, 3): "⅓",
    Fraction(1, 2): "½",
    Fraction(2, 3): "⅔",
    Fraction(3, 4): "¾",
}


def number(value: Exact | float) -> str:
    """`4`, `2.5` or `31.25`."""
    return f"{float(value):.2f}".rstrip("0").rstrip(".")


def factor(value: Exact) -> str:
    """`½` where there is a glyph for it."""
    return _GLYPHS.get(Fraction(value)) or number(value)


def duration(seconds: Exact | float) -> str:
    """`2 h 40 min`, `7 min 30 s` or `3 days 4 h`: the two largest units that matter."""
    left = round(seconds) if seconds < HOUR else round(seconds / MINUTE) * MINUTE
    days, left = divmod(left, DAY) if left >= 2 * DAY else (0, left)
    hours, left = divmod(left, HOUR)
    minutes, left = divmod(left, MINUTE)
    parts = [(days, "days"), (hours, "h"), (minutes, "min"), (left, "s")]
    return " ".join([f"{size} {unit}" for size, unit in parts if size][:2]) or "0 min"


def hours(seconds: Exact | float) -> str:
    """`77 h 20 min`. Time on the move is never in days, which would be taken for days of travel."""
    if seconds < DAY:
        return duration(seconds)
    whole, minutes = divmod(round(seconds / MINUTE), 60)
    return f"{whole} h {minutes} min" if minutes else f"{whole} h"


def time_of_day(seconds: Exact) -> str:
    """`06:00`, from the seconds since any midnight."""
    hours, minutes = divmod(int(seconds % DAY // MINUTE), 60)
    return f"{hours:02}:{minutes:02}"


def count(size: int, noun: str, plural: str = "") -> str:
    """`1 slot` or `3 slots`."""
    return f"{size:,} {noun if size == 1 else plural or noun + 's'}"


def listed(names: Iterable[str], last: str = "and") -> str:
    """`Mira, Tam and Odo`."""
    *rest, final = list(names) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def listed_some(first: Iterable[str], total: int) -> str:
    """`Mira, Tam and 4 more`: the `first` few names, and a count of the rest."""
    names = list(first)
    return listed([*names, f"{total - len(names):,} more"] if total > len(names) else names)


def choose(typed: str, names: Iterable[str], what: str) -> str:
    """The one of `names` that was typed, in any case, or an error that lists them."""
    known = list(names)
    if typed in known:
        return typed
    for name in known:
        if name.casefold() == typed.strip().casefold():
            return name
    choices = f" Choose {listed(known[:20], 'or')}." if known else ""
    raise InputError(f"There is no {what} called {typed[:80]!r}.{choices}", typed=typed)


def nearest(typed: str, names: Iterable[str]) -> list[str]:
    """The few of `names` that may have been meant."""
    from difflib import get_close_matches

    return get_close_matches(typed[:200].casefold(), list(names), 3)


def pick(typed: str, things: Mapping[str, T], what: str) -> T:
    """The thing whose name was typed, as `choose` reads it."""
    return things[choose(typed, things, what)]


def shortened(text: str, most: int) -> str:
    """In at most so many characters, the last an ellipsis if any were cut."""
    return text if len(text) <= most else f"{text[: most - 1]}…"


def common_start(one: str, other: str) -> int:
    """How many letters two texts begin with alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def printable(text: str) -> str:
    """On one line, without the control characters that a sentence, XML or PDF cannot hold."""
    return " ".join("".join(x if x.isprintable() else " " for x in text).split())


def sentence(text: str) -> str:
    """With a capital first letter, and the rest left alone."""
    return text[:1].upper() + text[1:]


def free_name(name: str, taken: Iterable[str], *, numbered: bool = False) -> str:
    """`Wolf`, or else the first of `Wolf 2`, `Wolf 3`... that is not taken."""
    used = {one.casefold() for one in taken}
    names = (f"{name} {n}" if numbered or n > 1 else name for n in range(1, len(used) + 2))
    return next(one for one in names if one.casefold() not in used)


_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def without_controls(text: str) -> str:
    """So that it cannot steer a terminal that shows it. Tabs and ends of lines stay."""
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")
_LATIN = re.compile("[\u00c0-\u02bc\u2010-\u201f]")
"""Letters such as ø and þ, dashes and quotes. Other scripts are matched as they are written."""


def folded(text: str) -> str:
    """The same in any case, and with or without accents."""
    lower = text.casefold()
    return lower if lower.isascii() else _BEYOND_ASCII.sub(lambda x: _bare(x[0]), lower)


@lru_cache(maxsize=4_096)
def _bare(letter: str) -> str:
    from anyascii import anyascii

    parts = (x for x in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(x))
    return _LATIN.sub(lambda x: anyascii(x[0]), "".join(parts)).lower()
