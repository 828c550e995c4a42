"""`campaign.key`: reading the hex key at the table, and giving the players parts of it."""

from collections.abc import Iterable

from hexmarch import words
from hexmarch.campaign.ordering import Outcome, give
from hexmarch.campaign.session import Session
from hexmarch.errors import InputError
from hexmarch.grid import HexRef
from hexmarch.play.key import unread
from hexmarch.play.key.entries import HexEntry, entries_here, entry_of
from hexmarch.play.key.passages import first_line, passages_of
from hexmarch.play.orders.giving import GivePlace
from hexmarch.play.orders.writing import Write


class Key:
    def __init__(self, session: Session) -> None:
        self._session = session

    def here(self) -> list[HexEntry]:
        """The entry of the party's true hex, after those of any sub-hexes that it is in."""
        with self._session.reading() as game:
            return entries_here(game)

    def entry(self, hex: HexRef) -> HexEntry:
        with self._session.reading() as game:
            return entry_of(game, game.world.find(hex))

    def first_line(self, hex: HexRef) -> str:
        with self._session.reading() as game:
            return first_line(game, game.world.find(hex))

    def unread(self) -> list[str]:
        """The keyed hexes that have been neither shown on arrival nor opened."""
        with self._session.reading() as game:
            hexes = (x for x in unread.keyed_hexes(game.world) if not unread.has_read(game, x))
            return sorted(map(game.name, hexes))

    def mark(self, hexes: Iterable[HexRef] | None = None, *, read: bool = True) -> None:
        """Mark these entries as read or unread, or with `None` all of them. Undo passes it by."""
        with self._session.aside() as game:
            world = game.world
            if hexes is None:
                unread.mark(game, unread.keyed_hexes(world), read=read)
            else:
                found = map(world.find, world.grid.each(tuple(hexes)))
                unread.mark(game, (x for x in found if unread.is_keyed(world, x)), read=read)

    def passages(self, hex: HexRef | None = None) -> list[str]:
        """Of the GM's notes on a hex's places, then on the hex: by default, the party's."""
        with self._session.reading() as game:
            entries = entries_here(game) if hex is None else [entry_of(game, game.world.find(hex))]
        texts = (text for x in entries for text in (*(y.place.notes for y in x.places), x.notes))
        return [passage for text in texts for passage in passages_of(text)]

    def give_passage(self, number: int, hex: HexRef | None = None) -> Outcome:
        """Write one of `passages`, counted from 1, in both journals."""
        passages = self.passages(hex)
        if not 1 <= number <= len(passages):
            has = words.count(len(passages), "passage")
            raise InputError(f"There is no passage {number}: the entry has {has}.")
        return give(self._session, Write(passages[number - 1], player=True))

    def give_place(self, place: str | int, hex: HexRef | None = None) -> Outcome:
        """The party comes to a place in its true hex, hidden or not, and the players read of it."""
        return give(self._session, GivePlace(place, hex))
