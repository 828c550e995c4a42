"""Verifying a whole campaign, which takes as long as its map and history."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hexmarch.books import Books
from hexmarch.play.game import Game
from hexmarch.play.overview.status import status_of
from hexmarch.play.subjects import all_books
from hexmarch.play.validity import require_valid
from hexmarch.store import CampaignFile
from hexmarch.store.audit import audit
from hexmarch.store.migration import migrate
from hexmarch.store.scratch import ScratchCopy


def check(path: Path) -> int:
    """Verify a whole file, changing nothing. Gives the count of its orders."""
    with closing(CampaignFile(path)) as file, upgraded_copy(file) as copy, copy.transaction():
        return check_file(copy)


def check_file(file: CampaignFile) -> int:
    """Inside a transaction, on a file of the present format."""
    orders, game = audit(file), Game(Books(file))
    require_valid(game)
    status_of(game)
    for book in all_books():
        book.read_all(game)
    return orders


@contextmanager
def upgraded_copy(file: CampaignFile) -> Iterator[ScratchCopy]:
    """To work on at leisure, while the file stays as it is and keeps nobody waiting."""
    with closing(ScratchCopy(file)) as copy:
        with copy.transaction(write=True):
            migrate(copy)
        yield copy
