"""Putting other rules in force, from now on. The past stays as it was played."""

from msgspec.structs import replace

from hexmarch.play.clock import ring, set_sun
from hexmarch.play.knowledge.sight import look
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet
from hexmarch.rules.schema import GaitPace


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
