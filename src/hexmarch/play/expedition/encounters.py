"""Checks for wandering encounters, by Watch or by hex."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec

from hexmarch import words
from hexmarch.books import Cell
from hexmarch.exact import TICK, WATCH, Exact
from hexmarch.grid import Hex
from hexmarch.play.expedition.part import Part, country_of, terrain_here
from hexmarch.play.expedition.seasons import WATCHES, this_watch, watch_begins
from hexmarch.play.factions import Factions, territory_of
from hexmarch.play.game import Game
from hexmarch.play.turn import Turn
from hexmarch.rules import Reason, RuleSet
from hexmarch.rules.wandering.schema import Circumstance

Every = Literal["watch", "hex"]
WAITING = "An encounter is waiting. Keep, reroll or dismiss it first."
_STREAM = "encounter checks"
_ROLLED_AHEAD = 4 * WATCHES


class Checks(msgspec.Struct):
    """Most dice are too high to bring an encounter anywhere. They are rolled ahead and passed
    over, so that the clock stops only for one that might, at its own moment in its Watch."""

    every: Every = "watch"
    due: Exact | None = None
    watch: int = 0
    """The last whose die has been rolled."""
    face: int | None = None
    ceiling: int = 0
    """The highest chance that the rules allowed when the dice were passed over."""
    met: int = 0
    waiting: bool = False


class Cause(NamedTuple):
    """A circumstance that holds, and the tables that it would use, best first."""

    label: str
    rule: Circumstance
    tables: tuple[str, ...]


class Risk(NamedTuple):
    """The chance of an encounter where the party stands, in 100."""

    terrain: str
    base: int
    causes: tuple[Cause, ...]

    @property
    def chance(self) -> int:
        return _percent(self.base, [cause.rule.chance for cause in self.causes])

    def reason(self, every: Every) -> Reason:
        factors = "".join(f" × {words.factor(x.rule.chance)} {x.label}" for x in self.causes)
        result = f" makes {self.chance}%" if factors else ""
        each = "a Watch" if every == "watch" else "a hex"
        return Reason(f"{self.base}% {each} in {self.terrain}{factors}{result}", house=True)


def _cell(game: Game) -> Cell[Checks]:
    return game.books.cell("encounter checks", Checks, Checks)


def checks(game: Game) -> Checks:
    return _cell(game).value


def _percent(base: int, factors: Sequence[Exact]) -> int:
    """Rounded up, and worked in whole numbers, which are far quicker than fractions."""
    top, bottom = base, 1
    for factor in factors:
        top, bottom = top * factor.numerator, bottom * factor.denominator
    return min(-(-top // bottom), 100)


def risk(game: Game) -> Risk:
    terrain = terrain_here(game)
    return Risk(terrain, _base(game.rules, terrain, checks(game).every), tuple(_causes(game)))


def _base(rules: RuleSet, terrain: str, every: Every) -> int:
    country = country_of(rules, terrain)
    return country.watch_chance if every == "watch" else country.hex_chance


def _causes(game: Game) -> Iterator[Cause]:
    rules, party = game.rules.expedition.encounters, game.party
    if faction := territory_of(game, party.position):
        yield Cause(f"in the territory of {faction}", rules.territory, (faction, "territory"))
    if game.clock.night:
        yield Cause("by night", rules.night, ("night",))
    roads, leg = game.world.ways(party.here).roads, party.leg
    if leg and leg.way is not None:
        roads = 0 if leg.manner.off_road or leg.fate == "stray" else roads >> leg.way & 1
    if roads:
        yield Cause("by a road", rules.road, ("road",))


@lru_cache(maxsize=256)
def _at_worst(rules: RuleSet, base: int, factions: bool) -> int:
    """The most that circumstances can make of a chance."""
    section = rules.expedition.encounters
    causes = (section.road, section.night, section.territory)[: 2 + factions]
    return _percent(base, [max(cause.chance, 1) for cause in causes])


def _ceiling(game: Game) -> int:
    most = max([row.watch_chance for row in game.rules.expedition.country.values()], default=0)
    return _at_worst(game.rules, most, bool(Factions(game).all()))


def plan_checks(turn: Turn) -> None:
    """Start again from this Watch. A moment in it that has already passed is not checked."""
    state = checks(turn.game)
    state.watch, state.due = this_watch(turn.game) - 1, None
    state.ceiling = _ceiling(turn.game)
    if state.every == "watch":
        _roll_ahead(turn, state)


def _roll_ahead(turn: Turn, state: Checks) -> None:
    game = turn.game
    for _ in range(_ROLLED_AHEAD):
        state.watch += 1
        state.face = turn.own_die(_STREAM, 100)
        if state.face <= state.ceiling:
            into_watch = turn.own_die(_STREAM, WATCH // TICK) * TICK
            state.due = watch_begins(game, state.watch) + into_watch
            if state.due > turn.clock.now:
                return
    state.face, state.due = None, max(watch_begins(game, state.watch), turn.clock.now + TICK)


def _check(turn: Turn, state: Checks, face: int) -> None:
    game, rules = turn.game, turn.game.rules
    if face > _at_worst(rules, _base(rules, terrain_here(game), state.every), True):
        return
    here = risk(game)
    if face > here.chance or game.occupied.value:
        return
    state.met += 1
    if not turn.rehearsal:
        from hexmarch.play.expedition.meeting import meet

        meet(turn, here, (here.reason(state.every), Reason(f"The d100 shows {face}")))
        turn.halt("An encounter.")


class EncounterChecks(Part):
    def __init__(self, game: Game) -> None:
        self._cell = _cell(game)

    def start(self, turn: Turn) -> None:
        plan_checks(turn)

    def stop(self, turn: Turn) -> None:
        from hexmarch.play.expedition.meeting import clear

        clear(turn.game)

    def rehearse(self, turn: Turn) -> None:
        checks(turn.game).met = 0
        turn.game.occupied.value = ""
        plan_checks(turn)

    def due(self, game: Game) -> Exact | None:
        return self._cell.value.due

    def ring(self, turn: Turn) -> None:
        state = self._cell.value
        if state.face is not None:
            _check(turn, state, state.face)
        _roll_ahead(turn, state)

    def entered(self, turn: Turn, hex: Hex) -> None:
        if (state := self._cell.value).every == "hex":
            _check(turn, state, turn.own_die(_STREAM, 100))

    def settle(self, turn: Turn) -> None:
        state, occupied = checks(turn.game), turn.game.occupied
        if state.waiting and not occupied.value:
            occupied.value = WAITING
        if state.every == "watch" and state.ceiling != _ceiling(turn.game):
            plan_checks(turn)
