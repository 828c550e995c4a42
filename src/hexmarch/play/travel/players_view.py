"""The clock, the party as it believes itself to be, and its own journal."""

from contextlib import suppress

import msgspec

from hexmarch.errors import ForbiddenError
from hexmarch.exact import Exact
from hexmarch.feeds import Rows, Value
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.journal import Entry
from hexmarch.play.party import Leg
from hexmarch.play.party.pace import Going
from hexmarch.play.party.views import ShownParty, shown_party
from hexmarch.play.travel import march
from hexmarch.play.travel.failed_tries import believed_leg
from hexmarch.play.travel.steps import believed_going, believed_land

JOURNAL_PAGE = 40
"""Entries that a screen is given unasked, and each time it asks for more."""


class ShownClock(msgspec.Struct, frozen=True):
    day: int
    time: str
    watch: int
    night: bool
    weather: str
    elapsed_s: Exact
    travelled_today_s: Exact
    day_s: Exact


class Token(msgspec.Struct, frozen=True):
    """Where the party believes it is, on the tier being travelled."""

    hex: Hex
    number: str
    tier: str | None


class ShownLeg(msgspec.Struct, frozen=True):
    """A part-paid step or exploration: the time spent, and the cost by the players' map (T8)."""

    to: Hex
    exploring: bool
    spent_s: Exact
    expected_s: Exact | None


def _clock(game: Game) -> ShownClock:
    clock = game.clock
    return ShownClock(
        clock.day,
        clock.time,
        game.clock.watch,
        clock.night,
        clock.weather,
        clock.now,
        game.party.travelled,
        game.pace.day_seconds,
    )


def _token(game: Game) -> Token:
    hex = game.party.believed_here
    return Token(hex, game.name(hex), game.tier(hex.depth))


def _leg(game: Game) -> ShownLeg | None:
    leg = believed_leg(game)
    if leg is None or not leg.believed_spent:
        return None
    return ShownLeg(
        game.party.aim(leg), leg.heading is None, leg.believed_spent, _expected(game, leg)
    )


def _expected(game: Game, leg: Leg) -> Exact | None:
    """`None` if the party cannot go on as it is."""
    start = game.party.believed.at(leg.depth)
    going = (
        Going(believed_land(game, start)[0])
        if leg.heading is None
        else believed_going(game, start, leg.heading, off_road=leg.manner.off_road)
    )
    with suppress(ForbiddenError):
        game.pace.require_moving()
        return march.quote(game, going, leg.depth, leg.manner, exploring=leg.heading is None).value
    return None


def _party(game: Game) -> ShownParty:
    return shown_party(game.pace)


def _journal(game: Game) -> dict[int, Entry]:
    return dict(game.players_journal.page(limit=JOURNAL_PAGE))


SECTIONS = (
    Value("clock", _clock),
    Value("party", _party),
    Value("token", _token),
    Value("leg", _leg),
    Rows("journal", _journal),
)
