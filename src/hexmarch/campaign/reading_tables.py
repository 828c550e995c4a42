"""Reading encounter tables beside a campaign's own, without saving them.

It is apart from `table_readings`, which the server imports as it starts, since the readers are slow
to load.
"""

import random
from collections.abc import Mapping
from typing import TYPE_CHECKING

from hexmarch.campaign.table_readings import TableReading, TablesReading
from hexmarch.errors import InputError
from hexmarch.rules.wandering.calls import renamed
from hexmarch.rules.wandering.entries import excerpt
from hexmarch.rules.wandering.tables import TableError, Tables

if TYPE_CHECKING:
    from hexmarch.formats.encounter_tables.findings import TableFile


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
