import json

from playwright.sync_api import expect

from tests.browser.screen import open_tab
from tests.calendar.saved_calendars import saved_calendar


def test_the_gm_sees_a_calendar_file_as_it_was_read_before_it_replaces_hers(gm, begin, tmp_path):
    (file := tmp_path / "mine.json").write_text(json.dumps(saved_calendar()))
    page = gm(begin("pp", parts=["calendar"]))
    world, dialog = open_tab(page, "World"), page.get_by_role("dialog")
    with page.expect_file_chooser() as chooser:
        world.get_by_role("button", name="Load a calendar").click()
    chooser.value.set_files(file)
    for shown in ("Deal, 9 Frost 703 AV", "The old war", "today is Hearthday, 1 Seedfall 412"):
        expect(dialog).to_contain_text(shown)
    dialog.get_by_role("switch", name="Make reminders").check()
    dialog.get_by_role("button", name="Replace the calendar").click()
    expect(page.get_by_role("banner")).to_contain_text("9 Frost")
    expect(world).to_contain_text("then every year")


def test_the_date_that_a_reminder_suggests_is_taken(gm, begin):
    page = gm(begin("pp", parts=["calendar"]))
    world, dialog = open_tab(page, "World"), page.get_by_role("dialog")
    world.get_by_role("button", name="Set a reminder").click()
    dialog.get_by_label("Remind me that").fill("Market")
    for label in ("Or on a date", "Then every"):
        dialog.get_by_label(label).fill(dialog.get_by_label(label).get_attribute("placeholder"))
    dialog.get_by_role("button", name="Set it").click()
    expect(world).to_contain_text("Day 2 (2 Seedfall), 06:00: in 24 h, then every week")
