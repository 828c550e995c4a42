"""Orders that stock a hex: places, notes, and Wardens' marks and caches (T13)."""

from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.grid import Hex, HexRef
from hexmarch.limits import Name, Text
from hexmarch.play.game import Game
from hexmarch.play.knowledge import sight
from hexmarch.play.knowledge.chart import KnownPlace, Sighting, knowledge_of
from hexmarch.play.knowledge.warden_marks import WARDEN_MARKS, WardenMark
from hexmarch.play.order import Order, edited
from hexmarch.play.turn import Turn
from hexmarch.world import Found, Place
from hexmarch.world.features import Symbol

Number = Annotated[int, Meta(ge=1, le=limits.PLACES_IN_A_HEX)]
Reveals = Annotated[tuple[HexRef, ...], Meta(max_length=limits.PLACES_IN_A_HEX)]
_Thing = TypeVar("_Thing", bound=Place | WardenMark)


def place_index(game: Game, hex: Hex, which: str | int) -> int:
    """A place by its name, or by its number in the hex, from 1."""
    names = [place.name for place in game.world.places_in(hex)]
    if isinstance(which, str):
        return names.index(words.choose(which, names, f"place in {game.name(hex)}"))
    if which > len(names):
        raise InputError(f"Hex {game.name(hex)} has {words.count(len(names), 'place')}.")
    return which - 1


def _spliced(things: tuple[_Thing, ...], index: int, new: _Thing | None) -> tuple[_Thing, ...]:
    """With `new` at `index`, which may be one past the end; or without what was there."""
    if new and index >= limits.PLACES_IN_A_HEX:
        raise ForbiddenError(f"A hex can hold {limits.PLACES_IN_A_HEX} places, and as many marks.")
    return (*things[:index], *([new] if new else []), *things[index + 1 :])


def _set_place(turn: Turn, hex: Hex, index: int, new: Place | None) -> None:
    world = turn.game.world
    with sight.noticing(turn, hex):
        world.set_places(hex, _spliced(world.places_in(hex), index, new))


def _free_name(game: Game, hex: Hex, typed: str, keeping: Place | None = None) -> str:
    name = " ".join(typed.split())
    if not name:
        raise InputError("A place needs a name.", typed=typed)
    others = (place for place in game.world.places_in(hex) if place is not keeping)
    if any(place.name.casefold() == name.casefold() for place in others):
        raise InputError(f"Hex {game.name(hex)} already has a place called {name}.", typed=typed)
    return name


def _correct_chart(game: Game, hex: Hex, old: Place, new: Place | None) -> None:
    """Put right a place that the players know, telling them no more of it than they knew."""

    def corrected(known: KnownPlace, new: Place) -> KnownPlace:
        return KnownPlace(new.name, new.symbol, new.found, new.text if known.text else "")

    def amend(sighting: Sighting) -> Sighting:
        places = (x if x.name != old.name else new and corrected(x, new) for x in sighting.places)
        return replace(sighting, places=tuple(filter(None, places)))

    knowledge_of(game).correct({hex}, amend)


class AddPlace(Order, frozen=True):
    """`text` is for the players once they come to it; `notes` are the GM's alone."""

    hex: HexRef
    name: Name
    symbol: Symbol = "site"
    found: Found = "entering"
    text: Text = ""
    notes: Text = ""

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        hex = game.find(self.hex)
        name = _free_name(game, hex, self.name)
        turn.tell("edit", f"{name} is added in {game.name(hex)}.")
        place = Place(name, self.symbol, self.found, self.text, self.notes)
        _set_place(turn, hex, len(game.world.places_in(hex)), place)


class EditPlace(Order, frozen=True):
    """Change the fields that are given. With `tell`, a place that the players know changes too."""

    hex: HexRef
    place: Name | Number
    name: Name | None = None
    symbol: Symbol | None = None
    found: Found | None = None
    text: Text | None = None
    notes: Text | None = None
    tell: bool = False

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        hex = game.world.find(self.hex)
        index = place_index(game, hex, self.place)
        old = game.world.places_in(hex)[index]
        renamed = self.name and self.name != old.name and _free_name(game, hex, self.name, old)
        new = edited(old, self, name=renamed or None)
        if self.tell:
            _correct_chart(game, hex, old, new)
        if new != old:
            turn.tell("edit", f"{new.name}, in {game.name(hex)}, is edited.")
            _set_place(turn, hex, index, new)


class RemovePlace(Order, frozen=True):
    """Without `tell`, it stays on the players' map until they are near enough to miss it."""

    hex: HexRef
    place: Name | Number
    tell: bool = False

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        hex = game.world.find(self.hex)
        index = place_index(game, hex, self.place)
        old = game.world.places_in(hex)[index]
        turn.tell("edit", f"{old.name} is removed from {game.name(hex)}.")
        if self.tell:
            _correct_chart(game, hex, old, None)
        _set_place(turn, hex, index, None)


class SetNotes(Order, frozen=True):
    """The GM's own notes on a hex. Empty text clears them."""

    hex: HexRef
    notes: Text

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        hex, notes = game.find(self.hex), self.notes if self.notes.strip() else None
        if notes != game.world.notes.get(hex):
            game.world.notes[hex] = notes
            turn.tell("edit", f"The notes on {game.name(hex)} are {'set' if notes else 'cleared'}.")


def _reveals(game: Game, refs: Reveals) -> tuple[Hex, ...]:
    return tuple(dict.fromkeys(game.find(ref) for ref in refs))


def _marks(game: Game, hex: Hex) -> tuple[WardenMark, ...]:
    return WARDEN_MARKS.of(game).get(hex) or ()


def _set_mark(
    turn: Turn, hex: Hex, index: int, new: WardenMark | None, *, quietly: bool = False
) -> None:
    if new and not (new.message.strip() or new.cache.strip() or new.reveals):
        raise InputError("A Warden's mark needs a message, a cache, or hexes that it reveals.")
    with sight.noticing(turn, hex, quietly=quietly):
        WARDEN_MARKS.of(turn.game)[hex] = _spliced(_marks(turn.game, hex), index, new) or None


def _find_mark(game: Game, ref: HexRef, number: int) -> tuple[Hex, WardenMark]:
    hex = game.world.find(ref).at(0)
    marks = _marks(game, hex)
    if number > len(marks):
        has = words.count(len(marks), "Warden's mark") if marks else "no Warden's mark"
        raise InputError(f"Hex {game.name(hex)} has {has}.")
    return hex, marks[number - 1]


class AddMark(Order, frozen=True):
    """The GM places a Warden's message or cache, in a hex of the map's own tier."""

    hex: HexRef
    message: Text = ""
    reveals: Reveals = ()
    cache: Text = ""
    notes: Text = ""

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        hex = game.world.find(self.hex).at(0)
        turn.tell("edit", f"A Warden's mark is added in {game.name(hex)}.")
        mark = WardenMark(self.message, _reveals(game, self.reveals), self.cache, self.notes)
        _set_mark(turn, hex, len(_marks(game, hex)), mark)


class LeaveMark(Order, frozen=True):
    """The party's Warden leaves a message or a cache where the party really is."""

    message: Text = ""
    reveals: Reveals = ()
    cache: Text = ""

    def carry_out(self, turn: Turn) -> None:
        game, party = turn.game, turn.party
        wardens, hex = party.company.having("warden"), party.position.at(0)
        if not wardens:
            raise ForbiddenError("Nobody in the party is a Warden.")
        told = f"{wardens[0].name} leaves a Warden's {'cache' if self.cache else 'mark'} in"
        turn.tell("mark", f"{told} {game.name(hex)}.")
        turn.tell_players("mark", f"{told} {game.name(party.believed.at(0))}.")
        mark = WardenMark(self.message, _reveals(game, self.reveals), self.cache, own=True)
        _set_mark(turn, hex, len(_marks(game, hex)), mark, quietly=True)


class EditMark(Order, frozen=True):
    """Change the fields that are given, of the hex's first mark unless `number` says which."""

    hex: HexRef
    number: Number = 1
    message: Text | None = None
    reveals: Reveals | None = None
    cache: Text | None = None
    notes: Text | None = None

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        hex, old = _find_mark(game, self.hex, self.number)
        reveals = None if self.reveals is None else _reveals(game, self.reveals)
        new = edited(old, self, reveals=reveals)
        if new != old:
            turn.tell("edit", f"The Warden's mark in {game.name(hex)} is edited.")
            _set_mark(turn, hex, self.number - 1, new)


class RemoveMark(Order, frozen=True):
    hex: HexRef
    number: Number = 1

    def carry_out(self, turn: Turn) -> None:
        hex, _ = _find_mark(turn.game, self.hex, self.number)
        turn.tell("edit", f"The Warden's mark in {turn.game.name(hex)} is removed.")
        _set_mark(turn, hex, self.number - 1, None)
