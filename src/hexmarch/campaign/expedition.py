"""`campaign.expedition`: the calendar, the coming weather, wandering encounters and supplies."""

from pathlib import Path
from typing import TYPE_CHECKING

from hexmarch.campaign.reading_tables import read_all, read_one, spare_die
from hexmarch.campaign.session import Session
from hexmarch.campaign.table_readings import TableReading, TablesReading
from hexmarch.play.expedition.views import Report, report
from hexmarch.play.reminders.views import ReminderReport, all_coming_reminders, coming_reminders
from hexmarch.play.wandering.meeting import table_places
from hexmarch.rules.calendar.lists import Lists, lists_of
from hexmarch.rules.wandering.results import Result
from hexmarch.rules.wandering.tables import Tables

if TYPE_CHECKING:
    from hexmarch.campaign.calendar_reading import CalendarReading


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

    def reminders(self, *, all_parties: bool = False) -> list[ReminderReport]:
        """Those still to come for the party being played, or for any, soonest first."""
        with self._session.reading() as game:
            return (all_coming_reminders if all_parties else coming_reminders)(game)

    def calendar(self) -> Lists:
        """As the lists that the order `EditCalendar` takes."""
        with self._session.reading() as game:
            return lists_of(game.rules.expedition.calendar)

    def read_calendar(
        self,
        file: str | Path,
        data: bytes | None = None,
        *,
        name: str | None = None,
        encoding: str | None = None,
    ) -> "CalendarReading":
        """A Simple Calendar file, as it would be understood. Its `order()` loads it.

        Given its `data`, nothing is read from disk. `name` chooses among several calendars.
        """
        from hexmarch.campaign.calendar_reading import read_calendar
        from hexmarch.formats.files import read_bytes

        with self._session.reading() as game:
            rules = game.rules.expedition
        data = read_bytes(file) if data is None else data
        return read_calendar(rules, Path(file).name, data, name, encoding)

    def tables(self) -> Tables:
        with self._session.reading() as game:
            return Tables(game.rules.expedition.tables)

    def try_table(self, name: str) -> Result:
        """One roll on a table, outside the game."""
        tables = self.tables()
        return tables.roll(tables.choose(name), spare_die)

    def read_table(self, name: str, text: str) -> TableReading:
        """How a pasted table would be understood, beside the campaign's others."""
        with self._session.reading() as game:
            saved = game.rules.expedition.tables
        return read_one(saved, name, text)

    def read_tables(
        self,
        file: str | Path,
        data: bytes | None = None,
        *,
        encoding: str | None = None,
        split_columns: bool = False,
    ) -> TablesReading:
        """The tables in a file, as they would be understood. Its `order()` saves them.

        Given its `data`, nothing is read from disk. `split_columns` makes each column a table.
        """
        from hexmarch.formats import read_encounter_tables
        from hexmarch.formats.encounter_tables.naming import Names
        from hexmarch.formats.files import read_bytes

        with self._session.reading() as game:
            saved, places = game.rules.expedition.tables, table_places(game)
            names = Names([*saved, *places], list(game.rules.terrain), split_columns)
        data = read_bytes(file) if data is None else data
        found = read_encounter_tables(Path(file).name, data, names, encoding=encoding)
        return read_all(saved, found, places)
