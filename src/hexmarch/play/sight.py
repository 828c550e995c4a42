"""What the party sees and finds, and how it goes on their map (T3, T13)."""

from hexmarch.grid import Hex, in_sight
from hexmarch.play.game import Game
from hexmarch.play.knowledge import Flags, KnownPlace, Sighting, closeness_of
from hexmarch.play.turn import Turn
from hexmarch.play.warden_marks import as_found
from hexmarch.world.features import FOUND

SEEN: Flags = frozenset({"seen"})
VISITED: Flags = SEEN | {"visited"}
EXPLORED: Flags = VISITED | {"explored"}


def visible(game: Game, depth: int = 0) -> list[Hex]:
    """The true hexes in sight on one tier, the party's own included."""
    world, kinds = game.world, game.rules.terrain
    eye = game.party.position.at(depth)
    ground = kinds.get(world.terrain(eye) or "")
    radius = game.rules.sight if game.rules.sight is not None else ground.sight if ground else 0
    if game.sky.sight is not None:
        radius = min(radius, game.sky.sight)

    def blocks(hex: Hex) -> bool:
        other = kinds.get(world.terrain(hex) or "")
        return bool(
            game.rules.sight is None and ground and other and other.elevation > ground.elevation
        )

    # Sub-hexes are small enough that the next one can always be made out.
    return [hex for hex in in_sight(eye, max(radius, min(depth, 1)), blocks) if hex in world]


def sighting_of(game: Game, hex: Hex, flags: Flags, *, thorough: bool = False) -> Sighting:
    """What a true hex shows to a party that has come as close as `flags` say."""
    world = game.world
    closeness = FOUND.index("exploring" if thorough else closeness_of(flags))
    places = tuple(
        KnownPlace(place.name, place.symbol, place.found, place.text if closeness else "")
        for place in world.places_in(hex)
        if FOUND.index(place.found) <= closeness
    )
    if closeness and (marks := game.warden_marks.get(hex)):
        warden = bool(game.party.company.having("warden"))
        if warden or FOUND[closeness] == "exploring":
            places += tuple(as_found(marks, read=warden))
    label = world.labels.get(hex)
    lettering = label.text if label and not label.secret else ""
    return Sighting(world.terrain(hex), flags, world.ways(hex), places, lettering)


def look(turn: Turn, *, running: bool = False) -> None:
    """Take in the surroundings, on every tier down to the one being travelled."""
    if turn.rehearsal:
        return
    for depth in range(turn.party.depth + 1):
        here = turn.party.position.at(depth)
        note(turn, here, VISITED)
        for hex in () if running else visible(turn.game, depth):
            if hex != here:
                note(turn, hex, SEEN)


def note(turn: Turn, hex: Hex, flags: Flags) -> None:
    """Draw a true hex where the party believes it to be, with what shows of the hexes inside it."""
    game, party = turn.game, turn.party
    believed = hex.moved(party.position.at(hex.depth), party.believed.at(hex.depth))
    _draw(turn, sighting_of(game, hex, flags), hex, believed)
    for sub in game.world.beneath(hex):
        sighting = sighting_of(game, sub, SEEN, thorough="explored" in flags)
        if sighting.places:
            _draw(turn, sighting, sub, sub.moved(hex, believed))
    if "visited" in flags and party.company.having("warden"):
        for mark in game.warden_marks.get(hex) or ():
            for told in mark.reveals:
                if told in game.world:
                    note(turn, told, SEEN)


def _draw(turn: Turn, sighting: Sighting, true: Hex, believed: Hex) -> None:
    game = turn.game
    for place in game.knowledge.draw(sighting, true=true, believed=believed, lost=turn.party.lost):
        reached = "visited" in sighting.flags
        verb = "finds" if place.found == "exploring" else "comes to" if reached else "sights"
        text = f" {place.text}" if place.text else ""
        turn.tell("discovery", f"The party {verb} {place.name}, in {game.name(true)}.{text}")
        turn.tell_players(
            "discovery", f"The party {verb} {place.name}, in {game.name(believed)}.{text}"
        )
        turn.discoveries.append(place.name)
