from playwright.sync_api import expect

from hexmarch.play.orders.wandering import RollEncounter, SetTables
from hexmarch.subjects import PARTS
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


def test_tables_are_shown_given_a_terrain_and_replace_nothing_unasked(gm, begin):
    campaign = begin("pp", parts=["encounters"])
    page = gm(campaign)
    panel, dialog = open_tab(page, "Encounter"), page.get_by_role("dialog")
    panel.get_by_text("Encounter tables").click()
    note = b"# Omens\n1-3 a crow\n4 an owl\n# Camping\nSleep well.\n# Loot\n- a key\n- a map"
    panel.get_by_label("Load a file").set_input_files(
        {"name": "wild.md", "mimeType": "text/markdown", "buffer": note}
    )
    expect(dialog).to_contain_text("Left out “Sleep well.” under “Camping”")
    expect(dialog.get_by_role("region", name="Omens").get_by_role("row").last).to_have_text(
        "4an owl"
    )
    dialog.get_by_label("Where Omens is rolled").select_option("hills")
    dialog.get_by_label("Where Loot is rolled").select_option(label="Leave out")
    press(dialog, "Load")
    press(page.get_by_role("dialog", name="Replace the table?"), "Cancel")
    assert campaign.expedition.tables().read("hills").die == "d20"
    press(dialog, "Load")
    press(page.get_by_role("dialog", name="Replace the table?"), "Replace")
    expect(dialog).to_have_count(0)
    tables = campaign.expedition.tables()
    assert (tables.read("hills").die, tables.named("Loot")) == ("d4", None)


def test_a_table_saved_under_anothers_name_asks_first(gm, begin):
    campaign = begin("pp", parts=["encounters"])
    page = gm(campaign)
    panel, dialog = open_tab(page, "Encounter"), page.get_by_role("dialog")
    panel.get_by_text("Encounter tables").click()
    press(panel, "errand")
    dialog.get_by_label("Name").fill("FOREST")
    press(dialog, "Save")
    asking = page.get_by_role("dialog", name="Replace the table?")
    expect(asking).to_contain_text("your table: forest")
    press(asking, "Cancel")
    expect(dialog.get_by_label("Name")).to_have_value("FOREST")
    assert campaign.expedition.tables().read("forest").die == "d20"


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
