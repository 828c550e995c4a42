"""What the party sees and finds, and how it goes on their map (T3, T13)."""

import re
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager

from msgspec.structs import replace

from hexmarch.grid import Hex, in_sight
from hexmarch.grid.hexes import FINEST
from hexmarch.play.game import Game
from hexmarch.play.journal import Entry
from hexmarch.play.knowledge.blazes import is_blazed
from hexmarch.play.knowledge.chart import (
    Drift,
    Flags,
    KnownPlace,
    Sighting,
    closeness_of,
    finds,
    knowledge_of,
)
from hexmarch.play.knowledge.visits import log_whereabouts
from hexmarch.play.knowledge.warden_marks import WardenMark, as_found, is_own, marks_there
from hexmarch.play.party import Party
from hexmarch.play.turn import Turn, at_the_table
from hexmarch.rules import RuleSet
from hexmarch.world import Found, Place, World
from hexmarch.world.notes.pieces import is_only_words

SEEN: Flags = frozenset({"seen"})
VISITED: Flags = SEEN | {"visited"}
EXPLORED: Flags = VISITED | {"explored"}
_DISCOVERY = r"The party (?:finds|comes to|sights) (.*?, in \S+)\.(?: |$)"


def visible(game: Game, depth: int = 0) -> list[Hex]:
    """The true hexes in sight on one tier, the party's own included."""
    return in_view(game.world, game.rules, game.party.true_hex(depth), game.sky.sight)


def in_view(world: World, rules: RuleSet, eye: Hex, at_most: int | None) -> list[Hex]:
    """What can be seen from a hex, when weather and night let sight reach `at_most` so far."""
    ground = world.terrain(eye)
    radius = sight_from(rules, ground)
    if at_most is not None:
        radius = min(radius, at_most)

    def blocks(hex: Hex) -> bool:
        return blocks_sight(rules, ground, world.terrain(hex))

    # Sub-hexes are small enough that the next one can always be made out.
    return [hex for hex in in_sight(eye, max(radius, min(eye.depth, 1)), blocks) if hex in world]


def sight_from(rules: RuleSet, ground: str | None) -> int:
    """In hexes, in the clearest air."""
    kind = rules.terrain.get(ground or "")
    return rules.sight if rules.sight is not None else kind.sight if kind else 0


def blocks_sight(rules: RuleSet, ground: str | None, other: str | None) -> bool:
    """Whether the `other` terrain hides what is behind it from somebody on this `ground`."""
    low, high = rules.terrain.get(ground or ""), rules.terrain.get(other or "")
    return bool(rules.sight is None and low and high and high.elevation > low.elevation)


def as_believed(party: Party, hex: Hex) -> Hex:
    """Where the party would draw a true hex that it saw now."""
    if party.leg is None and party.position == party.believed:
        return hex
    return hex.moved(party.true_hex(hex.depth), party.believed_hex(hex.depth))


def _known(place: Place, *, up_close: bool) -> KnownPlace:
    text, handout = (place.text, place.handout) if up_close else ("", "")
    return KnownPlace(place.name, place.symbol, place.found, text, handout)


def sighting_of(world: World, hex: Hex, closeness: Found, *, up_close: bool = False) -> Sighting:
    """A true hex with the places that `closeness` finds. Their text is for those `up_close`."""
    places = [
        _known(place, up_close=up_close)
        for place in world.features_in(hex)
        if finds(closeness, place.found)
    ]
    label = world.labels.get(hex)
    lettering = label.text if label and not label.secret else ""
    terrain, ways, surface = world.terrain(hex), world.ways(hex), world.surface(hex)
    return Sighting(terrain, ways=ways, places=tuple(places), label=lettering, surface=surface)


def _sightings(game: Game, hex: Hex, flags: Flags) -> Iterator[tuple[Hex, Sighting]]:
    """What a party as close as `flags` say learns: of a true hex, its sub-hexes, and from marks."""
    world, closeness = game.world, closeness_of(flags)
    up_close, thorough = closeness != "landmark", closeness == "exploring"
    read = up_close and bool(game.party.company.having("warden"))
    marks = tuple(marks_there(game, hex).values()) if read or thorough else ()
    if up_close and knowledge_of(game).looks.is_kept and is_blazed(game, hex):
        flags |= {"marked"}
    whole = sighting_of(world, hex, closeness, up_close=up_close)
    told_of = _told_of(game, hex, marks) if read else []
    yield hex, replace(whole, flags=flags, signs=as_found(marks, read=read), read=read)
    for sub in stocked_parts(world, hex) if thorough else world.beneath(hex):
        part = sighting_of(world, sub, "exploring" if thorough else "landmark", up_close=thorough)
        if part.places:
            yield sub, replace(part, flags=SEEN)
    for told in told_of:
        yield from _sightings(game, told, SEEN)


def stocked_parts(world: World, hex: Hex) -> list[Hex]:
    """The sub-hexes that exploring turns up: those with places, and with the next tier's finds."""
    stocked = filter(world.finds_in, hex.children() if hex.depth < FINEST else ())
    return sorted({*world.beneath(hex), *stocked})


def _told_of(game: Game, hex: Hex, marks: tuple[WardenMark, ...]) -> list[Hex]:
    """The hexes that marks reveal. Read again, a mark says nothing of what has changed in them."""
    knowledge = knowledge_of(game)
    others = (mark for mark in marks if not is_own(game, mark))
    told = [hex for mark in others for hex in mark.reveals if hex in game.world]
    if told and (known := knowledge.known_of(hex)) and known.read and known.signs:
        return [x for x in told if "seen" not in knowledge.done(x)]
    return told


@at_the_table
def look(turn: Turn, *, running: bool = False) -> None:
    """Take in the surroundings, on every tier down to the one being travelled."""
    party = turn.party
    log_whereabouts(turn.game)
    if party.astray:
        knowledge_of(turn.game).keep_track(Drift(turn.clock.now, party.believed_here, party.here))
    for depth in range(party.depth + 1):
        here = party.true_hex(depth)
        note(turn, here, VISITED)
        for hex in () if running else visible(turn.game, depth):
            if hex != here:
                note(turn, hex, SEEN)


def note(turn: Turn, hex: Hex, flags: Flags, *, quietly: bool = False) -> None:
    """Draw a true hex where the party believes it to be, and tell of what is new in it."""
    for true, sighting in _sightings(turn.game, hex, flags):
        news = _draw(turn, true, sighting)
        for place in () if quietly else news:
            _tell_of(turn, place, true, sighting)


def find_place(turn: Turn, hex: Hex, place: Place) -> None:
    """The party comes to one place of a true hex, and learns nothing else that is hidden there."""
    seen = sighting_of(turn.game.world, hex, "landmark")
    known = _known(place, up_close=True)
    others = tuple(one for one in seen.places if one.name != place.name)
    sighting = replace(seen, flags=SEEN, places=(*others, known))
    if known in _draw(turn, hex, sighting):
        _tell_of(turn, known, hex, replace(sighting, flags=VISITED))


def _draw(turn: Turn, true: Hex, sighting: Sighting) -> list[KnownPlace]:
    """Part way along a stray, the party is out by some sub-hexes before it counts as lost."""
    believed = as_believed(turn.party, true)
    lost = turn.party.lost or believed != true
    return knowledge_of(turn.game).draw(sighting, true=true, believed=believed, lost=lost)


def _tell_of(turn: Turn, place: KnownPlace, true: Hex, sighting: Sighting) -> None:
    reached = "visited" in sighting.flags
    verb = "finds" if place.found == "exploring" else "comes to" if reached else "sights"
    name = f"a {place.name}" if place in sighting.signs else place.name
    hers, theirs = _as_words(turn.game, place.text)
    told = (turn.tell, true, hers), (turn.tell_players, as_believed(turn.party, true), theirs)
    for tell, hex, text in told:
        tell("discovery", f"The party {verb} {name}, in {turn.game.name(hex)}. {text}".strip())
    for find in turn.game.world.finds_in(true):
        if find.name == place.name and find.notes:
            turn.tell("find", f"{find.name}: {find.notes}")
    turn.discoveries.append(place.name)


def _as_words(game: Game, text: str) -> tuple[str, str]:
    """For the GM's journal, and for the players'."""
    if is_only_words(text):
        return text, text
    from hexmarch.play.knowledge.told import players_words
    from hexmarch.world.notes.tree import plain_words

    return plain_words(text), players_words(game, text)


def discovered(entry: Entry) -> str:
    """The place and hex of an entry that `_tell_of` wrote, however near the party then was."""
    told = re.match(_DISCOVERY, entry.text, re.DOTALL)
    return told[1] if told else entry.text


@contextmanager
def noticing(turn: Turn, hex: Hex, *, quietly: bool = False) -> Iterator[None]:
    """Round an edit of a true hex. Each party looks again only if it could see the difference."""
    parts = [hex.at(depth) for depth in range(hex.depth + 1)]
    with ExitStack() as stack:
        for each in _onlookers(turn, [hex]):
            seen = _in_sight(each)
            watched = [part for part in parts if part in seen]
            stack.enter_context(_watching(each, watched, quietly=quietly and each is turn))
        yield


@contextmanager
def noticing_all(turn: Turn, hexes: Collection[Hex] | None = None) -> Iterator[None]:
    """Round any change to the land, which is in these `hexes` if they are given.

    Each party notices just as much of it as it can see.
    """
    views = [(each, _in_sight(each)) for each in _onlookers(turn, hexes)]
    with ExitStack() as stack:
        for each, seen in views:
            stack.enter_context(_watching(each, sorted(seen)))
        yield
    for each, seen in views:
        for hex in sorted(_in_sight(each) - seen):
            note(each, hex, SEEN)


def _onlookers(turn: Turn, hexes: Collection[Hex] | None) -> list[Turn]:
    """The party being played, and any other that is near enough to see a change in these."""
    others, rules = turn.game.glance_at_others(), turn.game.rules
    if others and hexes is not None:
        # A hex's roads and local detail run on into the next.
        reach = 1 + max(rules.sight or 0, *(kind.sight for kind in rules.terrain.values()))
        tops, eyes = {hex.at(0) for hex in hexes}, {x: x.party.position.at(0) for x in others}
        others = [x for x, eye in eyes.items() if any(eye.distance(top) <= reach for top in tops)]
    return [turn, *(turn.for_party(turn.game.of_party(x.books.party)) for x in others)]


def _in_sight(turn: Turn) -> set[Hex]:
    return {hex for depth in range(turn.party.depth + 1) for hex in visible(turn.game, depth)}


@contextmanager
def _watching(turn: Turn, hexes: list[Hex], *, quietly: bool = False) -> Iterator[None]:
    views = [(hex, VISITED if hex == turn.party.true_hex(hex.depth) else SEEN) for hex in hexes]
    before = [list(_sightings(turn.game, *view)) for view in views]
    yield
    for view, old in zip(views, before, strict=True):
        if list(_sightings(turn.game, *view)) != old:
            note(turn, *view, quietly=quietly)
