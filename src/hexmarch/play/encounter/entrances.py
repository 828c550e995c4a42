"""Foes coming on the field, surprise, and what the players are told of either."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import ForbiddenError, InputError, reading_typed
from hexmarch.exact import Exact, ratio
from hexmarch.play.encounter.field import Spot, checked_distance
from hexmarch.play.encounter.leaving import field_depth
from hexmarch.play.encounter.mobility import mobility_of
from hexmarch.play.encounter.state import (
    KIND,
    Encounter,
    Foes,
    Token,
    band_between,
    called,
    nearest,
)
from hexmarch.play.game import Game
from hexmarch.play.knowledge.sight import look
from hexmarch.play.turn import SECRET, Turn
from hexmarch.rules import Reason
from hexmarch.rules.dice import Formula
from hexmarch.rules.schema import Mode
from hexmarch.rules.units import METRES_IN, split_unit

_DISTANCE = re.compile(r"[^a-ce-wyz]*[\d%]")
"""Loosely, a number or a roll. What is amiss within either is for its own reader to say."""


def roll_distance(turn: Turn, distance: str, *, secret: bool) -> Exact:
    """Metres, from a number or a roll such as `4d6x10`: in the rules' units, unless it says."""
    measures, (typed, unit) = turn.game.rules.measures, split_unit(distance)
    unit = unit or measures.unit
    with reading_typed(distance):
        if not _DISTANCE.fullmatch(typed):
            raise InputError(
                f"{distance[:40]!r} is not a distance. Give a number or a roll, with a unit "
                f"unless it is in {measures.unit}: 30, 60 ft, 20 m or 4d6x10."
            )
        if "d" not in typed:
            return checked_distance(measures.metres(distance), measures)
        dice = Formula.parse(typed)
    rolled = turn.roll(SECRET if secret else "distance", dice, f"{words.sentence(unit)} away")
    return checked_distance(ratio(max(0, rolled) * METRES_IN[unit]), measures)


def new_tokens(
    encounter: Encounter, groups: Sequence[Foes], spot: Spot, mode: Mode, *, apart: bool
) -> list[Token]:
    """One for each group or, if they are to stand `apart`, one for each foe in it."""
    wanted = sum(group.number if apart else 1 for group in groups)
    if len(encounter.tokens) + wanted > limits.TOKENS:
        raise InputError(f"An encounter can have {limits.TOKENS} tokens. Keep foes in groups.")
    taken, tokens = [token.name for token in encounter.tokens], []
    for group in groups:
        if not group.name.strip():
            raise InputError("A foe needs a name.", typed=group.name)
        foes = replace(group, name=group.name.strip(), number=1 if apart else group.number)
        for _ in range(group.number // foes.number):
            taken.append(words.free_name(foes.name, taken, numbered=foes.number < group.number))
            tokens.append(Token(taken[-1], spot, foes, mode=mode))
    return tokens


def require_running_allowed(game: Game, tokens: Sequence[Token]) -> None:
    """The fallen do not stop the rest from running."""
    standing = {member.name for member in game.party.company.standing}
    for token in [x for x in tokens if x.foes or x.name in standing] or tokens:
        if token.mode == "run" and (why := mobility_of(game, token).cannot_run):
            raise ForbiddenError(f"{token.name} cannot run: {why}.")


def show(turn: Turn, encounter: Encounter) -> Encounter:
    """Let the players know that time now goes in rounds, if they do not yet."""
    if encounter.shown_at is not None:
        return encounter
    turn.party.depth = field_depth(turn.game)
    turn.tell_players(KIND, "An encounter begins.")
    look(turn, running=any(token.mode == "run" for token in encounter.party))
    return replace(encounter, shown_at=encounter.rounds)


def bring_into_view(turn: Turn, encounter: Encounter, foes: Sequence[Token]) -> Encounter:
    """Tell the players of those among `foes` that are not hidden."""
    seen = [token for token in foes if not token.hidden]
    if not seen:
        return encounter
    encounter = show(turn, encounter)
    taken = [token.known_as if token.foes else token.name for token in encounter.tokens]
    kinds, named = Counter(token.foes.name for token in seen if token.foes), []
    for token in seen:
        assert token.foes
        kind = token.foes.name
        taken.append(token.known_as or words.free_name(kind, taken, numbered=kinds[kind] > 1))
        named.append(replace(encounter.token(token.name), known_as=taken[-1]))
    turn.tell_players(KIND, f"The party sees {described(turn.game, encounter, named)}.")
    return encounter.updated(*named)


def described(game: Game, encounter: Encounter, foes: Sequence[Token]) -> str:
    """`Wolves (4), 120 m off (distant)`, adding up those of one kind in one place."""
    numbers: dict[tuple[str, Exact], int] = {}
    for token in foes:
        member = nearest(token, encounter.party)
        assert token.foes
        assert member
        key = token.foes.name, token.spot.distance(member.spot)
        numbers[key] = numbers.get(key, 0) + token.foes.number
    return "; ".join(
        f"{name}{f' ({number})' * (number > 1)}, "
        f"{game.rules.measures.distance(metres)} off ({band_between(game, metres)})"
        for (name, metres), number in numbers.items()
    )


def settle_surprise(
    turn: Turn, encounter: Encounter, foes: Sequence[Token], *, party: bool, theirs: bool
) -> Encounter:
    """The GM says who is caught out. A runner always is, and catches nobody out (B8)."""
    sides = encounter.party, [encounter.token(token.name) for token in foes]
    ours, others = ([x for x in side if mobility_of(turn.game, x).mode == "run"] for side in sides)
    caught = [
        *(sides[0] if party and not others else ours),
        *(sides[1] if theirs and not ours else others),
    ]
    reasons = [Reason("A runner is surprised automatically, and can surprise nobody")]
    if caught or party or theirs:
        turn.tell(KIND, f"Surprised: {called(caught)}.", reasons if ours or others else ())
    return encounter.updated(*(replace(token, surprised=True) for token in caught))
