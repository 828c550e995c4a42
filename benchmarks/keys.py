"""Reading hex keys.

`hexmarch new` is timed as a whole process on a vault of 2,000 notes, each with front matter, five
headings and some 600 characters. Growth is the processor time, and the most memory held, for
5,000 hexes over that for 500.
"""

import random
from collections.abc import Callable, Iterator
from itertools import count

from benchmarks.harness import Figure, cost_of, median_ms, run, scratch
from hexmarch.formats import read_map_upload
from hexmarch.formats.vocabulary import STOCK_TERRAINS
from tests.formats.making import xlsx

_TEXT = """
**Name:** Crow Keep {number}

{hashes} Description
A broken tower leans over the *old road*, and its keeper — a woman of few words — sells rope and
lamp oil to anyone who asks politely. She has a cousin in [[Ashford]], and owes him money.

{hashes} Encounters
- Two carters, arguing over a lame mule
- A heron that follows the party for an hour
- Smoke to the north, where nobody should be living

{hashes} Hidden
Smugglers' cave (DC 15)

{hashes} Secret
The keeper signals to the reed folk with a lamp on moonless nights.
"""


def _hexes(size: int) -> Iterator[tuple[str, str]]:
    for at in range(size):
        yield f"{at // 80:02}{at % 80:02}", random.choice(STOCK_TERRAINS)


def _vault(size: int) -> dict[str, bytes]:
    return {
        f"hex_{number}.md": (
            f"---\nterrain: {terrain}\ntags: [hex, wilds]\n---\n# Hex {number}\n"
            + _TEXT.format(number=number, hashes="##")
        ).encode()
        for number, terrain in _hexes(size)
    }


def _headings(size: int) -> bytes:
    return "".join(
        f"## Hex {number} - {terrain}\n{_TEXT.format(number=number, hashes='###')}"
        for number, terrain in _hexes(size)
    ).encode()


def _table(size: int) -> bytes:
    rows = (f"| {number} | {terrain} | **Crow Keep** |\n" for number, terrain in _hexes(size))
    return "".join(["| Hex | Terrain | Name |\n|---|---|---|\n", *rows]).encode()


def _workbook(size: int) -> bytes:
    return xlsx(Key=[["hex", "terrain", "name"], *([*row, "Crow Keep"] for row in _hexes(size))])


def _cost(data: bytes | dict[str, bytes]) -> tuple[float, int]:
    return cost_of(lambda: read_map_upload("key.md", data))


def measure() -> Iterator[Figure]:
    with scratch() as folder:
        (vault := folder / "vault").mkdir()
        for name, data in _vault(2_000).items():
            (vault / name).write_bytes(data)
        names = (folder / f"{number}.hexmarch" for number in count())
        taken = median_ms(lambda: run("new", next(names), "--map", vault), runs=5)
        yield Figure("`new` from a vault of 2,000 notes", taken, at_most=2000)
    makers: dict[str, Callable[[int], bytes | dict[str, bytes]]] = {
        "vault": _vault,
        "key by headings": _headings,
        "Markdown table": _table,
        "workbook": _workbook,
    }
    for kind, make in makers.items():
        small, large = _cost(make(500)), _cost(make(5_000))
        seconds, memory = (more / less for less, more in zip(small, large, strict=True))
        yield Figure(f"Time for ten times the {kind}", seconds, "×", at_most=12)
        yield Figure("  and memory", memory, "×", at_most=12)
