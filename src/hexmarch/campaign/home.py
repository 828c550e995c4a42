"""`campaign.home`: the home map, and the roster of an open table."""

from collections.abc import Iterable
from pathlib import Path

from hexmarch.campaign.ordering import Outcome, give
from hexmarch.campaign.session import Session
from hexmarch.grid import HexRef
from hexmarch.play.home.views import HomeAddition, RosterLine, additions, roster_of
from hexmarch.play.knowledge.home_map import HOME
from hexmarch.play.orders.home import AddToRoster, Disband, SetHome, SetOut, StayHome, TakeAlong
from hexmarch.play.party import Member


def members_of(session: Session, given: Iterable[Member] | str | Path) -> tuple[Member, ...]:
    """These, or those on a party sheet."""
    if isinstance(given, str | Path):
        from hexmarch.formats import read_party

        with session.reading() as game:
            given = read_party(Path(given), rules=game.rules).members
    return tuple(given)


class Home:
    """`EditMember` and `RemoveMember` serve for those at home too."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def hex(self) -> str | None:
        with self._session.reading() as game:
            hex = HOME.of(game).value.hex
            return None if hex is None else game.name(hex)

    def additions(self) -> list[HomeAddition]:
        """Who brought each part of the home map, and when."""
        with self._session.reading() as game:
            return additions(game)

    def roster(self) -> list[RosterLine]:
        """Everyone in the campaign, with where and when each is."""
        with self._session.reading() as game:
            return roster_of(game)

    def set(self, hex: HexRef) -> Outcome:
        return give(self._session, SetHome(hex))

    def add(self, members: Iterable[Member] | str | Path, *, day: int | None = None) -> Outcome:
        """New people, or those on a party sheet."""
        return give(self._session, AddToRoster(members_of(self._session, members), day))

    def set_out(
        self, name: str, *members: str, day: int | None = None, time: str | None = None
    ) -> Outcome:
        """Make the party `name` of these, who are at home. See `SetOut`."""
        return give(self._session, SetOut(name, members, day, time))

    def disband(self) -> Outcome:
        return give(self._session, Disband())

    def stay(self, *members: str) -> Outcome:
        """These leave the party, and wait at home."""
        return give(self._session, StayHome(members))

    def take_along(self, *members: str) -> Outcome:
        return give(self._session, TakeAlong(members))
