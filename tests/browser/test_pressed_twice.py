"""A second press, before the first has been answered, gives no second order."""

import pytest
from playwright.sync_api import expect

from hexmarch.play.orders.inventory import AddItems
from tests.browser.screen import click_hex, intercept, open_tab, point_of
from tests.support import all_of


@pytest.fixture
def orders_from():
    """`orders_from(page, press)` gives the orders sent, with no reply until `press` ends."""

    def sent_by(page, press):
        waiting = []
        intercept(page, "**/api/orders", lambda route: waiting.append(route))
        sent = []
        page.on("request", lambda x: x.url.endswith("/orders") and sent.append(x.post_data_json))
        with page.expect_request("**/api/orders"):
            press()
        page.unroute("**/api/orders")
        # Orders go one at a time, so any that were still to go have gone before this one.
        page.evaluate("hexmarch.order({type: 'write', text: 'Done.'})")
        return [one["order"]["type"] for one in sent[:-1]]

    return sent_by


def test_a_double_click_on_the_rose_is_one_step_with_secret_dice_in_hand(gm, begin, orders_from):
    page = gm(begin(all_of("p"), start="0505", rules="old-school"))
    page.get_by_role("switch", name="Real dice").click()
    page.get_by_label("Secret dice").fill("6")
    north = page.get_by_role("button", name="Travel N 2")
    assert orders_from(page, north.dblclick) == ["travel"]


@pytest.mark.parametrize(
    ("tool", "order"), [("Place the party", "place-party"), ("Reveal", "reveal")]
)
def test_a_double_click_with_a_tool_in_hand_uses_it_once(gm, begin, orders_from, tool, order):
    page = gm(begin(all_of("p"), start="0505"))
    open_tab(page, "Players").get_by_role("button", name=tool, exact=True).click()
    point = point_of(page, "0503")
    assert orders_from(page, lambda: page.mouse.dblclick(*point)) == [order]


def test_a_double_click_that_picks_a_terrain_paints_nothing(gm, begin, orders_from):
    page = gm(begin(all_of("p"), start="0505"))
    open_tab(page, "Map").get_by_role("button", name="Pick", exact=True).click()
    picked, painted = point_of(page, "0503"), point_of(page, "0504")

    def pick_and_paint():
        page.mouse.dblclick(*picked)
        page.mouse.click(*painted)

    assert orders_from(page, pick_and_paint) == ["paint"]


def test_quick_clicks_on_different_hexes_all_count_and_a_double_one_is_not_taken_back(gm, begin):
    page = gm(begin(all_of("p"), start="0505"))
    click_hex(page, "0502")
    plan = open_tab(page, "Plan")
    points = [point_of(page, number) for number in ("0404", "0403", "0604", "0603")]
    plan.get_by_role("button", name="Waypoints", exact=True).click()
    for point in points[:2]:
        page.mouse.click(*point)
    expect(plan).to_contain_text("By way of 0404, then 0403")
    plan.get_by_role("button", name="Avoid", exact=True).click()
    page.mouse.click(*points[2])
    page.mouse.dblclick(*points[3])
    expect(plan).to_contain_text("Keeping out of 2 hexes")


def test_enter_pressed_twice_adds_an_item_once(gm, begin, orders_from):
    campaign = begin("p p")
    campaign.order(AddItems("Mira", "rope"))
    page = gm(campaign)
    typing = open_tab(page, "Party").get_by_label("Add items for Mira")
    typing.fill("torch")
    assert orders_from(page, lambda: [typing.press("Enter") for _ in range(2)]) == ["add-items"]
    expect(typing).to_have_value("")
