"""Rules that were saved without activities get the house ones."""

from collections.abc import Iterable

from hexmarch.store.upgrades.step import Row, Step

_MINUTES = {
    "foraging": 60,
    "hiding the trail": 10,
    "making camp": 60,
    "repairs": 60,
    "searching": 10,
    "tracking": 10,
}


def _with_activities(row: Row) -> Iterable[Row]:
    if "activities" not in row.value:
        house = [*row.value.get("house", ()), "activities"]
        row.value.update(activities=_MINUTES, house=house)
    return [row]


ACTIVITIES = [
    Step(f"activities in {book}", book, _with_activities) for book in ("rules", "rules as loaded")
]
