"""The land as it really is, with all of its key, for the GM's atlas."""

from hexmarch import limits
from hexmarch.formats.atlas.contents import KeyedHex, KeyedPlace, TrueLand
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.key.notes import gm_note
from hexmarch.play.knowledge.chart import FLAGS, knowledge_of
from hexmarch.play.knowledge.players_view import Look
from hexmarch.play.knowledge.warden_marks import WARDEN_MARKS, all_marks, as_found
from hexmarch.world import Place, World
from hexmarch.world.detail.patches import SIDE, DetailPatch, patch_of
from hexmarch.world.notes.pieces import Piece, Tree, is_only_words
from hexmarch.world.notes.tree import words_of

_SMALL = 50 * 50
"""Hexes. A map of no more has the next tier down in full, and not only where it has been played."""
_PatchAt = tuple[int, int, int]


def keyed_hexes(game: Game) -> set[Hex]:
    """Those of which there is more to say than their terrain and roads."""
    world = game.world
    books = world.places, world.notes, world.labels, WARDEN_MARKS.of(game), knowledge_of(game).deeds
    return {hex for book in books for hex, _ in book.items()}


def true_land(game: Game, remarks: list[str]) -> TrueLand:
    world = game.world
    detail = _detail(world, remarks) if len(game.tiers) > 1 else []
    return TrueLand(
        terrains={name: Look(x.symbol, x.colour) for name, x in game.rules.terrain.items()},
        legend=sorted(world.legend.items()),
        ground=sorted(world.ground.patches.items()),
        painted=sorted(world.painted.items()),
        ways=sorted(world.junctions.items()),
        labels=sorted(world.labels.items()),
        key=[(hex, _keyed(game, hex, world.places_in(hex))) for hex in sorted(keyed_hexes(game))],
        detail=detail,
        finds=[
            (hex, _keyed(game, hex, world.features_in(hex)))
            for _, patch in detail
            for hex, _ in patch.finds
        ],
        others=[(other.party_name, other.party.here) for other in game.of_other_parties()],
    )


def _keyed(game: Game, hex: Hex, places: tuple[Place, ...]) -> KeyedHex:
    world, done = game.world, knowledge_of(game).done(hex)
    marks, label = all_marks(game, hex), world.labels.get(hex)
    signs = [Place(x.name, x.symbol, x.found, x.text) for x in as_found(marks, read=True)]
    notes = "\n\n".join(filter(None, (world.notes.get(hex), *(mark.notes for mark in marks))))
    return KeyedHex(
        game.name(hex),
        tuple(flag for flag in FLAGS if flag in done),
        tuple(_place(game, hex, place) for place in places),
        tuple(_place(game, hex, sign) for sign in signs),
        label.text if label else "",
        _tree(game, hex, notes),
    )


def _place(game: Game, hex: Hex, place: Place) -> KeyedPlace:
    note = None if is_only_words(place.text) else _tree(game, hex, place.text)
    text, notes = words_of(note) if note else place.text, _tree(game, hex, place.notes)
    return KeyedPlace(place.name, place.symbol, text, note, place.handout, place.found, notes)


def _tree(game: Game, hex: Hex, text: str) -> Tree | None:
    if "\n" in text or not is_only_words(text):
        return gm_note(game, text, hex).parts
    return [Piece("paragraph", [text])] if text else None


def _detail(world: World, remarks: list[str]) -> list[tuple[_PatchAt, DetailPatch]]:
    """Local detail has no end, so the atlas has it round what has been seen or changed."""
    if not world.local.exists:
        return []
    opened = [hex for hex, _ in world.local.kept.items()]
    if world.bounds.columns * world.bounds.rows <= _SMALL:
        opened += world.hexes()
    wanted = sorted({(hex.depth + 1, hex.q // SIDE, hex.r // SIDE) for hex in opened})
    if len(wanted) > limits.ATLAS_PATCHES:
        remarks.append("Some of the finest local detail is left out, for there is so much.")
    return [(at, patch_of(world.local, world.finds, *at)) for at in wanted[: limits.ATLAS_PATCHES]]
