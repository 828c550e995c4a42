"""House rules, save points, backups and the story, in the app."""

from playwright.sync_api import expect

from hexmarch.rules.loading import load_rules
from tests.browser.screen import open_tab
from tests.support import HOUR


def saved_by(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path()


def test_a_number_is_changed_beside_its_published_value_and_put_back(begin, gm):
    campaign = begin("p f")
    page = gm(campaign)
    rules = open_tab(page, "Rules")
    rules.get_by_label("Find a setting").fill("forest")
    dc = rules.get_by_label("Terrain, Forest, Navigation DC", exact=True).first
    dc.fill("400")
    dc.press("Enter")
    expect(page.locator(".toast")).to_contain_text("Navigation DC")
    expect(dc).to_have_value("400")
    expect(dc).to_have_attribute("aria-invalid", "true")
    dc.fill("15")
    dc.press("Enter")
    way_back = rules.get_by_role("button", name="Published: 12").first
    expect(way_back).to_be_visible()
    shared = saved_by(page, rules.get_by_role("button", name="Save as TOML"))
    assert load_rules(shared).terrain["forest"].dc == campaign.preview("S").dc == 15
    way_back.click()
    expect(dc).to_have_value("12")
    rules.get_by_label("Load", exact=True).set_input_files(shared)
    expect(dc).to_have_value("15")


def test_a_save_point_and_a_backup_are_restored(begin, gm):
    campaign = begin("p f")
    page = gm(campaign)
    panel, bar = open_tab(page, "Campaign"), page.get_by_role("banner")
    panel.get_by_role("button", name="Name this moment").click()
    page.get_by_label("Name", exact=True).fill("<b>Dawn</b>")
    page.keyboard.press("Enter")
    point = panel.get_by_role("listitem").filter(has_text="<b>Dawn</b>")
    expect(point).to_be_visible()
    campaign.wait("2h")
    expect(bar).to_contain_text("08:00")
    panel.get_by_role("button", name="Back up now").click()
    backup = panel.get_by_role("list", name="Backups").get_by_role("button", name="Restore")
    expect(backup).to_have_count(2)
    point.get_by_role("button", name="Restore").click()
    expect(bar).to_contain_text("06:00")
    backup.first.click()
    page.get_by_role("dialog").get_by_role("button", name="Restore").click()
    expect(bar).to_contain_text("08:00")
    assert campaign.status().elapsed_s == 2 * HOUR
    expect(page.get_by_text("What it replaced is kept")).to_be_visible()
    replaced = panel.get_by_role("listitem").filter(has_text="What a restore replaced")
    replaced.get_by_role("button", name="Delete this backup").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(replaced).to_have_count(0)


def test_the_edition_that_is_chosen_is_the_one_shown_and_saved(begin, gm):
    campaign = begin("f f f", start="0102")
    campaign.travel("N", rolls=[1, 4])
    page = gm(campaign)
    journal = open_tab(page, "Journal")
    expect(journal).to_contain_text("is lost")
    journal.get_by_role("button", name="For the players").click()
    expect(journal).not_to_contain_text("lost")
    page.reload()
    expect(journal).to_contain_text("The party reaches 0101")
    expect(journal).not_to_contain_text("lost")
    journal.get_by_text("Save the story").click()
    markdown = journal.get_by_role("button", name="Markdown")
    assert "lost" not in saved_by(page, markdown).read_text("utf-8")
    journal.get_by_role("button", name="For the GM").click()
    assert "is lost" in saved_by(page, markdown).read_text("utf-8")
