"""Orders by which the GM decides what the party knows, truly or not.

What the party sees or does is drawn where it believes it is. What it has from others, by hex
number, is drawn at that number: maps, rumours, and the country that it calls familiar.
"""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.grid import Hex, HexRef, line, opposite
from hexmarch.limits import Name
from hexmarch.play.game import Game
from hexmarch.play.knowledge import sight
from hexmarch.play.knowledge.chart import (
    BLANK,
    Amendment,
    Flag,
    KnownPlace,
    Sighting,
    closeness_of,
    finds,
    knowledge_of,
)
from hexmarch.play.order import Hexes, Order
from hexmarch.play.orders.places import Number, place_index
from hexmarch.play.turn import Turn
from hexmarch.world import Found
from hexmarch.world.features import Symbol

_HUNDRED = 100


def _hexes(game: Game, refs: Iterable[HexRef]) -> list[Hex]:
    return sorted({game.find(ref) for ref in refs})


def _these(game: Game, hexes: Collection[Hex]) -> str:
    return game.name(min(hexes)) if len(hexes) == 1 else words.count(len(hexes), "hex", "hexes")


class Reveal(Order, frozen=True):
    """The party sees these hexes as they now are, with their landmarks."""

    hexes: Hexes

    def carry_out(self, turn: Turn) -> None:
        hexes = _hexes(turn.game, self.hexes)
        turn.tell("edit", f"The party is shown {_these(turn.game, hexes)}.")
        for hex in hexes:
            sight.note(turn, hex, sight.SEEN)


class Hide(Order, frozen=True):
    """Wipe hexes, and all within them, from the players' map. One in sight is soon seen again."""

    hexes: Hexes

    def carry_out(self, turn: Turn) -> None:
        game, knowledge = turn.game, knowledge_of(turn.game)
        # A false map, or a map edited since, may show hexes that the land does not hold.
        wiped = {game.world.grid.find(ref) for ref in self.hexes}
        turn.tell("edit", f"The party forgets {_these(game, wiped)}.")
        wiped = {part for hex in wiped for part in knowledge.within(hex)}
        knowledge.correct(wiped, lambda _: BLANK)
        for hex in wiped:
            knowledge.deeds[hex] = None


class SetFlag(Order, frozen=True):
    """Set or clear one flag. Seen, visited and explored bring or take what they would show."""

    hexes: Hexes
    flag: Flag
    on: bool = True

    def carry_out(self, turn: Turn) -> None:
        game, knowledge = turn.game, knowledge_of(turn.game)
        hexes = _hexes(game, self.hexes)
        how = self.flag if self.on else f"not {self.flag}"
        turn.tell("edit", f"The party now counts {_these(game, hexes)} as {how}.")
        if self.on:
            for hex in hexes:
                self._set(turn, hex)
        else:
            knowledge.correct(set(hexes), self._cleared)
            for hex in hexes:
                knowledge.deeds[hex] = knowledge.done(hex) - {self.flag} or None

    def _set(self, turn: Turn, hex: Hex) -> None:
        knowledge = knowledge_of(turn.game)
        if self.flag in sight.EXPLORED:
            sight.note(turn, hex, sight.SEEN | {self.flag})
        elif self.flag != "familiar" and hex in knowledge.findings:
            knowledge.correct({hex}, self._flagged)
        else:
            knowledge.hear(hex, self._flagged)
        knowledge.deeds[hex] = knowledge.done(hex) | {self.flag}

    def _flagged(self, old: Sighting) -> Sighting:
        return replace(old, flags=old.flags | {self.flag})

    def _cleared(self, old: Sighting) -> Sighting:
        flags = old.flags - {self.flag}
        if self.flag == "seen" and flags != old.flags:
            return Sighting(flags=flags)
        was, now = closeness_of(old.flags), closeness_of(flags)
        places = (x for x in old.places if finds(now, x.found) or not finds(was, x.found))
        keeps_signs = was == now or (old.read and now != "landmark")
        return replace(old, flags=flags, places=tuple(places), signs=old.signs * keeps_signs)


def _adding(*places: KnownPlace) -> Amendment:
    def amend(old: Sighting) -> Sighting:
        known = {place.name for place in old.places}
        return replace(old, places=(*old.places, *(x for x in places if x.name not in known)))

    return amend


def _copying(drawn: Sighting) -> Amendment:
    """A map adds to what the party has seen for itself, and never draws over it."""

    def amend(old: Sighting) -> Sighting:
        if "seen" not in old.flags:
            old = replace(old, terrain=drawn.terrain, ways=drawn.ways, label=drawn.label)
        return _adding(*drawn.places)(old)

    return amend


class GiveMap(Order, frozen=True):
    """A bought or found map, showing the places that `shows` would find.

    In `wrong` hexes of a hundred it has some other of its terrains. A `title` goes in the journal.
    """

    hexes: Hexes
    title: Name | None = None
    shows: Found = "landmark"
    wrong: Annotated[int, Meta(ge=0, le=_HUNDRED)] = 0

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        drawn = {
            hex: sight.sighting_of(game.world, hex, self.shows) for hex in _hexes(game, self.hexes)
        }
        mistakes = self._mistakes(turn, drawn)
        for hex, sighting in drawn.items():
            terrain = mistakes.get(hex, sighting.terrain)
            knowledge_of(game).hear(hex, _copying(replace(sighting, terrain=terrain)))
            for sub in game.world.beneath(hex):
                if (part := sight.sighting_of(game.world, sub, self.shows)).places:
                    knowledge_of(game).hear(sub, _copying(part))
        called = f" ({self.title})" if self.title else ""
        faults = f", wrong in {_these(game, mistakes)}" if mistakes else ""
        turn.tell("edit", f"The party gets a map of {_these(game, drawn)}{called}{faults}.")
        if self.title:
            turn.tell_players("map", f"The party gets a map: {self.title}.")

    def _mistakes(self, turn: Turn, drawn: dict[Hex, Sighting]) -> dict[Hex, str]:
        kinds = sorted({sighting.terrain for sighting in drawn.values() if sighting.terrain})
        if len(kinds) < 2:
            kinds = list(turn.game.rules.terrain)
        mistakes = {}
        for hex, sighting in drawn.items() if self.wrong else ():
            others = [kind for kind in kinds if kind != sighting.terrain]
            if others and turn.own_die("maps", _HUNDRED) <= self.wrong:
                mistakes[hex] = others[turn.own_die("maps", len(others)) - 1]
        return mistakes


class Mislead(Order, frozen=True):
    """Draw on the players' map what is not there: terrain, a road, or a place in the first hex.

    It looks like any map or rumour, until the party comes near enough to know better.
    """

    hexes: Hexes
    terrain: Name | None = None
    road: bool = False
    place: Name | None = None
    symbol: Symbol = "site"
    found: Found = "entering"

    def carry_out(self, turn: Turn) -> None:
        game, knowledge = turn.game, knowledge_of(turn.game)
        hexes = [game.find(ref) for ref in self.hexes]
        terrain = self.terrain and words.choose(self.terrain, game.rules.terrain, "terrain")
        lies = [lie for lie in (terrain, self.road and "a road", self.place) if lie]
        if not lies:
            raise InputError("Say what is false: a terrain, a road or a place.")
        for hex in hexes if terrain else ():
            knowledge.hear(hex, lambda old: replace(old, terrain=terrain))
        if self.road:
            _draw_road(game, [hex.at(0) for hex in hexes])
        if self.place:
            place = KnownPlace(self.place, self.symbol, self.found)
            knowledge.hear(hexes[0], _adding(place))
        where = _these(game, set(hexes))
        turn.tell("edit", f"The players' map now falsely shows {words.listed(lies)} in {where}.")


def _draw_road(game: Game, stops: list[Hex]) -> None:
    def leading(direction: int) -> Amendment:
        return lambda x: replace(x, ways=replace(x.ways, roads=x.ways.roads | 1 << direction))

    if not 0 < sum(start.distance(end) for start, end in pairwise(stops)) <= limits.BRUSH_HEXES:
        raise InputError(f"A road runs through 2 to {limits.BRUSH_HEXES:,} hexes.")
    for start, end in (step for leg in pairwise(stops) for step in pairwise(line(*leg))):
        direction = start.neighbours().index(end)
        knowledge_of(game).hear(start, leading(direction))
        knowledge_of(game).hear(end, leading(opposite(direction)))


class RevealPlace(Order, frozen=True):
    """The players hear of one place, and where it is, but nothing else of its hex."""

    hex: HexRef
    place: Name | Number

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        hex = game.world.find(self.hex)
        place = game.world.places_in(hex)[place_index(game, hex, self.place)]
        knowledge_of(game).hear(hex, _adding(KnownPlace(place.name, place.symbol, place.found)))
        turn.tell("edit", f"The party hears of {place.name}, in {game.name(hex)}.")


class HidePlace(Order, frozen=True):
    """Strike one place, true or false, from the players' map."""

    hex: HexRef
    place: Name

    def carry_out(self, turn: Turn) -> None:
        game = turn.game
        hex = game.world.grid.find(self.hex)
        known = knowledge_of(game).known_of(hex) or BLANK
        names = [place.name for place in known.places]
        name = words.choose(self.place, names, f"place on the players' map of {game.name(hex)}")
        knowledge_of(game).correct(
            {hex}, lambda old: replace(old, places=tuple(x for x in old.places if x.name != name))
        )
        turn.tell("edit", f"{name} is struck from the players' map.")
