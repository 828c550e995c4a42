"""One playing of a journey, by the policy that a forecast assumes."""

from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from hexmarch.books import MemoryShelf
from hexmarch.exact import DAY
from hexmarch.grid import Hex
from hexmarch.plan.forecast.casting_about import CastingAbout, Country
from hexmarch.plan.forecast.choices import Choice, router_for
from hexmarch.plan.lands import Land
from hexmarch.plan.route import route_of
from hexmarch.plan.route_walk import RouteWalk
from hexmarch.plan.searcher import NoRouteError
from hexmarch.plan.trips import course_of
from hexmarch.play.expedition.tally import tally
from hexmarch.play.game import Game, ScratchGame
from hexmarch.play.party import Company
from hexmarch.play.party.listing import books_as_played
from hexmarch.play.subjects import watchers_of
from hexmarch.play.travel import bearings
from hexmarch.play.travel.march import Progress
from hexmarch.play.travel.rest import levels_to_lose
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet

PATIENCE_DAYS = 30
PATIENCE_PLANS = 3
"""The party gives up after so many days or so many times its plan, whichever is longer."""
_MOST_TRIES = 200
"""For its bearings in one hex. If any roll would do, the chance of needing more is 1 in 28,000."""


class Trial(NamedTuple):
    arrived: bool
    day: int
    elapsed: float
    """Seconds from setting out, camps included."""
    travelled: float
    strained: bool
    lost_in: tuple[Hex, ...]
    """Where each spell of being lost ended: with bearings regained, or with the trial."""
    encounters: int | None
    ran_out: tuple[str, ...] | None


class _Dice:
    """Seeded by the trial's number alone: repeatable, and nothing to do with the campaign's."""

    def __init__(self, trial: int) -> None:
        self._random = Random(trial).random

    def roll(self, stream: str, sides: int) -> int:
        return int(self._random() * sides) + 1


class Stage:
    """A copy of the campaign, set for one choice, that is put back after each trial."""

    def __init__(self, shelf: MemoryShelf, choice: Choice) -> None:
        self._company = choice.company
        # Plans are made on a second copy that stays as it is, so that all trials can share them.
        planning = Game(books_as_played(shelf))
        planning.party.company = choice.company
        self._router = router_for(planning)
        self.course = course_of(choice.order, self._router.land)
        plan = route_of(self._router, choice.order, packs=False)
        planned = plan.arrival.after_s if plan.arrival else plan.days * DAY
        self.patience = max(PATIENCE_DAYS * DAY, PATIENCE_PLANS * planned)
        self.first_route = plan.hexes
        self.game = ScratchGame(books_as_played(shelf))
        self.game.world = Land(self.game, "true")
        self.game.world.fixed = True  # No trial changes its map.
        self.route_from = cache(self._route_from)
        self.country = Country(self.game)

    def _route_from(self, start: Hex, stops: tuple[Hex, ...]) -> list[Hex]:
        try:
            return self._router.through(self.course._replace(stops=stops), start).hexes
        except NoRouteError:
            return [start]

    def play(self, number: int) -> Trial:
        game = self.game
        game.put_back()
        game.party.company = self._company
        turn = Turn(game, watchers_of, dice=_Dice(number), rehearsal=True)
        if not game.parts.value:
            return _Attempt(self, turn).play()
        turn.watchers.begin_trial()
        trial = _Attempt(self, turn).play()
        encounters, ran_out = tally(game)
        return trial._replace(encounters=encounters, ran_out=ran_out)


@lru_cache(maxsize=1024)
def _is_more_worn(rules: RuleSet, now: Company, before: Company) -> bool:
    """By the march, and not by going without."""
    return any(
        levels_to_lose(rules, new, ill) > levels_to_lose(rules, old, ill)
        for old, new in zip(before.everyone, now.everyone, strict=True)
        for ill in (rules.strain.penalty, rules.rest_price)
    )


class _Attempt(RouteWalk):
    """It camps when the day runs out, keeps to its believed route while lost, tries for its
    bearings wherever T9 allows, and then plans anew. If that route ends first, it casts about."""

    def __init__(self, stage: Stage, turn: Turn) -> None:
        super().__init__(turn, stage.course, camps=True, until_dusk=True)
        self._stage = stage
        self._began = turn.clock.now
        self._gives_up = turn.clock.now + stage.patience
        self._lost_in: list[Hex] = []
        self._owed = stage.course.stops
        """The stops that the party has not really reached."""
        self._company: Company = turn.party.company
        self._strained = False
        self._was_lost = turn.party.lost
        self._casting = CastingAbout(stage.country, turn)
        self._off_route = False
        self.follow(stage.first_route)
        self._note_position()

    def play(self) -> Trial:
        turn, party = self.turn, self.turn.party
        if self._owed and party.lost:
            self._take_bearings()
        if self._owed:
            self.run()
        if party.lost:
            self._lost_in.append(party.here)
        elapsed = turn.clock.now - self._began
        return Trial(
            not self._owed and turn.clock.now <= self._gives_up,
            turn.clock.day,
            float(elapsed),
            float(self.seconds),
            self._strained,
            tuple(self._lost_in),
            None,
            None,
        )

    def _note_position(self) -> None:
        here = self.turn.party.here
        while self._owed and self._owed[0] == here:
            self._owed = self._owed[1:]

    def heed(self, progress: Progress) -> None:
        turn, party = self.turn, self.turn.party
        if party.company is not self._company:
            self._note_strain()
        if progress == "moved":
            self._note_position()
            if self._was_lost and not party.lost:
                self._plan_anew()
            self._was_lost = party.lost
            self._casting.note_position()
        if not self._owed or turn.clock.now >= self._gives_up:
            turn.halt("The trial is over.")
        elif party.lost and progress == "moved":
            self._take_bearings()
        elif party.lost and progress == "no headway" and self.is_blocked():
            self._casting.bar(self.route[self.walked + 1])
            self._off_route = True
            self._take_bearings()

    def find_itself_elsewhere(self) -> None:
        self._was_lost = True  # Though it strayed only with this very step.

    def _note_strain(self) -> None:
        before, self._company = self._company, self.turn.party.company
        if self._company.needs_rest and not self._strained:
            self._strained = _is_more_worn(self.turn.game.rules, self._company, before)

    def make_camp(self) -> None:
        super().make_camp()
        self._note_strain()  # Too short a night tells at dawn.

    def _take_bearings(self) -> None:
        """One free try; or, with no route left to follow, as many as it takes."""
        turn, party = self.turn, self.turn.party
        self._off_route = self._off_route or self.walked + 1 == len(self.route)
        allowed = self._stage.country.allows_a_try(party.here)
        for _ in range(_MOST_TRIES if self._off_route else not party.bearings_tried):
            if not allowed or turn.clock.now >= self._gives_up:
                break
            if bearings.reorient(turn, anywhere=True):
                self._plan_anew()
                return
        if self._off_route:
            if not allowed and (ahead := self._casting.next_hex(self.course)):
                self.follow([party.believed_here, ahead])
            else:
                turn.halt("The party is lost for good.")

    def _plan_anew(self) -> None:
        here = self.turn.party.here
        self._lost_in.append(here)
        self._was_lost = self._off_route = False
        self._casting.put_right()
        self.stops = self._owed
        self.follow(self._stage.route_from(here, self._owed))
