"""An open table, on the GM's screen."""

import pytest
from playwright.sync_api import expect

from hexmarch import Campaign, Member
from hexmarch.play.orders.house_rules import UseRules
from hexmarch.play.orders.mounts import BuyMount
from hexmarch.play.orders.party import EditMember
from hexmarch.world.demo import DEMO_START, demo_world
from tests.browser.screen import click_hex, hover_hex, open_tab, unfold
from tests.browser.test_accessibility import AXE, FOR_AXE, serious_faults
from tests.browser.test_refusals import refuse
from tests.refusals.plain import assert_plain


@pytest.fixture
def march(tmp_path):
    with Campaign.create(tmp_path / "m.hexmarch", demo_world(), start=DEMO_START, seed=1) as made:
        yield made


@pytest.fixture
def table(march):
    """The scouts have been north and disbanded. The main party is out, and two more wait."""
    march.home.set(DEMO_START)
    march.order(BuyMount("riding horse", "Dobbin", "Mira"))
    march.parties.split("Scouts", "Mira")
    scouts = march.for_party("Scouts")
    for way in ("N", "N", "S", "S"):
        scouts.travel(way, rolls=["pass"])
        scouts.camp()
    scouts.order(EditMember("Mira", vitality=3))
    scouts.home.disband()
    march.home.add([Member("Tam"), Member("<b>Odo</b>")])
    march.travel("NE", rolls=["pass"])
    return march


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_a_home_is_named_and_the_last_party_makes_way_for_the_next(gm, march):
    page = gm(march)
    panel = open_tab(page, "Party")
    expect(panel.get_by_role("button", name="Roster")).to_have_count(0)
    unfold(panel)
    press(panel, "Name it home")
    press(panel, "Disband")
    expect(panel).to_contain_text("Main party has disbanded there")
    press(panel, "Make a party")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("The party’s name").fill("Thursday")
    for name in ("Osk", "Sefa"):
        dialog.get_by_label(name).check()
    press(dialog, "Set out")
    expect(panel).to_contain_text("Thursday is there")
    assert [(x.name, x.members) for x in march.parties.list()] == [("Thursday", ("Osk", "Sefa"))]


def test_tonights_party_waits_for_the_last_to_be_free(gm, table):
    page = gm(table)
    press(open_tab(page, "Party"), "Make a party")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Mira").check()
    dialog.get_by_label("<b>Odo</b>").check()
    day = dialog.get_by_label("Sets out on day")
    expect(day).to_have_attribute("placeholder", "6, when all are ready")
    day.fill("2")
    press(dialog, "Set out")
    expect(dialog.get_by_role("alert")).to_contain_text("cannot set out before day 5")
    day.fill("")
    press(dialog, "Set out")
    expect(page.locator(".party-member").first).to_contain_text("<b>Odo</b>")
    assert (table.status().day, table.status().party[1].rides) == (6, "Dobbin")


def test_the_roster_is_added_to_and_edited(gm, table, tmp_path):
    page = gm(table)
    press(open_tab(page, "Party"), "Roster")
    roster = page.get_by_role("dialog", name="Roster")
    expect(roster.get_by_role("row", name="Mira").first).to_contain_text("Vitality 3 of 9")
    (sheet := tmp_path / "more.csv").write_text("name,slots\nIsa,11\n")
    roster.locator("input[type=file]").set_input_files(sheet)
    press(roster, "Add somebody")
    page.get_by_role("textbox", name="Name", exact=True).fill("Pell")
    press(page.get_by_role("dialog", name="A new traveller"), "Add")
    press(roster, "Edit Isa")
    page.get_by_label("Survival modifier").fill("3")
    press(page, "Save")
    press(roster, "Edit Tam")
    press(page, "Retire")
    expect(roster.get_by_role("row", name="Tam")).to_have_count(0)
    lines = {line.name: line for line in table.home.roster()}
    assert (lines["Pell"].where, lines["Isa"].member.survival) == ("home", 3)


def test_a_new_party_comes_from_a_sheet_and_each_form_refuses_plainly(gm, table, tmp_path):
    page = gm(table)
    unfold(panel := open_tab(page, "Party"))
    dialog = page.locator("dialog[open]").last

    def spoil_it():
        came = refuse(dialog.locator("form"))
        assert (came["kept"], came["marked"]) == (True, 1)
        assert_plain(came["said"])
        press(dialog, "Cancel")

    (sheet := tmp_path / "more.csv").write_text("name,slots\nIsa,11\n")
    picker = panel.locator("input[type=file][aria-label='New party from a sheet']")
    picker.set_input_files(sheet)
    spoil_it()
    press(panel, "Make a party")
    spoil_it()
    press(panel, "Roster")
    press(dialog, "Keep Tam busy")
    spoil_it()
    press(dialog, "Close")
    picker.set_input_files(sheet)
    dialog.get_by_label("Starting hex").fill("0906")
    press(dialog, "Set out")
    expect(page.locator(".party-member")).to_have_count(1)
    assert (table.status().position, table.status().party[0].name) == ("0906", "Isa")


def test_the_home_map_says_who_brought_each_part(gm, table):
    page = gm(table)
    panel = open_tab(page, "Party")
    panel.get_by_role("switch", name="Show the home map").check()
    panel.get_by_role("button", name="Scouts, on day 4").click()
    expect(hover_hex(page, "0806")).to_contain_text("Brought home by Scouts, on day 4")
    click_hex(page, "0101")
    expect(open_tab(page, "Hex")).to_contain_text("Not on the home map.")
    panel = open_tab(page, "Campaign")
    for choice in ("The home map", "CSV"):
        press(panel, choice)
    panel.get_by_role("switch", name="With your notes and hidden places").check()
    with page.expect_download() as saved:
        press(panel, "Export CSV")
    assert saved.value.suggested_filename == "Home map, for the GM.csv"


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is not installed: run npm ci")
def test_the_timeline_and_recaps_are_of_each_party(gm, table):
    table.evenings.start("The drowned bell")
    table.home.set_out("Thursday", "Tam")
    table.for_party("Thursday").travel("S", rolls=["pass"])
    page = gm(table, **FOR_AXE)
    panel = open_tab(page, "Journal")
    press(panel, "Timeline")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("columnheader")).to_have_text(["Main party", "Scouts", "Thursday"])
    expect(dialog.get_by_role("row", name="Day 5")).to_contain_text("Disbanded at 06:00")
    assert serious_faults(page) == []
    press(dialog, "Close")
    expect(panel).to_contain_text("journey of Tam")
    panel.get_by_role("switch", name="All parties").uncheck()
    expect(panel).not_to_contain_text("journey of Tam")
    press(panel, "Recap")
    expect(dialog.locator(".recap")).to_contain_text("Evening 1")
    dialog.get_by_label("Evening", exact=True).select_option("2")
    expect(dialog).to_contain_text("Main party has not been played in this evening.")
    press(dialog, "For the GM")
    dialog.get_by_role("switch", name="All parties").check()
    expect(dialog.locator(".recap")).to_contain_text("Thursday")


def test_the_home_map_is_put_away_once_nothing_is_on_it(gm, march):
    march.home.set(DEMO_START)
    page = gm(march)
    switch = open_tab(page, "Party").get_by_role("switch", name="Show the home map")
    switch.check()
    expect(hover_hex(page, "0806")).to_contain_text("Not on the home map.")
    march.undo()
    expect(switch).to_have_count(0)
    expect(hover_hex(page, "0807")).to_contain_text("0807")
    expect(page.get_by_role("tooltip")).not_to_contain_text("home map")


def test_export_lets_go_of_a_choice_that_is_no_longer_offered(gm, march):
    march.home.set(DEMO_START)
    page = gm(march)
    panel = open_tab(page, "Campaign")
    for choice in ("The home map", "SVG"):
        press(panel, choice)
    march.undo()
    expect(panel.get_by_role("button", name="The home map")).to_have_count(0)
    expect(panel.get_by_role("button", name="For the players", pressed=True)).to_be_visible()

    panel.get_by_label("What to draw").select_option(label="One hex, on the Operational tier")
    march.order(UseRules("three-mile"))
    expect(panel.get_by_label("Hex", exact=True)).to_have_count(0)
    with page.expect_download() as saved:
        press(panel, "Export SVG")
    assert saved.value.suggested_filename == "Players' map.svg"
