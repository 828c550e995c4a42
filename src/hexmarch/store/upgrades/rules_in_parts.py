"""The rule set, which was one row, becomes a row for each section, terrain, mount and table."""

from collections.abc import Iterator

from hexmarch.store.upgrades.step import Row, Step

_SPLIT = {(), ("terrain",), ("carriers",), ("house",), ("expedition",), ("expedition", "tables")}


def _parts(row: Row) -> Iterator[Row]:
    path = row.key or []
    if tuple(path) not in _SPLIT:
        yield row
        return
    is_list = isinstance(row.value, list)
    yield Row(row.book, path, [] if is_list else {})
    for name, member in enumerate(row.value) if is_list else row.value.items():
        yield from _parts(Row(row.book, [*path, name], member))


RULES_IN_PARTS = Step("rules in parts", "rules", _parts)
