"""Every family of orders and questions, on a usual campaign and on one ten times that.

The usual one has 40 × 30 hexes, 1,000 events and about 120 known hexes; the other has ten times as
many of each. Both are generated afresh, with every house part on. Each job is the same size on
both, so its time should not grow, except for those that read the whole map or journal. Jobs take
turns on the two campaigns, each is undone afterwards, and the best time counts. In the library a
campaign stays open, with what it has cached; a command is a whole process; and in the browser a job
lasts until the screen shows it. Only the slowest jobs and those that grow most are reported.
"""

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.browser import gm_screen
from benchmarks.harness import Figure, age, median_ms, open_direction, reveal_middle, run, scratch
from benchmarks.routes import reachable
from hexmarch import Campaign
from hexmarch.books import to_json
from hexmarch.plan.journey import Journey
from hexmarch.play.encounter.state import Foes
from hexmarch.play.order import Order
from hexmarch.play.orders import editing, encounter, factions, places, revealing, rounds
from hexmarch.play.orders.expedition import SetParts
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.play.orders.mounts import BuyMount
from hexmarch.play.orders.supplies import SetSupplies
from hexmarch.play.orders.time import Camp, SetWeather
from hexmarch.play.orders.travel import Explore, Travel
from hexmarch.subjects import PARTS
from hexmarch.world.generator import generate
from tests.browser.screen import launch

Jobs = Mapping[str, Callable[[], float]]
"""Each does its job once, and gives the milliseconds that it took."""
_REPORTED = 2
_WHOLE = frozenset({"legend", "search", "view", "story"})
"""The jobs that are themselves ten times as large."""
_TABS = "Party", "Hex", "Plan", "Journal", "Players", "Map", "World", "Rules", "Campaign", "Travel"
_TIMERS = """() => {
    const { fetch } = window;
    let fetching = 0;
    window.fetch = (...request) => (fetching++, fetch(...request).finally(() => fetching--));
    const turn = () => new Promise((resolve) => setTimeout(resolve));
    window.shown = async (job) => {
        const start = performance.now();
        await job();
        do await turn();
        while (fetching);
        hexmarch.view.paint();
        document.body.getBoundingClientRect();
        return performance.now() - start;
    };
}"""
_OPEN_TAB = """(label) => shown(() =>
    [...document.querySelectorAll("nav button")].find((x) => x.textContent === label).click())"""
_GIVE = """async (orders) => {
    let took;
    for (const order of orders) took = await shown(() => hexmarch.order(JSON.parse(order)));
    for (const _ of orders) await hexmarch.undo();
    return took;
}"""


class Scene(NamedTuple):
    """A campaign, and the hexes that its jobs are about."""

    campaign: Campaign
    way: str
    far: str
    patch: tuple[str, ...]
    """Nineteen hexes around `far`."""
    pond: str
    """One hex that is unlike its neighbours, so that a fill is the same size on any map."""


def _played(folder: Path, columns: int, rows: int, events: int, known: int) -> Campaign:
    """`known` is the radius of the land that the party knows."""
    seed = random.randrange(2**32)
    world = generate(columns, rows, seed=seed)
    campaign = Campaign.create(folder / f"{events}.hexmarch", world, seed=seed)
    age(campaign, events)
    reveal_middle(campaign, known)
    return campaign


def _set_scene(campaign: Campaign) -> Scene:
    campaign.order(SetParts(on=tuple(PARTS)))
    campaign.order(factions.AddFaction("Reavers"))
    name, far = campaign.map.number, reachable(campaign, 8, wanted=1)[0]
    with campaign.reading() as game:
        here = game.party.here
    patch = campaign.map.around([far], 2)
    pond = max(patch, key=here.distance)
    campaign.order(editing.Paint(campaign.map.around([pond], 1), "plains"))
    campaign.order(editing.Paint((pond,), "swamp"))
    way = open_direction(campaign)
    return Scene(campaign, way, name(far), tuple(map(name, patch)), name(pond))


def _orders(scene: Scene) -> dict[str, list[Order]]:
    """The last of each is timed. The others prepare for it."""
    chase: list[Order] = [
        encounter.StartEncounter((Foes("Wolf", 6),), apart=True),
        rounds.Declare(("foes",), "walk", toward="party"),
    ]
    return {
        "step": [Travel(scene.way)],
        "journey": [Journey(scene.far)],
        "explore": [Explore()],
        "camp": [Camp()],
        "paint": [editing.Paint(scene.patch, "hills")],
        "fill": [editing.Fill(scene.pond, "desert")],
        "reveal": [revealing.Reveal(scene.patch)],
        "hide": [revealing.Reveal(scene.patch), revealing.Hide(scene.patch)],
        "give a map": [revealing.GiveMap(scene.patch)],
        "add a place": [places.AddPlace(scene.far, "Owl Barrow")],
        "claim land": [factions.ClaimTerritory("Reavers", scene.patch)],
        "weather": [SetWeather("storm")],
        "supplies": [SetSupplies({"food": 8})],
        "start an encounter": chase[:1],
        "encounter round": [*chase, rounds.PlayRounds()],
        "buy a mount": [BuyMount("pony")],
        "edit the rules": [SetRules({"terrain.forest.dc": "17"})],
    }


def _timed(campaign: Campaign, job: Callable[[], object], before: list[Order]) -> float:
    """Whatever it changes is undone."""
    start = _latest(campaign)
    for order in before:
        campaign.order(order)
    took = median_ms(job, runs=1)
    while _latest(campaign) != start:
        campaign.undo()
    return took


def _latest(campaign: Campaign) -> int:
    with campaign.reading():
        return campaign.session.history.latest.id


def in_the_library(scene: Scene) -> Jobs:
    campaign = scene.campaign
    questions: dict[str, Callable[[], object]] = {
        "status": campaign.status,
        "hex": lambda: campaign.hex(scene.far),
        "preview": lambda: campaign.preview(scene.way),
        "route": lambda: campaign.plan.route(scene.far),
        "reach": lambda: campaign.plan.reach(days=2),
        "forecast": lambda: campaign.plan.forecast(scene.far, trials=50),
        "journal": lambda: campaign.journal(limit=50),
        "expedition": campaign.expedition.report,
        "legend": campaign.legend,
        "search": lambda: campaign.map.search("barrow"),
        "view": campaign.view,
        "story": campaign.story,
    }
    timed = partial(_timed, campaign)
    jobs = {name: partial(timed, ask, []) for name, ask in questions.items()}
    for name, (*before, order) in _orders(scene).items():
        jobs[name] = partial(timed, partial(campaign.order, order), before)
    return jobs | {"undo": partial(timed, campaign.undo, [Camp()])}


def as_commands(scene: Scene) -> Jobs:
    campaign = scene.campaign
    before = {name: orders[:-1] for name, orders in _orders(scene).items()}
    before["undo"] = [Camp()]
    patch = " ".join(scene.patch)
    paths = {"FILE": campaign.path, "OUT": campaign.path.with_suffix(".md")}
    lines = {
        "step": f"travel FILE {scene.way}",
        "journey": f"travel FILE {scene.far}",
        "explore": "explore FILE",
        "camp": "camp FILE",
        "paint": f"map paint FILE hills {patch}",
        "fill": f"map fill FILE desert {scene.pond}",
        "reveal": f"reveal FILE {patch}",
        "hide": f"hide FILE {patch}",
        "add a place": f"place add FILE {scene.far} Barrow",
        "weather": "weather FILE storm",
        "encounter round": "encounter next FILE",
        "buy a mount": "mount buy FILE pony",
        "edit the rules": "rules set FILE terrain.forest.dc=17",
        "undo": "undo FILE",
        "hex": f"hex FILE {scene.far}",
        "preview": f"preview FILE {scene.way}",
        "route": f"route FILE {scene.far}",
        "reach": "reach FILE --days 2",
        "legend": "legend FILE",
        "search": "map find FILE barrow",
        "view": "view FILE --json",
        "story": "story FILE OUT",
    }

    def command(line: str) -> None:
        run(*(paths.get(word, word) for word in line.split()))

    return {
        name: partial(_timed, campaign, partial(command, line), before.get(name, []))
        for name, line in lines.items()
    }


def in_the_browser(scene: Scene, page: Page) -> Jobs:
    page.evaluate(_TIMERS)
    page.evaluate("hex => { hexmarch.selected.value = hex }", scene.campaign.map.find(scene.far))
    jobs = {f"the {tab} tab": partial(page.evaluate, _OPEN_TAB, tab) for tab in _TABS}
    for name, orders in _orders(scene).items():
        jobs[name] = partial(page.evaluate, _GIVE, list(map(to_json, orders)))
    return jobs


def best_times(each: list[Jobs], runs: int) -> dict[str, list[float]]:
    """By job, for each campaign."""
    times = [{name: [jobs[name]() for jobs in each] for name in each[0]} for _ in range(runs)]
    return {name: list(map(min, zip(*(x[name] for x in times), strict=True))) for name in each[0]}


def _summary(where: str, times: dict[str, list[float]]) -> Iterator[Figure]:
    growth = {name: large / usual for name, (usual, large) in times.items()}
    for name in sorted(times, key=lambda name: -times[name][1])[:_REPORTED]:
        yield Figure(f"{where}, slowest of {len(times)} jobs at ten times: {name}", times[name][1])
    for name in sorted(growth.keys() - _WHOLE, key=lambda name: -growth[name])[:_REPORTED]:
        yield Figure(f"  grows most, of jobs of a fixed size: {name}", growth[name], "×")
    if name := max(growth.keys() & _WHOLE, key=growth.__getitem__, default=""):
        yield Figure(f"  and of those that are ten times as large: {name}", growth[name], "×")


def measure() -> Iterator[Figure]:
    with scratch() as folder, ExitStack() as stack:
        played = _played(folder, 40, 30, 1_000, 6), _played(folder, 126, 95, 10_000, 20)
        scenes = [_set_scene(stack.enter_context(campaign)) for campaign in played]
        yield from _summary("Library", best_times(list(map(in_the_library, scenes)), runs=5))
        yield from _summary("Command", best_times(list(map(as_commands, scenes)), runs=2))
        browser = launch(stack.enter_context(sync_playwright()))
        pages = [stack.enter_context(gm_screen(browser, x.campaign.path))[0] for x in scenes]
        yield from _summary("Browser", best_times(list(map(in_the_browser, scenes, pages)), runs=3))
