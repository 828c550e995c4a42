from msgspec.structs import replace
from playwright.sync_api import expect

from hexmarch import Member
from hexmarch.play.orders.hazards import Hurt
from hexmarch.play.orders.inventory import AddItems
from hexmarch.play.orders.mounts import BuyMount
from tests.browser.screen import open_tab, unfold
from tests.support import MIRA

PARTY = (replace(MIRA, filled=1), Member("Osk", slots=14, filled=1), Member("Tam", filled=3))
TALL = {"width": 1366, "height": 1500}


def named(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_items_are_typed_dragged_keyed_cached_and_taken_up_and_the_pace_follows(gm, begin):
    campaign = begin("pp", party=PARTY)
    page = gm(campaign, viewport=TALL)
    party, banner = open_tab(page, "Party"), page.get_by_role("banner")
    mira, osk, tam = (party.get_by_role("group", name=f"{x.name}’s slots") for x in PARTY)
    expect(party).to_contain_text("1 of 10 slots")
    expect(mira).to_have_count(0)
    unfold(party)
    party.get_by_label("Add items").fill("rope, tent (2)")
    page.keyboard.press("Enter")
    expect(party).to_contain_text("Give the rope to Osk for 5 km/h")
    named(party, "Make these moves").click()
    expect(banner).to_contain_text("5 km/h")

    named(mira, "tent").drag_to(tam)
    expect(banner).to_contain_text("4 km/h")
    named(tam, "tent").press("Shift+ArrowUp")
    expect(named(osk, "tent")).to_be_focused()
    page.keyboard.press("Delete")
    party.get_by_role("heading", name="Cached here").wait_for()
    named(osk, "rope").drag_to(party.get_by_text("Drag an item here"))
    named(party, "Take rope").wait_for()
    named(party, "tent").drag_to(mira)
    named(mira, "tent").wait_for()
    named(party, "Take all").click()
    expect(party.get_by_role("heading", name="Cached here")).to_be_hidden()

    typing = party.get_by_label("Add items for Tam")
    typing.fill("9 spikes")
    typing.press("Enter")
    expect(page.get_by_role("status").last).to_contain_text("Tam has room for 7 more slots")
    expect(typing).to_have_value("9 spikes")
    typing.fill("2 spikes")
    typing.press("Enter")
    named(tam, "2 spikes").press("Enter")
    page.get_by_role("dialog").get_by_label("How many").fill("1")
    page.get_by_role("dialog").get_by_role("button", name="Osk").click()
    named(osk, "spikes").wait_for()
    expect(typing).to_have_value("")

    with page.expect_download() as saving:
        named(party, "Save as a sheet").click()
    assert saving.value.path().read_bytes() == campaign.inventory.party_sheet()
    sheet = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"name,items\nMira,lute\n"}
    party.get_by_label("Load a sheet").set_input_files(sheet)
    named(mira, "lute").wait_for()


def test_the_fallen_are_shown_down_on_both_screens_and_are_carried_or_left(gm, visit, begin):
    campaign = begin("pp", party=PARTY)
    campaign.order(BuyMount("pony", "Bess"))
    campaign.order(Hurt(("Tam",), "16"))
    page = gm(campaign)
    players = visit(page.served.player_url).get_by_role("region", name="The party")
    expect(players).to_contain_text("TamDown")
    named(page.get_by_role("group", name="Tam is down"), "Carry").click()
    expect(players).to_contain_text("Down, carried")
    party = open_tab(page, "Party")
    expect(party).to_contain_text("carried on Bess")
    named(party, "Leave here").click()
    expect(party).to_contain_text("Down, and left here")
    named(party, "Collect").click()
    page.get_by_role("group", name="Tam is down").wait_for()


def test_the_load_that_somebody_has_and_those_to_come_are_named_in_full(gm, begin):
    campaign = begin("pp", party=[Member("Tam", slots=13)])
    campaign.order(AddItems("Tam", "rope"))
    slots = open_tab(gm(campaign), "Party").get_by_role("group", name="Tam’s slots")
    for words in ("light, 5 km/h", "encumbered"):
        assert slots.get_by_text(words).evaluate("(one) => one.scrollWidth <= one.clientWidth")
