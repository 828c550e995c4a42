import re

import pytest
from playwright.sync_api import expect

from hexmarch.play.orders.activities import Undertake
from hexmarch.play.orders.fieldcraft import LayTrail
from hexmarch.play.orders.places import AddPlace
from hexmarch.play.orders.wandering import RollEncounter, SetTables
from tests.browser.screen import drag_hexes, open_tab, unfold, until
from tests.fieldcraft.support import PAIR
from tests.support import all_of


@pytest.fixture
def plain(begin, house):
    rules = house({"country.plains.watch_chance": 0, "tables.plains": "3 ogres"})
    return begin(all_of("p"), start="0505", party=PAIR, rules=rules, parts=["encounters"])


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_a_trail_is_laid_tracked_with_a_real_die_and_followed(gm, plain):
    page = gm(plain)
    track = page.get_by_role("button", name="Track", exact=True)
    expect(track).to_have_count(0)
    unfold(open_tab(page, "Hex"))
    press(page, "Lay a trail")
    drag_hexes(page, "0505", "0504")
    page.get_by_label("What passed").fill("six riders")
    press(page, "Lay it")
    travel = open_tab(page, "Travel")
    expect(track).to_contain_text("10 min · DC 12")
    travel.get_by_label("Real dice").check()
    track.click()
    press(page, "Pass")
    expect(travel.get_by_role("status").filter(has_text="six riders")).to_contain_text("leads N")
    travel.get_by_label("Real dice").uncheck()
    press(travel, "Follow N")
    expect(travel).to_contain_text("Hex 0504")


def test_searching_an_activity_of_her_own_the_watch_and_stealth(gm, plain):
    plain.order(AddPlace("0505", "Barrow", found="exploring"))
    plain.zoom("exploration")
    page = gm(plain)
    travel = open_tab(page, "Travel")
    press(travel, "Search")
    expect(travel).to_contain_text("and finds Barrow")
    page.keyboard.press("l")
    page.get_by_label("What they do").fill("fishing")
    press(page, "Begin")
    expect(page.get_by_role("dialog")).to_contain_text("Say how long it takes")
    page.get_by_label("How long").fill("1h")
    page.get_by_label("DC", exact=True).fill("1")
    press(page, "Begin")
    expect(travel).to_contain_text("Mira succeeds at fishing")
    press(travel, "Night watch…")
    press(page, "Save")
    expect(travel).to_contain_text("2 shifts")
    travel.get_by_label("Stealth").check()
    until(page, "hexmarch.part('fieldcraft').stealthy")
    plain.travel("N")
    plain.order(RollEncounter())
    expect(page.get_by_role("button", name="Slip past · DC 15")).to_be_visible()


def test_on_a_phone_one_tap_changes_the_tier_and_a_result_out_of_sight_is_brought_up(gm, plain):
    page = gm(plain, viewport={"width": 375, "height": 720})
    for tier in ("operational", "exploration"):
        expect(page.get_by_label(f"Travel on the {tier} tier")).to_be_in_viewport(ratio=1)
        press(page, f"Travel on the {tier} tier")
    open_tab(page, "Travel")
    plain.order(Undertake("tracking"))
    expect(page.locator(".toast")).to_contain_text("Mira finds no trail.")


def test_an_activity_whose_button_came_to_nothing_is_not_begun_in_place_of_her_own(gm, plain):
    page = gm(plain)
    page.keyboard.press("l")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("DC", exact=True).fill("-1")
    dialog.get_by_role("button", name="Searching").click()
    dialog.get_by_label("DC", exact=True).fill("")
    dialog.get_by_label("What they do").fill("Building a raft")
    dialog.get_by_label("How long").fill("1h")
    press(dialog, "Begin")
    expect(dialog).to_have_count(0)
    assert page.evaluate("hexmarch.status.today") == [["Building a raft", 3600]]


def test_a_trail_that_is_still_to_come_by_this_partys_clock_says_so(gm, plain):
    plain.parties.split("Scouts", "Osk")
    scouts = plain.for_party("Scouts")
    scouts.wait("4h")
    scouts.order(LayTrail("six riders", ("0505", "0504"), ago="90m"))
    tab = open_tab(gm(plain), "Hex")
    unfold(tab)
    expect(tab).to_contain_text("0505 to 0504 · begins in 2 h 30 min")


def test_words_typed_for_one_rolled_encounter_are_not_offered_for_another(gm, plain):
    plain.order(RollEncounter())
    page = gm(plain)
    press(page, "Keep it, in your own words")
    words = page.get_by_label("What the players read")
    words.fill("Three ogres, asleep.")
    page.keyboard.press("Escape")
    plain.order(SetTables({"plains": "2 wolves"}))
    plain.order(RollEncounter())
    expect(page.get_by_role("group", name="Rolled encounter")).to_contain_text("wolves")
    press(page, "Keep it, in your own words")
    expect(words).to_have_value(re.compile("wolves"))
