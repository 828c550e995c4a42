"""Encounter tables as they would be understood, for the GM to see before any is saved."""

import random
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import InputError
from hexmarch.play.orders.wandering import SetTables
from hexmarch.rules.wandering.calls import renamed
from hexmarch.rules.wandering.entries import excerpt
from hexmarch.rules.wandering.tables import TableError, Tables

if TYPE_CHECKING:
    from hexmarch.formats.encounter_tables.findings import TableFile


class TableReading(msgspec.Struct):
    """How a table is understood, or the `fault` in it."""

    title: str
    """What the file, or the GM, calls it."""
    name: str
    """What it would be saved as. Under a terrain's name, it is rolled there."""
    text: str
    replaces: bool = False
    fault: str | None = None
    die: str = ""
    entries: list[tuple[str, str]] = []
    calls: list[str] = []
    remarks: list[str] = []
    sample: str = ""
    """One roll on it, by dice that are not the campaign's."""


class TablesReading(msgspec.Struct):
    """The tables in a file."""

    tables: list[TableReading]
    left_out: list[str]
    """A sentence for each part of the file that gave no table."""
    encoding: str | None
    places: list[str]
    """The terrains, factions and circumstances that a table can be named for."""
    existing: list[str]
    """The names of the campaign's own tables."""

    def order(
        self, names: Mapping[str, str] | None = None, skip: Collection[str] = ()
    ) -> SetTables:
        """The order that saves them. `names` gives, by title, the terrain that a table serves."""
        titles = [table.title for table in self.tables]
        chosen = {words.choose(x, titles, "table"): name for x, name in (names or {}).items()}
        skipped = {words.choose(title, titles, "table") for title in skip}
        kept = [table for table in self.tables if table.title not in skipped]
        if not kept:
            raise InputError("Every table is skipped, so there is nothing to load.")
        # What the GM says goes before what a title suggests.
        taken = {name.casefold() for name in chosen.values()}
        guessed = {x.title: x.name for x in kept if x.name.casefold() not in taken}
        saved_as = {x.title: (guessed | chosen).get(x.title, x.title) for x in kept}
        return SetTables({table.title: table.text for table in kept}, saved_as)

    def as_saved_by(self, order: SetTables) -> "TablesReading":
        """Only the tables that the order saves, under the names that it gives them."""
        existing = {name.casefold() for name in self.existing}
        tables = [
            replace(table, name=name, replaces=name.strip().casefold() in existing)
            for table in self.tables
            if (name := order.names.get(table.title))
        ]
        return replace(self, tables=tables)


def spare_die(sides: int) -> int:
    return random.randint(1, sides)


def read_one(saved: Mapping[str, str], name: str, text: str) -> TableReading:
    """A pasted table, beside those that are `saved`."""
    old = Tables(saved).named(name)
    reading = TableReading(name, old or name.strip(), text, replaces=old is not None)
    try:
        return _understood(reading, Tables({**saved, reading.name: text}))
    except TableError as error:
        reading.fault = error.reason if error.table == reading.name else str(error)
        return reading


def read_all(saved: Mapping[str, str], file: "TableFile", places: list[str]) -> TablesReading:
    """A table that could not be rolled beside the rest, as in a loop, is left out."""
    existing = Tables(saved).named
    names = {table.title: existing(table.name) or table.name for table in file.tables}
    titles = {name: title for title, name in names.items()}
    texts = renamed({table.title: table.text for table in file.tables}, names)
    left_out = list(file.left_out)
    tables = Tables({**saved, **texts})
    for name in list(texts):
        while name in texts:
            try:
                tables.check([name])
                break
            except TableError as error:
                faulty = error.table if error.table in texts else name
                left_out.append(f"{excerpt(titles[faulty])} is not loaded. {error.reason}")
                del texts[faulty]
                tables = Tables({**saved, **texts})
    if not texts:
        raise InputError(" ".join(["There is no table that can be used.", *left_out[:5]]))
    readings = [
        TableReading(x.title, name, x.text, replaces=name in saved, remarks=x.remarks)
        for x in file.tables
        if (name := names[x.title]) in texts
    ]
    understood = [_understood(reading, tables) for reading in readings]
    return TablesReading(understood, left_out, file.encoding, places, list(saved))


def _understood(reading: TableReading, tables: Tables) -> TableReading:
    reading.sample = str(tables.roll(reading.name, spare_die))
    table = tables.read(reading.name)
    reading.die, reading.entries = table.die, [(x.rolls, x.text) for x in table.entries]
    reading.calls = tables.called_by(reading.name)
    reading.remarks = [*reading.remarks, *tables.remarks(reading.name)]
    return reading
