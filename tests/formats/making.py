"""Small files in each format, and ways to look at what was read."""

import gzip
import io
import zipfile

import openpyxl

from hexmarch.formats import read_map_upload
from hexmarch.world import directions


def read(content, name="map.csv", **options):
    data = content.encode() if isinstance(content, str) else content
    return read_map_upload(name, data, **options)


def said(reading):
    return " ".join(reading.remarks)


def terrain(world):
    return {world.grid.name(hex): world.terrain(hex) for hex in world.hexes()}


def places(world):
    return {
        world.grid.name(hex): [(place.name, place.found) for place in held]
        for hex, held in world.places.items()
    }


def notes(world):
    return {world.grid.name(hex): note for hex, note in world.notes.items()}


def labels(world):
    return {world.grid.name(hex): (one.text, one.secret) for hex, one in world.labels.items()}


def stretches(world, kind="roads"):
    """Such as `{"0101-0102"}`."""
    return {
        "-".join(sorted(map(world.grid.name, (hex, hex.neighbour(direction)))))
        for hex, ways in world.junctions.items()
        for direction in directions(getattr(ways, kind))
    }


def everything(world):
    """All that a reader sets, to compare two maps."""
    hexes = [*world.hexes(), *(hex for hex, _ in world.painted.items())]
    ledgers = (world.junctions, world.places, world.labels, world.notes)
    return world.grid, {hex: world.source(hex) for hex in hexes}, [dict(x.items()) for x in ledgers]


def worldographer_xml(body="", *, orientation="COLUMNS", numbering="", tiles=None, attributes=""):
    """Four columns of three hexes: farmland, but for hills at the foot of the first column."""
    column = "<tilerow>\n" + "1\t0\t0\t0\t0\tZ\n" * 2 + "{}\t0\t0\t0\t0\tZ\n</tilerow>"
    tiles = tiles or f'<tiles viewLevel="WORLD">{"".join(map(column.format, (2, 1, 1, 1)))}</tiles>'
    return (
        f"<?xml version='1.1' encoding='utf-16'?>\n"
        f'<map hexOrientation="{orientation}" {attributes}><gridandnumbering {numbering}/>'
        "<terrainmap>Blank\t0\tClassic/Flat Farmland\t1\tClassic/Hills\t2</terrainmap>"
        f"{tiles}{body}</map>"
    )


def wxx(*args, **options):
    return gzip.compress(("\ufeff" + worldographer_xml(*args, **options)).encode("utf-16-be"))


def hxm(extra="", first="3,2,48x42,id:1,truecolumns Hexographer version 1.80"):
    names = ["Hills", "Ocean", "Light Forest", "Blank", "Swamp", "Lava"]
    hexes = "".join(f"{name}\televation:0\thasfeatures:0\n" for name in names)
    numbering = "hexes\tArial\t25\t0\t-1\tCol Row\tBottom\t0\t.\t0\t0"
    return f"{first}\nline_template\tnatural river \n{numbering}\n{hexes}{extra}".encode("utf-16")


TILES = "".join(
    f'<tile id="{at}" type="{name}"/>'
    for at, name in enumerate(["grass", "forest", "water", "road", "stone_tower"])
)
TILESET = f'<tileset firstgid="1" name="land" tilewidth="32">{TILES}</tileset>'


def tile_layer(ids="1,2,3,1,1,1", attributes='name="One"', data='encoding="csv"'):
    return f'<layer {attributes} width="3" height="2"><data {data}>{ids}</data></layer>'


def tmx(*layers, tileset=TILESET, axis="x", index="odd", orientation="hexagonal"):
    return (
        f'<?xml version="1.0"?><map orientation="{orientation}" width="3" height="2" '
        f'tilewidth="32" tileheight="32" hexsidelength="16" staggeraxis="{axis}" '
        f'staggerindex="{index}">{tileset}{"".join(layers) or tile_layer()}</map>'
    )


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def zipped(parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def ods_cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def ods_row(*texts, attributes=""):
    cells = (text if text.startswith("<table:") else ods_cell(text) for text in texts)
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def ods(*rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Key">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"content.xml": content})
