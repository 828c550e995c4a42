"""What Wardens leave for one another (T13)."""

import msgspec

from hexmarch.books import LedgerBook
from hexmarch.grid import Hex
from hexmarch.limits import Text
from hexmarch.play.knowledge.chart import KnownPlace


class WardenMark(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`message` and `cache` are for a Warden to read; `notes` are the GM's alone."""

    message: Text = ""
    reveals: tuple[Hex, ...] = ()
    cache: Text = ""
    notes: Text = ""
    own: bool = False
    """The party's Warden left it, so it tells the party nothing new."""


WARDEN_MARKS = LedgerBook(
    "warden marks", Hex, tuple[WardenMark, ...], scope="world", holds="Wardens' messages and caches"
)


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
