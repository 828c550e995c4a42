"""The DC and the odds of finding the way (T4 to T6)."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from hexmarch import words
from hexmarch.rules.dice import Edge, chance
from hexmarch.rules.reasons import Quote, Reason
from hexmarch.rules.schema import Navigation, RuleSet
from hexmarch.rules.sky import Sky


@lru_cache(maxsize=1024)
def navigation_dc(rules: RuleSet, terrain: str, sky: Sky) -> Quote:
    base = rules.terrain[terrain].dc
    text = f"{words.sentence(terrain)}: DC {base}"
    reasons = [Reason(text, rules.is_house("terrain", terrain, "dc"))]
    added = 0
    for name, layer in sky.layers:
        if layer.dc:
            added += layer.dc
            reasons.append(Reason(f"{words.sentence(name)}: +{layer.dc}", house=True))
    if rules.navigation and added > rules.navigation.conditions_at_most:
        added = rules.navigation.conditions_at_most
        reasons.append(Reason(f"Weather and night add at most {added}", house=True))
    return Quote(base + added, tuple(reasons))


class Odds(NamedTuple):
    """Of one check."""

    arrive: Fraction
    no_progress: Fraction
    lost: Fraction

    @property
    def lost_before_arriving(self) -> Fraction:
        """Trying again after each time that there is no progress."""
        return self.lost / (self.arrive + self.lost) if self.lost else Fraction(0)


def odds(navigation: Navigation, modifier: int, dc: int, edge: Edge = 0) -> Odds:
    arrive = chance(modifier, dc, edge)
    not_lost = chance(modifier, dc - navigation.lost_by + 1, edge)
    return Odds(arrive, not_lost - arrive, 1 - not_lost)
