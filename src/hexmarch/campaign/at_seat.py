"""All that a player can do from their seat.

A refusal reaches their phone, so each is worded from what their party knows.
"""

from collections.abc import Sequence

from hexmarch import words
from hexmarch.campaign import ordering
from hexmarch.campaign.ordering import ClashError, Outcome, Request
from hexmarch.campaign.session import Session
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.grid import HexRef
from hexmarch.plan.journey import Journey
from hexmarch.play.game import Game
from hexmarch.play.knowledge.pins import Pinboard
from hexmarch.play.order import Order
from hexmarch.play.orders.inventory import DropItem, GiveItem
from hexmarch.play.seats.proposals import PROPOSALS, Proposal, drop_proposals
from hexmarch.play.seats.seating import ITEMS_MOVABLE, characters_of, parties_of, seat_at
from hexmarch.play.seats.views import SeatView, die_for, seat_view
from hexmarch.play.travel.journey import By


class AtSeat:
    """The `Outcome` of what it does is for the GM alone."""

    def __init__(self, session: Session, link: int) -> None:
        self._session, self._any_party = session, session.for_party(None)
        self.link = link

    @property
    def player(self) -> str:
        with self._any_party.reading() as game:
            return seat_at(game, self.link).player

    def view(self) -> SeatView:
        """Exactly what this seat is given, besides its party's view."""
        with self._any_party.as_shown() as game:
            return seat_view(game, self.link)

    def roll(self, faces: Sequence[int], call: str | None = None) -> Outcome:
        """Answer the die that is theirs. With its `call`, only if it is still that one."""
        with self._any_party.reading() as game:
            self._require_live("Tell the GM what you rolled.")
            die = die_for(game, characters_of(game, self.link))
            revision = self._session.file.head.revision
        if die is None or call not in (None, die.call):
            raise ForbiddenError("That die is not waiting for you now.")
        # A face too many would be taken for the next die, though that were secret or another's.
        if len(faces) != die.dice or not all(1 <= face <= die.sides for face in faces):
            raise InputError(f"Give {words.count(die.dice, 'face')}, from 1 to {die.sides}.")
        try:
            return ordering.answer(self._any_party, faces, None, Request(revision=revision))
        except (ForbiddenError, InputError) as error:
            raise ForbiddenError(
                "That roll did not go through. Tell the GM what it was."
            ) from error

    def give(
        self, member: str, item: str, taker: str, count: int | None = None, slots: int | None = None
    ) -> Outcome:
        """Hand an item of theirs to somebody in the same party. It is an order like the GM's."""
        return self._move(member, GiveItem(member, item, taker, count, slots))

    def drop(
        self, member: str, item: str, count: int | None = None, slots: int | None = None
    ) -> Outcome:
        """Leave an item of theirs where the party is."""
        return self._move(member, DropItem(member, item, count, slots))

    def _move(self, member: str, order: Order) -> Outcome:
        def if_allowed(game: Game) -> Order:
            self._party_of_mover(game, member)  # The GM may just have got in first.
            return order

        with self._any_party.reading() as game:
            party = self._party_of_mover(game, member)
        try:
            return ordering.give_chosen(self._session.for_party(party), if_allowed, (), "nothing")
        except ClashError as clash:
            raise ForbiddenError("That cannot be moved just now. Try again shortly.") from clash

    def _party_of_mover(self, game: Game, member: str) -> int:
        if not ITEMS_MOVABLE.of(game).value:
            raise ForbiddenError("The GM moves the items at this table.")
        self._require_live("Try again when it moves on.")
        own = {one.name: one for one in characters_of(game, self.link)}
        mover = words.pick(member, own, "character of yours")
        if not (mover.party and mover.member):
            raise ForbiddenError(f"{mover.name} is {mover.where}, and can move nothing.")
        if mover.member.down:
            raise ForbiddenError(f"{mover.name} is down, and can move nothing.")
        return mover.party.books.party

    def _require_live(self, advice: str) -> None:
        """Behind a hold, even to be let through would tell them how the game stands."""
        if self._session.file.head.held:
            raise ForbiddenError(f"The GM has paused the map. {advice}")

    def propose(
        self,
        to: HexRef,
        *,
        by: By = "time",
        via: Sequence[HexRef] = (),
        avoid: Sequence[HexRef] = (),
    ) -> None:
        """A step or a route on the players' map, in place of their last. It moves nobody."""
        from hexmarch.campaign.planning import Planning

        theirs = self._session.for_party(self._party_shown())
        trip = Journey(to, by=by, via=tuple(via), avoid=tuple(avoid))
        with theirs.as_shown() as shown:
            Pinboard(shown).require_open()
            route = Planning(theirs).preview(trip, brief=True, view="shown").hexes
            if len(route) < 2:
                raise InputError(f"The party is already in {shown.name(route[0])}.")
            if not via and route[0].distance(route[-1]) == 1:
                route = [route[0], route[-1]]
            stops, shunned = (tuple(map(shown.world.grid.find, x)) for x in (via, avoid))
            proposal = Proposal(tuple(route), by, stops, shunned, len(shown.players_journal))
            key = self.link, shown.books.party
        with self._any_party.aside() as game:
            PROPOSALS.of(game)[key] = proposal

    def _party_shown(self) -> int:
        """Of several that its characters are with, the one that this campaign is for."""
        with self._session.as_shown() as shown:
            parties = parties_of(shown, self.link)
            if not parties:
                raise ForbiddenError("You have no character with this party.")
            return shown.books.party if shown.books.party in parties else parties[0]

    def withdraw(self) -> None:
        with self._any_party.aside() as game:
            drop_proposals(game, self.link)
