"""The state of a campaign, as one party plays it."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from hexmarch import words
from hexmarch.books import Books, CellBook
from hexmarch.books.split import SplitBook
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.exact import Exact
from hexmarch.grid import Hex, HexRef
from hexmarch.play.journal import GM_JOURNAL, PLAYERS_JOURNAL, Journal
from hexmarch.play.party import Company, Party, listing
from hexmarch.play.party.left_behind import names_left
from hexmarch.play.party.pace import Pace, pace_of
from hexmarch.play.party.saving import PartyBook
from hexmarch.play.rolls import DiceCup, Waiting
from hexmarch.rules import RuleSet, Weather
from hexmarch.rules.sky import Sky, sky_of
from hexmarch.world import World

T = TypeVar("T")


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


RULES = SplitBook(
    "rules",
    RuleSet,
    split=[("terrain",), ("carriers",), ("house",), ("expedition",), ("expedition", "tables")],
    scope="world",
    holds="The rule set in force, a row for each section, terrain, mount and table",
)
PARTS = CellBook(
    "parts", frozenset[str], frozenset, scope="world", holds="The house parts that are turned on"
)
PARTY = PartyBook(
    "party",
    Party,
    scope="party",
    holds="Where the party is and its day, and a row for each traveller",
)
CLOCK = CellBook("clock", Clock, scope="party", holds="The time, the sun and the weather")
DICE = CellBook("dice", DiceCup, scope="party", holds="The seed, and how many rolls are used")
WAITING = CellBook(
    "waiting", Waiting, Waiting, scope="world", holds="An order that has stopped for a question"
)
OCCUPIED = CellBook(
    "occupied",
    str,
    str,
    scope="party",
    holds="The subject that keeps the party from travelling, if any does",
)
BOOKS = (
    RULES,
    PARTS,
    PARTY,
    CLOCK,
    DICE,
    WAITING,
    OCCUPIED,
    *GM_JOURNAL,
    *PLAYERS_JOURNAL,
    *listing.BOOKS,
)


class Game:
    """The books that every subject needs. A subject opens its own, as `STORES.of(game)`."""

    def __init__(
        self, books: Books, beside: "Game | None" = None, world: World | None = None
    ) -> None:
        self.books = books
        self.world: World = world or (beside.world if beside else World(books, self))
        self._games: dict[int, Game] = beside._games if beside else {}
        self._games[books.party] = self
        self.journal = Journal(self, GM_JOURNAL)
        self.players_journal = Journal(self, PLAYERS_JOURNAL)
        self.rules_cell = RULES.of(self)
        self.parts = PARTS.of(self)
        self.party_cell = PARTY.of(self)
        self.clock_cell = CLOCK.of(self)
        self.dice = DICE.of(self)
        self.waiting = WAITING.of(self)
        self.occupied = OCCUPIED.of(self)
        self._shared: dict[object, Any] = {}
        self._others: tuple[object, list[Game]] = None, []
        self._pace: Pace | None = None
        self._paced: Company | None = None

    def of_party(self, number: int) -> "Game":
        """The same campaign, as another party plays it. Ask anew in each order that changes it."""
        game = self._at_a_glance(number)
        game.books.take_in_hand()
        return game

    def _at_a_glance(self, number: int) -> "Game":
        return self._games.get(number) or Game(self.books.of_party(number), self)

    def glance_at_others(self) -> list["Game"]:
        """Like `of_other_parties`, but only to read, which adds nothing to the cost of saving."""
        own, names = self.books.party, listing.parties_in(self)
        if names is not self._others[0]:
            self._others = names, [self._at_a_glance(number) for number in names if number != own]
        return self._others[1]

    def of_each_party(self) -> list["Game"]:
        """Those in play, the oldest first."""
        return [self.of_party(number) for number in listing.parties_in(self)]

    def of_other_parties(self) -> list["Game"]:
        return [game for game in self.of_each_party() if game is not self]

    def of_other_party(self, name: str) -> "Game":
        if (other := self.of_party(listing.party_called(self, name))) is self:
            raise InputError(f"Name a party other than {self.party_name} itself.", typed=name)
        return other

    @property
    def party_name(self) -> str:
        return listing.party_name(self, self.books.party)

    def names_elsewhere(self) -> list[str]:
        """Of all who are not with this party, which nobody in it may take."""
        others = (x.name for game in self.glance_at_others() for x in game.party.company.everyone)
        return [*names_left(self), *others]

    @property
    def rules(self) -> RuleSet:
        return self.rules_cell.value

    def put_in_force(self, rules: RuleSet) -> None:
        """Their own checks are a part that is on for as long as they have any."""
        self.rules_cell.value = rules
        if bool(rules.checks) != ("checks" in self.parts.value):
            self.parts.value ^= {"checks"}

    @property
    def party(self) -> Party:
        return self.party_cell.value

    @property
    def clock(self) -> Clock:
        return self.clock_cell.value

    @property
    def watch(self) -> int:
        """Of the day, from 1 at dawn."""
        clock, day = self.clock, self.rules.day
        return min((clock.now - clock.dawn) // day.watch_seconds + 1, day.watches)

    @property
    def pace(self) -> Pace:
        # A forecast asks this by the million, and even a cache would have to compare the members.
        pace = self._pace
        if pace is None or self.party.company is not self._paced or self.rules is not pace.rules:
            self._paced = self.party.company
            pace = self._pace = pace_of(self.rules, self._paced)
        return pace

    @property
    def must_rest(self) -> bool:
        """All of today, after a forced march (O5)."""
        return self.party.pushed_yesterday and self.rules.strain.rest_day

    @property
    def must_rest_tomorrow(self) -> bool:
        return self.party.day_counts == 2 and self.rules.strain.rest_day

    @property
    def day_left(self) -> Exact:
        """The seconds of travel, without pushing on."""
        return 0 if self.must_rest else max(self.pace.day_seconds - self.party.travelled, 0)

    @property
    def can_push_on(self) -> bool:
        longest = self.pace.longest_day
        return not self.must_rest and (longest is None or self.party.travelled < longest)

    @property
    def sky(self) -> Sky:
        clock = self.clock
        return sky_of(self.rules, clock.weather, clock.night, clock.typed_weather, clock.unlit)

    @property
    def tiers(self) -> list[str]:
        """The map's own tier and those below it, by depth. Empty if the rules have none."""
        names, own = self.rules.tier_names, self.world.info.value.tier
        return names[names.index(own) :] if own in names else names

    def tier(self, depth: int) -> str | None:
        tiers = self.tiers
        return tiers[depth] if tiers else None

    @property
    def terrain_here(self) -> str:
        return self.world.terrain(self.party.here) or self.rules.unseen

    def shared(self, make: Callable[["Game"], T]) -> T:
        """The one `make(game)` of this game, for a subject's handle on several books."""
        if make not in self._shared:
            self._shared[make] = make(self)
        handle: T = self._shared[make]
        return handle

    def require_part(self, part: str) -> None:
        if part not in self.parts.value:
            raise ForbiddenError(
                f"House rules for {part} are off in this campaign. Turn them on first."
            )

    def find(self, ref: HexRef) -> Hex:
        """A hex of the map, on a tier that these rules have."""
        hex = self.world.find(ref)
        if hex.depth >= max(len(self.tiers), 1):
            raise InputError(f"Hex {self.name(hex)} is on a finer tier than these rules have.")
        return hex

    def name(self, hex: Hex) -> str:
        return self.world.grid.name(hex)


class ScratchGame(Game):
    """A copy to play ahead on. Nothing reloads it or changes its rules, so they are read once."""

    __slots__ = ("clock", "party", "rules")
    rules: RuleSet
    party: Party
    clock: Clock

    def __init__(self, books: Books, world: World | None = None) -> None:
        super().__init__(books, world=world)
        self._take_up()
        self._tiers = self.tiers

    def _take_up(self) -> None:
        self.rules, self.party, self.clock = super().rules, super().party, super().clock

    def put_back(self) -> None:
        """As it was when it was copied."""
        self.books.discard()
        self._take_up()

    def tier(self, depth: int) -> str | None:
        return self._tiers[depth] if self._tiers else None
