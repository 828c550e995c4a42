"""The GM's screen, and phones that each have a seat."""

import pytest
from playwright.sync_api import expect

from hexmarch.play.orders.inventory import AddItems
from hexmarch.play.orders.places import SetNotes
from hexmarch.play.party import SAMPLE_PARTY
from tests.browser.screen import click_hex, open_tab, settle
from tests.browser.test_players import MARKUP, PHONE, standing
from tests.support import all_of


@pytest.fixture
def campaign(begin):
    return begin(all_of("f"), party=SAMPLE_PARTY, start="0505")


@pytest.fixture
def table(campaign, gm, visit):
    """The GM's screen, and the phone of Ann, who plays the guide."""
    campaign.seats.add("Ann", "Mira")
    page = gm(campaign)
    link = page.served.client.get("/api/players/invitation?seat=Ann").json()["url"]
    settle(phone := visit(link, **PHONE))
    return page, phone


def tap_hex(phone, column, row):
    x, y = phone.evaluate(f"hexmarch.view.toScreen(hexmarch.land.grid.hex({column}, {row}))")
    phone.locator(".board-map").tap(position={"x": x, "y": y})


def test_the_gm_gives_a_seat_and_takes_it_away(campaign, gm, visit):
    page = gm(campaign)
    panel = open_tab(page, "Players")
    panel.get_by_role("button", name="Add a seat").click()
    page.get_by_label("Player’s name").fill(MARKUP)
    page.get_by_label("Plays Osk").check()
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("until you share")
    assert not page.evaluate("hexmarch.part('players').address")
    page.get_by_role("button", name="Share on this network").click()
    settle(phone := visit(page.locator(".players-link").inner_text(), **PHONE))
    expect(page.get_by_role("dialog")).to_contain_text(f"{MARKUP} is connected")
    page.keyboard.press("Escape")
    expect(phone.get_by_role("banner")).to_contain_text("6 of 13 slots")

    tap_hex(phone, 5, 5)
    phone.get_by_role("button", name="Pin a note").tap()
    phone.get_by_label("Note", exact=True).fill("Camp")
    phone.get_by_role("button", name="Pin", exact=True).tap()
    expect(panel).to_contain_text(f"{MARKUP}: Camp")

    panel.get_by_role("button", name=f"Edit {MARKUP}").click()
    page.get_by_role("button", name="Remove").click()
    page.get_by_role("dialog").last.get_by_role("button", name="Remove").click()
    expect(phone.get_by_text("no longer opens")).to_be_visible()


def test_a_step_is_proposed_taken_and_rolled_for(campaign, table):
    page, phone = table
    open_tab(page, "Players").get_by_role("switch", name="Real dice").click()
    tap_hex(phone, 5, 4)
    phone.get_by_role("button", name="Propose this step").tap()
    expect(page.get_by_role("group", name="Proposals")).to_contain_text("a step to 0504")
    page.get_by_role("button", name="Take it").click()
    expect(page.get_by_role("group", name="Question")).to_contain_text("Ann is being asked")
    phone.get_by_label("Your d20").fill("18")
    phone.get_by_role("button", name="Use my roll").tap()
    expect(page.get_by_text("Ann rolls 18.")).to_be_visible()
    expect(standing(phone)).to_contain_text("In 0504")
    expect(page.get_by_role("group", name="Proposals")).to_be_hidden()


def test_the_gm_is_told_why_an_order_stops_though_a_seat_gave_its_last_die(campaign, table):
    page, phone = table
    campaign.order(SetNotes("0504", "A charcoal burner."))
    campaign.travel("0502", stop_at_keys=True, asks="dice")
    phone.get_by_label("Your d20").fill("18")
    phone.get_by_role("button", name="Use my roll").tap()
    expect(page.get_by_text("Ann rolls 18.")).to_contain_text("stops at 0504, for its entry")


def test_the_phone_rolls_at_a_tap_or_the_gm_answers_for_it(campaign, table):
    page, phone = table
    page.get_by_role("switch", name="Real dice").click()
    click_hex(page, "0504")
    expect(phone.get_by_role("region", name="Your roll")).to_contain_text("Mira: Survival")
    page.get_by_role("button", name="Pass", exact=True).click()
    expect(phone.get_by_role("region", name="Your roll")).to_be_hidden()
    click_hex(page, "0503")
    phone.get_by_role("button", name="Tap to roll d20").tap()
    face = phone.get_by_text("Mira rolls").inner_text().split()[-1].rstrip(".")
    assert f"Survival {face} + 3" in campaign.story()


def test_items_are_moved_once_the_gm_allows_it(campaign, table):
    page, phone = table
    campaign.order(AddItems("Mira", "3 spikes"))
    phone.locator(".margin-handle button").tap()
    sheet = phone.get_by_role("group", name="Mira")
    expect(sheet).to_contain_text("3 spikes")
    assert not sheet.get_by_role("button").count()
    open_tab(page, "Players").get_by_role("switch", name="move their own items").click()
    sheet.get_by_role("button", name="Move 3 spikes").tap()
    phone.get_by_label("Who takes it").select_option(label="Sefa")
    phone.get_by_label("How many").fill("2")
    phone.get_by_role("button", name="Move", exact=True).tap()
    expect(page.get_by_text("From Ann’s seat: Sefa takes 2 spikes from Mira.")).to_be_visible()
    expect(sheet).to_contain_text("6 of 10 slots")


def test_the_phone_follows_its_character_off_and_home_and_out_again(campaign, table):
    page, phone = table
    campaign.home.set("0505")
    campaign.parties.split("Scouts", "Mira")
    expect(phone.get_by_role("banner")).to_contain_text("Scouts")
    expect(open_tab(page, "Players")).to_contain_text("Mira (Scouts)")
    assert not page.get_by_text("Which screens go with whom?").count()
    campaign.for_party("Scouts").home.disband()
    expect(phone.locator(".seat-away")).to_contain_text("At home")
    phone.reload()
    expect(phone.locator(".seat-away")).to_contain_text("5 of 10 slots")
    campaign.home.set_out("Second", "Mira")
    expect(phone.get_by_role("banner")).to_contain_text("Second")
    expect(phone.locator(".seat-away")).to_be_hidden()


def test_a_tap_while_the_screen_is_held_shows_its_face_and_keeps_to_it(campaign, table):
    page, phone = table
    campaign.travel("N", asks="dice")
    tap = phone.get_by_role("button", name="Tap to roll d20")
    expect(tap).to_be_visible()
    hold = open_tab(page, "Players").get_by_role("switch", name="Hold the screen")
    hold.click()
    expect(page.get_by_role("group", name="Question")).to_contain_text("Ann cannot answer")
    tap.tap()
    expect(phone.get_by_text("Tell the GM what you rolled")).to_be_visible()
    face = int(phone.get_by_label("Your d20").input_value())
    expect(phone.get_by_text(f"Mira rolls {face}.")).to_be_visible()
    hold.click()
    expect(page.get_by_role("group", name="Question")).to_contain_text("Ann is being asked")
    tap.press("Enter")  # A second tap so soon would be half of a double click.
    expect(page.get_by_text(f"Ann rolls {face}.")).to_be_visible()
    assert f"Survival {face} + 3" in campaign.story()


def test_a_seat_with_two_characters_says_who_rolled_and_who_is_elsewhere(campaign, table):
    page, phone = table
    campaign.seats.assign("Ann", "Mira", "Osk")
    campaign.parties.split("Scouts", "Osk")
    elsewhere = phone.locator(".seat-glance", has_text="In another party").locator("b")
    expect(elsewhere).to_have_text(["Osk"])
    campaign.travel("N", asks="dice")
    phone.get_by_label("Your d20").fill("18")
    phone.get_by_role("button", name="Use my roll").tap()
    expect(page.get_by_text("Ann rolls 18 for Mira.")).to_be_visible()
    campaign.parties.use("Scouts")
    expect(elsewhere).to_have_text(["Mira"])


def test_a_seat_that_stays_at_home_is_not_offered_the_party_that_sets_out(campaign, table):
    page, phone = table
    campaign.home.set("0505")
    campaign.home.disband()
    campaign.home.set_out("Tuesday", "Osk")
    expect(phone.locator(".seat-away")).to_contain_text("At home")
    expect(phone.get_by_role("banner")).to_be_hidden()
    expect(open_tab(page, "Players").get_by_role("group", name="Ann")).to_contain_text("Tuesday")
    assert not page.get_by_text("Which screens follow the new party?").count()


def test_a_seat_opens_from_the_bare_address(table):
    _, phone = table
    phone.goto(phone.url.partition("?")[0])
    expect(phone.get_by_role("banner")).to_contain_text("5 of 10 slots")
