"""Dividing the travellers in two, and making two companies one again as they were."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from hexmarch import words
from hexmarch.books import CellBook
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.game import Game
from hexmarch.play.party import Company, Holder
from hexmarch.play.party.members import by_themselves
from hexmarch.play.party.pace import pace_of


class Formation(msgspec.Struct, frozen=True, omit_defaults=True):
    """How the travellers went before they parted, to be taken up again when they join."""

    order: tuple[str, ...] = ()
    seats: dict[str, str] = {}
    """What each was riding, who had to get down."""


FORMATION = CellBook(
    "formation",
    Formation,
    Formation,
    scope="party",
    holds="The order of march from before a split, and who had to leave a mount",
)


def _interleaved(names: Iterable[str], earlier: Sequence[str]) -> list[str]:
    """With each of the `earlier` that they lack put in after the one that it used to follow."""
    order, after = list(names), 0
    for name in earlier:
        if name not in order:
            order.insert(after, name)
        after = order.index(name) + 1
    return order


def _going(company: Company, named: set[str]) -> set[str]:
    """A mount goes with its riders, if they all go, and a vehicle and its team go together."""
    going = set(named)
    teams = {x.name: x.pulls for x in company.carriers if x.pulls}
    for carrier in company.carriers:
        riders = [member.name for member in company.members if member.rides == carrier.name]
        is_hitched = carrier.name in teams or carrier.name in teams.values()
        if riders and named.issuperset(riders) and not is_hitched:
            going.add(carrier.name)
    vehicles = {vehicle for animal, vehicle in teams.items() if {animal, vehicle} & going}
    return going | vehicles | {animal for animal, vehicle in teams.items() if vehicle in vehicles}


def _require_the_fallen_carried(company: Company, going: set[str]) -> None:
    for member in (one for one in company.members if one.down):
        carriers = [member.rides] if member.rides else [x.bearer for x in member.borne_by]
        if any((name in going) != (member.name in going) for name in carriers):
            raise ForbiddenError(
                f"{member.name} is down, and carried by {words.listed(carriers)}. "
                "Keep them together, or have others carry."
            )


def _part_of(company: Company, names: set[str]) -> Company:
    members, carriers = by_themselves(
        (one for one in company.members if one.name in names),
        [one for one in company.carriers if one.name in names],
    )
    return replace(company, members=members, carriers=carriers)


def divided(game: Game, typed: Iterable[str]) -> tuple[Company, Company]:
    """Those who stay, and those who go. The party remembers how they went together."""
    company = game.party.company
    going = _going(company, {_name_in(game, name) for name in typed})
    members = {member.name for member in company.members}
    if not members & going:
        raise InputError("A party needs at least one member. Say who goes.")
    if members <= going:
        raise InputError(f"That would leave {game.party_name} empty. Somebody must stay.")
    _require_the_fallen_carried(company, going)
    names = [one.name for one in company.everyone]
    both = _part_of(company, set(names) - going), _part_of(company, going)
    ground = game.rules.terrain.get(game.world.terrain(game.party.here) or "")
    afloat = ground and ground.boat_only and game.pace.boats
    if afloat and not all(pace_of(game.rules, part).boats for part in both):
        raise ForbiddenError("The party is on the water, so each part of it needs a boat.")
    cell = FORMATION.of(game)
    seats = {
        member.name: member.rides
        for member in company.members
        if member.rides and (member.name in going) != (member.rides in going)
    }
    cell.value = Formation(tuple(_interleaved(names, cell.value.order)), cell.value.seats | seats)
    return both


def _name_in(game: Game, typed: str) -> str:
    for other in game.of_other_parties():
        for one in other.party.company.everyone:
            if one.name.casefold() == typed.strip().casefold():
                raise ForbiddenError(
                    f"{one.name} is with {other.party_name}, and cannot be in two parties."
                )
    return game.party.company.holder(typed).name


def united(game: Game, other: Game) -> Company:
    """The pace and the guide are those of the first, which forgets the order that is restored."""
    ours, theirs = game.party.company, other.party.company
    cell, remembered = FORMATION.of(game), FORMATION.of(other).value
    order = _interleaved(cell.value.order, remembered.order)
    seats, places = remembered.seats | cell.value.seats, {name: at for at, name in enumerate(order)}
    newcomers = theirs.members
    if any("guide" in member.traits for member in ours.members):
        newcomers = tuple(replace(one, traits=one.traits - {"guide"}) for one in newcomers)

    def place(one: Holder) -> int:
        return places.get(one.name, len(order))

    members = tuple(sorted((*ours.members, *newcomers), key=place))
    carriers = tuple(sorted((*ours.carriers, *theirs.carriers), key=place))
    company = replace(ours, members=members, carriers=carriers)
    for member in members:
        if seats.get(member.name) in {carrier.name for carrier in carriers}:
            mount = seats.pop(member.name)
            if not (member.rides or member.down):
                company = company.updated(replace(member, rides=mount))
    is_whole = {one.name for one in company.everyone}.issuperset(order)
    cell.value = Formation() if is_whole else Formation(tuple(order), seats)
    return company
