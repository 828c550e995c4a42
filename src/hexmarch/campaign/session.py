"""A campaign file and the game in it, kept in step across threads and processes."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from threading import RLock

import msgspec

from hexmarch.books import ASIDE, Books, Change, MemoryShelf, bare_name, to_json
from hexmarch.campaign.backing_up import AutomaticBackups
from hexmarch.campaign.indexing import keep_index
from hexmarch.campaign.upgrading import up_to_date
from hexmarch.errors import CampaignFileError, ForbiddenError, HexmarchError, StaleError
from hexmarch.garbage import seldom_collected
from hexmarch.play.game import CLOCK, PARTY, RULES, Game
from hexmarch.play.party.listing import PLAYING, parties_in, party_called, party_played, successor
from hexmarch.play.party.origins import whereabouts_of
from hexmarch.play.validity import invalid_part, require_valid
from hexmarch.store import CampaignFile, History
from hexmarch.store.audit import audit
from hexmarch.store.backups import Backups
from hexmarch.store.faults import UnavailableError
from hexmarch.store.held import HeldShelf
from hexmarch.store.index import may_be_behind


class _Loaded(msgspec.Struct):
    """What has been read of the file. The sessions of all its parties share it."""

    game: Game
    revision: int = 0
    inside: bool = False
    held: tuple[int, Game] | None = None
    held_at: int | None = None
    """The revision last seen, if the player screen was then held."""


class Session:
    """A `Game` given out here is good only inside the `with` block that gave it."""

    def __init__(self, path: Path) -> None:
        self.backups = Backups(path)
        try:
            self.file = CampaignFile(path)
        except CampaignFileError as error:
            if isinstance(error, UnavailableError) or not self.backups.at_this_path():
                raise
            advice = "It has backups: recover it on the start page, or with `backup restore`."
            raise CampaignFileError(f"{error} {advice}") from error
        self.history = History(self.file)
        self.automatic = AutomaticBackups(self.file, self.backups)
        self._lock = RLock()
        self._loaded = _Loaded(Game(Books(self.file)))
        self._party: str | int | None = None

    def for_party(self, party: str | int | None) -> "Session":
        """One that gives out this party's game, by name or number, whichever was last chosen.

        With `None`, it does give out that of the one last chosen.
        """
        from copy import copy

        theirs = copy(self)
        theirs._party = party
        return theirs

    def _played(self, game: Game) -> Game:
        if isinstance(self._party, str):
            return game.of_party(party_called(game, self._party))
        number = party_played(game) if self._party is None else successor(game, self._party)
        if number is None:
            raise ForbiddenError("That party is no longer in play.")
        return game.of_party(number)

    def close(self) -> None:
        with self._lock:
            if self.automatic.watching:
                with suppress(CampaignFileError), self._reading():
                    pass  # The file may have been replaced a moment ago.
            self.automatic.close()
            self.file.close()

    def catch_up(self) -> Game:
        """Drop whatever was loaded that has been written since. Gives the first party's game."""
        changed = self.file.changed_since(self._loaded.revision)
        if changed is None:
            self._loaded.game, self._loaded.held = Game(Books(self.file)), None
            require_valid(self._loaded.game.of_party(party_played(self._loaded.game)))
        else:
            self._loaded.game.books.reload(changed)
            if self._loaded.held:
                self._loaded.held[1].books.reload(changed)
        self._loaded.revision = self.file.head.revision
        return self._loaded.game

    @contextmanager
    def reading(self) -> Iterator[Game]:
        with self._reading():
            yield self._played(self._loaded.game)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        with self._lock:
            if self._loaded.inside:
                yield
            else:
                with self._transaction(write=False):
                    yield
                if self._loaded.held_at and not self.file.head.held:
                    with suppress(CampaignFileError), self._transaction(write=True):
                        pass  # The hold was lost with the file, and any write puts it back.

    @contextmanager
    def as_shown(self) -> Iterator[Game]:
        """The game as it stood when the player screen was held, or as it is if it is not."""
        with self._reading():
            game, held = self._loaded.game, self.file.head.held
            if held and (self._loaded.held is None or self._loaded.held[0] != held):
                self._loaded.held = held, Game(Books(HeldShelf(self.file)))
            then = self._loaded.held[1] if held and self._loaded.held else None
            yield (then and self._played_then(then)) or self._played(game)

    def as_seen(self, *, player: bool) -> AbstractContextManager[Game]:
        """`as_shown` for a player, and `reading` for the GM."""
        return self.as_shown() if player else self.reading()

    def _played_then(self, then: Game) -> Game | None:
        """A party that has split off since is shown the one that it left. A new one has no past."""
        party = self._party
        number = party if isinstance(party, int) else self._played(self._loaded.game).books.party
        shown = whereabouts_of(then, number)
        return None if shown is None else then.of_party(shown)

    @contextmanager
    def writing(self) -> Iterator[Game]:
        with self._lock:
            assert not self._loaded.inside, (
                "an order cannot be given while the campaign is being read"
            )
            with self._transaction(write=True):
                self._loaded.game.books.put_parties_down()
                yield self._played(self._loaded.game)

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[None]:
        began = None
        try:
            with (
                self.automatic.shadowing() as update_shadow,
                up_to_date(self.file, self.backups, write=write),
            ):
                self._loaded.inside = True
                self.catch_up()
                began = self._loaded.revision
                lost_the_hold = self._has_lost_the_hold()
                if write and lost_the_hold:
                    self.file.hold(True)
                yield
                head = self.file.head
                if head.revision != began and may_be_behind(self.file.database, began, head.latest):
                    keep_index(self.file)
                update_shadow()
            if write or not lost_the_hold:
                self._loaded.held_at = self.file.head.revision if self.file.head.held else None
        except BaseException as error:
            is_lost = isinstance(error, CampaignFileError) and not isinstance(
                error, UnavailableError
            )
            if is_lost and began is None:
                self.automatic.rescue()
            if began is not None and began != self.file.head.revision:
                self._loaded.revision = 0  # What is loaded may have been rolled back: start afresh.
            elif write:
                self._loaded.game.books.discard()
            if isinstance(error, Exception) and not isinstance(error, HexmarchError):
                # Rules can trip on nonsense of the right type. If the file passes, it is a bug.
                with self.file.transaction():
                    audit(self.file)
            raise
        finally:
            self._loaded.inside = False

    def _has_lost_the_hold(self) -> bool:
        """Whether another copy, which is not held, has been put in place of a file that was."""
        file, seen = self.file, self._loaded.held_at
        return seen is not None and not file.head.held and not file.knows(seen)

    def written_since(self, revision: int) -> dict[str, list[str]] | None:
        """The keys written since, by book. `None` if the file has been replaced by another."""
        with self._reading():
            rows = self.file.changed_since(revision)
        written: dict[str, list[str]] = {}
        for book, key in rows or ():
            written.setdefault(book, []).append(key)
        return None if rows is None else written

    def require_fresh(self, revision: int | None) -> None:
        file = self.file
        if revision is not None and (revision < file.head.ordered or not file.knows(revision)):
            raise StaleError(
                "The campaign changed while this screen was behind. Look, and try again."
            )

    @seldom_collected()
    def record(self, summary: str, request: str | None = None, party: int = 0) -> bool:
        """Save what has been done to the game as one order. False if that is nothing."""
        changes = self._changes()
        if changes:
            self.file.revise(request)
            self.history.record(changes, summary, self._loaded.game.of_party(party).clock.moment)
            self._settle()
        return bool(changes)

    def _changes(self) -> list[Change]:
        """Never save what could not be opened again."""
        changes = self._loaded.game.books.changes()
        self._loaded.game.books.require_readable(changes)
        for game in _touched(self._loaded.game, {change.book for change in changes}):
            if part := invalid_part(game):
                raise CampaignFileError(
                    f"That would make nonsense of the campaign's {part}. Nothing has changed."
                )
        return changes

    @contextmanager
    def aside(self) -> Iterator[Game]:
        """Write what is no part of the game, such as the players' pins. Undo passes it by."""
        with self.writing() as game:
            yield game
            self.save_asides()

    def save_asides(self) -> None:
        """While `writing`, and with no order's changes left unsaved."""
        changes = self._changes()
        assert all(change.book.startswith(ASIDE) for change in changes)
        if changes:
            self.file.revise()
            self.file.write((change.book, change.key, change.after) for change in changes)
            self._settle()
            if self._loaded.held:
                self._loaded.held[1].books.reload((change.book, change.key) for change in changes)

    def _settle(self) -> None:
        self._loaded.game.books.settle()
        self._loaded.revision = self.file.head.revision

    def snapshot(self, *, without: tuple[str, ...] = ()) -> MemoryShelf:
        """A copy of the rows for long work, so that play need not wait. It can be pickled.

        Open it with `books_as_played`.
        """
        with self.reading() as game:
            shelf = MemoryShelf()
            for book in self.file.books():
                if bare_name(book)[0] not in without:
                    shelf.book(book).update(self.file.rows(book))
            shelf.book(PLAYING.name)[""] = to_json(game.books.party)
            return shelf


def _touched(game: Game, books: set[str]) -> list[Game]:
    """The parties in play that a change to these books could spoil."""
    if RULES.name in books:
        return game.of_each_party()
    numbers = {bare_name(book)[1] for book in books}
    if len(numbers) > 1 and books.isdisjoint((PARTY.name, CLOCK.name)):
        numbers.discard(0)  # The world's books go by the first party's number.
    return [
        game.of_party(number)
        for number in numbers & parties_in(game).keys() or [party_played(game)]
        if books
    ]
