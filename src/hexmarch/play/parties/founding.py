"""Putting a party on the list of those in play, renaming it, and taking it off."""

from itertools import count

from msgspec.structs import replace

from hexmarch import limits
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.exact import Exact
from hexmarch.play.game import Game
from hexmarch.play.knowledge.looks import LOOKS_ARE_DATED
from hexmarch.play.party import Company
from hexmarch.play.party.listing import ENDED, PARTIES, Ended, Listing, Parties, free_number
from hexmarch.play.rolls import DiceCup
from hexmarch.play.sky.log import BEHIND

SEVERAL = "parties"
"""The part that is on while there is more than one."""


def _in_play(game: Game) -> tuple[Listing, ...]:
    return PARTIES.of(game).value.in_play


def _set_in_play(game: Game, in_play: tuple[Listing, ...]) -> None:
    cell, parts, several = PARTIES.of(game), game.parts, len(in_play) > 1
    cell.value = Parties(in_play, cell.value.ever_several or several)
    parts.value = parts.value | {SEVERAL} if several else parts.value - {SEVERAL}


def _new_name(game: Game, typed: str, *, instead_of: int | None = None) -> str:
    name = " ".join(typed.split())
    if not name:
        raise InputError("Give the party a name.", typed=typed)
    if any(x.name.casefold() == name.casefold() for x in _in_play(game) if x.number != instead_of):
        raise InputError(f"There is a party called {name} already. Give another name.", typed=typed)
    return name


def found(
    game: Game,
    typed: str,
    company: Company,
    at: Exact,
    *,
    split_from: int | None = None,
    instead_of: Game | None = None,
) -> Game:
    """List a new party, and give it dice of its own. The caller gives it a place and a clock.

    The party that it comes `instead_of` ends, and leaves its name free.
    """
    ending = instead_of.books.party if instead_of else None
    name, in_play = _new_name(game, typed, instead_of=ending), _in_play(game)
    if len(in_play) >= limits.PARTIES:
        raise ForbiddenError(
            f"A campaign can have {limits.PARTIES} parties. Join two of them first."
        )
    number = free_number(game, (name, at, *(member.name for member in company.members)))
    colour = next(free for free in count() if all(one.colour != free for one in in_play))
    _set_in_play(game, (*in_play, Listing(number, name, colour, at, split_from)))
    LOOKS_ARE_DATED.of(game).value = True
    game.parts.value |= {BEHIND}
    new = game.of_party(number)
    new.dice.value = DiceCup(game.dice.value.seed, own=f"/{number}")
    if instead_of:
        end(instead_of)
    return new


def rename(game: Game, typed: str) -> str:
    number = game.books.party
    name = _new_name(game, typed, instead_of=number)
    listed = (replace(one, name=name) if one.number == number else one for one in _in_play(game))
    _set_in_play(game, tuple(listed))
    return name


def end(game: Game, *, into: int | None = None) -> None:
    """Another party must be left in play."""
    number, in_play = game.books.party, _in_play(game)
    ENDED.of(game)[number] = Ended(next(one for one in in_play if one.number == number), into)
    _set_in_play(game, tuple(one for one in in_play if one.number != number))
