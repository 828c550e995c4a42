"""Lists that were saved as one value, and so whole at every change, become a row for each item."""

from collections.abc import Iterator
from fractions import Fraction

from hexmarch.store.upgrades.step import Row, Step


def _reminders(old: Row) -> Iterator[Row]:
    coming = old.value["coming"]
    for reminder in coming:
        yield Row("reminders", reminder["number"], reminder)
    next_due = min((reminder["at"] for reminder in coming), key=Fraction, default=None)
    yield Row("agenda", None, {"next_due": next_due, "numbered": old.value["numbered"]})
    yield Row("reminders fallen due", None, old.value["fallen"])


def _caches(old: Row) -> Iterator[Row]:
    return (Row("caches", *numbered) for numbered in enumerate(old.value["left"], 1))


def _left_behind(old: Row) -> Iterator[Row]:
    return (Row("left behind", *numbered) for numbered in enumerate(old.value, 1))


ROW_EACH = [
    Step("a row for each reminder", "reminders", _reminders),
    Step("a row for each cache", "caches", _caches),
    Step("a row for each mount left behind", "left behind", _left_behind),
]
