"""An encounter that has been rolled, and waits for the GM to keep, reroll or dismiss it."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from hexmarch import words
from hexmarch.books import CellBook
from hexmarch.errors import ForbiddenError
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.factions.territory import Factions
from hexmarch.play.fieldcraft.watch_order import awake
from hexmarch.play.game import Game
from hexmarch.play.turn import Turn
from hexmarch.play.wandering.chances import WAITING, Risk, checks
from hexmarch.play.wandering.surprise import Surprise, shortened, surprise_of
from hexmarch.rules import Reason, RuleSet
from hexmarch.rules.dice import Formula
from hexmarch.rules.units import Measures
from hexmarch.rules.wandering.results import Band, Kind, Result

if TYPE_CHECKING:
    from hexmarch.rules.wandering.tables import Tables

_STREAM = "encounters"


class Meeting(msgspec.Struct, frozen=True):
    at: Exact
    hex: Hex
    where: str
    table: str | None
    kind: Kind
    text: str
    metres: Exact
    reasons: tuple[Reason, ...]
    bands: tuple[Band, ...] = ()
    party_surprised: bool = False
    foes_surprised: bool = False
    reaction: str | None = None
    surprise_reasons: tuple[Reason, ...] = ()
    awake: tuple[str, ...] | None = None
    """Those on watch, if it comes on the party's camp by night."""
    noticed: bool = False
    """The party has tried to slip past, and failed."""

    def away(self, measures: Measures) -> str:
        return "at hand" if self.kind == "hazard" else f"{measures.roughly(self.metres)} away"

    def details(self, measures: Measures) -> list[str]:
        surprise = {
            (True, True): "both sides are surprised",
            (True, False): "the party is surprised",
            (False, True): "they are surprised",
            (False, False): "nobody is surprised",
        }[self.party_surprised, self.foes_surprised]
        reaction = [f"reaction: {self.reaction}"] if self.reaction else []
        noticed = ["they have noticed the party"] if self.noticed else [surprise]
        about = [*noticed, *reaction] if self.kind == "creatures" else []
        return [self.away(measures), *about, *self._watch]

    @property
    def _watch(self) -> list[str]:
        if not self.awake:
            return [] if self.awake is None else ["nobody is on watch"]
        return [f"{words.listed(self.awake)} {'are' if self.awake[1:] else 'is'} awake"]

    @property
    def creatures(self) -> str:
        return words.listed(map(str, self.bands)) or "something"

    def for_players(self, measures: Measures) -> str:
        """What the party perceives: not motives or reactions, nor what a hazard will do."""
        if self.kind != "creatures":
            lead = {"sign": "notices", "hazard": "runs into trouble", "discovery": "finds"}
            return f"The party {lead[self.kind]}: {self.text.partition(';')[0].rstrip('.')}."
        awake = f" {words.sentence(self._watch[0])}." if self.awake else ""
        return f"The party meets {self.creatures}, {self.away(measures)}.{awake}"

    def for_gm(self, measures: Measures) -> str:
        kind = "" if self.kind == "creatures" else f"{self.kind}: "
        return f"{kind}{self.text.rstrip('.')} ({'; '.join(self.details(measures))})"


class _Slot(msgspec.Struct, frozen=True):
    meeting: Meeting | None = None


ROLLED = CellBook(
    "rolled encounter", _Slot, _Slot, scope="party", holds="An encounter that waits for the GM"
)


def waiting(game: Game) -> Meeting | None:
    return ROLLED.of(game).value.meeting


def keep_waiting(game: Game, meeting: Meeting) -> None:
    ROLLED.of(game).value, checks(game).waiting = _Slot(meeting), True


def clear(game: Game) -> None:
    ROLLED.of(game).value, checks(game).waiting = _Slot(), False
    if game.occupied.value == WAITING:
        game.occupied.value = ""


def take(game: Game) -> Meeting:
    """The waiting encounter, which then waits no longer."""
    meeting = waiting(game)
    if meeting is None:
        raise ForbiddenError("No rolled encounter is waiting.")
    clear(game)
    return meeting


class Drawn(NamedTuple):
    table: str | None
    result: Result


@lru_cache(maxsize=8)
def tables_of(rules: RuleSet) -> "Tables":
    """Their readers are slow to load, and most steps meet nothing."""
    from hexmarch.rules.wandering.tables import Tables

    return Tables(rules.expedition.tables)


def draw(turn: Turn, risk: Risk, table: str | None = None, *, asked: bool = False) -> Drawn:
    """Roll on `table`, or the one that suits the place. If the GM `asked`, their dice go first."""
    tables = tables_of(turn.game.rules)
    table = table or _table_for(turn.game, tables, risk, _die(turn, asked=False))
    unwritten = Result("creatures", f"something; there is no table for {risk.terrain}", ())
    return Drawn(table, tables.roll_in_play(table, _die(turn, asked=asked)) if table else unwritten)


def _die(turn: Turn, *, asked: bool) -> Callable[[int], int]:
    return lambda sides: (turn.die if asked else turn.own_die)(_STREAM, sides)


def meet(
    turn: Turn, risk: Risk, reasons: tuple[Reason, ...], drawn: Drawn, *, asked: bool = False
) -> None:
    """Roll how what was `drawn` is met, and keep it waiting for the GM."""
    game = turn.game
    table, result = drawn
    if result.kind == "nothing":
        clear(game)
        turn.tell("encounter", f"Nothing is met: the table {table!r} says so.", reasons)
        return
    die, tables = _die(turn, asked=asked), tables_of(game.rules)
    metres = _distance(game, risk.terrain, die)
    surprise, reaction = Surprise(), None
    if result.kind == "creatures":
        surprise_dice = die(6), die(6)
        if reactions := tables.named("reaction"):
            reaction = tables.roll_in_play(reactions, die).text
        surprise = surprise_of(turn, *surprise_dice)
    if surprise.party or surprise.foes:
        metres, why = shortened(game, metres, die)
        surprise = surprise.because(why)
    metres = max(metres if game.rules.meetings else round(metres), 1)
    where, on_watch = _whereabouts(game), awake(game)
    meeting = Meeting(
        *(turn.clock.now, game.party.here, where, table, result.kind, result.text),
        *(metres, reasons, result.bands, surprise.party, surprise.foes, reaction),
        surprise_reasons=surprise.reasons,
        awake=None if on_watch is None else tuple(member.name for member in on_watch),
    )
    keep_waiting(game, meeting)
    text = f"An encounter is rolled {where}: {meeting.for_gm(game.rules.measures)}."
    turn.tell("encounter", text, (*reasons, *surprise.reasons))


def _distance(game: Game, terrain: str, die: Callable[[int], int]) -> Exact:
    rules = game.rules
    if rules.meetings:
        return rules.meetings.metres(Formula.parse(rules.meetings.distance).roll(die))
    metres = rules.country(terrain).metres_off(die)
    return metres * rules.expedition.encounters.blind_distance if game.sky.sight == 0 else metres


def table_places(game: Game) -> list[str]:
    """The names under which a table is rolled without being called."""
    factions = (faction.name for faction in Factions(game).all())
    return list(dict.fromkeys([*game.rules.terrain, "road", "night", "territory", *factions]))


def _table_for(game: Game, tables: "Tables", risk: Risk, die: Callable[[int], int]) -> str | None:
    for cause in risk.causes:
        own = next(filter(None, map(tables.named, cause.tables)), None)
        if own and die(100) <= cause.rule.own_table:
            return own
    return tables.named(risk.terrain) or tables.named(game.rules.terrain[risk.terrain].symbol)


def _whereabouts(game: Game) -> str:
    party, leg = game.party, game.party.leg
    if leg is None or leg.way is None or not leg.spent:
        return f"in {game.name(party.here)}"
    start = party.position.at(leg.depth)
    share = round(100 * (1 - leg.left / leg.cost))
    return f"{share}% of the way from {game.name(start)} to {game.name(start.neighbour(leg.way))}"
