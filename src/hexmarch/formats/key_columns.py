"""Which column of a hex key holds what: by its heading, or failing that by its cells."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, pairwise, repeat, zip_longest

from hexmarch.errors import InputError
from hexmarch.formats.hex_numbers import HexNumbers, whole_number
from hexmarch.formats.key_secrets import (
    meaning_of_heading,
    means_hidden,
    mentions_secrecy,
    without_marks,
)
from hexmarch.formats.remarks import Remarks, quoted
from hexmarch.formats.tables import (
    Header,
    Table,
    find_header,
    meanings_by_heading,
    raise_fault,
    tidy_heading,
)
from hexmarch.formats.vocabulary import terrain_named
from hexmarch.words import listed

HEADINGS = {
    "hex": "hex, hex number, hex no, hex nr, hex num, hex key, hex id, hex ref, hex code, "
    "hex coord, hex coordinate, hex location, hexagon, coord, coordinate, grid ref, xxyy, ccrr",
    "column": "column, col, x, x index, hex x, x coord, x coordinate, hex q, hex col, hex column",
    "row": "row, y, y index, hex y, y coord, y coordinate, hex r, hex row",
    "serial": "key, id, ref, number, no, #, cell, grid",
    "terrain": "terrain, terrain type, primary terrain, main terrain, hex terrain, biome, "
    "hex type, land, landscape, environment, geography, ground, type",
    "name": "name, place, place name, hex name, location, location name, settlement, feature, "
    "site, title, poi, point of interest, points of interest, town",
    "landmark": "landmark, is landmark",
    "hidden": "hidden, is hidden, hidden site, hidden place, hidden feature, hidden location",
    "secret": "secret, gm only, dm only",
    "visible": "visible, visibility, known, discovered, revealed, public",
    "road": "road, road to, roads to, trail, path",
    "river": "river, river to, rivers to, stream",
    "notes": "note, gm note, dm note, referee note, description, desc, detail, comment, text, "
    "entry, content, summary, info, remark",
    "extras": "encounter, monster, treasure, rumour, rumor, hook, npc, lair, hazard, faction",
    "plays as": "plays as",
    "symbol": "symbol, icon, hex icon",
    "player text": "player text, players text, read aloud",
    "place notes": "place notes",
    "label": "label",
    "secret label": "secret label",
    "layout": "layout",
}
_MEANINGS = meanings_by_heading(HEADINGS)
# What a column comes to when its heading adds a word of secrecy, as in `Name (GM only)`.
_IF_SECRET = {
    "name": "hidden",
    "landmark": "hidden",
    "label": "secret label",
    "player text": "place notes",
    "road": "extras",
    "river": "extras",
}


@lru_cache(maxsize=4096)
def meaning_of(title: str) -> str | None:
    """What a column or a field with this heading holds."""
    _, usual = _MEANINGS.get(tidy_heading(title), (0, None))
    if usual is None:
        return meaning_of_heading(title)
    return _IF_SECRET.get(usual, usual) if mentions_secrecy(title) else usual


def headed_columns(table: Table, terrains: Collection[str], remarks: Remarks) -> Header | None:
    """For a table whose first row is known to be its header."""
    header = find_header([Table(lambda: table.opening[:1])], HEADINGS, lambda _: True)
    header = header and replace(header, table=table)
    numbers = _hex_columns(header) if header else {}
    if not header or not numbers:
        return None
    # `Hex` may head anything, such as colours.
    cells = [cell for at in numbers.get("hex", ())[:1] for cell in _below(header, at)]
    if cells and not any(map(HexNumbers(cells).halves, cells)):
        return None
    return _with_terrain(_settled(header), terrains, remarks)


def find_columns(
    tables: Sequence[Table], terrains: Collection[str], remarks: Remarks, *, needs_terrain: bool
) -> Header:
    headed = [_settled(header) for header in _headers(tables)]
    header = next((each for each in headed if "terrain" in each.columns), None)
    if header is None and headed:
        header = _with_terrain(headed[0], terrains, remarks) if needs_terrain else headed[0]
    if header is None:
        header = _unheaded(tables, terrains, remarks, needs_terrain=needs_terrain)
    for other in tables:
        if other is not header.table and other.worksheet and other.opening:
            remarks.add(
                f"Read only the worksheet {quoted(header.table.worksheet)}, not",
                quoted(other.worksheet),
            )
    return header


def side_by_side(header: Header) -> list[Header]:
    """A key that is set in two columns, to fit a page, has its headings twice."""
    titles, first = header.titles, header.columns.get("hex", [0])[0]
    starts = [at - first for at, title in enumerate(titles) if title and title == titles[first]]
    if len(starts) < 2 or "hex" not in header.columns or min(starts) < 0:
        return [header]
    parts = [slice(start, end) for start, end in pairwise([*starts, None])]
    if len({tuple(filter(None, titles[part])) for part in parts}) > 1:
        return [header]

    def only(part: slice) -> Header:
        whole = header.table
        width = len(titles[part])
        table = replace(
            whole,
            read=lambda: ((number, cells[part]) for number, cells in whole.read()),
            hidden_columns={at for at in range(width) if at + part.start in whole.hidden_columns},
        )
        within = {x: [at for at in ats if at < width] for x, ats in header.columns.items()}
        return Header(table, header.number, titles[part], within)

    return list(map(only, parts))


def _headers(tables: Iterable[Table]) -> list[Header]:
    """The best header of each table that has one, the fullest first."""
    found = (find_header([table], HEADINGS, _locates_hexes) for table in tables)
    return sorted(filter(None, found), key=lambda header: -len(header.columns))


def _locates_hexes(header: Header) -> bool:
    meanings = {*header.columns, *filter(None, map(meaning_of, header.titles))}
    return len(meanings) > 1 and bool(_hex_columns(header))


def _hex_columns(header: Header) -> dict[str, list[int]]:
    """A hex number wins over a pair of columns, and those over a vague heading such as `ID`."""
    columns = header.columns
    if "hex" in columns:
        return {"hex": columns["hex"]}
    if "column" in columns and "row" in columns:
        return {"column": columns["column"], "row": columns["row"]}
    for at in [*columns.get("serial", ()), *columns.get("name", ())]:
        if _hex_score(_below(header, at)):
            return {"hex": [at]}
    return {}


def _settled(header: Header) -> Header:
    """One column each for the hex, the terrain and the name. Other names are only the GM's."""
    numbers = _hex_columns(header)
    columns: dict[str, list[int]] = {}
    ranked = [at for found in header.columns.values() for at in found]
    secret = _under_a_secret_band(header)
    for at in dict.fromkeys([*ranked, *range(len(header.titles))]):
        if at not in numbers.get("hex", ()) and (meaning := meaning_of(header.titles[at])):
            meaning = _IF_SECRET.get(meaning, meaning) if at in secret else meaning
            columns.setdefault(meaning, []).append(at)
    names = columns.pop("name", [])
    columns |= {"name": names[:1], "extras": [*names[1:], *columns.get("extras", ())]}
    if "terrain" in columns:
        del columns["terrain"][1:]
    return Header(header.table, header.number, header.titles, columns | numbers)


def _under_a_secret_band(header: Header) -> set[int]:
    """The columns below a heading such as `GM only`, in a row that groups the headings."""
    band = dict(header.table.opening).get(header.number - 1, [])
    found, is_secret = set(), False
    for at, title in enumerate(islice(chain(band, repeat("")), len(header.titles))):
        if title and at:
            is_secret = means_hidden(title) or without_marks(title) != title
        if is_secret:
            found.add(at)
    return found


def _below(header: Header, at: int) -> list[str]:
    rows = (cells for number, cells in header.table.opening if number > header.number)
    return [cells[at] if at < len(cells) else "" for cells in rows]


def _hex_score(cells: Sequence[str]) -> int:
    """How many cells are hex numbers, if most are. Short numbers alone could be anything."""
    numbers = HexNumbers(cells)
    good = [cell for cell in cells if numbers.halves(cell)]
    likely = 2 * len(good) >= len(cells) and any(len(cell) > 2 for cell in good)
    counting = [str(number) for number in range(1, len(good) + 1)]
    return len(good) if likely and good != counting else 0


def _terrain_column(columns: dict[int, Sequence[str]], terrains: Collection[str]) -> int | None:
    """The column that most often names a terrain in a few words."""
    scores = {
        at: sum(len(cell.split()) <= 4 and bool(terrain_named(cell, terrains)) for cell in cells)
        for at, cells in columns.items()
    }
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and 4 * scores[best] >= max(len(columns[best]), 1) else None


def _with_terrain(header: Header, terrains: Collection[str], remarks: Remarks) -> Header:
    if "terrain" in header.columns:
        return header
    known = {at for found in header.columns.values() for at in found}
    unknown = [at for at in range(len(header.titles)) if at not in known]
    at = _terrain_column({at: _below(header, at) for at in unknown}, terrains)
    if at is None:
        return header
    remarks.add(f"Took {header.title(at)} for the terrain")
    return Header(header.table, header.number, header.titles, {**header.columns, "terrain": [at]})


def _unheaded(
    tables: Iterable[Table], terrains: Collection[str], remarks: Remarks, *, needs_terrain: bool
) -> Header:
    """Words of unknown meaning go into the GM's notes, where no player will see them."""
    for table in tables:
        rows = [cells for _, cells in table.opening if sum(map(bool, cells)) > 1]
        columns: dict[int, Sequence[str]] = dict(enumerate(zip_longest(*rows, fillvalue="")))
        numbers = _numbers_among(columns)
        taken = {at for found in numbers.values() for at in found}
        rest = {at: cells for at, cells in columns.items() if at not in taken}
        terrain = _terrain_column(rest, terrains)
        notes = [at for at, cells in rest.items() if at != terrain and _worth_noting(cells)]
        # With no terrain to vouch for it, a pair of whole numbers could be anything.
        if not numbers or (terrain is None and needs_terrain and "hex" not in numbers):
            continue
        found = numbers | {"terrain": [] if terrain is None else [terrain], "notes": notes}
        for meaning, every in found.items():
            if ats := [at for at in every if any(columns[at])]:
                these = f"column{'s' * (len(ats) > 1)} {listed(str(at + 1) for at in ats[:20])}"
                remarks.add("It has no header, so took", f"{these} for the {meaning}")
        if notes:
            remarks.add("To make places of a column, add a header that calls it “name”")
        return Header(table, 0, [""] * len(columns), found)
    raise_fault(tables)
    raise InputError(
        "no columns of hex numbers and terrain were found. Head them “hex” and “terrain”."
        if needs_terrain
        else "no column of hex numbers was found. Head it “hex”, and another “name” or “notes”."
    )


def _numbers_among(columns: dict[int, Sequence[str]]) -> dict[str, list[int]]:
    scores = {at: _hex_score(cells) for at, cells in columns.items()}
    if any(scores.values()):
        return {"hex": [max(scores, key=scores.__getitem__)]}
    whole = [
        at
        for at, cells in columns.items()
        if 2 * sum(whole_number(cell) is not None for cell in cells) > len(cells)
    ]
    return {"column": whole[:1], "row": whole[1:2]} if len(whole) > 1 else {}


def _worth_noting(cells: Sequence[str]) -> bool:
    """Bare numbers are not, nor is a word that every row repeats."""
    repeated = len(cells) > 3 and len(set(cells)) == 1
    is_bare = all(cell.isdigit() or whole_number(cell) is not None for cell in cells)
    return not repeated and not is_bare
