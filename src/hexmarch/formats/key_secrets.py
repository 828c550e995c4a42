"""Whether a row of a hex key hides its place. What is in doubt is hidden."""

import re
from enum import Enum, auto
from functools import lru_cache

from hexmarch.formats.tables import flag
from hexmarch.formats.vocabulary import symbol_named, words_in


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_SECRET = _set(
    "hidden hide secret secrets concealed invisible private undiscovered unrevealed spoiler "
    "spoilers gm dm referee gmonly geheim versteckt caché cachée oculto oculta secreto"
)
_OPEN = _set("visible public obvious known open shown revealed landmark players player all")
_YES = _set("yes y true x ja oui sí si sim tak да")
_CHECKS = _set("dc tn check roll perception investigation survival search searching wisdom spot")
# Words that say how, where or when a place is hidden, and so are no name for another place.
_QUALIFYING = _set(
    "is are was be only until unless if when except behind under beneath below inside by from "
    "not no maybe partly partially mostly sometimes well very requires needs found can must"
)
_PLACES = _set("place places site sites location locations feature features lair lairs name")
_FILLER = _PLACES | _set("only s eyes for the and to find info information note notes hex hexes")
_ARTICLES = _set("a an the")
_DC = re.compile(r"(?i)\b(?:dc|tn|difficulty)\W{0,3}\d+|\b\d+\W{0,3}dc\b")
_DIGIT = re.compile(r"\d")
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]{1,200})[)\]}]")
_AFFIXED = re.compile(r"^(\w[\w ]{1,20}):\s*|(?:\s[-–—]|[,;])\s+([^-–—,;]{1,200})$")


class Says(Enum):
    """What a cell under `hidden` or `secret` says."""

    NOTHING = auto()
    HIDDEN = auto()
    PERHAPS_HIDDEN = auto()
    SOMETHING_ELSE = auto()
    """Another place under `hidden`; a secret about the place under `secret`."""


def has_dc(text: str) -> bool:
    return bool(_DIGIT.search(text) and _DC.search(text))


def mentions_secrecy(text: str) -> bool:
    return not _SECRET.isdisjoint(words_in(text))


@lru_cache(maxsize=4096)
def could_hide(text: str) -> bool:
    return mentions_secrecy(text) or has_dc(text)


@lru_cache(maxsize=1024)
def opens_secret_part(text: str) -> bool:
    """`Secret places`, `[!secret] The cult`, or the start of a comment of several lines."""
    if text.count("%%") % 2 or text.count("<!--") > text.count("-->") or "<details" in text:
        return True
    return mentions_secrecy(text[:80]) if text.startswith("[!") else means_hidden(text)


def meaning_of_heading(title: str) -> str | None:
    """For a column that is called nothing usual: `Search DC`, `Hidden from players`."""
    said = set(words_in(title))
    if "dc" in said and said <= _CHECKS | _SECRET | _FILLER | {"discovery", "discover"}:
        return "dc"
    if said & _SECRET - {"gm", "dm", "referee"} or means_hidden(title):
        return "hidden" if said & _PLACES or said & {"hidden", "hide", "concealed"} else "secret"
    about_players = {"to", "by", "for", "from", "is", "on", "map", "party", "pc", "pcs", "show"}
    return "visible" if said & _OPEN and said <= _OPEN | about_players else None


@lru_cache(maxsize=1024)
def means_hidden(text: str) -> bool:
    """Whether it says that and no more: `GM only`, `Hidden (DC 15)`, `Secret places`."""
    said = set(words_in(text)) if len(text) < 80 else set()
    return not _SECRET.isdisjoint(said) and said <= _SECRET | _FILLER | _CHECKS | _YES


def means_open(cell: str) -> bool:
    """`yes`, `public` or `visible to all`."""
    said = set(words_in(cell))
    return bool(flag(cell)) or (bool(said & (_OPEN | _YES)) and said <= _OPEN | _YES | _FILLER)


def begins_with_yes(cell: str) -> bool:
    return bool(re.match(rf"(?i)(?:{'|'.join(_YES)})\s*(?:$|[(,:;–—]|- )", cell))


@lru_cache(maxsize=1024)
def says(cell: str, *, holds_places: bool) -> Says:
    if (plainly := flag(cell)) is not None:
        return Says.HIDDEN if plainly else Says.NOTHING
    said = words_in(_DC.sub("", cell))
    if said and set(said) <= _OPEN:
        return Says.NOTHING
    only_a_check = set(said) <= _CHECKS | _FILLER and any(map(str.isdigit, cell))
    if means_hidden(cell) or begins_with_yes(cell) or only_a_check:
        return Says.HIDDEN
    if not said or said[0] in _SECRET | _QUALIFYING | _CHECKS | _YES:
        return Says.PERHAPS_HIDDEN
    is_prose = not holds_places and len(said) > 2 and not could_hide(cell)
    return (
        Says.SOMETHING_ELSE
        if is_prose or _names_a_place(without_marks(cell))
        else Says.PERHAPS_HIDDEN
    )


def _names_a_place(text: str) -> bool:
    said = words_in(text)
    if not said or not (_SECRET | _QUALIFYING | _CHECKS).isdisjoint(said):
        return False
    capitals = sum(word[0].isupper() for word in text.split())
    return bool(symbol_named(text)) or (len(said) > 1 and (said[0] in _ARTICLES or capitals > 1))


def without_marks(name: str) -> str:
    """`Lich Tomb` for `Lich Tomb (hidden)`, `Secret: Lich Tomb` or `Lich Tomb, DC 18`."""

    def unless_a_mark(found: re.Match[str]) -> str:
        inside = found[found.lastindex or 0]
        return "" if could_hide(inside) else found[0]

    bare = _AFFIXED.sub(unless_a_mark, _BRACKETED.sub(unless_a_mark, name))
    return name if bare == name else " ".join(bare.split()) or name


def is_marked(name: str) -> bool:
    return without_marks(name) != name or has_dc(name)


def reads_as_a_name(cell: str) -> bool:
    """Whether this, alone under `hidden`, is a place of exactly that name."""
    is_place = says(cell, holds_places=True) in (Says.PERHAPS_HIDDEN, Says.SOMETHING_ELSE)
    return is_place and without_marks(cell) == cell
