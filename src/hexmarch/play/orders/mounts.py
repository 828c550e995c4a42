"""Orders for animals, vehicles and boats (M). Overloading one is allowed: it just does not move."""

from collections.abc import Iterable
from itertools import cycle
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.exact import HOUR
from hexmarch.limits import Count, Name
from hexmarch.play.game import Game
from hexmarch.play.inventory import caches, moving
from hexmarch.play.inventory.fallen import require_within_reach
from hexmarch.play.order import Order
from hexmarch.play.party import Carrier, Member, Slots
from hexmarch.play.party.items import all_described, gear, with_load
from hexmarch.play.party.left_behind import LEFT_BEHIND, Left, take_away
from hexmarch.play.party.members import by_themselves
from hexmarch.play.supplies.wants import (
    drop_what_leavers_missed,
    eat_what_was_missed,
    rename_in_wants,
    spare_newcomers,
)
from hexmarch.play.turn import Turn

Several = Annotated[tuple[Name, ...], Meta(max_length=limits.PARTY_SIZE)]

_ROOM_FOR_NUMBER = 5


def _sort_of(game: Game, carrier: Carrier) -> str:
    return game.rules.carriers[carrier.kind].kind


def _names_in_use(game: Game) -> list[str]:
    return [*(one.name for one in game.party.company.everyone), *game.names_elsewhere()]


def _new_name(game: Game, typed: str, old: str = "") -> str:
    name = typed.strip()
    if not name:
        raise InputError("Give it a name.", typed=typed)
    if any(name.casefold() == other.casefold() for other in _names_in_use(game) if other != old):
        raise InputError(f"The campaign cannot have two called {name}.", typed=typed)
    return name


def _called_by_kind(game: Game, kind: str) -> str:
    """No two parties count off one name, since `Mule 2` would tell of another's mule (P8)."""
    name = words.sentence(kind)
    if not game.books.party:
        return name
    return words.shortened(f"{name} of {game.party_name}", limits.NAME_LENGTH - _ROOM_FOR_NUMBER)


def _regroup(turn: Turn, members: Iterable[Member], carriers: Iterable[Carrier], news: str) -> None:
    """Nobody rides or pulls what is gone. The GM hears at once if the party is now stuck."""
    people, rest = by_themselves(members, list(carriers))
    turn.party.company = replace(turn.party.company, members=people, carriers=rest)
    turn.announce("party", news)
    moving.say_if_stuck(turn)


def _change(turn: Turn, news: str, *changed: Member | Carrier) -> None:
    company = turn.party.company.updated(*changed)
    if company != turn.party.company:
        _regroup(turn, company.members, company.carriers, news)


def _part_with(turn: Turn, gone: list[Carrier], news: str) -> None:
    game, company = turn.game, turn.party.company
    ground = game.rules.terrain.get(game.world.terrain(turn.party.here) or "")
    if ground and ground.boat_only and game.pace.boats and set(game.pace.boats) <= set(gone):
        raise ForbiddenError("The party is on the water: it must land before it gives up its boat.")
    _regroup(turn, company.members, (x for x in company.carriers if x not in gone), news)
    drop_what_leavers_missed(game, gone)


def _loads(turn: Turn, carriers: Iterable[Carrier]) -> str:
    return with_load(turn.game.rules, tuple(item for one in carriers for item in one.load))


class BuyMount(Order, frozen=True):
    """An animal, vehicle or boat of a `kind` in the rule set. Unnamed, it is called by its kind.

    With several as `rider`, each gets an animal, or all share the one vehicle.
    """

    kind: Name
    name: Name | None = None
    rider: Name | Several | None = None

    def carry_out(self, turn: Turn) -> None:
        game, company = turn.game, turn.party.company
        kind = words.choose(self.kind, game.rules.carriers, "animal or vehicle")
        named = (self.rider,) if isinstance(self.rider, str) else self.rider or ()
        riders = list(dict.fromkeys(company.member(name).name for name in named))
        sort = game.rules.carriers[kind].kind
        bought = self._named(game, kind, max(len(riders), 1) if sort == "animal" else 1)
        news = f"The party gets a {kind}{f', {bought[0].name}' if self.name else ''}."
        if len(bought) > 1:
            news = f"{words.listed(riders)} each get a {kind}."
        _regroup(turn, company.members, (*company.carriers, *bought), news)
        spare_newcomers(game, bought)
        for rider, mount in zip(riders, cycle(bought)):
            Ride(rider, mount.name).carry_out(turn)
        if sort == "boat":
            turn.remarks.append(
                "With a boat, the party keeps to water and rivers until it is left."
            )

    def _named(self, game: Game, kind: str, number: int) -> list[Carrier]:
        """`Bess`, `Bess 2` and so on."""
        taken = _names_in_use(game)
        name = _new_name(game, self.name) if self.name else _called_by_kind(game, kind)
        for _ in range(number):
            taken.append(words.free_name(name, taken))
        return [Carrier(free, kind) for free in taken[-number:]]


class EditMount(Order, frozen=True):
    """Change the fields that are given, and no others. `filled` is its gear that has no name."""

    name: Name
    new_name: Name | None = None
    filled: Count | None = None
    fatigue: Count | None = None

    def carry_out(self, turn: Turn) -> None:
        old = turn.party.company.carrier(self.name)
        if self.filled is not None:
            old = replace(old, filled=self.filled)
            load = turn.game.rules.load_in_words(old.filled)
            _change(turn, f"{old.name} now carries {load}.", old)
        if self.fatigue is not None:
            strain = turn.game.rules.strain
            old = old.with_level(strain.penalty, self.fatigue)
            _change(turn, f"{old.name} now has {self.fatigue} {strain.penalty_name}.", old)
        if self.new_name not in (None, old.name):
            self._rename(turn, old.name, _new_name(turn.game, self.new_name or "", old.name))

    def _rename(self, turn: Turn, old: str, new: str) -> None:
        company = turn.party.company
        members = (replace(x, rides=new) if x.rides == old else x for x in company.members)
        hitched = (replace(x, pulls=new) if x.pulls == old else x for x in company.carriers)
        carriers = (replace(x, name=new) if x.name == old else x for x in hitched)
        rename_in_wants(turn.game, old, new)
        _regroup(turn, members, carriers, f"{old} is now called {new}.")


class Ride(Order, frozen=True):
    """Ride an animal, or in a vehicle. With no `mount`, get down and lead it."""

    name: Name
    mount: Name | None = None

    def carry_out(self, turn: Turn) -> None:
        company = turn.party.company
        member = company.member(self.name)
        if self.mount is None:
            deed = "is lifted off" if member.down else "gets down, and leads"
            news = f"{member.name} {deed} {member.rides}."
            _change(turn, news, replace(member, rides=None))
            return
        mount = company.carrier(self.mount)
        if _sort_of(turn.game, mount) == "boat":
            raise ForbiddenError(
                f"Everyone is aboard {mount.name} for as long as the party has it."
            )
        _change(
            turn,
            f"{member.name} rides {mount.name}.",
            replace(member, rides=mount.name, borne_by=()),
        )


class Hitch(Order, frozen=True):
    """Put an animal to a vehicle. With no `vehicle`, unhitch it."""

    name: Name
    vehicle: Name | None = None

    def carry_out(self, turn: Turn) -> None:
        game, company = turn.game, turn.party.company
        animal = company.carrier(self.name)
        if _sort_of(game, animal) != "animal":
            raise ForbiddenError(f"Only an animal can pull, and {animal.name} is not one.")
        if self.vehicle is None:
            _change(turn, f"{animal.name} is unhitched.", replace(animal, pulls=None))
            return
        vehicle = company.carrier(self.vehicle)
        if _sort_of(game, vehicle) != "vehicle":
            raise ForbiddenError(f"Only a vehicle can be pulled, and {vehicle.name} is not one.")
        _change(turn, f"{animal.name} pulls {vehicle.name}.", replace(animal, pulls=vehicle.name))


class MoveLoad(Order, frozen=True):
    """Hand gear that has no name from one member, animal or vehicle to another."""

    giver: Name
    taker: Name
    slots: Slots = 1

    def carry_out(self, turn: Turn) -> None:
        giver, taker = map(turn.party.company.holder, (self.giver, self.taker))
        if self.slots > giver.filled:
            load = turn.game.rules.load_in_words(giver.filled)
            raise ForbiddenError(f"{giver.name} has {load} of gear.")
        moving.give(turn, giver, gear(self.slots), taker)
        moving.say_if_stuck(turn)


class LeaveMounts(Order, frozen=True):
    """Leave them, loaded, where the party really is. With no names, all of them."""

    names: Several = ()

    def carry_out(self, turn: Turn) -> None:
        company, ledger = turn.party.company, LEFT_BEHIND.of(turn.game)
        gone = list(dict.fromkeys(map(company.carrier, self.names))) or list(company.carriers)
        if not gone:
            raise ForbiddenError("The party has no animal or vehicle to leave.")
        _part_with(
            turn,
            gone,
            f"The party leaves {words.listed(x.name for x in gone)} here{_loads(turn, gone)}.",
        )
        for carrier in gone:
            ledger.append(Left(turn.party.here, turn.clock.now, carrier))
            caches.remember(turn.game, caches.load_key(carrier.name), turn.party.here, carrier.load)


class CollectMounts(Order, frozen=True):
    """Take up what was left in this hex. With no names, all of it."""

    names: Several = ()

    def carry_out(self, turn: Turn) -> None:
        game, company = turn.game, turn.party.company
        all_left = LEFT_BEHIND.of(game).in_order().values()
        party, by_name = turn.party, {x.carrier.name: x for x in all_left}
        named = (words.choose(name, by_name, "animal or vehicle left") for name in self.names)
        found = [by_name[name] for name in dict.fromkeys(named)]
        found = found or [left for left in all_left if left.is_by(party, turn.clock.now)]
        if not found:
            raise ForbiddenError(f"Nothing was left in {game.name(party.here)}.")
        for left in found:
            name, kind = left.carrier.name, left.carrier.kind
            require_within_reach(game, name, left)
            if kind not in game.rules.carriers:
                raise ForbiddenError(f"{name} is a {kind}, which these rules no longer have.")
        take_away(game, carriers := [left.carrier for left in found])
        for carrier in carriers:
            caches.forget(game, caches.load_key(carrier.name))
        news = (
            f"The party collects {words.listed(x.name for x in carriers)}{_loads(turn, carriers)}."
        )
        rested = (_after_waiting(turn, left) for left in found)
        _regroup(turn, company.members, (*company.carriers, *rested), news)
        spare_newcomers(game, carriers)
        eat_what_was_missed(turn, company)


def _after_waiting(turn: Turn, left: Left) -> Carrier:
    """Standing idle for as long as a Full Rest is one."""
    strain, carrier = turn.game.rules.strain, left.carrier
    if turn.clock.now - left.since < strain.rest_hours * HOUR:
        return carrier
    return carrier.with_level(strain.penalty, carrier.privation)


class SellMount(Order, frozen=True):
    """Part with one for good, load and all, whether it is with the party or was left."""

    name: Name

    def carry_out(self, turn: Turn) -> None:
        all_left, company = LEFT_BEHIND.of(turn.game).in_order().values(), turn.party.company
        owned = {x.name: x for x in (*company.carriers, *(left.carrier for left in all_left))}
        sold = words.pick(self.name, owned, "animal or vehicle")
        load = f", and the {all_described(turn.game.rules, sold.load)} on it" if sold.load else ""
        if sold in company.carriers:
            _part_with(turn, [sold], f"The party parts with {sold.name}{load}.")
        else:
            take_away(turn.game, [sold])
            turn.tell("party", f"{sold.name} is gone from where it was left{load}.")
