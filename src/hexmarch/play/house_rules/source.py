"""The rules as they were before any house rule."""

from functools import lru_cache
from typing import get_args

from hexmarch.books import CellBook, LedgerBook
from hexmarch.play.game import Game
from hexmarch.rules import RuleSet
from hexmarch.rules.loading import preset, preset_names
from hexmarch.rules.repacing import Reckoning, SpeedFrom, reckoning_of, repaced

AS_LOADED = LedgerBook(
    "rules as loaded",
    str,
    RuleSet,
    scope="world",
    holds="A GM's own rule set, by its name, from before its first house rule",
)
BROUGHT_ALONG = CellBook(
    "settings brought along",
    dict[str, str],
    dict,
    scope="world",
    holds="The settings that came along from earlier rules, and are not the GM's own",
)


def published_rules(game: Game) -> RuleSet:
    """The shipped rule set, or a GM's own as it was loaded."""
    if game.rules.name in preset_names():
        return preset(game.rules.name)
    return AS_LOADED.of(game).get(game.rules.name) or game.rules


def usual_rules(game: Game) -> RuleSet:
    """What a setting goes back to. A pace that the GM has taken up brings its usual numbers."""
    source, way = published_rules(game), reckoning_of(game.rules)
    return source if way == reckoning_of(source) else _reckoned(source, *way)


@lru_cache(maxsize=8)
def _reckoned(source: RuleSet, model: str, units: str | None) -> RuleSet:
    reckoning = next(x for x in get_args(Reckoning) if x == model)
    speed_from: SpeedFrom = next((x for x in get_args(SpeedFrom) if x == units), "sheet")
    metres = source.hex_metres(next(iter(source.tier_names), None))
    return repaced(source, source, reckoning, speed_from, metres)


def remember_source(game: Game) -> None:
    """Call it before changing any part of the rules."""
    if game.rules.name not in preset_names():
        AS_LOADED.of(game)[game.rules.name] = published_rules(game)
