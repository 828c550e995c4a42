"""An exported vault as the map of a new campaign."""

from msgspec.structs import replace

from hexmarch.decoding import decode
from hexmarch.errors import InputError
from hexmarch.formats.draft import Draft
from hexmarch.formats.folders import Notes
from hexmarch.formats.hex_key import read_hex_key
from hexmarch.formats.tables import text_tables
from hexmarch.formats.vault.own_notes import additions_in
from hexmarch.formats.vault.reading import Note, Vault
from hexmarch.grid import Hex
from hexmarch.play.map.merging import Merging
from hexmarch.play.map.reconciling import MADE_FROM
from hexmarch.world import Source, World, directions
from hexmarch.world.features import NO_WAYS
from hexmarch.world.land import WAY_KINDS


def read_vault(files: Notes, draft: Draft) -> bool:
    """Says whether it is one. If not, the draft is as it was."""
    vault = Vault(files, draft.choices.get("encoding"), draft.remarks)
    if not vault.sealed and not vault.index:
        return False
    notes, world = vault.read(draft.terrains, untouched=True), draft.world
    land = vault.take_land()
    if land:
        read_hex_key(text_tables(decode(land, "utf-8")), draft)
    if not notes and not land:
        raise InputError("it has none of the vault's notes of hexes.")
    if notes:
        grid = vault.sealed[0].seal.grid
        if any(one.seal.grid != grid for one in vault.sealed):
            raise InputError("its notes come from maps that are numbered differently.")
        if not land:
            draft.record_layout(grid.layout, row_first=grid.row_first)
        _lay(draft, notes)
        world.info.value = replace(world.info.value, grid=grid)
    if vault.index:
        world.info.value = replace(world.info.value, title=vault.index.title)
        MADE_FROM.of(world).value = vault.index.origin.campaign if vault.index.origin else 0
    for note in notes:
        _fill(draft, note)
    for note in notes:
        _join_as_edited(world, note)
    _add_her_own(vault, draft)
    return True


def _add_her_own(vault: Vault, draft: Draft) -> None:
    world = draft.world
    for addition in additions_in(vault, world, draft.terrains, draft.choices, draft.remarks):
        hex = world.find(addition.hex)
        Merging(world, hex, addition, lambda _: "both").save()
        for kind in WAY_KINDS:
            for end in getattr(addition, kind):
                world.join(kind, (hex, world.find(end)))


def _lay(draft: Draft, notes: list[Note]) -> None:
    sources: dict[Hex, Source] = {}
    for page, _, name in notes:
        if not page.hex.depth or page.terrain or name is not None:
            called = page.terrain if name is None else name
            sources[page.hex] = replace(draft.assigned(called, page.terrain or None), name=called)
    offset = draft.grid.layout.offset
    if whole := {offset(hex): source for hex, source in sources.items() if not hex.depth}:
        draft.world.paint_each(dict(whole.items()))
    draft.world.paint({x: source for x, source in sources.items() if x.depth and x in draft.world})


def _fill(draft: Draft, note: Note) -> None:
    world, page = draft.world, note.page
    hex = page.hex
    if hex not in world:
        draft.remarks.add("Skipped what lies off the map", world.grid.name(hex))
        return
    world.labels[hex], world.notes[hex] = page.label, page.note or None
    world.set_places(hex, page.places)
    world.junctions[hex] = None if page.ways == NO_WAYS else page.ways


def _join_as_edited(world: World, note: Note) -> None:
    """Saying so at one end is enough, to lay a road or to take it up."""
    hex = note.page.hex
    for kind in WAY_KINDS:
        bits = getattr(note.page.ways, kind)
        for way in directions(bits ^ getattr(note.exported.ways, kind)):
            end = hex.neighbour(way)
            world.join(kind, (hex, end), joined=bool(bits >> way & 1) and end in world)
