"""What Wardens leave for one another (T13)."""

import msgspec

from hexmarch.books import LedgerBook
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.limits import Text
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import KnownPlace
from hexmarch.play.knowledge.lineage import was_ours


class WardenMark(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`message` and `cache` are for a Warden to read; `notes` are the GM's alone."""

    message: Text = ""
    reveals: tuple[Hex, ...] = ()
    cache: Text = ""
    notes: Text = ""
    own: bool = False
    """A party's Warden left it, so it tells that party nothing new."""
    party: int = 0
    """The number of that party."""
    since: Exact = 0
    """When it was left. The GM's have always been there."""


WARDEN_MARKS = LedgerBook(
    "warden marks", Hex, tuple[WardenMark, ...], scope="world", holds="Wardens' messages and caches"
)


def all_marks(game: Game, hex: Hex) -> tuple[WardenMark, ...]:
    """Even those that have not yet been left, by this party's time."""
    return WARDEN_MARKS.of(game).get(hex) or ()


def marks_there(game: Game, hex: Hex) -> dict[int, WardenMark]:
    """Those that have been left by this party's time (P7), by their places among all in the hex."""
    marks = enumerate(all_marks(game, hex))
    return {index: mark for index, mark in marks if mark.since <= game.clock.now}


def is_own(game: Game, mark: WardenMark) -> bool:
    return mark.own and was_ours(game, mark.party, mark.since)


def as_found(marks: tuple[WardenMark, ...], *, read: bool) -> tuple[KnownPlace, ...]:
    """How a hex's marks appear on the players' map."""
    if not marks:
        return ()
    if not read:
        return (KnownPlace("Warden's mark", "mark", "exploring", "Only a Warden can read it."),)
    message = "\n\n".join(mark.message for mark in marks if mark.message)
    cache = "\n\n".join(mark.cache for mark in marks if mark.cache)
    found = KnownPlace("Warden's mark", "mark", "exploring", message)
    return (found, KnownPlace("Warden's cache", "cache", "exploring", cache)) if cache else (found,)
