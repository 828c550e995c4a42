"""The JSON that Watabou's Perilous Shores exports."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from msgspec import Struct

from hexmarch.errors import InputError
from hexmarch.formats.draft import Draft
from hexmarch.formats.json_parts import Line, Parts, each, entries, optional
from hexmarch.formats.remarks import quoted
from hexmarch.formats.vocabulary import symbol_named
from hexmarch.grid import Hex, Layout, line
from hexmarch.words import count
from hexmarch.world import Source

_LAYOUTS = {
    "even-r": Layout.POINTY_EVEN,
    "odd-r": Layout.POINTY_ODD,
    "even-q": Layout.FLAT_EVEN,
    "odd-q": Layout.FLAT_ODD,
}
_OPEN_LAND = "open land"
_OWN_TERRAINS = {_OPEN_LAND: "plains", "rocks": "hills"}
_KEY = re.compile(r"q(-?\d{1,4})_r(-?\d{1,4})")
_READ = ("name", "origin", "bp", "layout", "hexes", "roads", "rivers", "searoutes", "features")


class _Site(Struct):
    name: str = ""
    type: str = ""
    info: str | None = None
    link: str | None = None

    @property
    def notes(self) -> str:
        return "\n\n".join(filter(None, (self.info, self.link)))


class _Hex(Struct):
    q: Line
    r: Line
    """With `q`, a column and a row. They are not axial."""
    terrain: str | None = None
    town: _Site | None = None
    danger: _Site | None = None


class _River(Struct):
    channel: list[str]
    """The edges that it runs along, each as the two hexes on its banks, from the mouth up."""
    parent: str | None = None


class _Feature(Struct):
    name: str
    hexes: list[str]


def read_perilous_shores(parts: Parts, draft: Draft) -> None:
    remarks = draft.remarks
    draft.entitle(optional(parts.get("name"), str, "name", remarks))
    layout = optional(parts.get("layout"), str, "layout", remarks)
    if layout in _LAYOUTS:
        draft.record_layout(_LAYOUTS[layout])
    else:
        draft.suggest_layout(Layout.POINTY_EVEN)
    hexes = each(parts["hexes"], _Hex, "hexes", remarks)
    draft.lay_each({(hex.q, hex.r): _source(hex.terrain or _OPEN_LAND, draft) for hex in hexes})
    for hex in hexes:
        _read_sites(hex, draft)
    for key, road in entries(parts.get("roads"), list[str], "roads", remarks):
        _read_road(str(key), road, draft)
    _read_rivers(dict(entries(parts.get("rivers"), _River, "rivers", remarks)), draft)
    for feature in each(parts.get("features"), _Feature, "features", remarks):
        _read_feature(feature, draft)
    if routes := each(parts.get("searoutes"), list[str], "sea routes", remarks):
        remarks.add(f"Skipped {count(len(routes), 'sea route')}, since boats need no road")
    for name in parts:
        if name not in _READ:
            remarks.add("Did not read", quoted(name))


def _source(name: str, draft: Draft) -> Source | None:
    if name in _OWN_TERRAINS and name not in draft.terrains:
        return draft.assigned(name, _OWN_TERRAINS[name])
    return draft.source(name)


def _hexes(keys: Sequence[str], draft: Draft) -> list[Hex]:
    found = [_KEY.fullmatch(key) for key in keys]
    if not all(found):
        raise InputError("it names a hex in a way that is not known.")
    return [draft.grid.layout.hex(int(key[1]), int(key[2])) for key in found if key]


def _read_sites(entry: _Hex, draft: Draft) -> None:
    hex = draft.grid.layout.hex(entry.q, entry.r)
    if town := entry.town:
        symbol = symbol_named(town.type) or "town"
        name = town.name.strip() or symbol.capitalize()
        draft.add_place(hex, name, "entering", symbol, notes=town.notes)
        if town.info:
            draft.remarks.add("What the file says of each town is in your notes, not the players'")
    if danger := entry.danger:
        name = danger.name.strip() or "Danger"
        draft.add_place(hex, name, "exploring", symbol_named(name) or "hazard", notes=danger.notes)
        draft.remarks.add("Took dangers to be secret, and made them hidden places", quoted(name))


def _read_road(name: str, keys: list[str], draft: Draft) -> None:
    try:
        run = _hexes(keys, draft)
    except InputError:
        draft.remarks.add("Skipped damaged roads", quoted(name))
        return
    for step in pairwise(run):
        if step[0].distance(step[1]) > 1:
            names = " to ".join(map(draft.grid.name, step))
            draft.remarks.add("Skipped stretches of road that do not join neighbours", names)
        elif step[0] != step[1] and not draft.add_way("roads", step):
            draft.remarks.add("Skipped what lies off the map", "part of a road")


def _read_rivers(rivers: dict[str, _River], draft: Draft) -> None:
    """Rivers run along edges there and through hexes here, so each is moved onto its banks."""
    towns = {hex for hex, _ in draft.world.places.items()}
    runs: dict[str, list[Hex]] = {}
    for key, river in rivers.items():
        try:
            runs[key] = _along_the_banks(river.channel, towns, draft)
        except InputError:
            draft.remarks.add("Skipped damaged rivers", quoted(str(key)))
    courses = {key: set(run) for key, run in runs.items()}
    for key, run in runs.items():
        parent = courses.get(rivers[key].parent or "", set())
        draft.add_way("rivers", _joined_to(parent, run))
    if runs:
        draft.remarks.add("Moved the rivers from the edges of hexes into the hexes beside them")


def _along_the_banks(channel: list[str], towns: Collection[Hex], draft: Draft) -> list[Hex]:
    """A run of neighbours, from the mouth up, of which one or two touch each edge."""
    edges = [_hexes(edge.split(":"), draft) for edge in channel]
    if any(len(banks) != 2 or banks[0].distance(banks[1]) != 1 for banks in edges):
        raise InputError("it has an edge that is not between neighbours.")
    if not edges:
        return []
    # The river turns about the hex that two edges share.
    pivots = [set(one) & set(other) for one, other in pairwise(edges)] or [set(edges[0][:1])]
    if not all(pivots):
        raise InputError("it has edges that do not meet.")
    corners = set(edges[0][0].neighbours()) & set(edges[0][1].neighbours())
    mouth = [hex for hex in sorted(corners) if draft.world.terrain(hex) == "water"]
    run = [hex for hex in mouth if hex not in edges[min(1, len(edges) - 1)]][:1]
    for hex in map(min, pivots):
        while len(run) > 1 and run[-1] not in towns and run[-2].distance(hex) <= 1:
            run.pop()
        if hex not in run[-1:]:
            run.append(hex)
    return run if len(run) > 1 else edges[0]


def _joined_to(parent: Collection[Hex], run: list[Hex]) -> list[Hex]:
    """A tributary ends where it first meets its river, which may have taken the other bank."""
    for at, hex in reversed(list(enumerate(run[:3]))):
        if hex in parent:
            return run[at:]
    near = [hex for start in run[:1] for hex in start.within(2) if hex in parent]
    return [*line(min(near, key=run[0].distance), run[0])[:-1], *run] if near else run


def _read_feature(feature: _Feature, draft: Draft) -> None:
    """The name of a wood or a range, unless it only repeats that of a town or a danger."""
    name = feature.name.strip()
    try:
        hexes = [hex for hex in _hexes(feature.hexes, draft) if hex in draft.world]
    except InputError:
        hexes = []
    places = [place for hex in hexes for place in draft.world.places_in(hex)]
    if not name or (len(hexes) == 1 and any(place.name == name for place in places)):
        return
    if not hexes:
        draft.remarks.add("Skipped what lies off the map", quoted(name))
        return
    centres = {hex: complex(*draft.grid.layout.centre(hex)) for hex in hexes}
    middle = sum(centres.values()) / len(centres)

    def unfitness(hex: Hex) -> tuple[bool, float]:
        return hex in draft.world.places or hex in draft.world.labels, abs(centres[hex] - middle)

    # Another name for a danger would give it away.
    secret = len(hexes) == 1 and any(place.found == "exploring" for place in places)
    if secret:
        draft.remarks.add("Took text that may be a secret to be one", quoted(name))
    draft.add_label(min(hexes, key=unfitness), name, secret=secret)
