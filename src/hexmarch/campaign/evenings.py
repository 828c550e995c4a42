"""`campaign.evenings`: marking an evening's play, and telling of it afterwards."""

from pathlib import Path

import msgspec

from hexmarch import words
from hexmarch.campaign.marking_evenings import is_long_gap
from hexmarch.campaign.ordering import Outcome, give
from hexmarch.campaign.session import Session
from hexmarch.errors import InputError
from hexmarch.formats.recap.telling import Recap, evening_to_tell, recap_of, trails_of
from hexmarch.formats.story import never_walked
from hexmarch.play.evenings.left_off import LeftOff, left_off
from hexmarch.play.evenings.marks import evenings, find_evening, players_numbers
from hexmarch.play.evenings.past import of_every_party
from hexmarch.play.orders.evenings import EndEvening, JoinEvening, NameEvening, StartEvening

_KINDS = (".md", ".html", ".png", ".svg")


class EveningShown(msgspec.Struct, frozen=True, omit_defaults=True):
    number: int
    title: str
    is_over: bool
    first_line: int
    """The number of its first entry in the journal."""
    players_number: int | None = None
    """Where the players of this party count it otherwise. It is 0 if they had no part in it."""


class Evenings:
    """Where no number is given, the latest evening is meant."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def all(self, *, player: bool = False) -> list[EveningShown]:
        """Oldest first. A campaign opens in its first evening, so there is always one."""
        with self._session.as_seen(player=player) as game:
            found = evenings(game, player=player)
            theirs = {} if player else players_numbers(game)
        numbers = [x.number if player else theirs.get(x.key, 0) for x in found]
        return [
            EveningShown(
                x.number, x.title, x.is_over, x.entries.start, None if n == x.number else n
            )
            for x, n in zip(found, numbers, strict=True)
        ]

    def start(self, title: str = "") -> Outcome:
        """The players see the title too."""
        return give(self._session, StartEvening(title))

    def end(self) -> Outcome:
        return give(self._session, EndEvening())

    def name(self, title: str, number: int | None = None) -> Outcome:
        return give(self._session, NameEvening(title, number))

    def join(self, number: int | None = None) -> Outcome:
        """Make an evening a part of the one before."""
        return give(self._session, JoinEvening(number))

    def left_off(self) -> LeftOff:
        """Where things were left."""
        with self._session.reading() as game:
            return left_off(game, after_a_gap=is_long_gap(self._session, game))

    def recap(
        self, number: int | None = None, *, player: bool = False, whole: bool = False
    ) -> Recap:
        """The players' tells only what they know, and stops where their screen is held.

        Of several parties, it is this one's, and its players number only their own evenings. The
        GM may have the `whole`.
        """
        session = self._session
        with session.as_seen(player=player) as game:
            evening = evening_to_tell(game, number, player=player, whole=whole)
            return recap_of(
                game, evening, player=player, held=bool(session.file.head.held), whole=whole
            )

    def render(
        self,
        extension: str,
        number: int | None = None,
        *,
        player: bool = False,
        whole: bool = False,
    ) -> bytes:
        """The recap as `.md`, or an `.html` page with its map; or the map as `.png` or `.svg`."""
        from hexmarch.campaign.stories import trail_scene
        from hexmarch.draw.poster import to_svg
        from hexmarch.formats.recap.page import to_html

        if (kind := extension.lower()) not in _KINDS:
            raise InputError(f"A recap's name must end in {words.listed(_KINDS, 'or')}.")
        with self._session.as_seen(player=player) as game:
            recap = self.recap(number, player=player, whole=whole)
            if kind == ".md":
                return recap.markdown.encode()
            evening = find_evening(game, recap.number, player=player)
            walked, believed = trails_of(game, evening, player=player)
            mistaken = never_walked(believed, walked)
            others = (x for x in of_every_party(game) if whole and x is not game)
            walked[:0] = [run for x in others for run in trails_of(x, evening, player=False)[0]]
            scene = trail_scene(game, walked, mistaken, player=player, close=True)
            if kind == ".png":
                from hexmarch.draw.png import to_png

                return to_png(scene)
            drawn = to_svg(scene)
        return (drawn if kind == ".svg" else to_html(recap, drawn, player=player)).encode()

    def export(
        self,
        path: str | Path,
        number: int | None = None,
        *,
        player: bool = False,
        whole: bool = False,
        force: bool = False,
    ) -> None:
        """As `render` gives it. Without `force`, it replaces only a file that Hexmarch wrote."""
        from hexmarch.store.outputs import output

        with output(Path(path), force=force) as draft:
            draft.write_bytes(self.render(Path(path).suffix, number, player=player, whole=whole))
