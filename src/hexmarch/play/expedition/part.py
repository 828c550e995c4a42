"""What the parts of an expedition have in common."""

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.game import Game, Watcher
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet
from hexmarch.rules.expedition.schema import Country

_BARREN = Country(watch_chance=0, hex_chance=0, distance="2d6x10")


class Part(Watcher):
    """It lasts one turn. All that must last longer is in the game's books."""

    def __init__(self, game: Game) -> None:
        """It may keep its cells to hand."""

    def start(self, turn: Turn) -> None:
        """It has been turned on."""

    def stop(self, turn: Turn) -> None:
        """It has been turned off."""

    def rehearse(self, turn: Turn) -> None:
        """A trial begins. Forget any roll made ahead that the GM has not seen."""


def require(game: Game, part: str) -> None:
    if part not in game.parts.value:
        raise ForbiddenError(
            f"House rules for {part} are off in this campaign. Turn them on first."
        )


def change_rules(game: Game, **sections: object) -> None:
    """Replace sections of the rule set's `[expedition]`."""
    expedition = replace(game.rules.expedition, **sections)
    try:
        expedition.check_names()
    except InputError as error:
        raise InputError(f"{words.sentence(str(error))}.") from error
    game.rules_cell.value = replace(game.rules, expedition=expedition)


def terrain_here(game: Game) -> str:
    return game.world.terrain(game.party.here) or game.rules.unseen


def country_of(rules: RuleSet, terrain: str) -> Country:
    rows = rules.expedition.country
    return rows.get(terrain) or rows.get(rules.terrain[terrain].symbol, _BARREN)
