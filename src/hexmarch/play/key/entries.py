"""A hex's entry in the key, as the GM needs it when the party stands there."""

from collections.abc import Collection

import msgspec

from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.key.unread import is_keyed, note_shown
from hexmarch.play.key.visits import last_here
from hexmarch.play.knowledge.chart import BLANK, knowledge_of
from hexmarch.play.knowledge.visits import hexes_stood_in
from hexmarch.play.knowledge.warden_marks import WARDEN_MARKS, WardenMark, all_marks
from hexmarch.world import Place


class KeyText(msgspec.Struct, frozen=True):
    """All that is written of one hex."""

    notes: str
    places: tuple[Place, ...]


class PlaceHere(msgspec.Struct, frozen=True):
    hex: Hex
    """The entry's own, or a sub-hex of it."""
    number: str
    """That hex's."""
    place: Place
    given: bool
    """The players have it, with its text and handout as those now stand."""
    how_found: str | None
    """What it takes to come to it, if the party has not."""


class HexEntry(msgspec.Struct, frozen=True):
    hex: Hex
    number: str
    places: list[PlaceHere]
    """Its own, with any that local detail has made up, and then those of its sub-hexes."""
    notes: str
    warden_marks: tuple[WardenMark, ...]
    last_here: str | None
    """Such as `yesterday (day 3, 14:00)`. `None` if the party has never left it."""

    @property
    def is_blank(self) -> bool:
        return not (self.places or self.notes or self.warden_marks)


def key_here(game: Game) -> KeyText | None:
    """Of the party's true hex. On a finer tier, that is the smallest that has an entry."""
    world = game.world
    hex = next((hex for hex in hexes_stood_in(game) if is_keyed(world, hex)), None)
    return None if hex is None else KeyText(world.notes.get(hex) or "", world.places_in(hex))


def entries_here(game: Game, but_for: Collection[Hex] = ()) -> list[HexEntry]:
    """Of the true hexes that the party stands in, from the finest up."""
    hexes = hexes_stood_in(game)
    wanted = (hex for hex in hexes if hex not in but_for and not _is_bare(game, hex))
    return [entry for hex in wanted if not (entry := entry_of(game, hex, less=hexes)).is_blank]


def _is_bare(game: Game, hex: Hex) -> bool:
    """Most hexes are, and this is far quicker than making up their entries."""
    world, marks = game.world, WARDEN_MARKS.of(game)
    return not (world.features_in(hex) or world.beneath(hex) or hex in world.notes or hex in marks)


def show_on_arrival(game: Game, stood_in: Collection[Hex]) -> tuple[HexEntry, ...]:
    """The entries of the hexes that an order has brought the party into, which are then read."""
    entries = entries_here(game, but_for=stood_in)
    note_shown(game, (entry.hex for entry in entries))
    return tuple(entries)


def entry_of(game: Game, hex: Hex, less: Collection[Hex] = ()) -> HexEntry:
    """It leaves out the places in any sub-hex among `less`, which has an entry of its own."""
    world = game.world
    shown_apart = [sub for sub in less if sub.depth > hex.depth]
    within = [x for x in world.beneath(hex) if not any(sub.holds(x) for sub in shown_apart)]
    places = [(hex, place) for place in world.features_in(hex)]
    places += [(sub, place) for sub in within for place in world.places_in(sub)]
    return HexEntry(
        hex,
        game.name(hex),
        [_place(game, hex, *one) for one in places],
        world.notes.get(hex) or "",
        all_marks(game, hex),
        last_here(game, hex),
    )


def _place(game: Game, whole: Hex, hex: Hex, place: Place) -> PlaceHere:
    known = (knowledge_of(game).known_of(hex) or BLANK).places
    theirs = next((one for one in known if one.name == place.name), None)
    given = theirs is not None and (theirs.text, theirs.handout) == (place.text, place.handout)
    has_come = theirs is not None and (theirs.text or not place.text)
    how = None if has_come else how_found(game, whole, hex, place)
    return PlaceHere(hex, game.name(hex), place, given, how)


def how_found(game: Game, whole: Hex, hex: Hex, place: Place) -> str | None:
    """`None` for a place that anyone in the hex `whole` comes to."""
    if place.found != "exploring":
        return (
            None if hex == whole else f"Found by exploring this hex, or entering {game.name(hex)}"
        )
    if not game.tiers and not place.dc:
        return "Found by exploring this hex"
    where = "at its centre" if hex == whole else f"in {game.name(hex)}"
    dc = f", at DC {place.dc}" if place.dc else ""
    return f"Found by exploring this hex, or by a search {where}{dc}"
