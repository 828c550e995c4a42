"""Movement by the round, range and wounds (B8 to B13)."""

from typing import Literal, NamedTuple, get_args

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.exact import ROUND, Exact, ratio
from hexmarch.rules.dice import Formula
from hexmarch.rules.reasons import Quote, Reason
from hexmarch.rules.schema import Mode, RuleSet, Tactics
from hexmarch.rules.units import Measures

MODES: tuple[Mode, ...] = get_args(Mode)
Footing = Literal["ground", "climb", "swim"]
BEYOND = "beyond"
"""Past the last band. The source has no word for it."""


def require_tiers(rules: RuleSet) -> None:
    if not rules.tiers:
        raise ForbiddenError(f"The rule set {rules.title!r} has no tiers: just one scale.")


def tactics_of(rules: RuleSet) -> Tactics:
    if rules.tactics is None:
        yours = "so fights, damage, climbing and swimming are for you to run"
        raise ForbiddenError(f"The rule set {rules.title!r} has no play by the round, {yours}.")
    return rules.tactics


def rate(tactics: Tactics, base: int, mode: Mode, footing: Footing = "ground") -> Exact:
    """Metres a round (B8, B10, B13)."""
    share = {"walk": tactics.walk, "run": tactics.run, "combat": tactics.combat}[mode]
    return ratio(base * share * {"climb": tactics.climb, "swim": tactics.swim}.get(footing, 1))


def can_run(rules: RuleSet, base: int) -> bool:
    """Nobody runs whose Base is as low as that of a load which forbids it (B3)."""
    loads = rules.tiered_pace.loads.values()
    return base > max((load.base for load in loads if not load.runs), default=0)


def rounds_needed(metres: Exact, rate: Exact) -> int:
    """Rounded up once, on the total."""
    return -(-metres // rate)


def time_in_rounds(metres: Exact, rate: Exact, how: str, measures: Measures) -> Quote:
    """The seconds that `metres` take, in whole rounds."""
    rounds = max(0, rounds_needed(metres, rate))
    text = f"{measures.distance(metres)} ÷ {measures.near(rate)} a round ({how})"
    return Quote(rounds * ROUND, (Reason(f"{text} = {words.count(rounds, 'round')}"),))


def band(tactics: Tactics, metres: Exact) -> str:
    """Each includes its upper bound (B9)."""
    fitting = (name for name, bound in tactics.bands.items() if metres <= bound)
    return min(fitting, key=tactics.bands.__getitem__, default=BEYOND)


def fall_damage(tactics: Tactics, metres: Exact) -> Formula:
    """Only each full stretch counts (B11)."""
    return Formula(metres // tactics.fall_metres, tactics.fall_die)


class Wound(NamedTuple):
    vitality_lost: int
    corpus_lost: int

    def __str__(self) -> str:
        parts = zip(self, ("Vitality", "Corpus"), strict=True)
        return words.listed(f"{lost} {name}" for lost, name in parts if lost) or "nothing"


def wound(damage: int, vitality: int) -> Wound:
    """What exceeds Vitality comes off Corpus (B11)."""
    return Wound(min(damage, vitality), max(damage - vitality, 0))
