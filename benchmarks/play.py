"""An order, an undo and a journal page: on the demo, on 100 × 100, and after years of play.

Each figure is a median, through the library with its commit to disk, or as a whole process.
"""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.harness import Figure, generated, median_ms, open_direction, run, scratch, veteran
from hexmarch import Campaign
from hexmarch.campaign.safekeeping import check
from hexmarch.world.demo import DEMO_START, demo_world

_ROUNDS = 40
_TARGETS = {"A step, library": 5, "A step, command": 250}


def timings(campaigns: list[Campaign]) -> dict[str, list[float]]:
    """Each job on each campaign, taking turns so that all meet the same noise."""
    times: dict[str, list[list[float]]] = {}
    for turn in range(_ROUNDS):
        for index, campaign in enumerate(campaigns):
            for name, taken in _one_round(campaign, commands=not turn % 4):
                times.setdefault(name, [[] for _ in campaigns])[index].append(taken)
    return {name: [median(runs) for runs in each] for name, each in times.items()}


def _one_round(campaign: Campaign, *, commands: bool) -> Iterator[tuple[str, float]]:
    way, path = open_direction(campaign), campaign.path
    yield "A step, library", median_ms(lambda: campaign.travel(way, rolls=["pass"]), runs=1)
    yield "An undo, library", median_ms(campaign.undo, runs=1)
    yield "Opening and a journal page, library", median_ms(lambda: _page(path), runs=1)
    if commands:
        yield "A step, command", median_ms(lambda: run("travel", path, way), runs=1)
        yield "An undo, command", median_ms(lambda: run("undo", path), runs=1)
        yield (
            "A journal page, command",
            median_ms(lambda: run("journal", path, "--last", 50), runs=1),
        )


def _page(path: Path) -> None:
    with Campaign.open(path) as campaign:
        campaign.journal(limit=50)


def measure() -> Iterator[Figure]:
    with scratch() as folder:
        demo = Campaign.create(folder / "demo", demo_world(), start=DEMO_START)
        for _ in range(50):
            demo.camp()
        with demo, generated(folder, 100) as usual, veteran(folder) as old:
            for name, (on_demo, on_usual, on_old) in timings([demo, usual, old]).items():
                yield Figure(f"{name}, 100 × 100", on_usual, at_most=_TARGETS.get(name))
                ratio = on_old / on_demo
                yield Figure(
                    "… on 1000 × 1000 with 100,000 events", ratio, "× the demo", at_most=1.5
                )
            yield from _whole_file(old, folder)


def _whole_file(old: Campaign, folder: Path) -> Iterator[Figure]:
    """The jobs that have to read everything."""
    yield Figure("That campaign's file", old.path.stat().st_size / 1e6, "MB")
    yield Figure("Checking it", median_ms(lambda: check(old.path), runs=1) / 1000, "s")
    copy = median_ms(lambda: old.session.file.copy_to(folder / "copy"), runs=1)
    yield Figure("Backing it up", copy / 1000, "s")
    yield Figure("Writing it as JSON", median_ms(old.safekeeping.to_json, runs=1) / 1000, "s")
    story = median_ms(lambda: old.export_story(folder / "story.html"), runs=1)
    yield Figure("Writing its story as a web page", story / 1000, "s")
