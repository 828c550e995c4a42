"""Adding to those who wait at home, editing them, and retiring them (P6)."""

from collections.abc import Iterable

from msgspec.structs import replace

from hexmarch import limits
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.game import Game
from hexmarch.play.party import Member
from hexmarch.play.party.at_home import AT_HOME, Resident, key_of, resident_called, residents
from hexmarch.play.party.items import with_load
from hexmarch.play.turn import Turn


def add_residents(game: Game, coming: Iterable[Resident]) -> None:
    ledger = AT_HOME.of(game)
    for one in coming:
        ledger[key_of(one.who.name)] = one
    everyone = residents(game)
    people = sum(one.member is not None for one in everyone)
    if max(people, len(everyone) - people) > limits.ROSTER:
        raise ForbiddenError(
            f"Home has room for {limits.ROSTER} people, and {limits.ROSTER} animals and vehicles. "
            "Retire some first."
        )


def require_new_names(game: Game, names: Iterable[str]) -> None:
    """Nobody is in two places."""
    here = (one.name for one in game.party.company.everyone)
    taken = {key_of(name) for name in (*here, *game.names_elsewhere())}
    for name in names:
        if not key_of(name):
            raise InputError("Give each a name.", typed=name)
        if key_of(name) in taken:
            raise InputError(f"The campaign cannot have two called {name}.", typed=name)
        taken.add(key_of(name))


def member_called(game: Game, name: str) -> Member | None:
    found = resident_called(game, name)
    return found.member if found else None


def amend(game: Game, name: str, member: Member) -> None:
    """They keep their date."""
    ledger = AT_HOME.of(game)
    old, ledger[key_of(name)] = ledger.get(key_of(name)), None
    assert old
    require_new_names(game, [member.name])
    ledger[key_of(member.name)] = replace(old, member=member)


def retire(turn: Turn, name: str) -> bool:
    """If one of that name is at home, they are gone for good. No party's players are told."""
    ledger, gone = AT_HOME.of(turn.game), resident_called(turn.game, name)
    if gone is None:
        return False
    ledger[key_of(name)] = None
    for key, one in ledger.items():
        if one.member and one.member.rides == gone.who.name:
            ledger[key] = replace(one, member=replace(one.member, rides=None))
        elif one.carrier and one.carrier.pulls == gone.who.name:
            ledger[key] = replace(one, carrier=replace(one.carrier, pulls=None))
    load = with_load(turn.game.rules, gone.who.load)
    turn.tell("edit", f"{gone.who.name} retires from the roster{load}.")
    return True
