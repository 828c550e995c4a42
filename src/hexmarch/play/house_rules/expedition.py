"""Changing the house material of the rule set in force."""

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import InputError
from hexmarch.play.game import Game


def change_rules(game: Game, **sections: object) -> None:
    """Replace sections of the rule set's `[expedition]`."""
    expedition = replace(game.rules.expedition, **sections)
    try:
        expedition.check_names()
    except InputError as error:
        raise InputError(f"{words.sentence(str(error))}.") from error
    game.rules_cell.value = replace(game.rules, expedition=expedition)
