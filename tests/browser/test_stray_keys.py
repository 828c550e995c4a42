"""A key does what the screen says that it does, wherever the focus was left."""

import pytest
from playwright.sync_api import expect

from hexmarch import Member
from tests.browser.screen import click_hex, open_tab, until
from tests.support import MIRA, all_of


@pytest.fixture
def campaign(begin):
    return begin(all_of("p"), start="0505", party=(MIRA, Member("Sable"), Member("Odo")))


def test_a_letter_after_choosing_a_guide_is_a_shortcut_and_picks_nobody(gm, campaign):
    page = gm(campaign)
    guide = open_tab(page, "Party").get_by_label("Guide", exact=True)
    guide.focus()
    page.keyboard.press("o")
    page.keyboard.press("s")
    until(page, "hexmarch.part('history')[0]")
    status = campaign.status()
    assert status.elapsed_s > 0
    assert [member.name for member in status.party if member.guide] == ["Mira"]


@pytest.mark.parametrize("focus", [".question input", ".map"])
def test_escape_cancels_a_die_from_anywhere_and_nothing_before_it(gm, campaign, focus):
    campaign.wait("1h")
    campaign.travel("N", asks="dice")
    page = gm(campaign)
    page.locator(focus).focus()
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(page.get_by_role("group", name="Question")).to_be_hidden()
    page.evaluate("hexmarch.order({type: 'wait', duration: '1h'})")
    assert campaign.status().elapsed_s == 2 * 3600


def test_keys_still_work_after_a_click_in_the_players_view(gm, campaign):
    page = gm(campaign)
    page.keyboard.press("v")
    page.frame_locator("iframe").get_by_role("application").click()
    page.keyboard.press("h")
    until(page, "hexmarch.part('players').held")
    page.keyboard.press("v")
    expect(page.locator("iframe")).to_have_count(0)
    page.keyboard.press("h")
    until(page, "!hexmarch.part('players').held")


def test_no_key_moves_the_party_while_a_tool_is_in_hand(gm, campaign):
    page = gm(campaign)
    open_tab(page, "Map").get_by_role("button", name="Swamp").click()
    for key in "wedsaqcxm":
        page.keyboard.press(key)
    page.evaluate("hexmarch.order({type: 'wait', duration: '1h'})")
    assert campaign.status().elapsed_s == 3600


@pytest.mark.parametrize("tab", ["Journal", "Party"])
def test_a_click_on_the_map_of_a_tab_for_reading_only_selects(gm, campaign, tab):
    page = gm(campaign)
    open_tab(page, tab)
    click_hex(page, "0504")
    until(page, "hexmarch.selected.value")
    assert campaign.status().elapsed_s == 0


def test_a_letter_is_a_shortcut_while_a_die_waits_unless_it_follows_a_face(gm, campaign):
    campaign.travel("N", asks="dice")
    page = gm(campaign)
    die = page.get_by_label("Your d20")
    expect(die).to_be_focused()
    page.keyboard.type("hk1s")
    until(page, "hexmarch.part('players').held")
    expect(die).to_have_value("1")
    page.keyboard.type("8 pass")
    expect(die).to_have_value("18 pass")
    page.keyboard.press("Enter")
    expect(die).to_be_hidden()
    assert campaign.status().position == "0504"


@pytest.mark.parametrize(
    ("word", "is_lost"), [("pass", False), ("Lost", True), ("fail", None), ("auto", None)]
)
def test_a_word_typed_for_a_die_answers_it_and_does_nothing_else(gm, campaign, word, is_lost):
    campaign.wait("1h")
    campaign.travel("N", asks="dice")
    page = gm(campaign)
    die = page.get_by_label("Your d20")
    expect(die).to_be_focused()
    page.keyboard.type(f"sut{word}")
    expect(die).to_have_value(word)
    page.keyboard.press("Enter")
    expect(die).to_be_hidden()
    assert is_lost in (None, campaign.status().lost)
    campaign.undo()
    assert campaign.status().elapsed_s == 3600


def test_a_face_typed_for_a_die_that_a_seat_answers_first_is_not_kept_for_the_next(gm, campaign):
    campaign.seats.add("Ann", "Mira")
    campaign.travel("0503", asks="dice")
    page = gm(campaign)
    page.get_by_label("Your d20").fill("2")
    campaign.seats.of("Ann").roll([18])
    until(page, "hexmarch.status.position === '0504'")
    expect(page.get_by_label("Your d20")).to_have_value("")
