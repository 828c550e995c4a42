"""A map as a hex key or as Text Mapper text, either of which reads back as the same map."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import cache

import msgspec

from hexmarch.formats.hex_key import ROW_FIRST, UNASSIGNED
from hexmarch.formats.tables import flag, guarded, is_nothing
from hexmarch.formats.text_mapper import ASIDE, Entry, Look, Numbering
from hexmarch.formats.vocabulary import (
    STOCK_TERRAINS,
    means_no_hex,
    symbol_named,
    terrain_named,
    words_in,
)
from hexmarch.grid import Grid, Hex, Layout
from hexmarch.world import Place, Source, World, directions
from hexmarch.world.land import WayKind

_USUAL_COLUMNS = ("hex", "terrain", "name", "road", "landmark", "hidden", "notes")
_OTHER_COLUMNS = (
    "river",
    "plays as",
    "symbol",
    "player text",
    "place notes",
    "label",
    "secret label",
    "layout",
)
# The words of Text Mapper's Gnomeyland icons.
_LOOKS = {
    "plains": "light-green grass",
    "forest": "green forest",
    "swamp": "grey swamp",
    "hills": "light-green hill",
    "mountains": "light-grey mountains",
    "desert": "sand desert",
    "tundra": "white",
    "water": "water",
}
_ICONS = {"village", "town", "city", "castle", "tower", "shrine"}


def _keyed(world: World) -> list[Hex]:
    """Every hex in a printed key's order, each followed by its sub-hexes that hold anything."""
    # Reading the ways whole as well spares a visit to the file for each hex.
    ledgers = (world.painted, world.places, world.labels, world.notes, world.junctions)
    finer: dict[Hex, set[Hex]] = {}
    for hex in (hex for ledger in ledgers for hex, _ in ledger.items()):
        if hex.depth:
            finer.setdefault(hex.at(0), set()).add(hex)
    own = sorted(world.hexes(), key=world.grid.layout.offset)
    return [each for hex in own for each in (hex, *sorted(finer.get(hex, ())))]


def _ends(world: World, hex: Hex, kind: WayKind) -> list[Hex]:
    ways = world.junctions.get(hex)
    ends = map(hex.neighbour, directions(getattr(ways, kind))) if ways else ()
    return [end for end in ends if end in world]


def write_hex_key(world: World) -> bytes:
    """CSV, with a row for each hex and one more for each further place in it."""
    rows = [row for hex in _keyed(world) for row in _rows(world, hex)]
    grid = world.grid
    if rows and (grid.layout is not Layout.FLAT_EVEN or grid.row_first):
        rows[0]["layout"] = f"{grid.layout} {ROW_FIRST}" if grid.row_first else grid.layout
    used = {column for row in rows for column, text in row.items() if text}
    columns = [*_USUAL_COLUMNS, *(column for column in _OTHER_COLUMNS if column in used)]
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(columns)
    sheet.writerows([guarded(row.get(column, "")) for column in columns] for row in rows)
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def _number(world: World, hex: Hex) -> str:
    """`01-02` would be taken for column 1, row 2."""
    return re.sub(r"^(\d+)-", r"\1.-", world.grid.name(hex))


@cache
def _plays_as(source: Source) -> str:
    """Nothing, if the name alone will do."""
    plain = not (is_nothing(source.name) or means_no_hex(source.name))
    if plain and terrain_named(source.name) == source.terrain:
        return ""
    return source.terrain or UNASSIGNED


def _rows(world: World, hex: Hex) -> list[dict[str, str]]:
    source = world.source(hex) if not hex.depth or hex in world.painted else None
    which = {"hex": _number(world, hex)}
    if source:
        which |= {"terrain": source.name, "plays as": _plays_as(source)}
    rows = [which | _place_cells(place) for place in world.places_in(hex)] or [which]
    rows[0]["notes"] = world.notes.get(hex) or ""
    rows[0]["road"] = " ".join(_number(world, end) for end in _ends(world, hex, "roads"))
    rows[0]["river"] = " ".join(_number(world, end) for end in _ends(world, hex, "rivers"))
    if label := world.labels.get(hex):
        rows[0]["secret label" if label.secret else "label"] = label.text
    return rows


def _place_cells(place: Place) -> dict[str, str]:
    cells = {"player text": place.text, "place notes": place.notes}
    if place.symbol != (symbol_named(place.name) or "site") or is_nothing(place.name):
        cells["symbol"] = place.symbol
    if place.found == "exploring" and flag(place.name) is None:
        return cells | {"hidden": place.name}
    yes = {"landmark": "landmark", "exploring": "hidden"}.get(place.found)
    return cells | {"name": place.name} | ({yes: "yes"} if yes else {})


def write_text_mapper(world: World) -> bytes:
    """Secrets and notes go only into comments, so Text Mapper does not draw them."""
    layout, hexes = world.grid.layout, _keyed(world)
    sources = {hex: source for hex in hexes if not hex.depth and (source := world.source(hex))}
    looks = _looks(dict.fromkeys(sources.values()))
    number = Grid(layout, wide=max(map(abs, world.bounds)) > 99).name

    lines = [
        *(["option horizontal"] * (not layout.flat)),
        *(["option swap-even-odd"] * layout.endswith("odd")),
        *(f"{number(hex)} {looks[each]}{_drawn(world, hex)}" for hex, each in sources.items()),
        *(f"{'-'.join(map(number, run))} river" for run in _runs(world, sources, "rivers")),
        *(f"{'-'.join(map(number, run))} road" for run in _runs(world, sources, "roads")),
        "include gnomeyland.txt",
        'road path attributes stroke="#7a5a34" stroke-width="6" fill="none"',
        "",
        "# Text Mapper skips the lines below. They let Hexmarch read the whole map back.",
        _aside(Numbering(world.grid)),
        *(_aside(Look(look, source.name, source.terrain)) for source, look in looks.items()),
        *map(_aside, _entries(world, hexes)),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _aside(value: Look | Entry | Numbering) -> str:
    return ASIDE + msgspec.json.encode(value).decode()


def _looks(sources: Iterable[Source]) -> dict[Source, str]:
    """Words for each line of the legend, no two the same."""
    looks: dict[str, Source] = {}
    for source in sources:
        look = _LOOKS[source.terrain] if source.terrain in STOCK_TERRAINS else ""
        if not look or look in looks:
            slug = "-".join(words_in(source.name)) or "unnamed"
            if slug in {*look.split(), *_ICONS} or f"{look} {slug}".strip() in looks:
                slug += f"-{len(looks)}"
            look = f"{look} {slug}".strip()
        looks[look] = source
    return {source: look for look, source in looks.items()}


def _drawn(world: World, hex: Hex) -> str:
    """The icon and the labels that follow a hex's terrain."""
    drawn = ""
    if place := next((one for one in world.places_in(hex) if one.found != "exploring"), None):
        drawn = f" {place.symbol}" * (place.symbol in _ICONS) + _label(place.name)
    label = world.labels.get(hex)
    return f"{drawn}{_label(label.text)} 30" if label and not label.secret else drawn


def _label(text: str) -> str:
    """Text Mapper copies a label into its SVG as it stands."""
    return ' "{}"'.format(re.sub(r'[\x00-\x1f"“”&<>|]', lambda c: f"&#{ord(c[0])};", text))


def _runs(world: World, hexes: Iterable[Hex], kind: WayKind) -> Iterator[list[Hex]]:
    """Every stretch once, in runs that start from loose ends where they can."""
    left = {hex: ends for hex in hexes if (ends := _ends(world, hex, kind))}
    for start in sorted(left, key=lambda hex: len(left[hex]) % 2 == 0):
        while left[start]:
            run = [start]
            while left[run[-1]]:
                run.append(left[run[-1]].pop())
                left[run[-1]].remove(run[-2])
            yield run


def _entries(world: World, hexes: Iterable[Hex]) -> Iterator[Entry]:
    for hex in hexes:
        painted = world.source(hex) if hex in world.painted else None
        held = world.places_in(hex), world.labels.get(hex), world.notes.get(hex) or "", painted
        if any(held):
            yield Entry(world.grid.name(hex), *held)
