"""Orders for a member who is down, at Corpus 0 (I4)."""

from typing import Annotated

from msgspec import Meta

from hexmarch import limits
from hexmarch.limits import Name
from hexmarch.play.inventory import fallen
from hexmarch.play.inventory.moving import say_if_stuck
from hexmarch.play.order import Order
from hexmarch.play.supplies.wants import drop_what_leavers_missed
from hexmarch.play.turn import Turn


class CarryMember(Order, frozen=True):
    """`by` is one animal or vehicle, or the bearers. With none, the best way is chosen."""

    name: Name
    by: Annotated[tuple[Name, ...], Meta(max_length=limits.PARTY_SIZE)] = ()

    def carry_out(self, turn: Turn) -> None:
        company = turn.party.company
        by = list(dict.fromkeys(map(company.holder, self.by)))
        fallen.carry(turn, company.member(self.name), by)
        say_if_stuck(turn)


class LeaveMember(Order, frozen=True):
    """Leave one who is down, with their pack, where the party really is."""

    name: Name

    def carry_out(self, turn: Turn) -> None:
        member = turn.party.company.member(self.name)
        fallen.leave(turn, member)
        drop_what_leavers_missed(turn.game, [member])
        say_if_stuck(turn)


class CollectMember(Order, frozen=True):
    """One who was left in this hex is with the party again, and still down."""

    name: Name

    def carry_out(self, turn: Turn) -> None:
        fallen.collect(turn, self.name)
        say_if_stuck(turn)
