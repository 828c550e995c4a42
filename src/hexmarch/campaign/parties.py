"""`campaign.parties`: splitting and joining, and which party is being played."""

from collections.abc import Iterable
from pathlib import Path

from hexmarch.campaign.home import members_of
from hexmarch.campaign.ordering import Outcome, give
from hexmarch.campaign.session import Session
from hexmarch.grid import HexRef
from hexmarch.play.home.timeline import Timeline, timeline_of
from hexmarch.play.orders.home import NewParty
from hexmarch.play.orders.parties import CatchUp, JoinParty, ShareMaps, SplitParty
from hexmarch.play.parties.views import PartyLine, party_lines
from hexmarch.play.party import Member
from hexmarch.play.party.listing import PLAYING, party_called


class Parties:
    """Orders and questions are for the party last chosen with `use`, at first the original."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def list(self) -> list[PartyLine]:
        """Those in play, the oldest first."""
        with self._session.reading() as game:
            return party_lines(game)

    def timeline(self, *, days: int | None = None, before: int | None = None) -> Timeline:
        """Each party's days, ended ones too: all, or the last so many of those `before` a day."""
        with self._session.reading() as game:
            return timeline_of(game, days=days, before=before)

    def use(self, name: str) -> None:
        """Play this party from now on. That is no order, so undo passes it by."""
        with self._session.aside() as game:
            PLAYING.of(game).value = party_called(game, name)

    def new(
        self,
        name: str,
        members: Iterable[Member] | str | Path,
        *,
        start: HexRef | None = None,
        day: int | None = None,
        time: str | None = None,
    ) -> Outcome:
        """Make a party of new people, or of those on a party sheet. See `NewParty`."""
        return give(
            self._session, NewParty(name, members_of(self._session, members), start, day, time)
        )

    def split(self, name: str, *members: str) -> Outcome:
        """Make the party `name` of these members, and of any animals and vehicles named."""
        return give(self._session, SplitParty(name, members))

    def join(self, name: str) -> Outcome:
        """That party joins this one, and ends."""
        return give(self._session, JoinParty(name))

    def share_maps(self, name: str) -> Outcome:
        return give(self._session, ShareMaps(name))

    def catch_up(self, *names: str, until: str | None = None) -> Outcome:
        """These parties, or all that are behind, wait until this one's time, or another's."""
        return give(self._session, CatchUp(names, until))
