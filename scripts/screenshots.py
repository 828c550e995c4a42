"""Make the pictures in docs/images by playing the demo: `python -m scripts.screenshots`."""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from hexmarch import Campaign
from hexmarch.subjects import PARTS
from hexmarch.world.demo import DEMO_START, demo_world
from tests.browser.screen import hover_hex, launch, settle
from tests.web.serving import serving

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LAPTOP = {"width": 1440, "height": 860}
PHONE = {"width": 390, "height": 780}
SEED = 1


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(1500)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    # 256 colours make the file a third of the size, and the flat art loses little.
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        IMAGES / f"{name}.png", optimize=True
    )


def visit(browser: Browser, url: str, **options: object) -> Page:
    page = browser.new_page(**{"viewport": LAPTOP, "reduced_motion": "reduce", **options})
    page.goto(url)
    return page


def photograph(browser: Browser, campaign: Campaign) -> None:
    with serving(campaign) as served:
        campaign.travel("N")
        campaign.travel("N")
        screen = visit(browser, served.gm_url)
        hover_hex(screen, "0706").wait_for()
        save(screen, "gm")
        screen.close()

        campaign.undo()
        campaign.travel("NE", rolls=["lost", 6])
        save(visit(browser, served.player_url, viewport=PHONE, device_scale_factor=1.5), "players")

        campaign.travel("N", asks="dice")
        screen = visit(browser, served.gm_url, color_scheme="dark")
        settle(screen)
        save(screen, "lost")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["HEXMARCH_HOME"] = home
        path, world = Path(home, "The Ember March.hexmarch"), demo_world()
        with Campaign.create(path, world, start=DEMO_START, seed=SEED, parts=PARTS) as campaign:
            photograph(launch(playwright), campaign)


if __name__ == "__main__":
    main()
