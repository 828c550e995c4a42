"""The shape of a rule set's `[expedition.weather]`."""

from typing import Annotated

from msgspec import Meta

from hexmarch import limits
from hexmarch.limits import Count, Name
from hexmarch.rules.dice import Dice
from hexmarch.rules.section import Section

Odds = dict[Name, Count]
"""How often each kind of weather comes, beside the others."""


class Skies(Section, frozen=True):
    climates: Annotated[
        dict[Name, dict[Name, Odds]], Meta(min_length=1, max_length=limits.CLIMATES)
    ]
    """By climate, then by season. Weather that the rule set lacks never comes."""
    spells: dict[Name, Dice]
    """The Watches that each kind of weather lasts."""
    usual_spell: Dice
    days_ahead: Annotated[int, Meta(ge=1, le=30)]

    @property
    def seasons(self) -> set[str]:
        """Those that every climate has weather for."""
        return set.intersection(*map(set, self.climates.values()))
