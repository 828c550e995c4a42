"""The state of a campaign."""

from typing import TYPE_CHECKING

import msgspec

from hexmarch import words
from hexmarch.books import Books
from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.grid import Hex, HexRef
from hexmarch.play.journal import Journal
from hexmarch.play.knowledge import Knowledge
from hexmarch.play.pace import Pace, pace_of
from hexmarch.play.party import Party
from hexmarch.play.rolls import DiceCup, Waiting
from hexmarch.play.warden_marks import WardenMark
from hexmarch.rules import RuleSet, Weather
from hexmarch.rules.sky import Sky, sky_of
from hexmarch.world import World

if TYPE_CHECKING:
    from hexmarch.play.turn import Turn


class Clock(msgspec.Struct):
    """Times are seconds since the campaign opened."""

    opened_at: Exact
    """The time of day then."""
    weather: str
    typed_weather: Weather | None = None
    now: Exact = 0
    day: int = 1
    dawn: Exact = 0
    dusk: Exact = 0
    next_dawn: Exact = 0
    unlit: bool = False
    """The party has found itself marching by night with no light."""

    @property
    def night(self) -> bool:
        return self.dusk <= self.now < self.next_dawn

    @property
    def time(self) -> str:
        return words.time_of_day(self.opened_at + self.now)

    @property
    def moment(self) -> str:
        return f"Day {self.day}, {self.time}"


class Watcher:
    """An optional part of the game that follows the clock and the party. Override what it needs."""

    def due(self, game: "Game") -> Exact | None:
        """When it next needs to act."""
        return None

    def ring(self, turn: "Turn") -> None:
        """The clock has reached `due`, which this must move on."""

    def entered(self, turn: "Turn", hex: Hex) -> None:
        """The party has really come into another hex of the map's own tier."""

    def setting_off(self, turn: "Turn") -> None:
        """The party is about to march, for no longer than until `due`."""

    def settle(self, turn: "Turn") -> None:
        """An order has been carried out, and may have changed anything."""


class Game:
    """A view of the books. Features that keep more state open their own, from `books`."""

    def __init__(self, books: Books) -> None:
        self.books = books
        self.world = World(books)
        self.knowledge = Knowledge(books)
        self.journal = Journal(books, "journal")
        self.players_journal = Journal(books, "players' journal")
        self.warden_marks = books.ledger("warden marks", Hex, tuple[WardenMark, ...])
        self.rules_cell = books.cell("rules", RuleSet)
        self.party_cell = books.cell("party", Party)
        self.clock_cell = books.cell("clock", Clock)
        self.dice = books.cell("dice", DiceCup)
        self.waiting = books.cell("waiting", Waiting, Waiting)
        self.occupied = books.cell("occupied", str, str)
        """Why the party cannot travel just now, such as an encounter under way; or empty."""
        self.parts = books.cell("parts", frozenset[str], frozenset)
        """The house parts of an expedition that are turned on."""

    @property
    def rules(self) -> RuleSet:
        return self.rules_cell.value

    @property
    def party(self) -> Party:
        return self.party_cell.value

    @property
    def clock(self) -> Clock:
        return self.clock_cell.value

    @property
    def pace(self) -> Pace:
        return pace_of(self.rules_cell.value, self.party_cell.value.company)

    @property
    def sky(self) -> Sky:
        rules, clock = self.rules_cell.value, self.clock_cell.value
        return sky_of(rules, clock.weather, clock.night, clock.typed_weather, clock.unlit)

    @property
    def tiers(self) -> list[str]:
        """The map's own tier and those below it, by depth. Empty if the rules have none."""
        names, own = self.rules.tier_names, self.world.info.value.tier
        return names[names.index(own) :] if own in names else names

    def tier(self, depth: int) -> str | None:
        tiers = self.tiers
        return tiers[depth] if tiers else None

    def watchers(self) -> tuple[Watcher, ...]:
        if not self.parts.value:
            return ()
        from hexmarch.play.expedition import watchers

        return watchers(self)

    def find(self, ref: HexRef) -> Hex:
        """A hex of the map, on a tier that these rules have."""
        hex = self.world.find(ref)
        if hex.depth >= max(len(self.tiers), 1):
            raise InputError(f"Hex {self.name(hex)} is on a finer tier than these rules have.")
        return hex

    def name(self, hex: Hex) -> str:
        return self.world.grid.name(hex)
