"""The map, worked with no pointer at all."""

from playwright.sync_api import expect

from tests.browser.screen import open_tab, settle, until
from tests.encounter.field import WOLVES, meet, token
from tests.support import all_of


def keys(page, pressed):
    for key in pressed.split():
        page.keyboard.press(key)


def test_the_arrows_show_what_a_hex_costs_and_enter_goes_there(gm, begin):
    campaign = begin(all_of("p"), start="0505")
    page = gm(campaign)
    keys(page, "Enter ArrowDown Space")
    expect(page.get_by_role("tooltip")).to_contain_text("0506")
    assert campaign.status().elapsed_s == 0
    page.get_by_role("switch", name="Real dice").press("Space")
    keys(page, "ArrowUp ArrowUp Enter")
    page.get_by_role("button", name="Pass").press("Enter")
    until(page, "hexmarch.status.here === '0504'")


def test_the_arrows_reach_the_map_from_a_tab_and_pick_a_hex(gm, begin):
    page = gm(begin(all_of("p"), start="0505"))
    page.get_by_role("button", name="Hex", exact=True).press("Enter")
    keys(page, "ArrowRight ArrowRight ArrowUp Enter")
    expect(page.get_by_role("heading", name="Hex 0704")).to_be_visible()


def test_space_drags_a_brush_and_escape_lets_go(gm, begin):
    campaign = begin(all_of("p"), start="0505")
    page = gm(campaign)
    open_tab(page, "Map").get_by_role("button", name="Swamp").press("Enter")
    keys(page, "ArrowRight Space ArrowRight Escape ArrowDown Space ArrowDown Space")
    until(page, "hexmarch.part('history')[0]")
    painted = [campaign.hex(number).terrain for number in ("0605", "0705", "0706", "0707")]
    assert painted == ["plains", "plains", "swamp", "swamp"]


def test_enter_on_open_ground_sends_the_picked_tokens_there(gm, begin):
    campaign = meet(begin, WOLVES, distance=40)
    page = gm(campaign)
    until(page, "hexmarch.view.depth === 4")
    settle(page)
    page.get_by_role("button", name="Put there now").press("Enter")
    keys(page, "ArrowDown Enter")
    until(page, "hexmarch.part('encounter').tokens[0].at[1] > 0")
    assert token(campaign, "Mira").at == (0, 31)


def test_typing_replaces_a_number_that_was_redrawn_after_it_was_tabbed_to(gm, begin):
    campaign = begin(all_of("p"))
    page = gm(campaign)
    gear = open_tab(page, "Party").get_by_role("spinbutton").first
    gear.fill("1")
    gear.press("Enter")
    until(page, "hexmarch.status.party[0].filled === 1")
    keys(page, "2 Enter")
    until(page, "hexmarch.status.party[0].filled !== 1")
    assert campaign.status().party[0].filled == 2


def test_players_read_a_hex_by_the_arrows(gm, visit, begin):
    players = visit(gm(begin(all_of("p"), start="0505")).served.player_url)
    settle(players)
    players.get_by_role("application").focus()
    keys(players, "ArrowUp Enter")
    expect(players.get_by_role("region", name="Hex 0504")).to_be_visible()


def test_a_key_that_leads_to_a_tab_brings_back_the_panel_that_was_hidden(gm, begin):
    page = gm(begin("p p"))
    for name, key in (("Travel", "1"), ("Map", "/")):
        panel = open_tab(page, name)
        page.get_by_title("Hide the panel").click()
        expect(panel).to_have_count(0)
        keys(page, key)
        expect(panel).to_be_visible()
    expect(page.get_by_label("Search the map")).to_be_focused()
