"""Orders for trails, stealth, camps and watches (L5 to L7)."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.grid import HexRef
from hexmarch.limits import Modifier, Name, Target, Text
from hexmarch.play.fieldcraft import activities, hiding, stealth, tracking, watch_order
from hexmarch.play.fieldcraft.attempts import HABIT, Attempt
from hexmarch.play.fieldcraft.camping import CAMPING
from hexmarch.play.fieldcraft.laying import lay_by_hand
from hexmarch.play.fieldcraft.trails import TRAILS, Trail
from hexmarch.play.game import Game
from hexmarch.play.order import Order, edited
from hexmarch.play.party import Manner
from hexmarch.play.travel import march
from hexmarch.play.travel.staying import left_to_finish, stay_of
from hexmarch.play.turn import Turn

Number = Annotated[int, Meta(ge=1)]
_Shift = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=limits.PARTY_SIZE)]


class LayTrail(Order, frozen=True):
    """Something went `through` these hexes, and left the first so long `ago`.

    After the first, a point of the compass does for a hex. `what` is told to a tracker, and
    `notes` never are. `dc` stands in for the ground's, and age and weather still add to it.
    """

    what: Name
    through: Annotated[tuple[HexRef, ...], Meta(min_length=1, max_length=limits.TRAIL_HEXES)]
    ago: Name = "1h"
    dc: Target | None = None
    notes: Text = ""

    def carry_out(self, turn: Turn) -> None:
        what, ago = _named(self.what), stay_of(turn, self.ago, "How long ago")
        number = lay_by_hand(turn.game, what, self.through, ago, self.dc, self.notes)
        turn.tell("edit", f"Trail {number} is laid: {what}, {words.duration(ago)} ago.")


def _named(typed: str) -> str:
    if not typed.strip():
        raise InputError("Say what left the trail.", typed=typed)
    return " ".join(typed.split())


def _trail(game: Game, number: int) -> Trail:
    if (trail := TRAILS.of(game).get(number)) is None:
        raise InputError(f"There is no trail {number}.", typed=number)
    return trail


class EditTrail(Order, frozen=True):
    """Change the fields that are given. With `ground_dc`, it has no DC of its own."""

    number: Number
    what: Name | None = None
    dc: Target | None = None
    ground_dc: bool = False
    notes: Text | None = None

    def carry_out(self, turn: Turn) -> None:
        old = _trail(turn.game, self.number)
        start = replace(old, dc=None) if self.ground_dc else old
        new = edited(start, self, what=self.what and _named(self.what))
        if new != old:
            TRAILS.of(turn.game)[self.number] = replace(new, by_hand=True)
            turn.tell("edit", f"The trail of {new.what} is edited.")


class RemoveTrail(Order, frozen=True):
    number: Number

    def carry_out(self, turn: Turn) -> None:
        turn.tell("edit", f"The trail of {_trail(turn.game, self.number).what} is removed.")
        TRAILS.of(turn.game)[self.number] = None


class FollowTrail(Order, frozen=True):
    """One step along a trail that the party has just read, and then tracking in the next hex.

    `trail` is its name or number, if there are several. `back` goes the way that it came.
    """

    moves_party = True
    summed_up_by = ("travel", "lost", "halt", "hazard")
    trail: Name | Number | None = None
    back: bool = False
    push: bool = False
    careful: bool = False

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        activities.activity_named(game, activities.TRACKING, timed=False)
        if not left_to_finish(game, activities.stay_name(activities.TRACKING)):
            lead, way = tracking.way_to_follow(game, self.trail, back=self.back)
            if march.step(turn, way, Manner(self.push, careful=self.careful)) != "moved":
                return
            tracking.LEADS.of(game).value = tracking.Leads(following=lead.number)
        activities.undertake(turn, activities.TRACKING, None, Attempt())


class TrackParty(Order, frozen=True):
    """A pursuer tries for the party's trail. The players are not told."""

    who: Name = "A pursuer"
    modifier: Modifier = 0

    def carry_out(self, turn: Turn) -> None:
        hiding.pursue(turn, words.sentence(self.who), self.modifier)


class SetStealth(Order, frozen=True):
    """The party moves by stealth until it is told otherwise."""

    stealthy: bool = True

    def carry_out(self, turn: Turn) -> None:
        stealth.set_stealth(turn, on=self.stealthy)


class SetCampRoutine(Order, frozen=True):
    """Change what is given.

    Each of the `watches` names those who are awake together, from dusk on. With `makes_camp`,
    every camp until dawn begins with making it, on journeys and in forecasts too.
    """

    watches: Annotated[tuple[_Shift, ...], Meta(max_length=limits.PARTY_SIZE)] | None = None
    makes_camp: bool | None = None

    def carry_out(self, turn: Turn) -> None:
        camping = CAMPING.of(turn.game).value
        if self.watches is not None:
            watch_order.set_watch(turn, self.watches)
        if self.makes_camp is not None and self.makes_camp != camping.nightly:
            camping.nightly = self.makes_camp
            when = "each night" if camping.nightly else "only when it is told to"
            turn.announce(HABIT, f"The party makes camp {when}.")
