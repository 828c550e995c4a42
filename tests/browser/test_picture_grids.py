import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from hexmarch.grid import Layout
from hexmarch.play.orders.picture import FitPicture
from hexmarch.world.generator import generate
from tests.browser.screen import delayed, open_tab, settle, until
from tests.browser.test_imports import drop, start_page
from tests.map.sketches import centre, saved, sketch
from tests.support import world_of


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


@pytest.fixture
def fitter(serve, visit, tmp_path):
    """The page, with a picture to fit, and a way to click the centres of hexes on it."""
    world, served = generate(15, 10, seed=3, layout=Layout.FLAT_ODD), serve(None)
    image = sketch(world)
    image.save(tmp_path / "valley.png")
    page = visit(served.gm_url)
    page.evaluate("location.hash = 'new'")
    page.get_by_role("button", name="A picture").click()
    page.get_by_label("Choose a picture").set_input_files(tmp_path / "valley.png")
    expect(page.get_by_text("Click the centre of the top-left hex")).to_be_visible()

    def click(*numbers):
        box = page.locator(".fitter-picture canvas").bounding_box()
        zoom = 0.97 * min(box["width"] / image.width, box["height"] / image.height)
        for corner in (centre(world, number) for number in numbers):
            page.mouse.click(
                box["x"] + box["width"] / 2 + (corner.x - image.width / 2) * zoom,
                box["y"] + box["height"] / 2 + (corner.y - image.height / 2) * zoom,
            )

    return page, click


def test_a_count_from_before_starting_again_is_not_given_to_the_new_corners(fitter):
    page, click = fitter
    with delayed(page, "**/api/start/picture/count"):
        click("0101", "1510")
        press(page, "Start again")
        expect(page.get_by_text("Click the centre of the top-left hex")).to_be_visible()
        click("0101", "1108")
        expect(page.get_by_text("The hexes have been counted")).to_be_visible()
    column = page.get_by_role("spinbutton", name="Bottom-right hex: column")
    assert column.input_value() == "11"


def test_the_stagger_is_read_from_a_picture_and_can_be_changed_later(fitter):
    page, click = fitter
    click("0101", "1510")
    expect(page.get_by_text("Read from the picture. The shaded hex, 0201,")).to_be_visible()
    press(page, "Use this grid")
    press(page, "Begin the journey")
    settle(page)
    assert page.evaluate("hexmarch.land.grid.layout") == "flat-odd"

    panel = open_tab(page, "Map")
    panel.locator("summary", has_text="Picture").last.click()
    panel.get_by_label("columns that sit lower").select_option(label="Even")
    until(page, "hexmarch.land.grid.layout === 'flat-even'")
    settle(page)
    press(page, "Undo")
    until(page, "hexmarch.land.grid.layout === 'flat-odd'")


def test_a_mispainted_example_is_named_and_put_right_in_one_click(begin, gm):
    drawn = world_of("pppfff pppfff pppfff pppfff pppfff")
    campaign = begin("p????f p????f p????f ?????p ??????")
    campaign.pictures.load("map.png", saved(sketch(drawn, specks=200)))
    campaign.order(FitPicture(centre(drawn, "0101"), centre(drawn, "0605")))
    page = gm(campaign)
    panel = open_tab(page, "Map")
    press(panel, "Propose the rest")
    named = panel.get_by_text("0604 is painted as plains but looks like forest")
    expect(named).to_be_visible()
    settle(page)
    press(panel, "Paint it forest")
    expect(named).to_be_hidden()
    assert campaign.hex("0604").terrain == "forest"


def test_a_picture_dropped_while_another_is_on_its_way_is_the_one_that_is_fitted(serve, visit):
    first, second = (sketch(world_of(rows)) for rows in ("pp pp", "ffff ffff"))
    page = start_page(serve, visit)
    with delayed(page, "**/api/start/picture?name=first*"):
        drop(page, {"first.png": saved(first)})
        page.get_by_text("Reading the picture").wait_for()
        drop(page, {"second.png": saved(second)})
        page.wait_for_timeout(300)
    page.locator(".fitter").first.wait_for()
    assert page.locator(".fitter").count() == 1
    held = page.served.client.get("/api/start/picture").content
    assert Image.open(io.BytesIO(held)).size == second.size
