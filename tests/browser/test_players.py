"""The GM's page and the players' pages at once, on a phone and a television."""

import httpx
import pytest
from playwright.sync_api import expect

from hexmarch.play.orders.places import AddPlace
from tests.browser.screen import click_hex, drag_hexes, open_tab, settle, until
from tests.commands import said
from tests.knowledge.charts import charted, names_in, stray, terrains
from tests.support import all_of

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>"


@pytest.fixture
def campaign(begin):
    return begin(all_of("p"), start="0505")


@pytest.fixture
def player(visit):
    def open_screen(url, **device):
        page = visit(url, **device)
        settle(page)
        return page

    return open_screen


def standing(page):
    return page.locator(".heading")


def test_a_phone_and_a_television_follow_the_gm_and_wait_while_held(campaign, gm, player):
    page = gm(campaign)
    screens = [player(page.served.player_url, **device) for device in (PHONE, TELEVISION)]
    page.keyboard.press("h")
    expect(page.get_by_role("button", name="Held: release")).to_be_visible()
    campaign.travel("N", rolls=[20])
    until(page, "hexmarch.status.here === '0504'")
    screens[0].reload()
    for screen in screens:
        expect(standing(screen)).to_contain_text("In 0505")
    page.keyboard.press("h")
    for screen in screens:
        expect(standing(screen)).to_contain_text("In 0504")
        assert screen.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect(screens[1].get_by_role("region", name="Journal")).to_contain_text("reaches 0504")
    screens[0].get_by_role("button", name="reaches 0504").tap()
    expect(screens[0].get_by_role("region", name="The party")).to_be_visible()
    campaign.zoom("operational")
    until(screens[1], "hexmarch.view.depth === 1")


def test_the_page_finds_its_way_back_after_a_restart_and_says_when_its_link_is_void(
    campaign, serve, player
):
    served = serve(campaign)
    phone = player(served.player_url, **PHONE)
    campaign.travel("N", rolls=[20])
    expect(standing(phone)).to_contain_text("In 0504")
    served.stop()
    expect(phone.get_by_role("alert")).to_contain_text("Trying again")
    campaign.undo()
    serve(campaign, port=httpx.URL(served.origin).port)
    expect(standing(phone)).to_contain_text("In 0505")
    assert not phone.evaluate("hexmarch.land.has(hexmarch.land.grid.hex(5, 3))")
    campaign.players.replace_token()
    expect(phone.get_by_role("alert")).to_contain_text("Ask the GM for the new one")


def test_a_player_pins_and_points_and_the_gm_sees_it_as_text(campaign, gm, player):
    page = gm(campaign)
    phone = player(page.served.player_url, **PHONE)
    x, y = phone.evaluate("hexmarch.view.toScreen(hexmarch.land.grid.hex(5, 4))")
    phone.locator(".board-map").tap(position={"x": x, "y": y})
    phone.get_by_role("button", name="Pin a note").tap()
    phone.get_by_label("Note", exact=True).fill(MARKUP)
    phone.get_by_label("Your name").fill("Mira")
    phone.get_by_role("button", name="Pin", exact=True).tap()
    expect(phone.get_by_role("region", name="Hex 0504")).to_contain_text(MARKUP)
    phone.get_by_role("button", name="Let’s go here").tap()
    panel = open_tab(page, "Players")
    expect(panel).to_contain_text(f"Mira: {MARKUP}")
    expect(panel).to_contain_text("Mira wants to go here")
    panel.get_by_role("button", name="Delete", exact=True).last.click()
    panel.get_by_text("Players may pin notes and point").click()
    expect(phone.get_by_role("button", name="Pin a note")).to_be_hidden()
    expect(phone.get_by_role("region", name="Hex 0504")).not_to_contain_text("bold")


def test_reorienting_slides_the_map_on_both_screens(campaign, gm, player):
    stray(campaign)
    page = gm(campaign, reduced_motion="no-preference")
    television = player(page.served.player_url, reduced_motion="no-preference", **TELEVISION)
    for screen in (page, television):
        # A piece of the map in flight is the only thing drawn with a shadow.
        screen.evaluate("""() => {
            const ctx = hexmarch.view.canvas.getContext("2d");
            const fill = ctx.fill.bind(ctx);
            ctx.fill = (...path) => { window.slid ||= ctx.shadowBlur > 0; fill(...path); };
        }""")
    open_tab(page, "Players").get_by_role("button", name="Declare found").click()
    expect(television.get_by_text("This is 0605, not 0506.")).to_be_visible()
    for screen in (page, television):
        until(screen, "window.slid")


def test_the_gm_shares_by_qr_code_and_looks_through_the_players_eyes(campaign, gm, player):
    page = gm(campaign)
    open_tab(page, "Players").get_by_role("button", name="Share with phones").click()
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    link = page.locator(".players-link").inner_text()
    assert link.startswith("http://127.0.0.2:")
    phone = player(link, **PHONE)
    expect(page.get_by_role("dialog")).to_contain_text("1 screen connected")
    page.get_by_role("button", name="Replace the link").click()
    page.get_by_role("button", name="Replace", exact=True).click()
    expect(page.locator(".players-link")).not_to_have_text(link)
    expect(phone.get_by_role("alert")).to_contain_text("no longer opens")
    page.get_by_role("button", name="Stop sharing").click()
    page.get_by_role("button", name="See what the players see").click()
    expect(page.frame_locator("iframe").locator(".heading")).to_contain_text("In 0505")


def test_the_gm_brushes_on_the_players_map(campaign, gm):
    page = gm(campaign)
    panel = open_tab(page, "Players")

    def brush(name, *numbers):
        before = page.evaluate("hexmarch.revision")
        panel.get_by_role("button", name=name, exact=True).click()
        drag_hexes(page, *numbers)
        if name == "Give a map":
            page.get_by_role("button", name="Give it").click()
        until(page, f"hexmarch.revision > {before}")

    brush("Reveal", "0202", "0203")
    brush("Hide", "0504")
    brush("Flag", "0506")
    brush("Give a map", "0802", "0803")
    brush("Mislead", "0207")
    assert {"0202", "0203", "0802", "0803", "0207"} <= set(terrains(campaign))
    assert ("0504" in charted(campaign), campaign.hex("0506").familiar) == (False, True)
    panel.get_by_role("button", name="Move them unawares").click()
    click_hex(page, "0303")
    expect(panel).to_contain_text("Lost in 0303, believing 0505.")


def test_the_hex_tab_edits_places_notes_marks_and_flags(campaign, gm):
    campaign.order(AddPlace("0505", "Well", text="It is deep.", notes="A troll."))
    page = gm(campaign)
    panel = open_tab(page, "Hex")
    panel.get_by_role("button", name="Edit Well").click()
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.get_by_role("button", name="Save").click()
    expect(panel.get_by_role("heading", name=MARKUP)).to_be_visible()
    panel.get_by_label("Notes on 0505", exact=True).fill("Wolves.")
    panel.get_by_role("button", name="Add a mark or cache").click()
    page.get_by_label("Hexes that it reveals").fill("0101, 0102")
    page.get_by_role("button", name="Save").click()
    expect(panel).to_contain_text("Reveals 2 hexes")
    panel.get_by_role("button", name="Marked").click()
    expect(panel.get_by_role("button", name="Marked")).to_have_attribute("aria-pressed", "true")
    hex = campaign.hex("0505")
    assert (hex.places[0].notes, hex.notes, hex.marked) == ("A troll.", "Wolves.", True)
    assert names_in(campaign, "0505") == [MARKUP]


def test_the_news_of_being_lost_goes_when_it_is_undone(campaign, serve, player):
    stray(campaign)
    television = player(serve(campaign).player_url, **TELEVISION)
    said("found", campaign.path)
    expect(television.get_by_text("You were lost!")).to_be_visible()
    campaign.undo()
    expect(standing(television)).to_contain_text("In 0506")
    assert not television.get_by_text("You were lost!").is_visible()


def test_escape_closes_a_dialog_and_only_then_the_card_beneath_it(campaign, serve, player):
    page = player(serve(campaign).player_url)
    page.locator(".board-map").click()
    page.get_by_role("button", name="Pin a note").click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("region", name="Hex 0505")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("region", name="Hex 0505")).to_be_hidden()
