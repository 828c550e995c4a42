"""Going back to travel, from wherever the encounter has taken the party."""

import math

from hexmarch.grid import Hex
from hexmarch.play.encounter.field import Spot
from hexmarch.play.game import Game
from hexmarch.play.party.pace import Going
from hexmarch.play.travel import failed_tries, staying
from hexmarch.play.turn import Turn


def hex_under(game: Game, spot: Spot) -> Hex:
    """On the finest tier."""
    layout, tiers = game.world.grid.layout, game.tiers
    scale = math.sqrt(3) / game.rules.tiers[tiers[0]].metres
    (x, y), (east, south) = layout.centre(game.party.position), spot.metres
    return layout.hex_at(x + east * scale, y + south * scale, len(tiers) - 1)


def regroup(turn: Turn, spot: Spot) -> None:
    """The party gathers at `spot`, unless that is nowhere that it could travel."""
    game, party = turn.game, turn.party
    end = hex_under(game, spot)
    start, terrain, ways = (
        party.position.at(end.depth),
        game.world.terrain(end),
        game.world.ways(end),
    )
    if end == start:
        return
    if not terrain or game.pace.obstacle(Going(terrain, bool(ways.roads), bool(ways.rivers))):
        turn.remarks.append("The party cannot travel on from there, so it gathers where it began.")
        return
    believed = party.believed.at(end.depth).moved(start, end)
    leg = failed_tries.believed_leg(game)
    if leg and believed.at(leg.depth) != party.believed.at(leg.depth):
        failed_tries.abandon(turn)
    if believed.at(0) != party.believed.at(0):
        party.bearings_tried = False
        staying.give_up(turn)
    party.position, party.believed = end, believed
