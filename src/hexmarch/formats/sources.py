"""The map for a new campaign: from a file, a folder or a picture, made up, or the demo's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Unpack

from hexmarch.errors import InputError
from hexmarch.formats.choices import MapChoices
from hexmarch.formats.files import FilePath, read_bytes
from hexmarch.formats.folders import is_folder, name_of
from hexmarch.formats.overlay import rules_metres
from hexmarch.formats.picture import is_picture, read_picture_map
from hexmarch.grid import HexRef, Layout
from hexmarch.rules import RuleSet
from hexmarch.world import World


@dataclass(frozen=True)
class ChosenMap:
    """A map, with the `start` and `pictures` that `Campaign.create` takes beside it."""

    world: World
    start: HexRef | None = None
    remarks: Sequence[str] = ()
    pictures: Sequence[bytes] = ()
    guesses: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None


def choose_map(
    rules: RuleSet,
    path: FilePath | None = None,
    *,
    hexes: tuple[int, int] | None = None,
    size: tuple[int, int] | None = None,
    climate: str | None = None,
    seed: int = 0,
    tier: str | None = None,
    **choices: Unpack[MapChoices],
) -> ChosenMap:
    """The map at `path`; or else a region of `size` columns and rows; or else the demo's.

    `hexes` are the columns and rows that fill a picture. `climate` and `seed` shape a region.
    """
    data = read_bytes(path) if path and not is_folder(path) else b""
    is_read = bool(path) and not is_picture(data)
    for is_wrong, reason in (
        (path and size, "Give a map or a size to generate, not both."),
        (climate and not size, "A climate is for a map that is generated: add --generate."),
        (hexes and not is_picture(data), "A count of hexes is for a map that is a picture."),
        (
            not is_read and (choices.get("area") or choices.get("hex_width")),
            "An area and a hex width are for a map from Azgaar.",
        ),
        (
            not is_read and (choices.get("numbering") or choices.get("encoding")),
            "A numbering and an encoding are for a hex key or a map file.",
        ),
    ):
        if is_wrong:
            raise InputError(reason)
    layout = choices.get("layout")
    if path and is_read:
        from hexmarch.formats.reading import read_map

        choices.setdefault("rules_metres", rules_metres(rules, tier))
        read = read_map(path, terrains=rules.terrain, **choices)
        return ChosenMap(read.world, None, read.remarks, (), read.guesses, read.encoding)
    if path:
        world, remarks, kept = read_picture_map(name_of(path), data, layout=layout, size=hexes)
        return ChosenMap(world, None, remarks, [kept])
    if size:
        from hexmarch.world.generator import DEFAULT_CLIMATE, generate, starting_town

        climate, layout = climate or DEFAULT_CLIMATE, layout or Layout.FLAT_EVEN
        world = generate(*size, seed=seed, climate=climate, layout=layout)
        return ChosenMap(world, starting_town(world))
    from hexmarch.world.demo import DEMO_START, demo_world

    return ChosenMap(demo_world(), DEMO_START)
