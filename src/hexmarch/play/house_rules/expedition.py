"""Changing the house material of the rule set in force."""

from msgspec.structs import replace

from hexmarch.play.game import Game
from hexmarch.play.house_rules.source import remember_source


def change_rules(game: Game, **sections: object) -> None:
    """Replace sections of the rule set's `[expedition]`."""
    expedition = replace(game.rules.expedition, **sections)
    expedition.check_names()
    remember_source(game)
    game.rules_cell.value = replace(game.rules, expedition=expedition)
