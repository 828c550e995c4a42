"""A second press, before the first has been answered, gives no second order."""

import pytest
from playwright.sync_api import expect

from hexmarch.play.orders.inventory import AddItems
from tests.browser.screen import intercept, open_tab, point_of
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


def test_a_double_click_with_a_tool_in_hand_uses_it_once(gm, begin, orders_from):
    page = gm(begin(all_of("p"), start="0505"))
    open_tab(page, "Players").get_by_role("button", name="Place the party").click()
    point = point_of(page, "0503")
    assert orders_from(page, lambda: page.mouse.dblclick(*point)) == ["place-party"]


def test_enter_pressed_twice_adds_an_item_once(gm, begin, orders_from):
    campaign = begin("p p")
    campaign.order(AddItems("Mira", "rope"))
    page = gm(campaign)
    typing = open_tab(page, "Party").get_by_label("Add items for Mira")
    typing.fill("torch")
    assert orders_from(page, lambda: [typing.press("Enter") for _ in range(2)]) == ["add-items"]
    expect(typing).to_have_value("")
