"""Just past each limit, the real command refuses in one line, under caps on time and memory."""

import gzip
import io
import shlex
import shutil
import struct
import zipfile
import zlib
from pathlib import Path

import pytest
from PIL import Image

from hexmarch import Campaign, HexmarchError, limits
from hexmarch.books import to_json
from hexmarch.campaign.catalogue import decode_order
from tests.commands import said
from tests.hostile.capped import capped_refusal


def lines(pattern, count):
    return "\n".join(pattern.format(number) for number in range(1, count + 1))


def key(row, count):
    """A hex key with a row for each of `count` hexes."""
    rows = (f"{n // 200 + 1}.{n % 200 + 101},{row.format(n)}" for n in range(count))
    return "\n".join(["hex,terrain", *rows])


def vast_picture():
    """A PNG that only claims its size."""
    Image.new("1", (8, 8)).save(small := io.BytesIO(), "PNG")
    data = small.getvalue()
    header = b"IHDR" + struct.pack(">II", 10_000, limits.PICTURE_PIXELS // 10_000 + 1) + data[24:29]
    return data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]


def vast_sheet():
    """A few bytes of OpenDocument that repeat one cell."""
    table = "urn:oasis:names:tc:opendocument:xmlns:table:1.0"
    text = "urn:oasis:names:tc:opendocument:xmlns:text:1.0"
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml",
            f'<d xmlns:t="{table}" xmlns:x="{text}"><t:table t:name="a">'
            f'<t:table-row t:number-rows-repeated="{limits.SHEET_CELLS // 100 + 1}">'
            '<t:table-cell t:number-columns-repeated="100"><x:p>a</x:p></t:table-cell>'
            "</t:table-row></t:table></d>",
        )
    return packed.getvalue()


FILES = {
    "far.csv": lambda: f"column,row,terrain\n{limits.HEX_NUMBER + 1},1,plains",
    "legend.csv": lambda: key("t{}", limits.LEGEND_ENTRIES + 1),
    "places.csv": lambda: (
        "hex,terrain,place\n" + lines("0101,plains,p{}", limits.PLACES_IN_A_HEX + 1)
    ),
    "big.csv": lambda: limits.FILE_BYTES + 1,
    "bomb.wxx": lambda: gzip.compress(bytes(10**6)) * (limits.UNPACKED_BYTES // 10**6 + 1),
    "cells.ods": vast_sheet,
    "many.tmx": lambda: f"<map>{'<a/>' * limits.XML_ELEMENTS}</map>",
    "roads.txt": lambda: "0101 grass\n9999 grass\n" + "0101-9999 road\n" * 2_000,
    "vast.png": vast_picture,
    "big.toml": lambda: limits.RULES_BYTES + 1,
    "big.json": lambda: limits.DUMP_BYTES + 1,
    "party.csv": lambda: "name\n" + lines("m{}", limits.PARTY_SIZE + 1),
    "long.csv": lambda: lines("entry {0}x", limits.TABLE_ENTRIES + 1),
}
"""What each holds, or how many zero bytes."""

TYPED = {
    "MAP_SIDE": ("new N --generate {}x9", "2,000"),
    "HEX_NUMBER": ("new N --map far.csv", "hex"),
    "LEGEND_ENTRIES": ("new N --map legend.csv", "10,000"),
    "PLACES_IN_A_HEX": ("new N --map places.csv", "500"),
    "BRUSH_HEXES": ("reveal F 0808 --radius 183", "183"),
    "FILE_BYTES": ("new N --map big.csv", "50 MB"),
    "UNPACKED_BYTES": ("new N --map bomb.wxx", "unpacks"),
    "SHEET_CELLS": ("new N --map cells.ods", "cells"),
    "XML_ELEMENTS": ("new N --map many.tmx", "elements"),
    "WAY_STEPS": ("new N --map roads.txt", "road"),
    "PICTURE_PIXELS": ("picture load F vast.png", "100 million"),
    "RULES_BYTES": ("rules use F big.toml", "1,000,000"),
    "DUMP_BYTES": ("load N big.json", "1,000,000,000"),
    "DRAWN_HEXES": ("export wide out.svg", "250,000"),
    "PDF_PAGES": ("export wide out.pdf --tiled --area 1,1 499,499", "500"),
    "NAME_LENGTH": ("party add F {text}", "200"),
    "TEXT_LENGTH": ("note F 0808 {text}", "50"),
    "PARTY_SIZE": ("party load F party.csv", "100"),
    "SLOTS": ("party edit F Mira --slots {}", "10"),
    "WAIT_DAYS": ("wait F {}d", "366"),
    "DICE": ("hurt F Osk {}d6", "100"),
    "DIE_SIDES": ("hurt F Osk 1d{}", "1,000"),
    "FACES": ("travel F NE --roll " + "1," * (limits.FACES + 1), "1,000"),
    "TOKENS": ("encounter start F --foe Rats:{} --apart", "500"),
    "METRES": ("encounter start F --foe Rats --distance {}", "1,000"),
    "FALL_METRES": ("fall F Mira {}", "3,000"),
    "ROUNDS": ("encounter next F {}", "1,000"),
    "WAYPOINTS": ("route F 1404" + " --via 0807" * (limits.WAYPOINTS + 1), "50"),
    "TRIALS": ("forecast F 1404 --trials {}", "100,000"),
    "TABLE_ENTRIES": ("table load F long.csv", "1,000"),
    "PIN_LENGTH": ("pins add F 0808 {text}", "500"),
}
"""`{}` is one past the limit, and `{text}` that many letters. The refusal holds the second part."""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    said("new", folder / "F")
    said("new", folder / "wide")
    said("map", "grow", folder / "wide", "--east", 490, "--south", 490, "--terrain", "plains")
    return folder


def write(path, content):
    with path.open("wb") as file:
        if isinstance(content, int):
            file.truncate(content)
        else:
            file.write(content.encode() if isinstance(content, str) else content)


@pytest.mark.parametrize("limit", TYPED)
def test_a_command_past_a_limit_is_refused(folder, monkeypatch, limit):
    monkeypatch.chdir(folder)
    (line, named), past = TYPED[limit], getattr(limits, limit) + 1
    words = shlex.split(line.format(past, text="a" * past if "{text}" in line else ""))
    for name in FILES.keys() & words:
        write(Path(name), FILES[name]())
    before = Path("F").read_bytes(), set(folder.iterdir())
    assert named in capped_refusal(*words)
    assert (Path("F").read_bytes(), set(folder.iterdir())) == before


def chain(depth):
    return {f"t{n}": f"[t{n + 1}]" if n < depth else "end" for n in range(1, depth + 1)}


AT_ONCE = {
    "TABLES": lambda size: {f"t{n}": "a crow" for n in range(size - 17)},
    "TABLE_DEPTH": chain,
    "TABLE_CALLS": lambda size: {"one": "a crow", "all": "[one] " * (size - 1)},
}


@pytest.fixture
def campaign(folder, tmp_path):
    with Campaign.open(shutil.copy(folder / "F", tmp_path)) as campaign:
        campaign.session.file.database.execute("PRAGMA synchronous = OFF")
        yield campaign


def give(campaign, kind, **fields):
    return campaign.order(decode_order(to_json({"type": kind, **fields})))


@pytest.mark.parametrize("limit", AT_ONCE)
def test_tables_reach_their_limits_and_no_further(campaign, limit):
    most = getattr(limits, limit)
    with pytest.raises(HexmarchError, match=str(most)):
        give(campaign, "set-tables", tables=AT_ONCE[limit](most + 1))
    assert give(campaign, "set-tables", tables=AT_ONCE[limit](most)).changed


ONE_BY_ONE = {
    "FACTIONS": lambda campaign, n: give(campaign, "add-faction", name=f"f{n}"),
    "REMINDERS": lambda campaign, n: give(campaign, "remind", text="Rent", after="1d"),
    "PINS": lambda campaign, n: campaign.players.pin("0808", "Here"),
}


@pytest.mark.parametrize("limit", ONE_BY_ONE)
def test_what_is_added_one_by_one_stops_at_its_limit(campaign, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 7)
    for number in range(7):
        ONE_BY_ONE[limit](campaign, number)
    with pytest.raises(HexmarchError, match="7"):
        ONE_BY_ONE[limit](campaign, 7)
