"""Hiding the party's trail, and the DC of tracking it (L6)."""

import msgspec

from hexmarch import words
from hexmarch.books import CellBook
from hexmarch.errors import ForbiddenError
from hexmarch.exact import HOUR, Exact
from hexmarch.play.fieldcraft.attempts import RESULT, STREAM, Attempt, Prospect
from hexmarch.play.fieldcraft.tracking import trail_dc
from hexmarch.play.game import Game
from hexmarch.play.rolls import Check
from hexmarch.play.turn import SECRET, Turn
from hexmarch.rules import Quote, Reason
from hexmarch.rules.cover import lie_of

_WHY = "The total is the DC to track the party, unless the ground's own is higher"


class HiddenTrail(msgspec.Struct, frozen=True, omit_defaults=True):
    dc: int | None = None
    at: Exact = 0
    """When it was hidden."""


HIDDEN_TRAIL = CellBook(
    "hidden trail",
    HiddenTrail,
    HiddenTrail,
    scope="party",
    holds="How well the party last hid its trail, and when",
)


def hidden_until(game: Game) -> Exact | None:
    hidden, rules = HIDDEN_TRAIL.of(game).value, game.rules.expedition.fieldcraft.tracking
    until = hidden.at + rules.hidden_hours * HOUR
    return until if hidden.dc is not None and game.clock.now < until else None


def dc_to_track(game: Game) -> Quote | None:
    """Of the trail that the party is leaving now. `None` if it leaves none."""
    now, hidden = game.clock.now, HIDDEN_TRAIL.of(game).value
    plain = trail_dc(game, now)
    if plain is None or hidden.dc is None or hidden_until(game) is None:
        return plain
    covered = trail_dc(game, now, ("The party has hidden its trail", hidden.dc))
    return covered if covered and covered.value > plain.value else plain


def dc_if_hidden(game: Game) -> int | None:
    """Of the trail that the party is leaving now, if hiding it has made it harder to find."""
    dc = HIDDEN_TRAIL.of(game).value.dc
    if dc is None or hidden_until(game) is None:
        return None
    ground = lie_of(game.rules, game.terrain_here).tracking
    return dc if ground is not None and dc > ground else None


def prospect(game: Game, attempt: Attempt) -> Prospect:
    check, dc = attempt.open_check(game, _WHY), dc_to_track(game)
    now = f"As it is, tracking the party is DC {dc.value}" if dc else "The party leaves no trail"
    rolls = check.throw.formula if check.flat else check.skill
    return Prospect(None, (Reason(f"{check.who} rolls {rolls}"), *check.reasons, Reason(now)))


def hide_trail(turn: Turn, attempt: Attempt) -> None:
    """With a DC from the GM, that is the DC to track the party, and nothing is rolled."""
    game, check = turn.game, attempt.open_check(turn.game, _WHY)
    rolled = turn.check(STREAM, check) if attempt.dc is None else None
    total = rolled.total if rolled else attempt.dc
    HIDDEN_TRAIL.of(game).value = HiddenTrail(total, turn.clock.now)
    dc, told = dc_to_track(game), f"{check.who} hides the party's trail"
    result = f"Tracking it is DC {dc.value}." if dc else "It leaves none here in any case."
    turn.tell(
        RESULT, f"{told}{f' ({rolled})' if rolled else ''}. {result}", dc.reasons if dc else ()
    )
    turn.tell_players(RESULT, f"{told}.")


def pursue(turn: Turn, who: str, modifier: int) -> None:
    """Somebody tries to track the party, which is not told."""
    dc = dc_to_track(turn.game)
    if dc is None:
        raise ForbiddenError(f"The party leaves no trail in {turn.game.terrain_here}.")
    skill = words.sentence(turn.game.rules.outdoor_skill or "tracking")
    check = Check(who, skill, modifier, int(dc.value), reasons=dc.reasons)
    rolled = turn.check(SECRET, check)
    result = "found" if rolled.passed else "lost"
    turn.tell(RESULT, f"{who}: the party's trail is {result} ({rolled}).", dc.reasons)
