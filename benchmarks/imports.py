"""Reading maps.

`hexmarch new` is timed as a whole process on a generated 50 × 50 hex key, and on the largest map
of each format in the folder that HEXMARCH_SAMPLES names, if it is set. Growth is the processor
time for a hex of a 1000 × 1000 key, over that for a hex of a 100 × 100 one: 1 is linear. The bomb
is 300 MB of zeros. Each JSON format is also read at two sizes, one ten times the other in bytes.
"""

import gzip
import json
import math
import os
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from benchmarks.harness import Figure, cost_of, median_ms, run, scratch
from hexmarch.errors import InputError
from hexmarch.formats import read_map, read_map_upload, write_hex_key
from hexmarch.formats.vocabulary import STOCK_TERRAINS
from hexmarch.world.generator import generate
from tests.formats import making_json as making


def _new_ms(folder: Path, map_file: Path) -> float:
    names = (folder / f"{map_file.stem}-{number}.hexmarch" for number in count())
    return median_ms(lambda: run("new", next(names), "--map", map_file), runs=5)


def _microseconds_a_hex(side: int) -> float:
    rows = (
        f"{column:03}.{row:03},{random.choice(STOCK_TERRAINS)},{'A note' * (row % 20 == 0)}\n"
        for column in range(side)
        for row in range(side)
    )
    data = "".join(["hex,terrain,notes\n", *rows]).encode()
    start = time.process_time()
    read_map_upload("key.csv", data)
    return (time.process_time() - start) / side**2 * 1e6


def _largest_of_each_format(samples: Path) -> dict[str, Path]:
    largest = {}
    for path in sorted(samples.rglob("*.*"), key=lambda path: path.stat().st_size):
        with suppress(InputError):
            largest[read_map(path).format] = path
    return largest


def _hexfriend(hexes: int) -> object:
    radius = math.isqrt(hexes // 3)
    span = range(-radius // 2, radius // 2, 3)
    spots = [(q, r) for q in span for r in span]
    return making.hexfriend(
        radius,
        icons=[making.hexfriend_icon("Town", *spot) for spot in spots],
        texts=[making.hexfriend_text("Ford", *spot) for spot in spots],
        paths=[
            {
                "style": making.PATH,
                "points": [*making.hexfriend_pixel(q, r), *making.hexfriend_pixel(q, r + 3)],
            }
            for q, r in spots
        ],
    )


def _perilous_shores(hexes: int) -> object:
    side = math.isqrt(hexes)
    span = range(0, side, 5)
    return making.perilous_shores(
        side,
        {f"q{q}_r{r}": {"town": {"name": "Ford"}} for q in span for r in span},
        roads={str(r): [f"q{q}_r{r}" for q in range(side)] for r in span},
    )


def _hex_kit(hexes: int) -> object:
    side = math.isqrt(hexes)
    tiles = {at: f"Kit:/{('tree', 'town', 'road')[at % 3]}.png" for at in range(0, side**2, 4)}
    return making.hex_kit(making.hex_kit_layer("1", tiles, side**2), width=side, height=side)


def _azgaar(cells: int) -> object:
    spots = [(random.uniform(0, 400), random.uniform(0, 200)) for _ in range(cells)]
    pack = {
        "cells": [{"p": spot, "h": random.randrange(90), "biome": 1, "state": 1} for spot in spots],
        "burgs": [{"name": "Ford", "x": x, "y": y} for x, y in spots[::10]],
        "routes": [{"points": [[x, y], [x + 5, y + 5]]} for x, y in spots[::10]],
    }
    return making.azgaar(pack=pack)


def _cost_of_reading(document: object) -> tuple[int, float, int]:
    """The file's bytes, the processor time, and the most memory held."""
    data = json.dumps(document).encode()
    return len(data), *cost_of(lambda: read_map_upload("map.json", data))


def _json_growth() -> Iterator[Figure]:
    makers = {
        "Hexfriend": _hexfriend,
        "Perilous Shores": _perilous_shores,
        "Hex Kit": _hex_kit,
        "Azgaar": _azgaar,
    }
    for format, make in makers.items():
        small, large = (_cost_of_reading(make(size)) for size in (5_000, 50_000))
        size, seconds, memory = (more / less for less, more in zip(small, large, strict=True))
        yield Figure(f"Time for ten times the {format} file", 10 * seconds / size, "×", at_most=12)
        yield Figure("  and memory", 10 * memory / size, "×", at_most=12)


def _refuse(bomb: bytes) -> None:
    with suppress(InputError):
        read_map_upload("bomb.wxx", bomb)


def measure() -> Iterator[Figure]:
    with scratch() as folder:
        key = folder / "key.csv"
        key.write_bytes(write_hex_key(generate(50, 50, seed=random.randrange(2**32))))
        yield Figure("`new` from a 50 × 50 hex key", _new_ms(folder, key), at_most=1000)
        if samples := os.environ.get("HEXMARCH_SAMPLES"):
            for format, largest in _largest_of_each_format(Path(samples)).items():
                name = f"`new` from the largest {format} sample"
                yield Figure(name, _new_ms(folder, largest), at_most=1000)
    yield from _json_growth()
    small, large = min(_microseconds_a_hex(100) for _ in range(3)), _microseconds_a_hex(1000)
    yield Figure("Reading a 1000 × 1000 hex key", large, "s")
    yield Figure("The same, for each hex, against 100 × 100", large / small, "×", at_most=2)
    bomb = gzip.compress(bytes(1_000_000)) * 300
    yield Figure(
        "Refusing a compression bomb", median_ms(lambda: _refuse(bomb), runs=3), at_most=1000
    )
