"""Loading encounter tables.

Each kind of file is read with 20 tables of 50 entries and with 200. The smaller note is loaded by
`table load` as a whole process. Time is the processor's, and memory is Python's at its peak.
"""

import json
from collections.abc import Callable, Iterator
from itertools import product

from benchmarks.harness import Figure, cost_of, generated, median_ms, run, scratch
from hexmarch import Campaign
from hexmarch.rules.wandering.pasted import read_pasted

_ROLLS = range(1, 51)


def _note(tables: int) -> str:
    return "".join(
        f"## Table {n}\n\n| dice: 1d50 | What |\n|-|-|\n"
        + "".join(f"| {roll} | `dice: 2d4` [[Wolf\\|wolves]] of {n} |\n" for roll in _ROLLS)
        for n in range(tables)
    )


def _sheet(tables: int) -> str:
    rows = (f"Table {n},{roll},2d4 wolves of {n}\n" for n, roll in product(range(tables), _ROLLS))
    return "".join(["Table,d50,Result\n", *rows])


def _foundry(tables: int) -> str:
    def results(n: int) -> list[dict[str, object]]:
        return [{"text": f"<p>[[2d4]] wolves of {n}</p>", "range": [x, x]} for x in _ROLLS]

    return json.dumps(
        [{"name": f"Table {n}", "formula": "1d50", "results": results(n)} for n in range(tables)]
    )


_KINDS: dict[str, tuple[str, Callable[[int], str]]] = {
    "a Markdown note": ("tables.md", _note),
    "a sheet": ("tables.csv", _sheet),
    "Foundry's JSON": ("tables.json", _foundry),
}


def _cost(campaign: Campaign, name: str, text: str) -> tuple[float, int]:
    def read() -> None:
        read_pasted.cache_clear()
        campaign.expedition.read_tables(name, text.encode())

    return cost_of(read)


def measure() -> Iterator[Figure]:
    with scratch() as folder, generated(folder, 10) as campaign:
        for kind, (name, make) in _KINDS.items():
            small, large = (_cost(campaign, name, make(tables)) for tables in (20, 200))
            yield Figure(f"Reading 10,000 entries from {kind}", large[0] * 1000)
            yield Figure("  time, against 1,000", large[0] / small[0], "×", at_most=12)
            yield Figure("  memory, against 1,000", large[1] / small[1], "×", at_most=12)
        (path := folder / "tables.md").write_text(_note(20))
        loading = median_ms(
            lambda: run("table", "load", campaign.path, path), runs=5, between=campaign.undo
        )
        yield Figure("`table load` of 1,000 entries", loading, at_most=1000)
