"""Orders for an open table: home, its roster, and new parties (P6)."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError
from hexmarch.exact import Exact
from hexmarch.grid import Hex, HexRef
from hexmarch.limits import Name
from hexmarch.play.calendar.watches import moment, moment_on, seconds_from_midnight
from hexmarch.play.game import Game
from hexmarch.play.home import residents, roster
from hexmarch.play.home.exchange import exchange
from hexmarch.play.inventory.naming import as_counted
from hexmarch.play.knowledge.home_map import HOME
from hexmarch.play.knowledge.looks import LOOKS_ARE_DATED
from hexmarch.play.opening import default_start, require_a_way_ashore
from hexmarch.play.order import Order
from hexmarch.play.orders.expedition import Time
from hexmarch.play.orders.party import as_newcomer
from hexmarch.play.party import Company, Member
from hexmarch.play.party.at_home import AT_HOME, Resident, key_of
from hexmarch.play.turn import Turn

Day = Annotated[int, Meta(ge=1, le=limits.REMINDER_DAYS)]
Names = Annotated[tuple[Name, ...], Meta(max_length=2 * limits.PARTY_SIZE)]
OneOrMoreNames = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=2 * limits.PARTY_SIZE)]


def _when(game: Game, day: int | None, time: str | None = None) -> Exact | None:
    """A day alone means its dawn, and a time alone the day of the party being played."""
    if day is None and time is None:
        return None
    return max(0, moment_on(game, day or game.clock.day, seconds_from_midnight(time)))


def _newcomers(game: Game, members: tuple[Member, ...]) -> tuple[Member, ...]:
    newcomers = (as_newcomer(game.rules, one) for one in members)
    return tuple(one.holding(as_counted(game, one.load)) for one in newcomers)


def _usual_start(game: Game) -> Hex:
    """Home, or else where the campaign began."""
    first = game.journal.entries.get(0)
    known = (HOME.of(game).value.hex, first.hex if first else None)
    on_the_map = (hex for hex in known if hex is not None and hex in game.world)
    return next(on_the_map, None) or default_start(game.world, game.rules)


class NewParty(Order, frozen=True):
    """A party of people who are new to the campaign. It starts from the home map.

    Unless told, it starts at home, or else where the campaign began. Its clock starts with that of
    the party being played, or at the last addition to the home map if that is later.
    """

    is_play = True
    summed_up_by = ("opening",)
    name: Name
    members: tuple[Member, ...]
    start: HexRef | None = None
    day: Day | None = None
    time: Time | None = None

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        hex = _usual_start(game) if self.start is None else game.find(self.start)
        require_a_way_ashore(game.world, game.rules, hex)
        company = Company(_newcomers(game, self.members))
        roster.arrive_anew(turn, self.name, company, hex, _when(game, self.day, self.time))


class SetHome(Order, frozen=True):
    """Name a home, or move it with its map and all who wait there."""

    hex: HexRef

    def carry_out(self, turn: Turn) -> None:
        game, cell = turn.game, HOME.of(turn.game)
        hex = game.find(self.hex).at(0)
        if hex == cell.value.hex:
            return
        cell.value = replace(cell.value, hex=hex)
        game.parts.value |= {"home"}
        LOOKS_ARE_DATED.of(game).value = True
        turn.tell("edit", f"Home is now {game.name(hex)}.")
        for each in sorted(game.of_each_party(), key=lambda one: one.clock.now):
            exchange(turn if each is game else turn.for_party(each), afresh=True)


class Disband(Order, frozen=True):
    """The party, which is at home, ends. All in it wait there, as they are."""

    moves_party = True

    def carry_out(self, turn: Turn) -> None:
        roster.disband(turn)


class SetOut(Order, frozen=True):
    """Make a party of these `members`, who are at home. A mount goes with its rider.

    Unless told, it starts at the first dawn when all are free and have slept, and the home map has
    all that has been brought.
    """

    is_play = True
    summed_up_by = ("opening",)
    name: Name
    members: Names
    day: Day | None = None
    time: Time | None = None

    def carry_out(self, turn: Turn) -> None:
        roster.set_out(turn, self.name, self.members, _when(turn.game, self.day, self.time))


class StayHome(Order, frozen=True):
    """These leave the party, which is at home, and wait there."""

    moves_party = True
    members: OneOrMoreNames

    def carry_out(self, turn: Turn) -> None:
        roster.stay_behind(turn, self.members)


class TakeAlong(Order, frozen=True):
    """These, who wait at home, join the party there."""

    moves_party = True
    members: OneOrMoreNames

    def carry_out(self, turn: Turn) -> None:
        roster.take_along(turn, self.members)


class AddToRoster(Order, frozen=True):
    """New people at home, free from a `day`, or else from the time of the party being played."""

    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=limits.ROSTER)]
    day: Day | None = None

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        roster.home_hex(game)
        residents.require_new_names(game, (one.name for one in self.members))
        since = turn.clock.now if (given := _when(game, self.day)) is None else given
        residents.add_residents(
            game, (Resident(since, one) for one in _newcomers(game, self.members))
        )
        turn.tell("edit", f"New at home: {words.listed(one.name for one in self.members)}.")


class KeepHome(Order, frozen=True):
    """One who is at home is busy until a `day`. With none, they are free again."""

    name: Name
    day: Day | None = None

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        old = roster.pick(game, self.name)
        if key_of(old.who.name) not in AT_HOME.of(game):
            raise ForbiddenError(f"{old.who.name} keeps the party's time until the next is made.")
        new = replace(old, busy_until=_when(game, self.day) or 0)
        if new.date != old.date:
            AT_HOME.of(game)[key_of(old.who.name)] = new
            turn.tell("edit", f"{old.who.name} can set out from {moment(game, new.date)}.")


class Retire(Order, frozen=True):
    """One who is at home, or an animal or vehicle there, goes for good, load and all."""

    name: Name

    def carry_out(self, turn: Turn) -> None:
        name = roster.pick(turn.game, self.name).who.name
        if not residents.retire(turn, name):
            raise ForbiddenError(
                f"{name} stays with {turn.game.party_name} until the next is made."
            )
