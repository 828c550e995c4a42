"""What the GM is shown of a hex."""

import msgspec

from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.key.visits import VisitReport, visits_to
from hexmarch.play.knowledge.chart import FLAGS, knowledge_of
from hexmarch.play.knowledge.home_map import who_brought
from hexmarch.play.knowledge.warden_marks import WardenMark, all_marks
from hexmarch.world import Place, directions


class HexReport(msgspec.Struct, frozen=True, omit_defaults=True):
    """A true hex. The flags are what the party really did there, lost or not."""

    hex: str
    terrain: str | None
    source_terrain: str
    roads: list[str]
    rivers: list[str]
    places: tuple[Place, ...]
    warden_marks: tuple[WardenMark, ...]
    notes: str
    seen: bool
    visited: bool
    explored: bool
    mapped: bool
    marked: bool
    familiar: bool
    cover: str
    """This and the next two are a sub-hex's local detail (L1, L2)."""
    streams: list[str]
    finds: tuple[Place, ...]
    within: list[tuple[str, str]]
    """Each place that lies in one of its sub-hexes: that sub-hex, and its name."""
    visits: list[VisitReport]
    mentioned_in: list[str]
    """The other hexes whose text links here."""
    rolls: list[str]
    """The dice and tables that its texts call for, in the order of their numbers."""
    home_map: tuple[str, ...] = ()
    """Who brought it onto the home map, and when."""


def report_on(game: Game, hex: Hex) -> HexReport:
    from hexmarch.play.key.links import mentions
    from hexmarch.play.key.rolling import rolls_listed

    world, done = game.world, knowledge_of(game).done(hex)
    source, ways = world.source(hex), world.ways(hex)
    assert source

    def joined(bits: int) -> list[str]:
        return sorted(game.name(hex.neighbour(direction)) for direction in directions(bits))

    return HexReport(
        game.name(hex),
        source.terrain,
        source.name,
        joined(ways.roads),
        joined(ways.rivers),
        world.places_in(hex),
        all_marks(game, hex),
        world.notes.get(hex) or "",
        mentioned_in=sorted(map(game.name, mentions(game, hex))),
        rolls=rolls_listed(game, hex),
        within=[(game.name(x), one.name) for x in world.beneath(hex) for one in world.places_in(x)],
        visits=visits_to(game, hex),
        cover=world.surface(hex).cover,
        streams=joined(world.surface(hex).streams),
        finds=world.finds_in(hex),
        home_map=tuple(who_brought(game, hex)),
        **{flag: flag in done for flag in FLAGS},
    )
