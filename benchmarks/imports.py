"""Reading maps.

`hexmarch new` is timed as a whole process on a generated 50 × 50 hex key, and on the largest map
in the folder that HEXMARCH_SAMPLES names, if it is set. Growth is the processor time for a hex of
a 1000 × 1000 key, over that for a hex of a 100 × 100 one: 1 is linear. The bomb is 300 MB of zeros.
"""

import gzip
import os
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from benchmarks.harness import Figure, median_ms, run, scratch
from hexmarch.errors import InputError
from hexmarch.formats import read_map_upload, write_hex_key
from hexmarch.formats.vocabulary import STOCK_TERRAINS
from hexmarch.world.generator import generate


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


def _refuse(bomb: bytes) -> None:
    with suppress(InputError):
        read_map_upload("bomb.wxx", bomb)


def measure() -> Iterator[Figure]:
    with scratch() as folder:
        key = folder / "key.csv"
        key.write_bytes(write_hex_key(generate(50, 50, seed=random.randrange(2**32))))
        yield Figure("`new` from a 50 × 50 hex key", _new_ms(folder, key), at_most=1000)
        if samples := os.environ.get("HEXMARCH_SAMPLES"):
            largest = max(Path(samples).rglob("*.*"), key=lambda path: path.stat().st_size)
            yield Figure("`new` from the largest sample", _new_ms(folder, largest), at_most=1000)
    small, large = min(_microseconds_a_hex(100) for _ in range(3)), _microseconds_a_hex(1000)
    yield Figure("Reading a 1000 × 1000 hex key", large, "s")
    yield Figure("The same, for each hex, against 100 × 100", large / small, "×", at_most=2)
    bomb = gzip.compress(bytes(1_000_000)) * 300
    yield Figure(
        "Refusing a compression bomb", median_ms(lambda: _refuse(bomb), runs=3), at_most=1000
    )
