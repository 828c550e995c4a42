"""Movement by the round (B8 to B13)."""

from hexmarch.exact import Exact, ratio
from hexmarch.rules.schema import Mode, Tactics


def rate(tactics: Tactics, base: int, mode: Mode) -> Exact:
    """Metres a round (B8)."""
    return ratio(base * {"walk": tactics.walk, "run": tactics.run, "combat": tactics.combat}[mode])


def rounds_needed(metres: Exact, rate: Exact) -> int:
    """Rounded up once, on the total."""
    return -(-metres // rate)
