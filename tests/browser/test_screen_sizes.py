"""The screens on a phone either way up, a small laptop and a 4K television."""

import pytest
from playwright.sync_api import expect

from hexmarch.play.orders.places import AddPlace
from tests.browser.screen import click_hex, hover_hex, open_tab, settle
from tests.commands import said
from tests.support import all_of

UPRIGHT, SIDEWAYS = {"width": 375, "height": 667}, {"width": 667, "height": 375}
NOTE_LETTERING = """
    window.sizes = {};
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        sizes[text] = parseFloat(this.font.match(/[\\d.]+px/));
        fillText.call(this, text, ...rest);
    };
"""


@pytest.fixture
def campaign(begin):
    campaign = begin(all_of("p"), start="0505")
    campaign.order(AddPlace("0505", "Oakby", text="A long tale. " * 40))
    return campaign


@pytest.fixture
def phone(campaign, serve, visit):
    def open_screen(viewport=UPRIGHT):
        page = visit(serve(campaign).player_url, viewport=viewport, has_touch=True, is_mobile=True)
        settle(page)
        return page

    return open_screen


def is_uncovered(locator):
    return locator.evaluate("""(element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const points = [[left + 2, top + 2], [right - 2, bottom - 2]];
        return points.every((point) => element.contains(document.elementFromPoint(...point)));
    }""")


def lie_apart(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    return any(
        a[start] + a[size] <= b[start] + 1 or b[start] + b[size] <= a[start] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def sign(page, button, name, note=None):
    page.get_by_role("button", name=button).click()
    if note:
        page.get_by_role("textbox", name="Note").fill(note)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")


@pytest.mark.parametrize("viewport", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_pin_can_be_read_beside_a_long_description(campaign, phone, viewport):
    campaign.players.pin("0505", "Buy rope.", "Ada")
    page = phone(viewport)
    click_hex(page, "0505")
    assert is_uncovered(page.get_by_text("Buy rope."))
    assert is_uncovered(page.get_by_role("button", name="Pin a note").locator("span").last)


def test_on_a_phone_held_sideways_the_card_leaves_the_map_clear(phone):
    page = phone(SIDEWAYS)
    click_hex(page, "0505")
    assert lie_apart(page.get_by_role("region", name="Hex 0505"), page.locator(".board-map"))


def test_pins_and_places_on_a_finer_tier_are_read_from_the_overland_map(campaign, gm, phone):
    campaign.order(AddPlace("0504/a", "Old well"))
    campaign.travel("N", rolls=[20])
    said("zoom", campaign.path, "operational")
    said("zoom", campaign.path, "overland")
    campaign.players.pin("0504/b", "Tracks here.", "Ada")
    page = phone()
    click_hex(page, "0504")
    cards = [page.get_by_role("region", name="Hex 0504")]
    campaign.travel("S", rolls=[20])
    cards.append(hover_hex(gm(campaign), "0504"))
    for card in cards:
        expect(card).to_contain_text("Tracks here.")
        expect(card).to_contain_text("Old well")


def test_lettering_grows_with_a_4k_television(campaign, serve, visit):
    page = visit(serve(campaign).player_url, viewport={"width": 3840, "height": 2160})
    page.add_init_script(NOTE_LETTERING)
    page.reload()
    settle(page)
    assert page.evaluate("sizes.Oakby") >= 36


def test_the_gms_buttons_leave_the_players_screen_clear(campaign, gm):
    page = gm(campaign, viewport={"width": 1024, "height": 700})
    page.keyboard.press("h")
    page.keyboard.press("v")
    expect(page.get_by_role("button", name="Held: release")).to_be_visible()
    assert lie_apart(page.locator(".board-top"), page.locator("iframe"))


@pytest.mark.parametrize("viewport", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_at_phone_size_no_bar_covers_an_encounter(campaign, gm, viewport):
    said("encounter", "start", campaign.path, "--foe", "Wolf")
    page = gm(campaign, viewport=viewport)
    open_tab(page, "Encounter")
    for bar in (page.locator(".board-top"), page.get_by_role("button", name="Put there now")):
        assert lie_apart(bar, page.locator(".board > .map"))


def test_a_renamed_player_has_one_pointer_and_a_refused_name_is_forgotten(campaign, phone):
    page = phone()
    click_hex(page, "0505")
    sign(page, "Let’s go here", "x" * 500)
    expect(page.get_by_text("longer than")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    sign(page, "Let’s go here", "Ada")
    expect(page.get_by_role("button", name="Let’s go here", pressed=True)).to_be_visible()
    sign(page, "Pin a note", "Adela", "Buy rope.")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert list(campaign.players.pointers()) == ["Adela"]


def test_an_earlier_page_of_the_journal_opens_at_its_newest_entry(campaign, phone):
    for _ in range(120):
        said("wait", campaign.path, "1 minute")
    page = phone(SIDEWAYS)
    journal = page.get_by_role("region", name="Journal")
    for _ in range(2):
        newest = journal.get_by_role("listitem").first
        before = newest.get_attribute("data-key")
        journal.get_by_role("button", name="Earlier").click()
        expect(newest).not_to_have_attribute("data-key", before)
        expect(newest).to_be_in_viewport()


def test_the_link_is_replaced_without_sharing_and_a_cut_off_phone_gets_a_page(campaign, gm, visit):
    page = gm(campaign)
    old = visit(page.served.player_url, viewport=UPRIGHT, is_mobile=True)
    open_tab(page, "Players").get_by_role("button", name="Replace the link").click()
    page.get_by_role("button", name="Replace", exact=True).click()
    expect(old.get_by_text("Ask the GM")).to_be_visible()
    old.reload()
    expect(old.get_by_role("heading", name="Hexmarch")).to_be_visible()
    expect(old.get_by_text("Ask the GM")).to_be_visible()
    assert old.evaluate("innerWidth") == UPRIGHT["width"]


def test_on_a_phone_the_gm_sees_that_the_screen_is_held(campaign, gm):
    campaign.hold()
    page = gm(campaign, viewport=UPRIGHT)
    expect(page.get_by_role("button", name="Held: release")).to_be_in_viewport(ratio=1)
