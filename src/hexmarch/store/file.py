"""An open campaign file: its transactions and its present rows."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path, PurePath
from typing import Annotated, Any, NamedTuple

import msgspec

from hexmarch.batches import batched
from hexmarch.books import ASIDE, Index
from hexmarch.errors import CampaignFileError
from hexmarch.store import index, schema
from hexmarch.store.faults import explained, fault
from hexmarch.store.upgrades import STEPS
from hexmarch.store.whole_files import written_whole

RESTORED = "a backup is restored"
"""The request that marks such a write."""
_WAIT_SECONDS = 15
_ROWS_AT_ONCE = 200
"""A statement for each row takes twice as long, and an old SQLite binds only 999 values."""
_ROWS = "SELECT key, value FROM rows WHERE book = ? AND value IS NOT NULL"
_Count = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
"""A browser cannot count exactly beyond that."""


class Head(NamedTuple):
    latest: _Count
    """The order that the rows stand at."""
    revision: _Count
    """Of the last write. It is a time in microseconds, so no two copies of a file share one."""
    ordered: _Count
    """The revision of the last write that changed the game."""
    held: _Count
    """The revision at which the player screen was held, or 0."""
    backed_up: _Count
    upgrades: Mapping[str, _Count] | None = None
    """Each step that the file has been through, and the last order before it. Format 1 has none."""


class Lineage(NamedTuple):
    """Which campaign a file is, wherever it has been moved or copied, and how far it has come."""

    origin: int
    """The revision that made the campaign."""
    revision: int


def address_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so the server of a Windows share goes in the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{'' if rest.startswith('/') else '//'}{rest}?mode=rw"


def _connect(path: Path) -> sqlite3.Connection:
    # A rollback journal, not WAL: between orders the one file is the whole campaign.
    address = address_of(path.absolute())
    return sqlite3.connect(
        address, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def _require_legible(path: Path) -> None:
    name = str(path.absolute())
    if (shown := name.encode(errors="replace").decode()) != name:
        raise CampaignFileError(f"{shown} has letters that no screen can show. Rename it.")


def _new_file(path: Path) -> AbstractContextManager[Path]:
    _require_legible(path)
    # SQLite would roll the journal of a campaign that is gone into the new one, and ruin it.
    if os.path.lexists(journal := f"{path}-journal") and not os.path.lexists(path):
        raise CampaignFileError(f"{journal} is left from another campaign. Choose another name.")
    return written_whole(path, replace=False)


def _copy(source: sqlite3.Connection, target: sqlite3.Connection, campaign: Path) -> None:
    def give_up_if_busy(status: int, *_: int) -> None:
        """Python would try again for ever."""
        if status == sqlite3.SQLITE_BUSY:
            raise fault(campaign, status)

    source.backup(target, progress=give_up_if_busy)


def digest_of(attachment: bytes) -> str:
    from hashlib import sha256

    return sha256(attachment).hexdigest()


def is_campaign(path: Path) -> bool:
    """Asked through SQLite: closing the file by hand would drop this process's locks on it."""
    try:
        with closing(_connect(path)) as database:
            return schema.is_ours(database)
    except sqlite3.Error:
        return False


def lineage_of(path: Path) -> Lineage | None:
    """`None` for a file that cannot be read."""
    with suppress(CampaignFileError), closing(CampaignFile(path)) as file, file.transaction():
        return file.lineage
    return None


class CampaignFile:
    """Use it inside `transaction`, from one thread at a time. It is the `Shelf` of the rows."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.head = Head(0, 0, 0, 0, 0)
        self.stands_in = False
        """Whether a scratch copy is being read in place of the file."""
        self._is_closed = False
        self._open()

    def _open(self) -> None:
        if self._is_closed:
            raise CampaignFileError(f"{self.path} has been closed.")
        if not os.path.isfile(self.path):  # noqa: PTH113 (`Path.is_file` can raise)
            raise CampaignFileError(f"There is no campaign at {self.path}.")
        _require_legible(self.path)
        self._as_left = self._fingerprint()
        with explained(self.path):
            self.database = _connect(self.path)
            try:
                schema.verify(self.database, self.path)
                # Without these, a power cut could take back an order that was acknowledged.
                self.database.execute("PRAGMA synchronous = EXTRA")
                self.database.execute("PRAGMA fullfsync = ON")  # macOS alone needs it.
            except BaseException:
                self.database.close()
                raise

    @classmethod
    @contextmanager
    def creating(cls, path: Path) -> Iterator["CampaignFile"]:
        """An empty file to fill. It appears at `path` whole, and never in place of another."""
        with _new_file(path) as draft, explained(path):
            with closing(_connect(draft)) as database:
                database.execute("BEGIN")
                schema.lay_out(database)
                database.execute("COMMIT")
            with closing(cls(draft)) as file, file.transaction(write=True):
                file.head = file.head._replace(upgrades={step.name: 0 for step in STEPS})
                yield file

    def close(self) -> None:
        self._is_closed = True
        self.database.close()

    def _fingerprint(self) -> tuple[int, ...]:
        try:
            found = self.path.stat()
        except OSError as error:
            raise CampaignFileError(
                f"{self.path} has been moved or deleted. "
                "Put it back, open it where it is now, or recover it from a backup."
            ) from error
        return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns

    def _follow_path(self, *, write: bool) -> None:
        """Open the path afresh if another program has touched it: it may hold another file."""
        if self._fingerprint() != self._as_left or (write and self.stands_in):
            old, as_left = self.database, self._as_left
            try:
                self._open()
            except BaseException:
                self.database, self._as_left = old, as_left
                raise
            self.stands_in = False
            old.close()

    def scratch_database(self) -> sqlite3.Connection:
        """SQLite keeps a database with no name to itself, and clears it away even after a kill."""
        with explained(self.path), ExitStack() as on_failure:
            scratch = sqlite3.connect("", isolation_level=None, check_same_thread=False)
            on_failure.callback(scratch.close)
            scratch.execute("PRAGMA journal_mode = MEMORY")
            _copy(self.database, scratch, self.path)
            on_failure.pop_all()
        return scratch

    @contextmanager
    def standing_in(self) -> Iterator[None]:
        """A write to a scratch copy, which is then read until the file changes or is written to."""
        real, self.database = self.database, self.scratch_database()
        try:
            with self._begun(write=True):
                yield
        except BaseException:
            self.database.close()
            self.database = real
            raise
        self.stands_in = True
        real.close()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[None]:
        self._follow_path(write=write)
        with self._begun(write=write):
            yield
        if write:
            # The write is saved, whatever has become of the file since.
            with suppress(CampaignFileError):
                found = self._fingerprint()
                if found[:2] == self._as_left[:2]:
                    self._as_left = found

    @contextmanager
    def _begun(self, *, write: bool) -> Iterator[None]:
        with explained(self.path):
            # SQLite trusts its cached pages if a counter in the file is unchanged, which a
            # different campaign copied over this one can match.
            self.database.execute("PRAGMA shrink_memory")
            self.database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                self.head = saved = self._read_head()
                yield
                if self.head != saved:
                    self._write_head()
                self.database.execute("COMMIT")
            finally:
                self.database.rollback()

    def _read_head(self) -> Head:
        head = self.database.execute("SELECT * FROM head").fetchone()
        try:
            return msgspec.convert((*head[:5], *map(msgspec.json.decode, head[5:])), Head)
        except (TypeError, msgspec.DecodeError) as error:
            raise CampaignFileError(
                f"{self.path} is damaged: it does not say where play stands."
            ) from error

    def _write_head(self) -> None:
        *counts, upgrades = self.head
        self.database.execute(
            f"UPDATE head SET ({', '.join(Head._fields)}) = (?, ?, ?, ?, ?, ?)",
            (*counts, msgspec.json.encode(upgrades).decode()),
        )

    def one(self, query: str, *values: object) -> Any:
        """The first column of a query's first row, or `None`."""
        row = self.database.execute(query, values).fetchone()
        return row[0] if row else None

    def row(self, book: str, key: str) -> str | None:
        value: str | None = self.one("SELECT value FROM rows WHERE book = ? AND key = ?", book, key)
        return value

    def rows(self, book: str) -> Iterable[tuple[str, str]]:
        return self.database.execute(_ROWS, (book,))

    def rows_among(self, book: str, keys: list[str]) -> dict[str, str]:
        found: dict[str, str] = {}
        for batch in batched(keys, _ROWS_AT_ONCE):
            among = f" AND key IN ({','.join('?' * len(batch))})"
            found.update(self.database.execute(_ROWS + among, (book, *batch)))
        return found

    def joined(self, book: str) -> tuple[str, str]:
        query = (
            "SELECT group_concat(key), group_concat(value) FROM rows"
            " WHERE book = ? AND value IS NOT NULL"
        )
        keys, values = self.database.execute(query, (book,)).fetchone()
        return keys or "", values or ""

    def index(self, book: str, column: str | None) -> Index:
        later = {key for key, _ in index.later_rows(self.database, book)}
        return index.parts(self.database, book, column), later

    def books(self) -> list[str]:
        """Found by hopping along the index, so the count of rows does not matter."""
        names = [""]
        while (
            name := self.one("SELECT min(book) FROM rows WHERE book > ?", names[-1])
        ) is not None:
            names.append(name)
        return names[1:]

    def last_order(self) -> int:
        """The highest number in the history, on any line of play."""
        return self.one("SELECT max(id) FROM orders") or 0

    def parent_of(self, order: int) -> int:
        """0 if it has none."""
        return self.one("SELECT parent FROM orders WHERE id = ?1 AND parent < ?1", order) or 0

    @property
    def lineage(self) -> Lineage:
        return Lineage(self.one("SELECT min(revision) FROM writes") or 0, self.head.revision)

    def revise(self, request: str | None = None) -> None:
        """Begin a new revision, which the writes that follow belong to."""
        revision = max(self.head.revision + 1, time.time_ns() // 1000)
        self.database.execute("INSERT INTO writes VALUES (?, ?)", (revision, request))
        self.head = self.head._replace(revision=revision, backed_up=self.head.backed_up or revision)

    def write(self, rows: Iterable[tuple[str, str, str | None]]) -> None:
        rows = list(rows)
        if self.head.held:
            self.database.executemany(
                "INSERT OR IGNORE INTO held"
                " VALUES (?1, ?2, (SELECT value FROM rows WHERE book = ?1 AND key = ?2))",
                [(book, key) for book, key, _ in rows if not book.startswith(ASIDE)],
            )
        self.put(rows)

    def put(self, rows: Iterable[tuple[str, str, str | None]]) -> None:
        """Like `write`, but it keeps nothing for a held screen."""
        for batch in batched(rows, _ROWS_AT_ONCE):
            self.database.execute(
                "INSERT OR REPLACE INTO rows (revision, book, key, value) VALUES "
                + ", ".join(["(?1, ?, ?, ?)"] * len(batch)),
                [self.head.revision, *chain.from_iterable(batch)],
            )

    def has_seen(self, request: str) -> bool:
        return self.one("SELECT 1 FROM writes WHERE request = ?", request) is not None

    def knows(self, revision: int) -> bool:
        """False for a revision of some other file, as when this one has been replaced."""
        in_range = 0 < revision <= self.head.revision
        return (
            in_range and self.one("SELECT 1 FROM writes WHERE revision = ?", revision) is not None
        )

    def went_back_from(self, revision: int) -> bool:
        """Whether the file lacks that revision, and not because a backup was restored since."""
        query = "SELECT 1 FROM writes WHERE request = ? AND revision > ?"
        return not self.knows(revision) and self.one(query, RESTORED, revision) is None

    def changed_since(self, revision: int) -> list[tuple[str, str]] | None:
        """The book and key of each row written since, or `None` if that cannot be told."""
        if revision == self.head.revision:
            return []
        if not self.knows(revision):
            return None
        query = "SELECT book, key FROM rows WHERE revision > ?"
        return self.database.execute(query, (revision,)).fetchall()

    def hold(self, held: bool) -> None:
        if held == bool(self.head.held):
            return
        self.revise()
        self.database.execute(
            "UPDATE rows SET revision = ? WHERE (book, key) IN (SELECT book, key FROM held)",
            (self.head.revision,),
        )
        self.database.execute("DELETE FROM held")
        self.head = self.head._replace(held=self.head.revision if held else 0)

    def copy_to(self, path: Path, verify: Callable[["CampaignFile"], object] = bool) -> None:
        """Outside a transaction. The copy is whole, whatever other programs are doing.

        It takes its name only if `verify` raises nothing.
        """
        with _new_file(path) as draft:
            self._fill(draft, path)
            with closing(CampaignFile(draft)) as copy, copy.transaction():
                copy.path = self.path  # A fault in the copy is this file's, so name that.
                with explained(self.path):
                    verify(copy)

    def take_place_of(self, lost: Path) -> None:
        """Like `copy_to`, for a campaign that is gone or past reading."""
        with written_whole(lost, replace=True) as draft:
            self._fill(draft, lost)
            Path(f"{lost}-journal").unlink(missing_ok=True)

    def _fill(self, draft: Path, name: Path) -> None:
        with explained(name), closing(_connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")  # A draft is thrown away, not rolled back.
            _copy(self.database, copy, self.path)

    def lock(self) -> None:
        """No other program can write until this is closed."""
        with self.transaction(write=True):
            self.database.execute("PRAGMA locking_mode = EXCLUSIVE")

    def overwrite(self, source: "CampaignFile") -> None:
        """Outside a transaction. SQLite does it, so other programs see one step, on any system."""
        with explained(self.path):
            _copy(source.database, self.database, self.path)

    def attach(self, data: bytes) -> str:
        digest = digest_of(data)
        self.database.execute("INSERT OR IGNORE INTO attachments VALUES (?, ?)", (digest, data))
        return digest

    def attachment(self, digest: str) -> bytes:
        data = self.one("SELECT data FROM attachments WHERE digest = ?", digest)
        if not isinstance(data, bytes):
            raise CampaignFileError(f"{self.path} is damaged: a picture is missing.")
        return data
