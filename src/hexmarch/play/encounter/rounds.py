"""Playing rounds: everyone moves as declared, and the clock goes on six seconds."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.exact import ROUND, Exact, ratio
from hexmarch.play.clock import pass_time
from hexmarch.play.encounter.field import GRAINS, Spot, grains
from hexmarch.play.encounter.mobility import mobility_of
from hexmarch.play.encounter.state import (
    ENCOUNTER,
    KIND,
    Encounter,
    Token,
    band_between,
    current,
    nearest,
)
from hexmarch.play.encounter.wounds import hurt
from hexmarch.play.game import Game
from hexmarch.play.turn import Turn
from hexmarch.rules import Reason
from hexmarch.rules.dice import Formula
from hexmarch.rules.tactics import BEYOND, tactics_of

Stop = Literal["chase", "band", "never"]
"""Which change of band stops a run of rounds: one in a chase, any, or none."""
Spots = Mapping[str, Spot]
Pair = tuple[str, str]


class Movement:
    """What has been declared, worked out once for any number of rounds."""

    def __init__(self, game: Game, encounter: Encounter) -> None:
        self._game = game
        self._encounter = encounter
        self._aims = {token.name: token.aim for token in encounter.tokens if token.aim}
        # Pursuers move after their quarry, so that nobody runs to where it has just been.
        self._movers = sorted((x for x in encounter.tokens if x.aim), key=self._place_in_chase)
        self._reach = {x.name: grains(mobility_of(game, x).reach) for x in self._movers}
        self._bands: dict[int, str] = {}

    def _place_in_chase(self, token: Token) -> int:
        followed, name = set(), token.name
        while (aim := self._aims.get(name)) and aim.way == "toward" and name not in followed:
            followed.add(name)
            name = aim.token
        return len(followed)

    def after_a_round(self, before: Spots) -> Spots:
        spots = dict(before)
        for token in self._movers:
            aim, here, reach = self._aims[token.name], spots[token.name], self._reach[token.name]
            if aim.way != "away":
                spots[token.name] = here.toward(spots.get(aim.token, aim.spot), reach)
            elif (threat := before[aim.token]) != here:
                spots[token.name] = here.along(here.x - threat.x, here.y - threat.y, reach)
            else:
                spots[token.name] = here.on_bearing("E" if token.foes else "W", reach)
        return spots

    def watched(self, stop: Stop) -> list[Pair]:
        """A chase is a flight, or a pursuit of someone who is on the move."""
        pairs = []
        for token in self._movers if stop != "never" else ():
            aim = self._aims[token.name]
            if aim.token and (stop == "band" or aim.way == "away" or aim.token in self._aims):
                pairs.append((token.name, aim.token))
            elif stop == "band" and (other := nearest(token, self._encounter.opposing(token))):
                pairs.append((token.name, other.name))
        return pairs

    def band(self, spots: Spots, pair: Pair) -> str:
        span = spots[pair[0]].span(spots[pair[1]])
        if span not in self._bands:
            self._bands[span] = band_between(self._game, ratio(span, GRAINS))
        return self._bands[span]

    def gets_anywhere(self, before: Spots, after: Spots) -> bool:
        """Whether a round brings anyone nearer to arriving, catching up or getting clear."""
        for name, aim in self._aims.items():
            was, now = (
                spots[name].span(spots.get(aim.token, aim.spot)) for spots in (before, after)
            )
            if now < was:
                return True
            if now > was and aim.token and self.band(before, (name, aim.token)) != BEYOND:
                return True
        return False


def play_rounds(turn: Turn, rounds: int | None, stop: Stop) -> None:
    """With no number, play for as long as it gets anyone anywhere."""
    game = turn.game
    encounter = current(game)
    movement = Movement(game, encounter)
    watched = movement.watched(stop)
    drowning = [token.name for token in encounter.tokens if token.drowning]
    start: Spots = {token.name: token.spot for token in encounter.tokens}
    spots, played, changed = start, 0, list[Pair]()
    most = min(rounds or limits.ROUNDS, limits.FACES // max(len(drowning), 1))
    while played < most and not changed and not turn.halted:
        after = movement.after_a_round(spots)
        if rounds is None and played and not movement.gets_anywhere(spots, after):
            break
        changed = [x for x in watched if movement.band(spots, x) != movement.band(after, x)]
        spots, played = after, played + 1
        _pass_a_round(turn, "waiting" if encounter.shown_at is None else KIND)
        _drown(turn, drowning)
    encounter = current(game)
    tokens = tuple(_moved(token, spots[token.name]) for token in encounter.tokens)
    ENCOUNTER.of(game).value = replace(encounter, tokens=tokens, rounds=encounter.rounds + played)
    _tell(turn, encounter.rounds + 1, played, spots, changed)


def _pass_a_round(turn: Turn, activity: str) -> None:
    """A round is never cut in two: whatever halts the clock takes effect at its end."""
    left: Exact = ROUND
    halted = None
    while left:
        left -= pass_time(turn, left, activity)
        halted, turn.halted = halted or turn.halted, None
    turn.halted = halted


def _drown(turn: Turn, names: list[str]) -> None:
    for name in names:
        die = Formula(1, tactics_of(turn.game.rules).drowning_die)
        reason = Reason("Drowning comes off Vitality and then Corpus, as a fall does", house=True)
        if hurt(turn, current(turn.game).token(name), die, "is drowning", reason):
            turn.halt(f"{name} has no Corpus left.")


def _moved(token: Token, spot: Spot) -> Token:
    arrived = token.aim is not None and token.aim.way == "to" and token.aim.spot == spot
    return replace(token, spot=spot, aim=None if arrived else token.aim, surprised=False)


def _tell(turn: Turn, first: int, played: int, spots: Spots, changed: list[Pair]) -> None:
    which = f"Round {first}" if played == 1 else f"Rounds {first} to {first + played - 1}"
    text = f"{which}: {words.duration(played * ROUND)}."
    if changed:
        one, other = changed[0]
        metres = spots[one].distance(spots[other])
        gap = f"{words.distance(metres)} apart ({band_between(turn.game, metres)})"
        text += f" {one} and {other} are now {gap}."
    turn.tell("round", text, seconds=played * ROUND)
