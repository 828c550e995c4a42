"""Save points, undone lines of play, backups, checking, and the campaign as JSON."""

import stat
from contextlib import closing
from pathlib import Path

import msgspec

from hexmarch import limits, words
from hexmarch.books import Books
from hexmarch.campaign.ordering import ANY_TIME, Outcome, Request, rewind
from hexmarch.campaign.session import Session
from hexmarch.errors import InputError
from hexmarch.play.game import Game
from hexmarch.play.players.subject import TOKEN
from hexmarch.play.subjects import all_books
from hexmarch.play.travel.status import status_of
from hexmarch.play.validity import require_valid
from hexmarch.store import CampaignFile, PastOrder, dump
from hexmarch.store.audit import audit
from hexmarch.store.backups import Backup, Backups
from hexmarch.store.migration import is_outdated, migrate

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
            undone = [_point(order) for order in history.branch_ends() if order.id != latest]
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

    def back_up(self, *, sparing: Backup | None = None) -> Backup:
        with self._session.reading() as game:
            day = game.clock.day
        return self.backups.make(day, sparing=sparing)

    def restore_backup(self, name: str) -> Backup:
        """Put a backup in place of the campaign. Gives the new backup of what was there."""
        backup = find_backup(self.backups, name)
        check(backup.path)
        with self._session.reading() as game:
            revision, token = self._session.file.head.revision, TOKEN.of(game).value
        replaced = self.back_up(sparing=backup)
        self._session.overwrite(backup.path, revision=revision)
        with self._session.aside() as game:
            TOKEN.of(game).value = token  # A link that was cut off stays cut off.
        return replaced

    def to_json(self) -> bytes:
        with self._session.reading():
            return dump.dump(self._session.file, without=TOKEN.name)


def find_backup(backups: Backups, name: str) -> Backup:
    """By name, or by its place in the list, where 1 is the newest."""
    for number, backup in enumerate(backups.all(), 1):
        if name in (backup.name, str(number)):
            return backup
    raise InputError(f"This campaign has no backup {name[:60]!r}.")


def copy_backup(campaign: Path, name: str, to: Path) -> None:
    """Make a new campaign of a backup. It works when `campaign` itself is damaged or gone."""
    backup = find_backup(Backups(campaign), name)
    check(backup.path)
    with closing(CampaignFile(backup.path)) as file:
        file.copy_to(to)


def check(path: Path) -> int:
    """Verify a whole file, changing nothing. Gives the count of its orders."""
    with closing(CampaignFile(path)) as file:
        with file.transaction():
            if not is_outdated(file):
                return _check(file)
        with file.standing_in():
            migrate(file)
            return _check(file)


def _check(file: CampaignFile) -> int:
    orders, game = audit(file), Game(Books(file))
    require_valid(game)
    status_of(game)
    for book in all_books():
        book.read_all(game)
    return orders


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
        _check(file)
