"""`campaign.handouts`: the pictures that places have for the players."""

from pathlib import Path

from hexmarch.campaign.ordering import Outcome, give
from hexmarch.campaign.session import Session
from hexmarch.errors import InputError
from hexmarch.formats.picture import read_handout
from hexmarch.grid import HexRef
from hexmarch.play.knowledge.chart import BLANK, knowledge_of
from hexmarch.play.map.places import find_place
from hexmarch.play.orders.handouts import SetHandout
from hexmarch.store.outputs import output


class Handouts:
    """Show one early with `ShowHandout`, and take one away with `SetHandout`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def load(self, hex: HexRef, place: str | int, name: str, data: bytes) -> Outcome:
        """Give a place the PNG, JPEG or WebP of this name."""
        picture = read_handout(name, data)
        with self._session.writing() as game:
            find_place(game, hex, place)
            digest = self._session.file.attach(picture)
        return give(self._session, SetHandout(hex, place, digest))

    def of(self, hex: HexRef, place: str | int) -> bytes:
        """A place's picture, as WebP."""
        with self._session.reading() as game:
            *_, found = find_place(game, hex, place)
            if not found.handout:
                raise InputError(f"{found.name} has no handout.")
            return self._session.file.attachment(found.handout)

    def save(self, hex: HexRef, place: str | int, path: str | Path, *, force: bool = False) -> None:
        """Without `force`, it replaces only a file that is still as Hexmarch wrote it."""
        if Path(path).suffix.lower() != ".webp":
            raise InputError("A handout's name must end in .webp.")
        with output(Path(path), force=force) as draft:
            draft.write_bytes(self.of(hex, place))

    def for_players(self, believed: HexRef, handout: str) -> bytes:
        """One that their screen names in this hex of their map. Any other is refused alike."""
        with self._session.as_shown() as game:
            sighting = knowledge_of(game).chart.get(game.world.grid.find(believed)) or BLANK
            if not handout or all(place.handout != handout for place in sighting.places):
                raise InputError("The party has no such picture.")
            return self._session.file.attachment(handout)
