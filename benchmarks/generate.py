"""Generating a region, as a whole `hexmarch new` process with a new seed each time."""

from collections.abc import Iterator
from itertools import count

from benchmarks.harness import Figure, median_ms, run, scratch


def measure() -> Iterator[Figure]:
    with scratch() as folder:
        files = (folder / f"{number}.hexmarch" for number in count())

        def generating(size: str, runs: int) -> float:
            return median_ms(lambda: run("new", next(files), "--generate", size), runs=runs)

        yield Figure("Generate 40 × 30", generating("40x30", 5))
        yield Figure("Generate 200 × 200", generating("200x200", 5), at_most=2000)
