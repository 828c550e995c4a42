"""Encounter tables as they would be understood, for the GM to see before any is saved."""

from collections.abc import Collection, Mapping

import msgspec
from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import InputError
from hexmarch.play.orders.wandering import SetTables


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
