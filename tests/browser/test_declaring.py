"""Other games' checks, built on the Rules tab; and the screens in other units."""

import re
from fractions import Fraction

from playwright.sync_api import expect

from hexmarch.rules.loading import from_tables, preset, to_tables
from tests.browser.screen import open_tab, unfold
from tests.support import all_of


def adding(page, what):
    open_tab(page, "Rules").get_by_role("button", name=f"Add a {what}").click()
    return page.get_by_role("dialog")


def add(dialog):
    dialog.get_by_role("button", name="Add it").click()


def test_a_flat_d20_each_morning(begin, gm):
    page = gm(begin("p p", rules="fifth-edition"))
    dialog = adding(page, "check")
    dialog.get_by_label("Name").fill("Trouble")
    dialog.get_by_label("How it is read").select_option("at or over")
    dialog.get_by_label("Target", exact=True).fill("16")
    add(dialog)
    expect(dialog.get_by_role("alert")).to_have_text(
        "Say what comes of a success, or of a failure."
    )
    dialog.get_by_role("group", name="Success").get_by_label("Brings an encounter").check()
    add(dialog)
    tab = open_tab(page, "Rules")
    expect(tab).to_contain_text("1d20 each morning, needing 16 or more. Success: an encounter.")
    tab.get_by_role("button", name="Edit trouble").click()
    expect(dialog.get_by_label("Target", exact=True)).to_have_value("16")
    dialog.get_by_text("Another target in some terrains").click()
    dialog.get_by_label("Swamp").fill("12")
    dialog.get_by_role("button", name="Save").click()
    expect(tab).to_contain_text("16 or more (by the terrain)")
    tab.get_by_role("button", name="Remove trouble").click()
    expect(tab).not_to_contain_text("each morning")


def test_a_d6_with_bands_in_two_watches_and_saves_under_a_score(begin, gm):
    page = gm(begin("p p", rules="three-mile"))
    dialog = adding(page, "check")
    dialog.get_by_label("Name").fill("Events")
    dialog.get_by_label("Dice").fill("1d6")
    dialog.get_by_label("It falls due").select_option("watch")
    dialog.get_by_label("In which Watches").fill("2 and 9")
    first, second = (dialog.get_by_role("group", name=f"Band {n}") for n in (1, 2))
    first.get_by_label("Called").fill("encounter")
    first.get_by_label("Brings an encounter").check()
    dialog.get_by_role("button", name="Add a band").click()
    second.get_by_label("Called").fill("omen")
    second.get_by_label("The journal says").fill("A crow watches.")
    add(dialog)
    expect(dialog.get_by_role("alert")).to_contain_text("must be from 1 to 6")
    dialog.get_by_label("In which Watches").fill("2 and 4")
    add(dialog)
    tab = open_tab(page, "Rules")
    expect(tab).to_contain_text("1d6 at the start of Watches 2 and 4. On 1, encounter; on 2, omen.")

    adding(page, "statistic").get_by_label("Name").fill("Strength")
    dialog.get_by_label("It is").select_option("score")
    add(dialog)
    expect(dialog).to_have_count(0)
    adding(page, "condition").get_by_label("Name").fill("Chilled")
    dialog.get_by_label("Speed ×").fill("3/4")
    add(dialog)
    expect(tab).to_contain_text("Speed × ¾. A level is lost after a full rest.")
    tab.get_by_role("button", name="Edit Pushing").click()
    dialog.get_by_label("Made with").select_option("strength")
    dialog.get_by_role("button", name="Save").click()
    expect(tab).to_contain_text("needing Strength or less")
    tab.get_by_role("button", name="Remove strength").click()
    expect(page.get_by_text("Strength is still used, under Past the day’s hours")).to_be_visible()


def test_old_school_has_no_metres_and_no_dc_for_getting_lost(begin, gm):
    parts = ["encounters", "supplies", "weather"]
    page = gm(begin(all_of("f"), rules="old-school", start="0505", parts=parts))
    for name in ("Travel", "Hex", "Party", "Encounter", "World", "Rules"):
        tab = open_tab(page, name)
        if name == "Rules":
            expect(tab).to_contain_text("Chance of getting lost, in 6")
        unfold(tab)
        expect(tab).not_to_contain_text(
            re.compile(r"\d k?m\b|km/h|avigation DC|[Mm]etres (away|across)")
        )
    tab.get_by_role("searchbox", name="Find a setting").fill("trail")
    speed = tab.get_by_label("mph of whatever leaves a trail")
    speed.fill("3")
    speed.press("Enter")
    expect(tab.get_by_role("button", name="Was: 2.5").first).to_be_visible()
    expect(speed.first).to_have_value("3")


def test_an_encounter_is_typed_and_shown_in_feet(begin, gm, visit):
    rules = from_tables(to_tables(preset("combined")) | {"units": "feet"})
    page = gm(begin(all_of("p"), rules=rules, start="0505"))
    tab = open_tab(page, "Encounter")
    tab.get_by_label("How far off, or a roll").fill("60")
    tab.get_by_role("textbox").first.fill("Wolves")
    tab.get_by_role("textbox").first.press("Enter")
    expect(tab).to_contain_text("60 feet")
    players = visit(page.served.player_url)
    expect(players.locator("body")).to_contain_text("Wolves, 60 feet off")


def test_bands_that_were_added_or_removed_are_kept_with_what_was_typed(begin, gm):
    page = gm(begin("p p"))
    dialog = adding(page, "check")
    called = dialog.get_by_label("Called")
    for name in ("omen", "tracks"):
        dialog.get_by_role("button", name="Add a band").click()
        called.last.fill(name)
    dialog.get_by_label("Finds").nth(2).select_option("food")
    dialog.get_by_role("button", name="Remove this band").first.click()
    page.keyboard.press("Escape")
    page.reload()
    adding(page, "check")
    expect(called).to_have_count(2)
    expect(called.last).to_have_value("tracks")
    expect(dialog.get_by_label("Totals up to").last).to_have_value("3")
    expect(dialog.get_by_label("Amount found").nth(1)).to_be_visible()
    dialog.get_by_role("button", name="Discard").click()
    expect(called).to_have_count(1)
    dialog.get_by_role("button", name="Add a band").click()
    expect(called.last).to_have_value("")


def test_a_save_is_given_its_dice_in_the_form_that_adds_it(begin, gm):
    page = gm(begin("p p", rules="old-school"))
    tab, dialog = open_tab(page, "Rules"), page.get_by_role("dialog")
    tab.get_by_role("button", name="Edit Forced march").click()
    expect(dialog.get_by_label("Dice")).to_be_hidden()
    dialog.locator("[name=saves]").select_option("daily")
    dialog.get_by_label("Dice").fill("1d6")
    dialog.locator("[name=target]").fill("4")
    dialog.get_by_role("button", name="Save").click()
    expect(tab).to_contain_text("1d6 once a day past the day’s hours, needing 4 or more.")


def test_editing_a_condition_keeps_its_speed_exact(begin, gm):
    campaign = begin("p p")
    page = gm(campaign)
    dialog = adding(page, "condition")
    dialog.get_by_label("Name").fill("Lame")
    dialog.get_by_label("Speed ×").fill("2/3")
    add(dialog)
    page.get_by_role("button", name="Edit lame").click()
    dialog.get_by_label("Added to checks").fill("-1")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_have_count(0)
    lame = campaign.rules.conditions["lame"]
    assert (lame.modifier, lame.speed) == (-1, Fraction(2, 3))
