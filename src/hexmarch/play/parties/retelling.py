"""What a party that joins another tells its players, of what befell it while they were apart."""

import re

from hexmarch.play.game import Game
from hexmarch.play.journal import RETOLD, WRITTEN, Entry
from hexmarch.play.turn import Turn

_MOST_LINES = 200
_DATED = re.compile(r"day \d+, \d\d:\d\d: .*", re.DOTALL)


def _dated(entry: Entry) -> str:
    """The same for a line and for any retelling of it, so that nothing is heard twice."""
    retold = _DATED.search(entry.text) if entry.kind == RETOLD else None
    return retold[0] if retold else f"day {entry.day}, {entry.time}: {entry.text}"


def hear_story_of(turn: Turn, other: Game) -> None:
    """From their players' journal alone (P8). Each line is of here and now, so it lays no trail.

    The GM's own lines stay with those whom she wrote them for, where she can still take them back.
    """
    heard = set(map(_dated, turn.game.players_journal.whole()))
    news = other.players_journal.page(
        limit=_MOST_LINES,
        prep=False,
        only=lambda _, entry: entry.kind != WRITTEN and _dated(entry) not in heard,
    )
    for _, entry in news:
        turn.tell_players(RETOLD, f"{other.party_name}, {_dated(entry)}")
