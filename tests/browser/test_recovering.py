"""Getting play back in the app, after the file has been replaced, deleted or damaged."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.screen import settle

pytestmark = pytest.mark.skipif(os.name != "posix", reason="an open file cannot be deleted here")


def wait_two_hours(page):
    page.served.client.post("/api/orders", json={"order": {"type": "wait", "duration": "2h"}})
    expect(page.get_by_role("banner")).to_contain_text("08:00")


def test_play_that_a_sync_took_back_is_one_click_away(begin, gm, tmp_path):
    campaign = begin("p f")
    older = shutil.copy(campaign.path, tmp_path / "older")
    page = gm(campaign)
    wait_two_hours(page)
    shutil.copyfile(older, campaign.path)
    expect(page.get_by_text("Play has gone backwards")).to_be_visible()
    page.get_by_role("button", name="Bring that play back").click()
    expect(page.get_by_role("banner")).to_contain_text("08:00")
    expect(page.get_by_text("Play has gone backwards")).to_have_count(0)


@pytest.mark.parametrize("state", ["Missing", "Damaged"])
def test_the_start_page_recovers_a_campaign_up_to_its_last_order(begin, gm, state):
    campaign = begin("p f")
    page = gm(campaign)
    wait_two_hours(page)
    campaign.path.unlink() if state == "Missing" else campaign.path.write_bytes(b"oh no")
    page.get_by_role("alert").get_by_role("link", name="All campaigns").click()
    lost = page.get_by_role("list", name="Campaigns to recover")
    expect(lost).to_contain_text(state)
    lost.get_by_role("button", name="Recover").click()
    page.get_by_role("dialog").get_by_role("button", name="Restore").first.click()
    settle(page)
    expect(page.get_by_role("banner")).to_contain_text("08:00")
