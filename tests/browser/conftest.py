import pytest
from playwright.sync_api import expect, sync_playwright

from hexmarch import Campaign
from hexmarch.subjects import PARTS
from hexmarch.world.demo import DEMO_START, demo_world
from tests.browser.screen import LAPTOP, launch, settle
from tests.web.serving import serve

__all__ = ["serve"]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, serve):
    """`visit(url)` gives a page in a browser profile of its own. Any fault in it fails the test."""
    contexts, faults = [], []

    def note(message):
        # A refusal is an answer, but the browser logs every one as a failure to load.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    def open_page(url, **options):
        context = browser.new_context(**{"viewport": LAPTOP, "reduced_motion": "reduce", **options})
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("console", note)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        context.on("response", lambda reply: reply.status >= 500 and faults.append(reply.url))
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def gm(serve, visit):
    """`gm(campaign_or_path)` gives the GM's screen, ready to use. Its server is `page.served`."""

    def open_screen(campaign, **options):
        served = serve(campaign)
        page = visit(served.gm_url, **options)
        page.served = served
        settle(page)
        return page

    return open_screen


@pytest.fixture
def demo(tmp_path):
    """The demo with every part on. It is seeded, since a wandering encounter halts an order."""
    path = tmp_path / "demo.hexmarch"
    with Campaign.create(path, demo_world(), start=DEMO_START, parts=PARTS, seed=1) as campaign:
        yield campaign
