"""The links and rolls in a text, and where each stands in it.

This is the one judge of what is a link. It does not parse Markdown, so that a whole key can be
indexed as it is imported.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from hexmarch.grid import Grid, Hex
from hexmarch.grid.numbering import parse_number
from hexmarch.markdown import Wikilink
from hexmarch.rules.wandering.rolls import DICE
from hexmarch.word_index import name_key
from hexmarch.words import shortened


class Link(NamedTuple):
    start: int
    end: int
    target: str
    """A hex's number, or a name."""
    alias: str = ""
    """The words after the bar in `[[target|words]]`."""
    bare: bool = False
    """It is a number in the running text, with no brackets."""

    @property
    def words(self) -> str:
        return self.alias or self.target

    @property
    def number(self) -> str | None:
        """The hex number that it names, as in `0109`, `Hex 1.9`, `0109 Ashford` or `0109/c`."""
        return _number_in(self.target)

    @property
    def key(self) -> str:
        """The same for every way of writing its target."""
        return _key_of(self.target)

    def hex(self, grid: Grid) -> Hex | None:
        """The hex of that number, whether or not the map holds it."""
        # With a comma, `find` might take the two halves for two hexes, and refuse them.
        return grid.find(self.number.replace(",", ".")) if self.number else None


class Roll(NamedTuple):
    """Dice, or `[name]`, which is a roll if there is such a table. It ends after what is `kept`."""

    start: int
    end: int
    written: str
    dice: str = ""
    table: str = ""
    kept: str = ""

    @property
    def called(self) -> str:
        return self.dice or f"[{self.table}]"


class Address(NamedTuple):
    """`[words](url)`, or an address by itself."""

    start: int
    end: int
    url: str
    words: str | None = None


Mark = Link | Roll | Address

_SUB_HEX = r"(?:/[a-p]{1,4}\b)?"
_PRINTED = rf"(?:\d{{4}}|\d\d\.\d\d|\d{{3,4}}\.\d{{3,4}}){_SUB_HEX}"
_NUMBERED = re.compile(
    rf"(?:hex[ _-]*)?(?:(?P<whole>(?:-?\d{{1,4}}[.,] ?-?\d{{1,4}}|-?\d\d?-?\d\d|\d{{5,6}})"
    rf"{_SUB_HEX})$|(?P<led>{_PRINTED})(?=[ _:–—-]))",
    re.IGNORECASE | re.ASCII,
)
_KEPT_LENGTH = 2_000
_SIGN = re.compile(r"[`~\\\[:%0-9](?<!:(?!//))")
"""Every mark has one within its first few characters, and skipping to it is ten times as quick."""
_LEAD = len("<obsidian")
"""The most that comes before an address's colon. Other marks have one letter at most, as `d6`."""
_MARK = re.compile(
    r"(?P<fence>```|~~~)(?<![^\n ]...)[^`\n]*\n(?s:.*?)(?:(?P=fence)|\Z)"
    r"|`dice: ?(?P<roller>[^`\n]{1,40})`"
    r"|`[^`\n]{1,400}`|\\[\[`]"
    r"|!?\[\[(?P<inside>[^\[\]\n]{1,400})\]\]"
    r"|!?\[(?P<words>[^\[\]]{0,400})\]"
    r"\( ?<?(?P<url>(?:[^\s()<>]|\([^\s()]*\)){0,2000})>?(?: \"[^\"\n]{0,400}\")? ?\)"
    r"|\[(?P<table>[^\[\]\n]{1,200})\]"
    r"|<?(?P<address>\b(?i:https?|obsidian)://(?:[^\s()<>\[\]]|\([^\s()]*\)){1,2000}"
    r"(?<![.,;:!?*_~'\"|]))>?"
    rf"|(?P<dice>(?i:{DICE.pattern}))"
    rf"|(?<![^\W_])(?<!\d[.,:])(?<!\+)(?<!\b\d\d[/-])(?<!\b\d/)(?P<bare>(?a:{_PRINTED}))(?![^\W_]|[%°]|[.,:]\d|[/-]\d\d?\b|/\d{3}\b)"
    rf"|{_SIGN.pattern}"
)
_TABLE_NAME = re.compile(r"(?!.*(?:\d\d[\d.]\d|://))\w.+")
"""A number or an address in brackets is an aside, and may be a link."""
_FIGURES = re.compile("[0-9][0-9][0-9.][0-9]")
"""Every printed number has these."""
_KEPT_AFTER = re.compile(rf" \(= (?P<kept>(?:[^()\n]|\([^()\n]*\)){{1,{_KEPT_LENGTH}}})\)")

_SAYS_HEX = re.compile(r"(?:\b(?:hex|hexes|see|cf\.?)[ :]*|#)[*_]*$", re.IGNORECASE)
_NO_AMOUNT = re.compile(r"^0|/|^\d{3}\.0\d\d")
_SAYS_AMOUNT = re.compile(
    r"(?:\b(?:year|anno|ad|since|worth|costs?|price|value|reward|bounty|pays?|population|pop\.?"
    r"|xp|hp|gp|dc|ac|cr|pp?\.|page|o'clock|aged?|weighs?|about|some|over|x)|[$£€×])[ :*_]*$",
    re.IGNORECASE,
)
_NEXT_WORD = re.compile(r"[*_]*(?:[-–]\d+)?[ \u00a0-]?[*_]*([^\W\d_]+|['’\"](?= ?[a-z]))")
_UNITS = frozenset(
    "gp sp cp pp ep xp hp gold silver copper platinum coins ft feet foot m km mi miles yards "  # noqa: SIM905
    "metres meters lb lbs kg hours hrs h am pm years days ad bc ce bce".split()
)
_LINKING_WORDS = frozenset(
    "a and or nor but to in on at by for from with via as if is was are were has have had where "  # noqa: SIM905
    "which who when while then too also the they it he she there here will would can may lies "
    "holds knows wants needs once now before after until because so s".split()
)


def _number_in(target: str) -> str | None:
    found = _NUMBERED.match(target)
    return found["whole"] or found["led"] if found else None


@lru_cache(maxsize=4_096)
def _key_of(target: str) -> str:
    number = _number_in(target)
    return number_key(number) if number else name_key(target)


def _is_a_hex(text: str, start: int, end: int) -> bool:
    """Whether a number names a hex, as in `the ogre of 1015`, or counts, as in `1200 orcs`."""
    before = text[max(start - 14, 0) : start]
    if _SAYS_HEX.search(before):
        return True
    following = _NEXT_WORD.match(text, end)
    word = following[1] if following else ""
    if word.lower() in _UNITS or _SAYS_AMOUNT.search(before):
        return False
    return text[start] == "0" or not word.islower() or word in _LINKING_WORDS


def is_only_a_hex(text: str, link: Link) -> bool:
    """Whether a plain number, such as `0109` or `hex 1015`, could not be a year or an amount."""
    before = text[max(link.start - 14, 0) : link.start]
    return bool(_SAYS_HEX.search(before) or _NO_AMOUNT.search(link.target))


def marks_in(text: str) -> Iterator[Mark]:
    """In order. Code holds none."""
    at = 0
    while sign := _SIGN.search(text, at):
        lead = _LEAD if sign[0] == ":" else 1
        found = _MARK.search(text, max(at, sign.start() - lead))
        assert found
        start, at = found.span()
        if mark := _mark(found):
            if isinstance(mark, Roll) and (kept := _KEPT_AFTER.match(text, at)):
                mark, at = mark._replace(end=kept.end(), kept=kept["kept"]), kept.end()
            yield mark
        elif found["table"]:
            at = start + 1


def _mark(found: re.Match[str]) -> Mark | None:
    text, (start, end) = found.string, found.span()
    if found.lastindex is None:
        return None
    if found["inside"]:
        return _wikilink(start, end, found["inside"])
    if found["bare"]:
        is_a_hex = _is_a_hex(text, start, end)
        return Link(start, end, found["bare"], bare=True) if is_a_hex else None
    if found["address"] or found["url"] is not None:
        return Address(start, end, found["address"] or found["url"], found["words"])
    called = (found["dice"] or found["roller"] or found["table"] or "").strip()
    if DICE.fullmatch(called):
        return Roll(start, end, found[0], dice=called)
    is_table = found["table"] and _TABLE_NAME.fullmatch(called)
    return Roll(start, end, found[0], table=called) if is_table else None


def _wikilink(start: int, end: int, inside: str) -> Link | Roll:
    target, _, alias = (part.strip() for part in inside.replace("\\|", "|").partition("|"))
    if DICE.fullmatch(target) and not alias:
        return Roll(start, end, f"[[{inside}]]", dice=target)
    if not _NUMBERED.match(number := target.partition("#")[0]):
        note = Wikilink.parse(target)
        return Link(start, end, note.note or note.part, alias)
    return Link(start, end, number, alias)


def links_in(text: str) -> list[Link]:
    """`[[0109]]`, `[[A Place]]`, `[[target|words]]`, and plain numbers that read as hexes'."""
    if "[[" not in text and not _FIGURES.search(text):
        return []
    return [mark for mark in marks_in(text) if isinstance(mark, Link)]


def link_keys(text: str) -> list[str]:
    return [link.key for link in links_in(text)]


def number_key(number: str) -> str:
    whole, _, letters = number.lower().partition("/")
    return f"#{parse_number(whole)}{letters}"


def rewritten(text: str, write: Callable[[Mark], str | None]) -> str:
    """With what `write` gives in place of each mark. `None` leaves one as it is."""
    pieces, at = [], 0
    for mark in marks_in(text):
        if (new := write(mark)) is not None:
            pieces += [text[at : mark.start], new]
            at = mark.end
    return "".join([*pieces, text[at:]])


def with_result(roll: Roll, result: str) -> str:
    """What to write in place of a roll, to keep its result."""
    line = shortened(" ".join(result.replace("|", "/").split()).rstrip("."), _KEPT_LENGTH) or "–"
    if not _KEPT_AFTER.fullmatch(f" (= {line})"):
        line = line.replace("(", "").replace(")", "") or "–"
    return f"{roll.written} (= {line})"


def renumbered(text: str, new_number: Callable[[Link], str | None]) -> str:
    """With each link by number written as before, but for the number."""

    def write(mark: Mark) -> str | None:
        if not isinstance(mark, Link) or not mark.number or not (new := new_number(mark)):
            return None
        return text[mark.start : mark.end].replace(
            mark.number, new, 1 + (mark.alias == mark.number)
        )

    return rewritten(text, write)
