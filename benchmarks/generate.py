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
        largest, key = next(files), folder / "largest.csv"
        making = median_ms(lambda: run("new", largest, "--generate", "2000x2000"), runs=1)
        yield Figure("Generate 2000 × 2000", making, at_most=30_000)
        writing = median_ms(lambda: run("export", largest, key), runs=1)
        yield Figure("Export it as a hex key", writing, at_most=30_000)
