"""Exporting a vault, never over the GM's edits."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hexmarch import limits, words
from hexmarch.books import Books, MemoryShelf
from hexmarch.campaign.session import Session
from hexmarch.draw import Sheet, svg
from hexmarch.errors import InputError
from hexmarch.formats.remarks import Remarks
from hexmarch.formats.vault.reading import Sealed, Vault, read_note
from hexmarch.formats.vault.seals import Origin
from hexmarch.formats.vault.writing import EVERY_HEX_UP_TO, INDEX, LAND, MAP, VaultWriter, note_name
from hexmarch.formats.writing import detailed, write_hex_key
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.knowledge.players_world import players_world
from hexmarch.play.map.pages import fingerprint
from hexmarch.play.map.reconciling import EditedNote, Reconciling
from hexmarch.play.party.listing import books_as_played
from hexmarch.store.history import History
from hexmarch.store.outputs import files_in, write_files
from hexmarch.world import Bounds, World
from hexmarch.world.land import DETAIL, LABELS, NOTES, PAINTED, PLACES

_MAP_REACH = 70
"""Hexes drawn on each side of the party, on a map too large to draw whole."""
_NOT_LAND = {book.name for book in (DETAIL, LABELS, NOTES, PAINTED, PLACES)}
_NAMED = 5


class VaultFiles(NamedTuple):
    files: dict[str, bytes]
    remarks: list[str]


def render_vault(session: Session, *, player: bool) -> VaultFiles:
    origin, rows = None, MemoryShelf()
    if player:
        with session.as_shown() as game:
            world, rules, party = players_world(game), game.rules, game.party.believed
    else:
        with session.reading():
            file, latest = session.file, session.file.head.latest
            origin = Origin(file.lineage.origin, latest, History(file).checksum(latest))
            rows = session.snapshot(without=("journal", "players' journal"))
        game = Game(books_as_played(rows))
        world, rules, party = game.world, game.rules, game.party.position
    title = "The players' map" if player else world.info.value.title or "The map"
    area, remarks = _drawn_area(world, party)
    others = {MAP: svg(world, rules, Sheet(title, area)).encode()}
    hexes = detailed(world)
    if world.census().total() <= EVERY_HEX_UP_TO:
        hexes = [*world.hexes(), *(hex for hex in hexes if hex.depth)]
    else:
        land = (x for x in (world.books.copied() if player else rows) if x[0] not in _NOT_LAND)
        others[LAND] = write_hex_key(World(Books(MemoryShelf(land))))
        remarks.append(f"On a map this large, a hex with nothing in it has only a line in {LAND}.")
    writer = VaultWriter(world, hexes, player=player)
    files = writer.notes() | others | {INDEX: writer.index(title, origin, others)}
    size = sum(len(data) for name, data in files.items() if name != MAP)
    if size > limits.FILE_BYTES or len(files) > limits.FOLDER_NOTES:
        remarks.append("It is too large to merge whole: merge a folder of the notes that you edit.")
    return VaultFiles(files, remarks)


def _drawn_area(world: World, party: Hex) -> tuple[Bounds | None, list[str]]:
    if world.bounds.columns * world.bounds.rows <= EVERY_HEX_UP_TO:
        return None, []
    around = Bounds.around(world.grid.layout.offset(party.at(0)))
    area = around.widened(_MAP_REACH).within(around.joined(world.bounds))
    return area, ["Its picture of the map shows the country around the party."]


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no real time in it."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, 1)
    return data.getvalue()


def export_vault(session: Session, folder: Path, *, player: bool, force: bool) -> VaultFiles:
    """Notes that are still as exported are renewed, or deleted if their hex has gone."""
    files, remarks = render_vault(session, player=player)
    found = files_in(folder, lambda name: name in (MAP, LAND) or name.endswith(".md"))
    fresh = {name: data for name, data in files.items() if data != found.get(name)}
    differing = {x: data for x, data in found.items() if x == INDEX or data != files.get(x)}
    old = Vault(differing, None, Remarks(), lenient=True)
    listed = old.index.files if old.index else {}
    # A note that she has renamed is hers to keep, but none of the GM's stays among the players'.
    notes = [x for x in old.sealed if player or x.path in files or _has_own_name(x)]
    ours = {x.path for x in notes} | (listed.keys() & found.keys())
    edited = [x for x in notes if x.is_edited]
    if not force:
        strangers = [x for x in old.others if x in fresh or x in listed]
        changed = [x for x in strangers if listed.get(x) != fingerprint(found[x])]
        _require_merged(session, folder, edited, player=player)
        if in_the_way := [*changed, *(x for x in old.edited_indexes if x == INDEX)]:
            raise InputError(
                f"Hexmarch did not write {_named(in_the_way)} in {folder}, or it has been changed. "
                "Choose another folder, or replace it with --force."
            )
    kept = set() if force else {x.path for x in edited}
    if kept:
        left = words.count(len(kept), "note")
        remarks.append(f"Left {left} that you edited and merged. --force writes those afresh.")
    renewed = {name: data for name, data in fresh.items() if name not in kept}
    write_files(folder, renewed, remove=ours - files.keys() - kept)
    return VaultFiles(files, remarks)


def _has_own_name(note: Sealed) -> bool:
    return note.path == f"{note_name(note.seal.grid, note.seal.hex)}.md"


def _require_merged(session: Session, folder: Path, edited: list[Sealed], *, player: bool) -> None:
    with session.reading() as game:
        unmerged = [x.path for x in edited if player or not _is_merged(game, x)]
    if unmerged:
        first = "Choose another folder" if player else "Merge the folder first"
        raise InputError(
            f"You have edited {_named(unmerged)} in {folder}. "
            f"{first}, or lose the edits with --force."
        )


def _is_merged(game: Game, sealed: Sealed) -> bool:
    with suppress(InputError):
        page, exported, _ = read_note(sealed, game.rules.terrain, Remarks())
        merge = Reconciling(game.world, EditedNote(page, exported), lambda _: "map")
        return not merge.revisions and not merge.conflicts
    return False


def _named(names: list[str]) -> str:
    return words.listed_some(sorted(names)[:_NAMED], len(names))
