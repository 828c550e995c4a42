"""Orders that split and join parties, and bring their clocks together (P)."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits
from hexmarch.limits import Name
from hexmarch.play.game import Game
from hexmarch.play.order import Order
from hexmarch.play.parties import founding, joining, splitting, waiting
from hexmarch.play.party.listing import party_called
from hexmarch.play.turn import Turn

Names = Annotated[tuple[Name, ...], Meta(max_length=2 * limits.PARTY_SIZE)]


def _party(turn: Turn, name: str | None) -> Game:
    """With no `name`, the one whose turn it is."""
    return turn.game if name is None else turn.game.of_party(party_called(turn.game, name))


def _turn_of(turn: Turn, game: Game, order: Order) -> Turn:
    """`order` must name every party, since one that it leaves waiting may give it again."""
    theirs = turn if game is turn.game else turn.for_party(game)
    theirs.order = order
    return theirs


class SplitParty(Order, frozen=True):
    """Make a party of these `members`. Animals and vehicles may be named among them.

    A mount goes with its rider, and a vehicle with its team.
    """

    moves_party = True
    name: Name
    members: Names

    def carry_out(self, turn: Turn) -> None:
        splitting.split(turn, self.name, self.members)


class JoinParty(Order, frozen=True):
    """The party of this `name` joins the one being played, or the one named `into`, and ends."""

    is_play = True
    summed_up_by = ("party",)
    name: Name
    into: Name | None = None

    def carry_out(self, turn: Turn) -> None:
        host = _party(turn, self.into)
        theirs = _turn_of(turn, host, replace(self, into=host.party_name))
        joining.join(theirs, host.of_other_party(self.name))
        turn.halted = theirs.halted


class ShareMaps(Order, frozen=True):
    """The party of this `name` and the one being played, or the `other`, copy each other's maps."""

    is_play = True
    summed_up_by = ("party",)
    name: Name
    other: Name | None = None

    def carry_out(self, turn: Turn) -> None:
        host = _party(turn, self.other)
        theirs = _turn_of(turn, host, replace(self, other=host.party_name))
        joining.share_maps(theirs, host.of_other_party(self.name))
        turn.halted = theirs.halted


class CatchUp(Order, frozen=True):
    """Parties wait until the time of the one being played, or of the one named `until`.

    Unless some are named, all do that are behind it, and are not in an encounter.
    """

    is_play = True
    parties: Names = ()
    until: Name | None = None

    def carry_out(self, turn: Turn) -> None:
        ahead, stops = _party(turn, self.until), []
        named = [_party(turn, name) for name in self.parties]
        behind = [x for x in named or turn.game.of_each_party() if x.clock.now < ahead.clock.now]
        if not behind:
            turn.remarks.append(f"Nobody has to wait for {ahead.party_name}.")
        for game in dict.fromkeys(behind):
            if game.occupied.value and not named:
                turn.remarks.append(f"{game.party_name} has an encounter, and cannot wait.")
                continue
            theirs = _turn_of(turn, game, CatchUp((game.party_name,), ahead.party_name))
            if not waiting.wait_for(theirs, ahead):
                stops.append(f"{game.party_name}: {theirs.halted}")
        turn.halted = " ".join(stops) or None


class RenameParty(Order, frozen=True):
    new_name: Name

    def carry_out(self, turn: Turn) -> None:
        old = turn.game.party_name
        if (new := founding.rename(turn.game, self.new_name)) != old:
            turn.tell("edit", f"{old} is now called {new}.")
