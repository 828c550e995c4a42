"""Keeping a campaign file's indexes of words and of ways nearly up to date."""

from typing import Any, TypeVar

from hexmarch import progress
from hexmarch.books import Books, Ledger, joined, to_json
from hexmarch.errors import CampaignFileError
from hexmarch.play.game import Game
from hexmarch.store import CampaignFile, index
from hexmarch.world.features import NO_WAYS
from hexmarch.world.land import WAYS

V = TypeVar("V")


def keep_index(file: CampaignFile) -> None:
    """Last in a write. It costs as much as has been written since it last had anything to do."""
    if not index.is_behind(file.database):
        return
    from hexmarch.play.key.indexed import INDEXED
    from hexmarch.world import way_index

    game = Game(Books(file))
    parts, written = list[tuple[str, bytes, bytes, bytes]](), index.later_books(file.database)
    for texts in (one for one in INDEXED if one.book.name in written):
        ledger = texts.book.of(game)
        later = progress.counted(
            "Indexing the words",
            index.later_rows(file.database, ledger.name),
            index.later_count(file.database, ledger.name),
        )
        rows = ((key, _readable(ledger, text)) for key, text in later)
        parts += [(ledger.name, *part) for part in texts.parts_for(rows)]
    if WAYS.name in written:
        parts.append((WAYS.name, way_index.part_to_save(*_unindexed_ways(file)), b"", b""))
    index.add(file.database, file.head.revision, parts)


def _unindexed_ways(file: CampaignFile) -> tuple[str, str]:
    """As `Shelf.joined` gives them. A row that is gone is a hex with no ways."""
    if not index.has_parts(file.database, WAYS.name):
        return file.joined(WAYS.name)
    later = index.later_rows(file.database, WAYS.name)
    return joined({key: text or to_json(NO_WAYS) for key, text in later})


def _readable(ledger: Ledger[Any, V], text: str | None) -> V | None:
    """A damaged row is for `check` to report. It must not stop an order that does not need it."""
    try:
        return ledger.read(text)
    except CampaignFileError:
        return None
