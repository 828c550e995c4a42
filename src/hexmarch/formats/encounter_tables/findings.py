"""What the readers find in a file, gathered so that one bad table never costs the good ones."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.formats.encounter_tables.naming import Names, is_occasion, tidy_title
from hexmarch.rules.wandering.calls import loosely, with_calls_renamed
from hexmarch.rules.wandering.entries import Listing, Table, excerpt
from hexmarch.rules.wandering.pasted import read_table
from hexmarch.words import free_name, printable


class FoundTable(NamedTuple):
    title: str
    """What the file calls it. No two are alike, and the tables call one another by these."""
    name: str
    """What to save it as: the terrain that its title names, or else the title."""
    text: str
    remarks: list[str]


class TableFile(NamedTuple):
    tables: list[FoundTable]
    left_out: list[str]
    """A sentence for each part of the file that gave no table."""
    encoding: str | None = None


class _Found(NamedTuple):
    table: Table
    remarks: list[str]
    title: str
    within: str
    aliases: Sequence[str]
    may_be_terrain: bool


class Findings:
    def __init__(self, file_title: str, names: Names) -> None:
        self.names = names
        self.tables: list[_Found] = []
        self.left_out: list[str] = []
        bare = printable(file_title.replace("[", "").replace("]", ""))
        self._file_title = bare[: limits.NAME_LENGTH - 10].strip() or "table"

    def add(
        self,
        listing: Listing,
        title: str,
        *,
        within: str = "",
        aliases: Sequence[str] = (),
        may_be_terrain: bool = True,
    ) -> None:
        """With no `title` it takes the file's. `within` tells apart two of the same title."""
        title = tidy_title(title)
        if is_occasion(title) and self.names.terrain(within):
            title = tidy_title(f"{within} {title}")
        try:
            # It is saved as text, so that must be readable too.
            table = read_table(listing.table().text)
        except InputError as fault:
            self.refuse(title, " ".join([str(fault), *listing.remarks[:3]]))
            return
        if len(self.tables) == limits.TABLES:
            raise InputError(f"it has more than {limits.TABLES} tables.")
        named = title or self._file_title
        may_be_terrain = may_be_terrain and bool(title)
        self.tables.append(
            _Found(table, listing.remarks, named, tidy_title(within), aliases, may_be_terrain)
        )

    def refuse(self, title: str, reason: str) -> None:
        self.left_out.append(f"{excerpt(title or self._file_title)} is not loaded. {reason}")

    def finish(self) -> TableFile:
        if not self.tables:
            raise InputError(" ".join(["it has no table that can be used.", *self.left_out[:5]]))
        titles = self._titles()
        pairs = list(zip(titles, self.tables, strict=True))
        by_alias = {loosely(alias): title for title, found in pairs for alias in found.aliases}
        served = self.names.serving(titles, [title for title, x in pairs if x.may_be_terrain])
        tables = [
            FoundTable(
                title,
                served.get(title) or self.names.existing(title) or title,
                with_calls_renamed(found.table.text, lambda name: by_alias.get(loosely(name))),
                found.remarks,
            )
            for title, found in pairs
        ]
        return TableFile(tables, self.left_out)

    def _titles(self) -> list[str]:
        uses = Counter(found.title.casefold() for found in self.tables)
        titles: dict[str, str] = {}
        for found in self.tables:
            title = found.title
            if uses[title.casefold()] > 1 and found.within.casefold() != title.casefold():
                title = tidy_title(f"{found.within} {title}") or title
            if title.casefold() in titles:
                title = free_name(title, titles)
            titles[title.casefold()] = title
        return list(titles.values())
