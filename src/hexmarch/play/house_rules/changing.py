"""Putting other rules in force, from now on. The past stays as it was played."""

from msgspec.structs import replace

from hexmarch.books import LedgerBook
from hexmarch.play.clock import ring, set_sun
from hexmarch.play.game import Game
from hexmarch.play.knowledge.sight import look
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet
from hexmarch.rules.loading import load_rules, preset, preset_names
from hexmarch.rules.schema import GaitPace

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


def with_what_is_in_use(new: RuleSet, old: RuleSet) -> RuleSet:
    """Keep the campaign's own terrains, mounts, calendar and tables, unless `new` gives its own."""
    shipped = load_rules().expedition
    kept = {
        part: getattr(old.expedition, part)
        for part in shipped.__struct_fields__
        if getattr(new.expedition, part) == getattr(shipped, part)
    }
    added = (f"terrain.{name}" for name in old.terrain if name not in new.terrain)
    return replace(
        new,
        terrain=old.terrain | new.terrain,
        carriers=old.carriers | new.carriers,
        expedition=replace(new.expedition, **kept),
        house=(*new.house, *added),
    )


def adopt(turn: Turn, rules: RuleSet) -> None:
    """Put `rules` in force, and bring along whatever rested on the old ones."""
    game, party, clock = turn.game, turn.party, turn.clock
    weather, tiers = game.sky.layers[0][1], game.tiers
    game.rules_cell.value = rules
    if game.tiers != tiers:
        game.world.info.value = replace(game.world.info.value, tier=next(iter(game.tiers), None))
        if party.depth or (party.leg and party.leg.depth):
            party.depth, party.leg = 0, None
    if not isinstance(rules.pace, GaitPace) or party.company.gait not in rules.pace.gaits:
        party.company = replace(party.company, gait=None)
    if clock.weather not in rules.weather:
        clock.typed_weather = weather
    set_sun(game)
    ring(turn)
    look(turn)
