"""Meeting a campaign that an earlier Hexmarch saved."""

from collections.abc import Iterator
from contextlib import contextmanager

from hexmarch.books import Books
from hexmarch.errors import CampaignFileError
from hexmarch.play.game import Game
from hexmarch.play.validity import require_valid
from hexmarch.store import CampaignFile
from hexmarch.store.backups import Backups
from hexmarch.store.migration import is_outdated, migrate


@contextmanager
def up_to_date(file: CampaignFile, backups: Backups, *, write: bool) -> Iterator[None]:
    """A transaction in the present format. Any one may find that an older file has been put there.

    A file that cannot be backed up or changed is read from an upgraded copy, and takes no writes.
    """
    with file.transaction(write=write):
        if not is_outdated(file):
            yield
            return
    try:
        _upgrade(file, backups)
    except CampaignFileError:
        if write:
            raise
        with file.standing_in():
            migrate(file)
    with file.transaction(write=write):
        yield


def _upgrade(file: CampaignFile, backups: Backups) -> None:
    with file.transaction(write=True):
        if is_outdated(file):  # Another program may have got there first.
            # SQLite says that a file or its folder is read-only when it is first written to.
            file.revise()
            backups.keep_before_upgrade()
            migrate(file)
            require_valid(Game(Books(file)))
