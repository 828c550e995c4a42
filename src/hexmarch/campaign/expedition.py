"""`campaign.expedition`: the calendar, the coming weather, wandering encounters and supplies."""

import random

import msgspec

from hexmarch.campaign.session import Session
from hexmarch.errors import InputError
from hexmarch.play.expedition.views import Report, report
from hexmarch.play.reminders.views import ReminderReport, coming_reminders
from hexmarch.play.wandering.meeting import table_names
from hexmarch.rules.calendar.lists import Lists, lists_of
from hexmarch.rules.wandering.tables import Result, Tables


class TableReading(msgspec.Struct):
    """How a pasted table is understood, or the `fault` in it."""

    fault: str | None = None
    die: str = ""
    entries: list[tuple[str, str]] = []
    unknown_calls: list[str] = []
    sample: str = ""
    """One roll on it, by dice that are not the campaign's."""


class Expedition:
    """None of this changes the campaign, or rolls its dice."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def report(self, needing: str | None = None) -> Report:
        """The state of every part that is on. It is refused if the part `needing` is off."""
        with self._session.reading() as game:
            if needing:
                game.require_part(needing)
            return report(game)

    def reminders(self) -> list[ReminderReport]:
        """Those still to come, soonest first."""
        with self._session.reading() as game:
            return coming_reminders(game)

    def calendar(self) -> Lists:
        """As the lists that the order `EditCalendar` takes."""
        with self._session.reading() as game:
            return lists_of(game.rules.expedition.calendar)

    def tables(self) -> Tables:
        with self._session.reading() as game:
            return Tables(game.rules.expedition.tables)

    def try_table(self, name: str) -> Result:
        """One roll on a table, outside the game."""
        tables = self.tables()
        return tables.roll(tables.choose(name), _spare_die)

    def read_table(self, name: str, text: str) -> TableReading:
        """How a pasted table would be understood, beside the campaign's others."""
        with self._session.reading() as game:
            texts = game.rules.expedition.tables
        name = Tables(texts).named(name) or name.strip()
        tables = Tables({**texts, name: text})
        try:
            sample = tables.roll(name, _spare_die)
        except InputError as fault:
            return TableReading(str(fault).removeprefix(f"The table {name!r} cannot be used. "))
        table = tables.read(name)
        entries = [(entry.rolls, entry.text) for entry in table.entries]
        return TableReading(None, table.die, entries, tables.unknown_calls(name), str(sample))

    def read_sheet(self, name: str, data: bytes) -> dict[str, str]:
        """The tables in a file, given its name and bytes, as the order `SetTables` takes them."""
        from hexmarch.formats import read_encounter_tables

        with self._session.reading() as game:
            known = table_names(game)
        return read_encounter_tables(name, data, known)


def _spare_die(sides: int) -> int:
    return random.randint(1, sides)
