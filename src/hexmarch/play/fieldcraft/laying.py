"""Laying a trail: by the GM's hand, or behind whatever the party meets (L5)."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from hexmarch import limits
from hexmarch.errors import InputError
from hexmarch.exact import DAY, HOUR, MINUTE, Exact, ratio
from hexmarch.grid import DIRECTIONS, Hex, HexRef, line, opposite
from hexmarch.grid.hexes import SPAN
from hexmarch.play.fieldcraft.at_hand import close_depth, spot
from hexmarch.play.fieldcraft.trails import Print, Trail, add_trail, prints_of
from hexmarch.play.game import Game
from hexmarch.play.turn import Turn
from hexmarch.rules.cover import lie_of
from hexmarch.rules.dice import Formula

_STREAM = "trails"
_AGE = re.compile(r"\b(\d{1,3}) (minute|hour|day)s? (?:old|ago)\b")
_UNITS = {"minute": MINUTE, "hour": HOUR, "day": DAY}
_BENDS = (0, 0, 1, -1)


def lay_by_hand(
    game: Game, what: str, through: Iterable[HexRef], ago: Exact, dc: int | None, notes: str
) -> int:
    """It left its first hex so long `ago`, and has had time to reach the last. Gives its number."""
    hexes = _joined(game, through)
    seconds = _seconds_along(game, hexes)
    haste = min(ratio(ago, seconds[-1]), 1) if seconds[-1] else 1
    turns = _timed(hexes, [game.clock.now - ago + one * haste for one in seconds])
    return add_trail(game, Trail(what, turns, _across(turns), dc, notes, by_hand=True))


def _joined(game: Game, through: Iterable[HexRef]) -> list[Hex]:
    """Hexes or points of the compass, joined up on their own tier so that they can be followed."""
    close = close_depth(game)
    hexes: list[Hex] = []
    for ref in through:
        way = game.world.grid.direction(ref) if hexes and isinstance(ref, str) else None
        end = game.find(ref if way is None else hexes[-1].neighbour(way))
        end = end.at(min(end.depth, close))
        start = hexes[-1] if hexes else end
        if len(hexes) + start.at(0).distance(end.at(0)) > limits.TRAIL_HEXES:
            raise InputError(f"A trail can run through {limits.TRAIL_HEXES} hexes.", typed=ref)
        hexes += line(start, end)[1:] if hexes and start.depth == end.depth else [end]
    return [hex.at(close) for hex in hexes]


def lay_behind(
    turn: Turn,
    what: str,
    *,
    came: bool = True,
    went: bool = True,
    side: int | None = None,
    ago: Exact = 0,
    notes: str = "",
) -> None:
    """The trail of something that was where the party is: the way that it `came`, and `went`.

    If it was seen to one `side` of the party, that is where it came from, or else where it went.
    """
    game, here = turn.game, spot(turn.game)
    heading = turn.own_die(_STREAM, len(DIRECTIONS)) - 1
    if side is not None:
        heading = opposite(side) if came else side
    behind = _approach(game, here)
    if came:
        behind += _wander(turn, [here, *behind][-1], opposite(heading), {here.at(0).at(here.depth)})
    ahead = _wander(turn, here, heading, set(behind)) if went else []
    hexes = [*reversed(behind), here, *ahead]
    seconds = _seconds_along(game, hexes)
    began = game.clock.now - ago - seconds[len(behind)]
    turns = _timed(hexes, [began + one for one in seconds])
    add_trail(game, Trail(what, turns, _across(turns), notes=notes))


def _approach(game: Game, here: Hex) -> list[Hex]:
    """Late in a step, `here` is outside the hex that the party is counted in, and tracks in (C4).

    So a trail comes by way of that hex's centre, on the tier being travelled and on the step's.
    """
    party = game.party
    depths = {party.depth, party.leg.depth} if party.leg else set()
    counted = (party.true_hex(x) for x in sorted(depths, reverse=True) if x < here.depth)
    return [hex.at(here.depth) for hex in counted if here.at(hex.depth) != hex]


def lay_from_sign(turn: Turn, sign: str) -> None:
    """It is as old as the sign says, if it says."""
    if said := _AGE.search(sign):
        ago = int(said[1]) * _UNITS[said[2]]
    else:
        ago = max(_roll(turn, turn.game.rules.expedition.fieldcraft.tracking.sign_hours), 0) * HOUR
    lay_behind(turn, "whatever left the sign", ago=ago, notes=sign)


def _wander(turn: Turn, start: Hex, heading: int, crossed: set[Hex]) -> list[Hex]:
    """From centre to centre of the map's own hexes, over ground that takes tracks."""
    game, hex = turn.game, start.at(0)
    length = _roll(turn, game.rules.expedition.fieldcraft.tracking.runs_hexes)
    run: list[Hex] = []
    for _ in range(min(length, limits.TRAIL_HEXES // 2)):
        bend = _BENDS[turn.own_die(_STREAM, len(_BENDS)) - 1]
        ways = ((heading + more) % len(DIRECTIONS) for more in (bend, 0, 1, -1, 2, -2))
        ahead = (hex.neighbour(way).at(start.depth) for way in ways)
        centre = next((x for x in ahead if x not in crossed and _takes_tracks(game, x)), None)
        if centre is None:
            break
        crossed |= {hex.at(start.depth), centre}
        run.append(centre)
        hex = centre.at(0)
    return run


def _takes_tracks(game: Game, hex: Hex) -> bool:
    terrain = game.world.terrain(hex)
    return terrain is not None and lie_of(game.rules, terrain).tracking is not None


def _roll(turn: Turn, dice: str) -> int:
    return Formula.parse(dice).roll(lambda sides: turn.own_die(_STREAM, sides))


def _seconds_along(game: Game, hexes: Sequence[Hex]) -> list[Exact]:
    """From the first to each."""
    rules, tier = game.rules, game.tier(0)
    across = rules.hex_metres(tier)
    metres_an_hour = 1000 * rules.expedition.fieldcraft.tracking.kmh
    each = ratio(across * HOUR, SPAN ** hexes[0].depth * metres_an_hour)
    return [0, *accumulate(start.distance(end) * each for start, end in pairwise(hexes))]


def _timed(hexes: Sequence[Hex], times: Sequence[Exact]) -> tuple[Print, ...]:
    return tuple(Print(hex, int(at // 1)) for hex, at in zip(hexes, times, strict=True))


def _across(turns: tuple[Print, ...]) -> frozenset[Hex]:
    return frozenset(one.hex.at(0) for one in prints_of(turns, 0))
