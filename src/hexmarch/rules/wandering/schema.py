"""The shape of a rule set's `[expedition.encounters]`."""

from typing import Annotated

from msgspec import Meta

from hexmarch.exact import Exact
from hexmarch.limits import Count
from hexmarch.rules.section import Section

Percent = Annotated[int, Meta(ge=0, le=100)]


class Circumstance(Section, frozen=True):
    """A road, the night, or a faction's territory."""

    chance: Exact
    """Multiplies the terrain's chance."""
    own_table: Percent
    """How often its own table is rolled in place of the terrain's."""

    def __post_init__(self) -> None:
        self.require(0, 100, "chance")


class Encounters(Section, frozen=True):
    road: Circumstance
    night: Circumstance
    territory: Circumstance
    surprise_in_6: Annotated[int, Meta(ge=0, le=6)]
    blind_distance: Exact
    """Multiplies the distance when night or weather hides the next hex."""
    usual_base: Count
    """For creatures whose entry gives none."""

    def __post_init__(self) -> None:
        self.require(0, 1, "blind_distance")
