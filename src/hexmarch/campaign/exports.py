"""The map as a file: a picture, a printable booklet, an atlas, or a sheet that imports again."""

import os
from pathlib import Path
from typing import NamedTuple

import msgspec

from hexmarch import limits, words
from hexmarch.campaign.session import Session
from hexmarch.draw.poster import to_svg
from hexmarch.draw.scene import Room, Scene
from hexmarch.draw.sheet import Paper, Sheet
from hexmarch.errors import InputError
from hexmarch.formats.folders import is_folder
from hexmarch.grid import Grid
from hexmarch.play.game import Game
from hexmarch.play.party.listing import books_as_played
from hexmarch.play.travel.part_way import true_point
from hexmarch.play.travel.players_view import believed_point
from hexmarch.rules import RuleSet
from hexmarch.rules.tactics import require_tiers
from hexmarch.store.outputs import output
from hexmarch.world import Bounds, World

_ANY_PICTURE = (
    "area",
    "legend",
    "numbers",
    "party",
    "ink",
    "blank",
    "title",
    "hex",
    "tier",
    "home",
)
_OPTIONS = {
    ".svg": _ANY_PICTURE,
    ".png": _ANY_PICTURE,
    ".pdf": (*_ANY_PICTURE, "paper", "tiled", "key"),
    ".html": ("title", "home"),
    ".csv": ("home",),
    ".txt": ("home",),
    ".zip": (),
}
"""Each kind of file, and the options that mean something for it."""
_UNCHARTED = 8
"""Hexes of room, on each side of what the party knows, on its blank grid."""


class Export(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How to export. The players' edition holds only what their screen shows."""

    player: bool = False
    area: tuple[str, str] | None = None
    """Two opposite corners."""
    legend: bool = True
    numbers: bool = True
    party: bool = False
    """Show where the party stands."""
    ink: bool = False
    blank: bool = False
    title: str | None = None
    paper: Paper = "a4"
    tiled: bool = False
    key: bool = False
    hex: str | None = None
    """One hex to draw on a finer tier, with its key."""
    tier: str | None = None
    """For that hex. The next one down, unless given."""
    home: bool = False
    """The home map, in place of the land or the party's map. Its atlas is always the players'."""


class Exported(NamedTuple):
    data: bytes
    remarks: list[str]
    """What the file could not hold, in sentences."""


class _Material(NamedTuple):
    """What an export is drawn or written from."""

    world: World
    rules: RuleSet
    tiers: list[str]
    sheet: Sheet


def export(
    session: Session, to: str | Path, options: Export | None = None, *, force: bool = False
) -> Exported:
    """Write the kind of file that `to` ends in, or a vault in a folder.

    It appears whole, or not at all.
    """
    path, options = Path(to), options or Export()
    if is_a_folder(to):
        from hexmarch.campaign.vaults import export_vault

        _check(".zip", options, "a folder")
        vault = export_vault(session, path, player=options.player, force=force)
        return Exported(b"".join(vault.files.values()), vault.remarks)
    # Opened first, so that a folder that cannot be written is found before a long drawing.
    with output(path, force=force) as draft:
        exported = render(session, path.suffix, options)
        draft.write_bytes(exported.data)
    return exported


def is_a_folder(path: str | Path) -> bool:
    """It ends in a slash, or is one already."""
    named = str(path).endswith(("/", os.sep))
    return named or (is_folder(path) and Path(path).suffix.lower() not in _OPTIONS)


def render(session: Session, extension: str, options: Export) -> Exported:
    extension = extension.lower()
    _check(extension, options, extension)
    if extension == ".zip":
        from hexmarch.campaign.vaults import render_vault, zipped

        vault = render_vault(session, player=options.player)
        return Exported(zipped(vault.files), vault.remarks)
    if extension == ".html":
        from hexmarch.campaign.atlases import render_atlas

        if options.home:
            return Exported(*render_atlas(session, "home", options.title))
        return Exported(*render_atlas(session, "party" if options.player else "gm", options.title))
    material = _material(session, options)
    if extension in (".csv", ".txt"):
        return _as_text(material.world, extension)
    if extension == ".pdf":
        from hexmarch.draw.booklet import tiled_room, to_pdf

        scene = _scene(material, options, tiled_room(options.paper) if options.tiled else Room())
        data = to_pdf(scene, options.paper, tiled=options.tiled)
        return Exported(data, scene.remarks)
    scene = _scene(material, options, Room())
    if extension == ".png":
        from hexmarch.draw.png import to_png

        data = to_png(scene)
    else:
        data = to_svg(scene).encode()
    return Exported(data, scene.remarks)


def _as_text(world: World, extension: str) -> Exported:
    from hexmarch.formats import write_hex_key, write_text_mapper
    from hexmarch.formats.text_mapper_writing import text_mapper_shortfalls

    if extension == ".csv":
        data, remarks = write_hex_key(world), []
    else:
        data, remarks = write_text_mapper(world), text_mapper_shortfalls(world)
    if len(data) > limits.EXPORT_BYTES:
        remarks.append(
            f"At over {limits.EXPORT_BYTES // 10**6} MB, it is too large to import again."
        )
    return Exported(data, remarks)


def _check(extension: str, options: Export, called: str) -> None:
    if extension not in _OPTIONS:
        kinds = words.listed(_OPTIONS, "or")
        raise InputError(f"An export's name must end in {kinds}; or in /, for a folder of notes.")
    for name in _OPTIONS[".pdf"]:
        if name not in _OPTIONS[extension] and getattr(options, name) != getattr(Export(), name):
            kinds = words.listed([kind for kind in _OPTIONS if name in _OPTIONS[kind]])
            raise InputError(f"The {name} option is for {kinds}, not {called}.")
    if options.tier is not None and options.hex is None:
        raise InputError("Say which hex to draw on that tier.")
    if options.hex is not None and options.area:
        raise InputError("Export one hex or an area, not both.")
    if options.title and len(options.title) > limits.NAME_LENGTH:
        raise InputError(f"A title can have {limits.NAME_LENGTH} letters.")


def _material(session: Session, options: Export) -> _Material:
    """Taken from the campaign at once, so that play need not wait for the drawing."""
    from hexmarch.play.home.drawn import home_world

    if options.player:
        from hexmarch.play.knowledge.chart import knowledge_of
        from hexmarch.play.knowledge.home_map import whole_home_map
        from hexmarch.play.knowledge.players_world import players_world

        with session.as_shown() as game:
            world = home_world(game, player=True) if options.home else players_world(game)
            rules, tiers = game.rules, game.tiers
            hex, party, believed = game.party.believed_here, believed_point(game), None
            chart = knowledge_of(whole_home_map(game) if options.home else game).chart
            sightings = chart.items() if options.hex else ()
            seen = {charted for charted, sighting in sightings if "seen" in sighting.flags}
    else:
        game = Game(books_as_played(session.snapshot(without=("journal", "players' journal"))))
        world = home_world(game, player=False) if options.home else game.world
        rules, tiers = game.rules, game.tiers
        hex, party, seen = game.party.here, true_point(game), None
        believed = believed_point(game) if game.party.astray else None
    area = _area(world.grid, options.area) if options.area else None
    if options.player and options.blank and area is None:
        here = world.grid.layout.offset(hex.at(0))
        area = Bounds.around(here).joined(world.info.value.bounds).widened(_UNCHARTED)
    # The campaign's name may itself be a secret.
    title = options.title if options.player or options.title is not None else session.file.path.stem
    if options.home and options.title is None:
        title = "The home map"
    sheet = Sheet(title, area, options.legend, options.numbers, options.ink, options.blank)
    sheet = sheet._replace(key=options.key, seen=seen)
    if options.party:
        sheet = sheet._replace(party=party, believed=believed)
    return _Material(world, rules, tiers, sheet)


def _scene(material: _Material, options: Export, room: Room) -> Scene:
    world, rules, tiers, sheet = material
    if options.hex is None:
        return Scene(world, rules, sheet, room)
    from hexmarch.draw.close.scene import CloseScene

    require_tiers(rules)
    hex = world.grid.find(options.hex) if options.player else world.find(options.hex)
    name, finer = world.grid.name(hex), tiers[hex.depth + 1 :]
    if hex not in world and not options.blank:
        raise InputError(f"The players' map has nothing in hex {name}.", typed=options.hex)
    if not finer:
        raise InputError(f"Hex {name} has no finer tier. Choose a larger hex.", typed=options.hex)
    tier = words.choose(options.tier or finer[0], rules.tier_names, "tier")
    if tier not in finer:
        raise InputError(f"Hex {name} can be drawn on a finer tier: {words.listed(finer, 'or')}.")
    places = () if options.blank else world.places_in(hex)[:1]
    title = options.title or ": ".join([f"Hex {name}", *(place.name for place in places)])
    sheet = sheet._replace(title=title, key=options.key or options.legend)
    return CloseScene(world, rules, sheet, hex, tiers.index(tier), room)


def _area(grid: Grid, corners: tuple[str, str]) -> Bounds:
    return Bounds.around(*(grid.layout.offset(grid.find(corner).at(0)) for corner in corners))
