"""A phone and a television, as the party splits and joins."""

import pytest
from playwright.sync_api import expect

from hexmarch.play.orders.home import Disband, SetHome, SetOut
from hexmarch.play.orders.places import AddPlace
from hexmarch.play.orders.revealing import Reveal
from hexmarch.play.party import SAMPLE_PARTY
from hexmarch.play.players.viewers import Viewer
from tests.atlas.reading import noise
from tests.browser.screen import open_tab, settle, until
from tests.browser.test_players import PHONE, TELEVISION, player
from tests.support import all_of

__all__ = ["player"]


@pytest.fixture
def campaign(begin):
    return begin(all_of("p"), start="0505", party=SAMPLE_PARTY)


def whose(screen):
    return screen.locator(".heading-whose b")


def test_the_gm_says_which_screens_go_with_whom_and_they_keep_to_it(campaign, gm, player):
    page = gm(campaign)
    phone, television = (player(page.served.player_url, **device) for device in (PHONE, TELEVISION))
    expect(whose(phone)).to_have_count(0)
    campaign.parties.split("Scouts", "Mira")
    asking = page.get_by_role("group", name="Which screens go with whom?")
    asking.get_by_role("group", name="Phone").get_by_role("button", name="Scouts").click()
    asking.get_by_role("group", name="Screen").get_by_role("button", name="Both").click()
    expect(whose(phone)).to_have_text("Scouts")
    expect(asking.get_by_role("button", name="Both", pressed=True)).to_have_count(1)
    expect(whose(television)).to_have_text("Main party")
    asking.get_by_role("button", name="Done").click()
    campaign.parties.use("Scouts")
    until(page, "hexmarch.party")
    campaign.travel("N", rolls=[20])
    phone.reload()
    for screen in (phone, television):
        expect(whose(screen)).to_have_text("Scouts")
        expect(screen.locator(".heading")).to_contain_text("In 0504")
    open_tab(page, "Players")
    choices = page.get_by_role("group", name="Phone")
    choices.get_by_role("button", name="Main party").click()
    expect(choices.get_by_role("button", pressed=True)).to_have_count(2)
    choices.get_by_role("button", name="Scouts").click()
    expect(whose(phone)).to_have_text("Main party")
    expect(asking).to_have_count(0)


def test_the_gm_places_a_new_screen_on_a_link_that_two_parties_have(campaign, gm, visit):
    campaign.parties.split("Scouts", "Mira")
    campaign.players.show(Viewer(0, "a" * 20), "Scouts")
    page = gm(campaign)
    latecomer = visit(page.served.player_url, **PHONE)
    expect(latecomer.get_by_role("alert")).to_contain_text("no party to follow")
    asking = page.get_by_role("group", name="Whom does this new screen follow?")
    asking.get_by_role("button", name="Main party").click()
    expect(whose(latecomer)).to_have_text("Main party")
    page.keyboard.press("v")
    expect(whose(page.frame_locator(".players-frame"))).to_have_text("Main party")
    expect(asking).to_have_count(0)


def test_nobody_is_asked_of_screens_when_none_is_connected(campaign, gm):
    page = gm(campaign)
    campaign.parties.split("Scouts", "Mira")
    open_tab(page, "Players")
    expect(page.get_by_role("button", name="Show the code for Scouts")).to_be_visible()
    expect(page.get_by_role("group", name="Which screens go with whom?")).to_have_count(0)


def test_two_windows_of_the_gms_browser_keep_to_two_parties(campaign, gm):
    campaign.parties.split("Scouts", "Mira")
    page, windows = gm(campaign), {}
    open_tab(page, "Players")
    for name in ("Main party", "Scouts"):
        with page.context.expect_page() as opening:
            page.get_by_role("button", name=f"Open a window for {name}").click()
        windows[name] = opening.value
        settle(opening.value)
    for name, window in windows.items():
        window.reload()
        expect(whose(window)).to_have_text(name)
    campaign.parties.use("Scouts")
    page.keyboard.press("v")
    expect(whose(page.frame_locator(".players-frame"))).to_have_text("Scouts")


def test_on_joining_each_map_unrolls_onto_the_others_screen(campaign, gm, player):
    page = gm(campaign)
    television = player(page.served.player_url, **TELEVISION, reduced_motion="no-preference")
    campaign.parties.split("Scouts", "Mira")
    scouts = campaign.for_party("Scouts")
    scouts.order(Reveal(("0502", "0501")))
    campaign.order(Reveal(("0509",)))
    token = scouts.players.token()
    until(page, "hexmarch.part('players').links[1]?.path")
    phone = player(f"{page.served.origin}/play?token={token}", **PHONE)
    campaign.parties.join("Scouts")
    gained = "hexmarch.gained.value?.hexes.map((hex) => hexmarch.name(hex)).sort().join()"
    until(television, f"{gained} === '0501,0502'")
    until(phone, f"{gained} === '0509'")
    expect(television.locator(".board-news")).to_contain_text("The map of Scouts adds 2 hexes")


def test_a_television_whose_party_disbands_shows_the_next_once_the_gm_says(campaign, gm, player):
    page = gm(campaign)
    television = player(page.served.player_url, **TELEVISION)
    for order in (SetHome("0505"), Disband(), SetOut("Thursday", ("Mira",))):
        campaign.order(order)
    expect(television.get_by_role("alert")).to_contain_text("no party to follow")
    television.reload()
    expect(television.get_by_role("alert")).to_contain_text("no party to follow")
    asking = page.get_by_role("group", name="Which screens follow the new party?")
    asking.get_by_role("button", name="Thursday").click()
    expect(whose(television)).to_have_text("Thursday")
    expect(television.get_by_role("alert")).to_be_empty()


def test_a_screen_that_changes_party_is_not_shown_that_partys_old_handouts(campaign, serve, player):
    campaign.parties.split("Scouts", "Mira")
    scouts = campaign.for_party("Scouts")
    for number, name in (("0504", "Well"), ("0503", "Tower")):
        campaign.order(AddPlace(number, name))
        campaign.handouts.load(number, name, "picture.png", noise(int(number)))
    scouts.travel("N", rolls=["pass"])
    scouts.travel("N", rolls=["pass"])
    television = player(serve(campaign).player_url, **TELEVISION)
    screen = television.evaluate("JSON.parse(localStorage.screen)")
    campaign.players.show(Viewer(0, screen), "Scouts")
    expect(whose(television)).to_have_text("Scouts")
    expect(television.locator("figcaption")).to_have_text(["Tower"])
