"""Putting Wardens' marks in a hex of the map's own tier, and changing them (T13)."""

from collections.abc import Iterable

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.grid import Hex, HexRef
from hexmarch.play.game import Game
from hexmarch.play.knowledge import sight
from hexmarch.play.knowledge.warden_marks import WARDEN_MARKS, WardenMark, all_marks
from hexmarch.play.map.places import spliced
from hexmarch.play.turn import Turn


def find_mark(game: Game, ref: HexRef, number: int) -> tuple[Hex, WardenMark]:
    hex = game.world.find(ref).at(0)
    marks = all_marks(game, hex)
    if number > len(marks):
        has = words.count(len(marks), "Warden's mark") if marks else "no Warden's mark"
        raise InputError(f"Hex {game.name(hex)} has {has}.")
    return hex, marks[number - 1]


def revealed_hexes(game: Game, refs: Iterable[HexRef]) -> tuple[Hex, ...]:
    return tuple(dict.fromkeys(game.find(ref) for ref in refs))


def set_mark(
    turn: Turn, hex: Hex, index: int, new: WardenMark | None, *, quietly: bool = False
) -> None:
    if new and not (new.message.strip() or new.cache.strip() or new.reveals):
        raise InputError("A Warden's mark needs a message, a cache, or hexes that it reveals.")
    marks = all_marks(turn.game, hex)
    is_being_left = bool(new and new.own) and index == len(marks)
    with sight.noticing(turn, hex, quietly=quietly or is_being_left):
        WARDEN_MARKS.of(turn.game)[hex] = spliced(marks, index, new) or None


def holding(mark: WardenMark, tense: str = "holds") -> str:
    """A further sentence for a journal, if it has a cache."""
    return f" Its cache {tense} {mark.cache.strip().removesuffix('.')}." if mark.cache else ""


def add_mark(turn: Turn, hex: Hex, mark: WardenMark) -> None:
    set_mark(turn, hex, len(all_marks(turn.game, hex)), mark)


def leave_mark(turn: Turn, mark: WardenMark) -> None:
    """The party's Warden leaves it where the party really is."""
    game, party = turn.game, turn.party
    wardens, hex = party.company.having("warden"), party.position.at(0)
    if not wardens:
        raise ForbiddenError("Nobody in the party is a Warden.")
    told = f"{wardens[0].name} leaves a Warden's {'cache' if mark.cache else 'mark'} in"
    turn.tell("mark", f"{told} {game.name(hex)}.{holding(mark)}")
    turn.tell_players("mark", f"{told} {game.name(party.believed.at(0))}.{holding(mark)}")
    add_mark(turn, hex, replace(mark, party=game.books.party, since=turn.clock.now))
