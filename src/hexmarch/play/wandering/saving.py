"""Add a GM's encounter tables to the campaign's rules."""

from collections.abc import Mapping

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.house_rules.expedition import change_rules
from hexmarch.play.turn import Turn
from hexmarch.rules.wandering.calls import renamed
from hexmarch.rules.wandering.tables import Tables


def save_tables(turn: Turn, given: Mapping[str, str], saved_as: Mapping[str, str]) -> None:
    old = turn.game.rules.expedition.tables
    before = Tables(old)
    names = _names(before, {title: saved_as.get(title, title) for title in given})
    new = renamed(given, names)
    texts = old | new
    if (
        len(texts) > limits.TABLES
        or sum(len(x.encode()) for x in texts.values()) > limits.TABLES_BYTES
    ):
        raise InputError(
            f"A campaign can have {limits.TABLES} tables, of {limits.TABLES_BYTES:,} bytes in all."
        )
    tables = Tables(texts)
    tables.check(new)
    tables.check(x for x in tables.calling() if tables.fault(x) and not before.fault(x))
    change_rules(turn.game, tables=texts)
    for title, name in names.items():
        table = tables.read(name)
        entries = words.count(len(table.entries), "entry", "entries")
        known_as = "" if title.strip().casefold() == name.casefold() else f" as {name!r}"
        replaced = f" It replaces the table {name!r}." if name in old else ""
        saved = f"{title if known_as else name!r} is saved{known_as}"
        turn.tell("edit", f"The table {saved}: {entries} on {table.die}.{replaced}")
        turn.remarks.extend(tables.remarks(name))


def _names(saved: Tables, typed: Mapping[str, str]) -> dict[str, str]:
    """A name that a table already has, in any case, is spelt as it was."""
    names: dict[str, str] = {}
    titles: dict[str, str] = {}
    for title, name in typed.items():
        if not name.strip() or "[" in name or "]" in name:
            raise InputError(f"{name!r} cannot name a table: it is blank, or has brackets.")
        names[title] = saved.named(name) or name.strip()
        first = titles.setdefault(names[title].casefold(), title)
        if first != title:
            raise InputError(f"{first!r} and {title!r} cannot both be saved as {name!r}.")
    return names


def remove_table(turn: Turn, typed: str) -> None:
    texts = dict(turn.game.rules.expedition.tables)
    name = words.choose(typed, sorted(texts), "table")
    if callers := Tables(texts).callers(name):
        raise ForbiddenError(f"The table {name!r} is called by {words.listed(callers[:10])}.")
    del texts[name]
    change_rules(turn.game, tables=texts)
    turn.tell("edit", f"The table {name!r} is removed.")
