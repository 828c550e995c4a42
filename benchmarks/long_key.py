"""All that the GM's screen loads on opening a map whose key has 10,000 long entries."""

from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks.browser import gm_screen
from benchmarks.harness import Figure, scratch
from hexmarch import Campaign
from hexmarch.world import Place
from hexmarch.world.generator import generate
from tests.browser.screen import launch, settle

_SIDE = 100
_ENTRY = "The wind moans. " * 125


def measure() -> Iterator[Figure]:
    world = generate(_SIDE, _SIDE, seed=1)
    left, top = world.bounds[:2]
    for number in range(_SIDE * _SIDE):
        hex = world.grid.layout.hex(left + number % _SIDE, top + number // _SIDE)
        world.set_places(hex, [Place(f"The Ruin of Hall {number}", "ruin", "exploring", _ENTRY)])
        world.notes[hex] = _ENTRY
    with scratch() as folder, sync_playwright() as playwright:
        path = folder / "long key.hexmarch"
        Campaign.create(path, world).close()
        with gm_screen(launch(playwright), path) as (page, _, _):
            sizes: list[int] = []
            network = page.context.new_cdp_session(page)
            network.on("Network.dataReceived", lambda piece: sizes.append(piece["dataLength"]))
            network.send("Network.enable")
            network.send("Network.setCacheDisabled", {"cacheDisabled": True})
            page.reload()
            settle(page)
    name = "First load, uncompressed, with 10,000 places and notes of 2,000 characters"
    yield Figure(name, sum(sizes) / 1e6, "MB", at_most=2)
