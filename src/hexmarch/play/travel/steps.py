"""One step, as it really is and as the party takes it to be (C6, T4, T8)."""

from functools import lru_cache

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.grid import Hex, HexRef
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import Flags, knowledge_of
from hexmarch.play.knowledge.sight import in_view
from hexmarch.play.party.pace import Going, Pace
from hexmarch.play.party.skills import check_by
from hexmarch.play.rolls import Check
from hexmarch.play.travel.reference_points import has_landmark, makes_for
from hexmarch.rules import Reason, RuleSet
from hexmarch.rules.checks import Help
from hexmarch.rules.navigation import navigation_dc
from hexmarch.rules.sky import Sky
from hexmarch.world import Ways, World
from hexmarch.world.features import NO_WAYS
from hexmarch.world.remembering import remembered_if_fixed


def going_of(
    rules: RuleSet,
    direction: int,
    leaving: tuple[str | None, Ways],
    entering: tuple[str, Ways],
    *,
    off_road: bool = False,
) -> Going:
    """A step, from the terrain and the ways of the hexes at its two ends."""
    (behind, exits), (terrain, ahead) = leaving, entering
    return Going(
        terrain,
        bool(exits.roads >> direction & 1) and not off_road,
        bool(exits.rivers >> direction & 1),
        bool(ahead.rivers),
        behind is not None and rules.terrain[behind].boat_only,
    )


@remembered_if_fixed
def going_on(
    world: World, rules: RuleSet, start: Hex, direction: int, off_road: bool = False
) -> Going | None:
    """A step on a map. `None` if it leads off it, or into unassigned terrain."""
    end = start.neighbour(direction)
    terrain = world.terrain(end)
    if terrain is None:
        return None
    leaving, entering = (world.terrain(start), world.ways(start)), (terrain, world.ways(end))
    return going_of(rules, direction, leaving, entering, off_road=off_road)


def believed_land(game: Game, hex: Hex) -> tuple[str, Ways]:
    """A hex by the players' map, where an unseen one is roadless and of the `unseen` terrain."""
    chart = knowledge_of(game).chart
    ways = drawn.ways if (drawn := chart.get(hex)) else NO_WAYS
    for depth in reversed(range(hex.depth + 1)):
        sighting = chart.get(hex.at(depth))
        if sighting and sighting.terrain:
            return sighting.terrain, ways
    return game.rules.unseen, ways


def believed_going(game: Game, start: Hex, direction: int, *, off_road: bool = False) -> Going:
    leaving, entering = believed_land(game, start), believed_land(game, start.neighbour(direction))
    return going_of(game.rules, direction, leaving, entering, off_road=off_road)


def judge_step(game: Game, direction: int, *, off_road: bool = False) -> Going:
    """Refuse a step that the believed map rules out. The true one has no say."""
    start = game.party.believed_here
    end = start.neighbour(direction)
    if end not in game.world:
        raise ForbiddenError(f"Hex {game.name(end)} is off the map.")
    going = believed_going(game, start, direction, off_road=off_road)
    if obstacle := game.pace.obstacle(going):
        raise ForbiddenError(f"The party cannot enter {game.name(end)}: {obstacle}.")
    return going


def landmark_ahead(game: Game, start: Hex, direction: int) -> int:
    """How far off the landmark is that a true step makes for. 0 if none is, or none would help."""
    navigation = game.rules.navigation
    if navigation is None or navigation.toward_landmark == "off":
        return 0
    eye = start.at(0)
    way = eye.direction_to(start.neighbour(direction).at(0))
    return 0 if way is None else _landmark_toward(game.world, game.rules, eye, way)


@remembered_if_fixed
def _landmark_toward(world: World, rules: RuleSet, eye: Hex, way: int) -> int:
    """The nearest, as seen in the clearest air."""
    ahead = (hex for hex in in_view(world, rules, eye, None) if makes_for(eye, way, hex))
    return min((eye.distance(hex) for hex in ahead if has_landmark(world, hex)), default=0)


def _helps(rules: RuleSet, sky: Sky, how: Help, river: bool, landmark: int) -> list[str]:
    """What the party has to steer by, of the things that these rules let help it `how` (T4)."""
    navigation, sight = rules.navigation, sky.sight
    assert navigation
    in_sight = landmark and (sight is None or landmark <= sight)
    helps = {
        "Following the river": river and navigation.following_river == how,
        "Making for a landmark in sight": in_sight and navigation.toward_landmark == how,
    }
    return [what for what, does_help in helps.items() if does_help]


def waiver(
    game: Game, flags: Flags, *, road: bool = False, river: bool = False, landmark: int = 0
) -> str | None:
    """Why a hex needs no navigation check, if it needs none (T4)."""
    if road:
        return "The road needs no check"
    return _off_road_waiver(game.rules, game.sky, flags, river, landmark)


def _off_road_waiver(
    rules: RuleSet, sky: Sky, flags: Flags, river: bool, landmark: int
) -> str | None:
    for flag in ("mapped", "familiar"):
        if flag in flags:
            return f"The hex is {flag}, so needs no check"
    helps = _helps(rules, sky, "waive", river, landmark)
    return f"{helps[0]} needs no check" if helps else None


def navigation_check(
    game: Game,
    terrain: str,
    flags: Flags,
    *,
    road: bool = False,
    river: bool = False,
    landmark: int = 0,
) -> Check | None:
    """The guide's check for a hex, or `None` if it needs none (T4, T12).

    The step may follow a `road` or a `river`, or make for a `landmark` so many hexes off.
    """
    return None if road else _off_road_check(game.pace, game.sky, terrain, flags, river, landmark)


@lru_cache(maxsize=4096)
def _off_road_check(
    pace: Pace, sky: Sky, terrain: str, flags: Flags, river: bool, landmark: int
) -> Check | None:
    rules = pace.rules
    if rules.navigation is None or _off_road_waiver(rules, sky, flags, river, landmark):
        return None
    dc = navigation_dc(rules, terrain, sky)
    check = check_by(pace, pace.guide, rules.navigation, dc, "navigation")
    reasons, edge = check.reasons, check.edge
    if edge:
        reasons += (Reason(f"{words.sentence(rules.strain.penalty_name)} gives disadvantage"),)
    favours = [Reason("A Ranger's marks give advantage")] if "marked" in flags else []
    if river or landmark:
        helps = _helps(rules, sky, "advantage", river, landmark)
        favours += [Reason(f"{what} gives advantage", house=True) for what in helps]
    if favours:
        edge = 0 if edge else 1
        reasons += tuple(favours)
    lost_by = 1 if rules.steers_by_the_day else rules.navigation.lost_by
    return replace(check, edge=edge, reasons=reasons, lost_by=lost_by)


def entered_hex(start: Hex, direction: int) -> Hex | None:
    """The hex of the map's own tier that a step crosses into. Only such a step is checked."""
    end = start.neighbour(direction)
    if not start.depth:
        return end
    return None if end.at(0) == start.at(0) else end.at(0)


def destination(game: Game, to: HexRef) -> Hex:
    """A hex or a direction, as a hex of the believed map on the tier being travelled."""
    grid, start = game.world.grid, game.party.believed_here
    direction = grid.direction(to) if isinstance(to, str) else None
    return grid.find(to).at(start.depth) if direction is None else start.neighbour(direction)
