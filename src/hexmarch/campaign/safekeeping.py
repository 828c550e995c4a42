"""Save points, undone lines of play, backups, checking, and the campaign as JSON."""

import stat
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from hexmarch import limits, words
from hexmarch.campaign.checking import check, check_file
from hexmarch.campaign.indexing import keep_index
from hexmarch.campaign.ordering import ANY_TIME, Outcome, Request, rewind
from hexmarch.campaign.restoring import moment_of, restore_backup
from hexmarch.campaign.session import Session
from hexmarch.campaign.undone import undone_play
from hexmarch.errors import CampaignFileError, InputError
from hexmarch.play.evenings.sitting import SITTING
from hexmarch.play.players.viewers import SECRET_BOOKS
from hexmarch.store import CampaignFile, PastOrder, dump
from hexmarch.store.backups import Backup

__all__ = ["Alarm", "Point", "Points", "Safekeeping", "check", "from_json"]

_LISTED = 30


class Point(msgspec.Struct, frozen=True):
    """A moment in the campaign's history that `restore` can go to."""

    id: int
    moment: str
    summary: str
    name: str | None = None


class Points(msgspec.Struct, frozen=True):
    """Each list is newest first."""

    saved: list[Point]
    recent: list[Point]
    undone: list[Point]
    """The ends of lines of play that were undone, whether or not play then went another way."""


class Alarm(msgspec.Struct, frozen=True):
    text: str
    backup: str | None = None
    """The name of the one to restore, to put things right."""


def _point(order: PastOrder, name: str | None = None) -> Point:
    return Point(order.id, order.moment, order.summary, name)


class Safekeeping:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.backups = session.backups

    def points(self) -> Points:
        history = self._session.history
        with self._session.reading():
            latest = history.latest.id
            saved = [_point(order, name) for name, order in history.save_points().items()]
            recent = [_point(x) for _, x in zip(range(_LISTED), history.line(latest), strict=False)]
            undone = [_point(order) for order in undone_play(history)]
        return Points(saved[::-1], recent, undone)

    def save(self, name: str) -> Point:
        """Name the present moment."""
        name, history = name.strip(), self._session.history
        if not 0 < len(name) <= limits.NAME_LENGTH or name.isdecimal() or not name.isprintable():
            raise InputError(f"Name a save point in words, of up to {limits.NAME_LENGTH} letters.")
        with self._session.writing():
            if name in history.save_points():
                raise InputError(f"There is already a save point called {name!r}.")
            self._session.file.revise()
            history.set_save_point(name, history.latest.id)
            return _point(history.latest, name)

    def forget(self, name: str) -> None:
        """Drop a save point's name. The moment itself stays in the history."""
        history = self._session.history
        with self._session.writing():
            name = words.choose(name, history.save_points(), "save point")
            self._session.file.revise()
            history.set_save_point(name, None)

    def restore(self, point: str | int, *, request: Request = ANY_TIME) -> Outcome:
        """Go to a save point by name, or any `Point` by id. What is left behind can be restored."""
        history = self._session.history

        def move() -> str:
            if isinstance(point, str):
                saved = history.save_points()
                order = saved[words.choose(point, saved, "save point")]
            elif history.exists(point):
                order = history.order(point)
            else:
                raise InputError(f"The history has no order number {point}.")
            left = history.latest.id
            history.go_to(order.id)
            return f"Restored to {order.moment}. To come back, restore number {left}."

        return rewind(self._session, move, request)

    def back_up(self) -> Backup:
        """It is checked as `check` does, and kept only if it is sound."""
        with self._session.reading():
            pass  # An older file is upgraded first.
        backup = self.backups.make("asked", check_file)
        self._session.automatic.trouble = None
        return backup

    def restore_backup(self, name: str) -> Backup | None:
        """Put a backup in place of the campaign. Gives the lasting backup of what was there."""
        self._session.automatic.finish()
        replaced = restore_backup(self._session.file.path, name)
        self.dismiss_alarm()
        return replaced

    def watch(self) -> None:
        """Guard the campaign as the app does, until it is closed, which then leaves a backup.

        Whatever the file held is backed up if another program deletes, damages or replaces it.
        """
        automatic = self._session.automatic
        automatic.watching = True
        # If it cannot be read, whoever reads it next is told why.
        with suppress(CampaignFileError), self._session.reading():
            automatic.later_play = self.backups.later_play(self._session.file)

    def alarm(self) -> Alarm | None:
        """What the GM should be told at once, if anything."""
        automatic = self._session.automatic
        if later := automatic.later_play:
            text = (
                "Play has gone backwards: another copy of the campaign file has taken this one's "
                f"place. The play that it lacks, up to {moment_of(later)}, is safe in a backup."
            )
            return Alarm(text, later.name)
        return Alarm(automatic.trouble) if automatic.trouble else None

    def dismiss_alarm(self) -> None:
        self._session.automatic.later_play = self._session.automatic.trouble = None

    def to_json(self) -> bytes:
        with self._session.reading():
            return dump.dump(self._session.file, without=(*SECRET_BOOKS, SITTING.name))


def from_json(source: Path, path: Path) -> None:
    """Make a campaign, never over an existing file, from what `to_json` wrote."""
    try:
        found = source.stat()
        if not stat.S_ISREG(found.st_mode):
            raise InputError(f"{source} is not a file.")
        if found.st_size > limits.DUMP_BYTES:
            raise InputError(f"{source} is over the limit of {limits.DUMP_BYTES:,} bytes.")
        document = source.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {source}: {error.strerror}.") from error
    with CampaignFile.creating(path) as file:
        dump.load(document, str(source), file)
        file.path = source  # A fault in the draft is the document's, so name that.
        check_file(file)
        keep_index(file)
    with closing(Session(path)) as session:
        session.automatic.make_first()
