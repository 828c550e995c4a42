"""What the benchmarks share: timers, figures, and campaigns to time."""

import random
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from hexmarch import Campaign
from hexmarch.play.orders.party import EditMember
from hexmarch.play.orders.revealing import Reveal
from hexmarch.world.generator import generate

HEXMARCH = str(Path(sysconfig.get_path("scripts")) / "hexmarch")


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = "ms"
    at_most: float | None = None
    at_least: float | None = None

    @property
    def misses(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)


def median_ms(
    job: Callable[[], object], *, runs: int = 15, between: Callable[[], object] | None = None
) -> float:
    """`between` runs, untimed, after each run."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
        if between:
            between()
    return statistics.median(times) * 1000


def cost_of(job: Callable[[], object]) -> tuple[float, int]:
    """The processor's seconds, at the best of three runs, and the most bytes held in a fourth."""
    times = []
    for _ in range(3):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(times), peak


def run(*arguments: object) -> None:
    """One `hexmarch` command, as a whole process."""
    subprocess.run([HEXMARCH, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def python_ms(code: str) -> float:
    """A bare Python process, to give other figures a scale."""
    return median_ms(lambda: subprocess.run([sys.executable, "-c", code], check=True), runs=7)


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def generated(folder: Path, side: int, **options: Any) -> Campaign:
    """A campaign on a square map that is new on each run, so nothing can be tuned to it."""
    seed = random.randrange(2**32)
    world = generate(side, side, seed=seed)
    return Campaign.create(folder / f"{side}-{seed}.hexmarch", world, seed=seed, **options)


def open_direction(campaign: Campaign) -> str:
    """A way that the party can step."""
    with campaign.reading() as game:
        compass = game.world.grid.layout.compass
    return next(way for way in compass if campaign.preview(way).seconds)


def age(campaign: Campaign, events: int) -> None:
    """Play real orders until the journal is this long."""
    campaign.session.file.database.execute("PRAGMA synchronous = OFF")  # Only to get there sooner.
    name = campaign.status().party[0].name
    while (length := campaign.journal(limit=1)[0][0]) < events:
        campaign.order(EditMember(name, vitality=1 + length % 20))
        campaign.wait("4h")
        campaign.camp()
    campaign.session.file.database.execute("PRAGMA synchronous = FULL")


def reveal_middle(campaign: Campaign, radius: int) -> None:
    """Let the party know the land this far round the middle of the map."""
    with campaign.reading() as game:
        bounds, layout = game.world.bounds, game.world.grid.layout
    middle = layout.hex(bounds.columns // 2, bounds.rows // 2)
    campaign.order(Reveal(campaign.map.around([middle], radius)))


@cache
def _veteran() -> tuple[tempfile.TemporaryDirectory[str], Path]:
    """The folder is returned too, to keep it until the run ends."""
    folder = tempfile.TemporaryDirectory()
    with generated(Path(folder.name), 1000) as campaign:
        reveal_middle(campaign, 57)
        age(campaign, 100_000)
    return folder, campaign.path


def veteran(folder: Path) -> Campaign:
    """A copy of a 1000 × 1000 campaign with 100,000 events and 10,000 known hexes.

    It takes a minute or two to play, once in each run.
    """
    return Campaign.open(shutil.copy(_veteran()[1], folder / "veteran.hexmarch"))
