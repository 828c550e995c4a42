"""The rules as they were before any house rule."""

from hexmarch.books import LedgerBook
from hexmarch.play.game import Game
from hexmarch.rules import RuleSet
from hexmarch.rules.loading import preset, preset_names

AS_LOADED = LedgerBook(
    "rules as loaded",
    str,
    RuleSet,
    scope="world",
    holds="A GM's own rule set, by its name, from before its first house rule",
)


def published_rules(game: Game) -> RuleSet:
    """What a setting goes back to: the shipped rule set, or a GM's own as it was loaded."""
    if game.rules.name in preset_names():
        return preset(game.rules.name)
    return AS_LOADED.of(game).get(game.rules.name) or game.rules


def remember_source(game: Game) -> None:
    """Call it before changing any part of the rules."""
    if game.rules.name not in preset_names():
        AS_LOADED.of(game)[game.rules.name] = published_rules(game)
