from playwright.sync_api import expect

from hexmarch.play.orders.wandering import RollEncounter, SetTables
from hexmarch.play.subjects import PARTS
from tests.browser.screen import open_tab

MARKUP = "<img src=x onerror=alert(1)>"


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_the_gm_turns_on_a_calendar_of_their_own_and_is_stopped_by_a_reminder(gm, begin):
    page = gm(begin("pp"))
    world, dialog = open_tab(page, "World"), page.get_by_role("dialog")
    world.get_by_role("switch", name="Calendar").check()
    press(world, "Edit the calendar")
    dialog.get_by_label("Months").fill("Mud 10 monsoon")
    press(dialog, "Save")
    expect(dialog.get_by_role("alert")).to_contain_text("no season called 'monsoon'")
    dialog.get_by_label("Months").fill("Mud 10 spring")
    press(dialog, "Save")
    expect(page.get_by_role("banner")).to_contain_text("1 Mud")
    press(world, "Set a reminder")
    dialog.get_by_label("Remind me that").fill(MARKUP)
    dialog.get_by_label("After a delay").fill("3h")
    press(dialog, "Set it")
    press(open_tab(page, "Travel"), "Camp")
    expect(page.get_by_role("group", name="Reminder")).to_contain_text(MARKUP)
    expect(page.get_by_role("banner")).to_contain_text("Day 1, 09:00")


def test_the_gm_overrules_the_coming_weather(gm, begin):
    page = gm(begin("pp", parts=["weather"]))
    world, dialog = open_tab(page, "World"), page.get_by_role("dialog")
    world.get_by_role("button", name="Day 2, 06:00").click()
    dialog.get_by_label("Weather", exact=True).select_option("blizzard")
    press(dialog, "Overrule the dice")
    expect(world.get_by_role("button", name="Day 2, 06:00: blizzard")).to_be_visible()
    press(open_tab(page, "Travel"), "Camp")
    expect(page.locator(".weather-gauge b")).to_have_text("Blizzard")


def test_a_pasted_table_is_checked_as_it_is_typed_and_then_met(gm, begin):
    page = gm(begin("pp", parts=["encounters"]))
    panel, dialog = open_tab(page, "Encounter"), page.get_by_role("dialog")
    panel.get_by_text("Encounter tables").click()
    press(panel, "plains")
    dialog.get_by_label("The table, as you found it").fill("1–2 3 geese\n5–6 3 geese")
    expect(dialog.get_by_role("status")).to_have_text("On d6 there is a gap at 3-4.")
    dialog.get_by_label("The table, as you found it").fill("1–4 3 geese\n5–6 3 geese")
    expect(dialog.get_by_role("row")).to_have_count(3)
    press(dialog, "Save")
    press(panel, "Roll one now")
    card = page.get_by_role("group", name="Rolled encounter")
    expect(card).to_contain_text("3 geese")
    page.keyboard.press("Delete")
    expect(card).to_have_count(0)
    press(panel, "Roll one now")
    press(card, "Play it out")
    expect(card).to_have_count(0)
    expect(panel).to_contain_text("geese")


def test_tables_are_loaded_from_a_sheet(gm, begin):
    page = gm(begin("pp", parts=["encounters"]))
    panel = open_tab(page, "Encounter")
    panel.get_by_text("Encounter tables").click()
    sheet = {"name": "omens.csv", "mimeType": "text/csv", "buffer": b"1-3,a crow\n4,an owl"}
    panel.get_by_label("Load a sheet").set_input_files(sheet)
    press(panel, "omens")
    expect(page.get_by_role("dialog").get_by_role("row").last).to_have_text("4an owl")


def test_supplies_are_stocked_cached_and_foraged_for(gm, begin):
    page = gm(begin("ff", parts=["supplies"]))
    party, dialog = open_tab(page, "Party"), page.get_by_role("dialog")
    press(party, "Food: one more")
    expect(party).to_contain_text("6 rations: 6 days")
    press(party, "Leave a cache")
    dialog.get_by_label("Food").fill("6")
    press(dialog, "Leave it")
    expect(party).to_contain_text("0 rations")
    press(party, "Collect a cache")
    expect(party).to_contain_text("6 rations")
    press(open_tab(page, "Travel"), "Forage…")
    press(dialog, "Search")
    expect(page.get_by_role("banner")).to_contain_text("Day 1, 07:00")


def test_players_see_the_date_and_supplies_and_an_encounter_only_once_it_is_kept(gm, visit, begin):
    campaign = begin("pp", parts=PARTS)
    campaign.order(SetTables({"plains": "3 geese"}))
    campaign.order(RollEncounter())
    page = gm(campaign)
    players = visit(page.served.player_url).locator("body")
    expect(players).to_contain_text("Hearthday, 1 Seedfall 412")
    expect(players).to_contain_text("5 rations: 5 days")
    expect(players).not_to_contain_text("geese")
    page.get_by_role("group", name="Rolled encounter").wait_for()
    page.keyboard.press("k")
    expect(players).to_contain_text("The party meets 3 geese")
