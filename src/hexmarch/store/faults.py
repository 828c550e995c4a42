"""What SQLite reports, as sentences for the GM."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hexmarch.errors import CampaignFileError

_FAULTS = {
    sqlite3.SQLITE_BUSY: "is busy in another program. Try again",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that it and its folder can be written to",
    sqlite3.SQLITE_CORRUPT: "is damaged, and has been left untouched. Restore a backup",
    sqlite3.SQLITE_FULL: "cannot be saved: the disk is full. Nothing has changed",
    sqlite3.SQLITE_IOERR: "cannot be used: the disk failed or is full. Nothing has changed",
    sqlite3.SQLITE_NOTADB: "is not a Hexmarch campaign, or is damaged. It has been left untouched",
    sqlite3.SQLITE_READONLY: "cannot be saved: it or its folder is read-only. Nothing has changed",
}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class UnavailableError(CampaignFileError):
    """The file may well be sound, but it is busy, read-only, newer, or on a full disk."""


def fault(path: Path, code: int) -> CampaignFileError:
    return (CampaignFileError if code in _DAMAGE else UnavailableError)(f"{path} {_FAULTS[code]}.")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what SQLite reports into a sentence about `path`."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _FAULTS:
            raise fault(path, code) from error
        raise CampaignFileError(f"{path} cannot be used: {error}.") from error
