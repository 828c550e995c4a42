"""Choosing the part of an Azgaar world to play on."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screen import open_tab, settle
from tests.formats.making_json import azgaar


@pytest.fixture
def page(serve, visit, tmp_path, monkeypatch):
    monkeypatch.setenv("HEXMARCH_HOME", str(tmp_path / "home"))
    world = tmp_path / "erd.json"
    world.write_text(json.dumps(azgaar(settings={"distanceUnit": "mi", "distanceScale": 4})))
    page = visit(serve().gm_url)
    page.get_by_role("button", name="New campaign").click()
    page.get_by_label("Choose a map").set_input_files(world)
    expect(page.get_by_text("The whole world is 1,600 × 800 mi.")).to_be_visible()
    return page


def test_a_box_drawn_on_the_preview_becomes_the_map(page):
    page.get_by_role("button", name="Draw an area").click()
    box = page.get_by_role("application").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x + 60, y - 10)
    page.mouse.down()
    page.mouse.move(x - 40, y - 90, steps=3)
    page.mouse.up()
    expect(page.get_by_label("Hex width (mi)")).to_have_value("4.97")
    page.get_by_text("Type the area’s edges").click()
    edges = ("Left", "Top", "Right", "Bottom")
    left, top, right, bottom = (
        float(page.get_by_label(x, exact=True).input_value()) for x in edges
    )
    assert 150 < left < 200 < right < 260
    assert 30 < top < bottom < 105
    page.get_by_label("Rule set").select_option(label="Three-mile hexes")
    expect(page.get_by_label("Hex width (mi)")).to_have_value("3")
    page.get_by_label("Rule set").select_option(index=0)
    expect(page.get_by_label("Hex width (mi)")).to_have_value("4.97")
    page.get_by_role("button", name="Begin the journey").click()
    settle(page)
    expect(open_tab(page, "World")).to_contain_text("Duchy of Aldor")


def test_a_width_that_is_too_fine_says_what_would_do(page):
    width = page.get_by_label("Hex width (mi)")
    width.fill("0.5")
    width.press("Enter")
    expect(page.get_by_text("hexes at least 2.5 mi wide")).to_be_visible()
    width.fill("100")
    width.press("Enter")
    expect(page.get_by_text("Laid hexes 100 mi wide over the whole world")).to_be_visible()
