"""The lines of play that were undone, and can be restored."""

import msgspec

from hexmarch.play.game import WAITING
from hexmarch.play.rolls import Waiting
from hexmarch.store.history import History, PastOrder


def undone_play(history: History) -> list[PastOrder]:
    """The end of each line of play but the present, newest first. A cancelled order is no play."""
    present = history.latest
    here = {present.id, present.parent} if _waits(history, present) else {present.id}
    ends = set()
    for end in history.branch_ends():
        if end.parent is None or not _waits(history, end):
            ends.add(end)
        elif all(_waits(history, order) for order in history.following(end.parent)):
            ends.add(history.order(end.parent))
    return sorted((end for end in ends if end.id not in here), reverse=True)


def _waits(history: History, order: PastOrder) -> bool:
    if order.parent is None:
        return False  # And the making of a vast map is slow to read.
    rows = (after for book, _, _, after in history.changes(order.id) if book == WAITING.name)
    return any(row and msgspec.json.decode(row, type=Waiting).question for row in rows)
