"""Prep while an order waits for its answer.

The answer plays the waiting order again from the start, so prep is slipped in beneath it: it
outlasts both the answer and a cancel. That is sound only if it makes no difference which of the two
comes first, which `Effect` is there to tell.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from hexmarch.books import Change, bare_name
from hexmarch.play.evenings.marks import GM_EVENINGS, PLAYERS_EVENINGS
from hexmarch.play.evenings.past import PAST
from hexmarch.play.journal import GM_JOURNAL, PLAYERS_JOURNAL
from hexmarch.play.knowledge.visits import VISITING, VISITS

_JOURNALS = (GM_JOURNAL[0].name, PLAYERS_JOURNAL[0].name)
_MARKS = (GM_EVENINGS.name, PLAYERS_EVENINGS.name, PAST.name, VISITING.name, VISITS.name)
"""These point at lines of a journal by number, and prep moves the lines."""


class _Told(msgspec.Struct):
    """What an `Entry` says, without when or where."""

    text: str


class Effect(NamedTuple):
    """All that some orders come to, but for when each line was written, and in what evening."""

    rows: dict[tuple[str, str], str | None]
    told: Counter[tuple[str, str]]


def effect_of(changes: Iterable[Change]) -> Effect:
    first: dict[tuple[str, str], str | None] = {}
    last: dict[tuple[str, str], str | None] = {}
    told: Counter[tuple[str, str]] = Counter()
    for book, key, before, after in changes:
        if bare_name(book)[0] in _JOURNALS and after is not None:
            told[book, msgspec.json.decode(after, type=_Told).text] += 1
        elif bare_name(book)[0] not in _MARKS:
            first.setdefault((book, key), before)
            last[book, key] = after
    return Effect({row: value for row, value in last.items() if value != first[row]}, told)
