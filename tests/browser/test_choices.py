"""A form heeds what was chosen in it, or says why it cannot."""

from playwright.sync_api import expect

from hexmarch import Member
from hexmarch.subjects import PARTS
from tests.support import all_of


def test_foraging_with_nobody_ticked_is_refused(gm, begin):
    campaign = begin(all_of("f"), parts=PARTS)
    page = gm(campaign)
    page.get_by_role("button", name="Forage…").click()
    page.get_by_role("dialog").get_by_role("checkbox").uncheck()
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("dialog")).to_contain_text("Tick at least one")
    assert campaign.status().elapsed_s == 0


def test_a_party_with_no_navigator_is_asked_for_one_and_then_takes_bearings(gm, begin):
    campaign = begin(all_of("h"), party=(Member("Ann"), Member("Bo")))
    page = gm(campaign)
    page.keyboard.press("r")
    page.get_by_role("dialog").get_by_label("Name").select_option("Bo")
    page.get_by_role("button", name="Tick Navigator").click()
    page.get_by_role("button", name="Take bearings").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert campaign.journal()[-1][1].text.startswith("Bo ")
