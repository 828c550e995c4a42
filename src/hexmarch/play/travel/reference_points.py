"""What a party can steer by (T4), and the places at which it can tell where it is (T9)."""

from collections.abc import Iterator

from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import Sighting, knowledge_of
from hexmarch.play.knowledge.sight import stocked_parts
from hexmarch.rules import RuleSet
from hexmarch.world import Place, World


def open_places(world: World, hex: Hex) -> Iterator[tuple[Hex, Place]]:
    """Those that anyone who enters a hex comes to, each with the hex or sub-hex that holds it."""
    yield from ((hex, place) for place in world.features_in(hex) if place.found != "exploring")
    for sub in world.beneath(hex):
        yield from ((sub, place) for place in world.places_in(sub) if place.found == "landmark")


def has_landmark(world: World, hex: Hex) -> bool:
    return any(place.found == "landmark" for _, place in open_places(world, hex))


def makes_for(eye: Hex, way: int, landmark: Hex) -> bool:
    """Whether a step that way brings it nearer (T4)."""
    return eye.neighbour(way).distance(landmark) < eye.distance(landmark)


def lie_of_the_land(world: World, rules: RuleSet, hex: Hex) -> str | None:
    """`on a road` or `on hills`, if the ground itself lets a party try for its bearings."""
    if world.ways(hex).roads:
        return "on a road"
    terrain = world.terrain(hex)
    return f"on {terrain}" if terrain and rules.terrain[terrain].vantage else None


def reference_point_at(game: Game, here: Hex) -> str | None:
    """What would let a party in this true hex try for its bearings, such as `at Ashford`."""
    for hex in map(here.at, range(here.depth + 1)):
        for _, place in open_places(game.world, hex):
            return f"at {place.name}"
        if hidden := _hidden_on_their_map(knowledge_of(game).known_of(hex)):
            return hidden
    return lie_of_the_land(game.world, game.rules, here.at(0))


def reference_point(game: Game) -> str | None:
    """For the party as it stands. The party cannot see a hidden place, so one counts also where
    it believes it is: a refusal there would tell it that it is lost (T8)."""
    party, chart = game.party, knowledge_of(game).chart
    believed = (chart.get(party.believed.at(depth)) for depth in range(party.depth + 1))
    hidden = filter(None, map(_hidden_on_their_map, believed))
    return reference_point_at(game, party.here) or next(hidden, None)


def _hidden_on_their_map(sighting: Sighting | None) -> str | None:
    places = sighting.places if sighting else ()
    return next((f"where its map has {x.name}" for x in places if x.found == "exploring"), None)


def hidden_places(world: World, hex: Hex) -> Iterator[tuple[Hex, Place]]:
    """Those that only exploring a hex turns up."""
    yield from ((hex, place) for place in world.features_in(hex) if place.found == "exploring")
    for sub in stocked_parts(world, hex):
        yield from ((sub, place) for place in world.features_in(sub) if place.found != "landmark")


def has_been_in(game: Game, hex: Hex, place: Place) -> bool:
    """It may have been renamed since."""
    names = {one.name for one in game.world.features_in(hex)}
    return any(
        old.name == place.name or (old.name not in names and old.symbol == place.symbol)
        for old in knowledge_of(game).been_in(hex)
    )
