"""Days of travel, played on the GM's screen."""

import re

import pytest
from playwright.sync_api import expect

from hexmarch import Member
from hexmarch.world import Place
from tests.browser.screen import click_hex, hover_hex, intercept, open_tab, point_of, settle, until
from tests.commands import said
from tests.support import HOUR, all_of, world_of

SOUTH = re.compile(r"Travel S\b")
ROAD = "0101 0102 0103 0104 0105 0106 0107 0108 0109"


def bar(page):
    return page.get_by_role("banner")


def question(page):
    return page.get_by_role("group", name="Question")


def roll(page, faces):
    """Type a real die, with no click: the question takes the focus."""
    expect(question(page).get_by_role("textbox")).to_be_focused()
    page.keyboard.type(faces)
    page.keyboard.press("Enter")


def intercept_orders(page, handler):
    """On a page that is already loaded, the very next request can slip past a new route."""
    intercept(page, "**/api/orders", handler)
    page.reload()
    settle(page)


def ask_for_dice(page):
    page.get_by_role("switch", name="Real dice").check()


@pytest.fixture
def on_a_road(begin):
    return begin(world_of(all_of("p"), roads=[ROAD]))


def test_three_days_with_a_forced_march_getting_lost_and_finding_the_way(gm, begin):
    rows = ["ppppp"] * 6 + ["fffff", "hhhhh", "ppppp"]
    road = "0301 0302 0303 0304 0305 0306"
    campaign = begin(world_of(" ".join(rows), roads=[road]), start="0301")
    page = gm(campaign)
    travel = open_tab(page, "Travel")
    ask_for_dice(page)

    for clock in ("08:00", "10:00", "12:00", "14:00"):
        page.keyboard.press("s")
        expect(bar(page)).to_contain_text(f"Day 1, {clock}")
    expect(bar(page)).to_contain_text("Day spent")
    page.keyboard.press("s")
    expect(page.get_by_role("status")).to_contain_text("Camp, or push on")

    page.get_by_role("switch", name="Push on").check()
    click_hex(page, "0306")
    expect(question(page)).to_contain_text("Corpus save +0 against 12")
    roll(page, "3")
    for clock in ("16:00", "17:00"):
        expect(bar(page)).to_contain_text(clock)
        question(page).get_by_role("button", name="Pass").click()
    expect(question(page)).to_be_hidden()
    expect(bar(page)).to_contain_text("Forced March: 3 h 40 min")
    expect(bar(page)).to_contain_text("1.5 km/h")
    expect(open_tab(page, "Party")).to_contain_text("1 Fatigue")

    page.keyboard.press("c")
    expect(bar(page)).to_contain_text("Day 2, 06:00")
    expect(bar(page)).to_contain_text("4 km/h")
    open_tab(page, "Travel")
    expect(page.get_by_role("switch", name="Push on")).not_to_be_checked()

    page.keyboard.press("s")
    roll(page, "1 3")
    expect(page.get_by_role("main")).to_contain_text("In 0406, believing 0307")
    page.keyboard.press("s")
    roll(page, "20")
    expect(page.get_by_role("main")).to_contain_text("In 0407, believing 0308")
    page.keyboard.press("s")
    roll(page, "20")
    expect(travel).to_contain_text("On the way to 0309")

    page.keyboard.press("c")
    expect(bar(page)).to_contain_text("Day 3, 06:00")
    travel.get_by_role("button", name="Go on").click()
    expect(page.get_by_role("main")).to_contain_text("In 0408, believing 0309")
    page.keyboard.press("r")
    page.get_by_role("button", name="Take bearings").click()
    roll(page, "18")
    expect(travel).to_contain_text("It is in 0408, not 0309")
    status = campaign.status()
    assert (status.position, status.believed, status.lost) == ("0408", "0408", False)


def test_hovering_shows_the_time_and_dc_with_their_reasons_and_commits_nothing(gm, begin):
    campaign = begin("pf")
    card = hover_hex(gm(campaign), "0201")
    for told in ("8 km ÷ (4 km/h × ½ forest) = 4 h", "house", "DC 12 for Mira +2", "55% to arrive"):
        expect(card).to_contain_text(told)
    assert campaign.undo_and_redo() == (None, None)


def test_a_double_click_is_one_order(gm, on_a_road):
    page = gm(on_a_road)
    page.mouse.dblclick(*point_of(page, "0102"), delay=40)
    page.get_by_role("button", name="Camp", exact=True).dblclick(delay=100)
    page.get_by_role("button", name=SOUTH).click()
    expect(bar(page)).to_contain_text("Day 2, 08:00")
    assert on_a_road.status().position == "0103"


def test_an_order_whose_reply_is_lost_is_sent_again_and_acts_once(gm, on_a_road):
    page = gm(on_a_road)

    changed = []

    def lose_the_first_reply(route):
        reply = route.fetch()
        changed.append(reply.json()["changed"])
        route.fulfill(response=reply) if len(changed) > 1 else route.abort()

    intercept_orders(page, lose_the_first_reply)
    with page.expect_response("**/api/orders"):
        page.keyboard.press("s")
    assert changed == [True, False]
    assert on_a_road.status().elapsed_s == 2 * HOUR


def test_an_order_from_the_command_line_appears_and_can_be_undone_and_redone(gm, on_a_road):
    page = gm(on_a_road)
    said("travel", on_a_road.path, "S")
    expect(bar(page)).to_contain_text("08:00")
    page.keyboard.press("Control+z")
    expect(bar(page)).to_contain_text("06:00")
    page.get_by_role("button", name="Redo").click()
    expect(open_tab(page, "Travel")).to_contain_text("Hex 0102")


def test_a_tab_that_has_fallen_behind_is_refused_and_catches_up(gm, on_a_road):
    page = gm(on_a_road)

    def be_overtaken(route):
        on_a_road.wait("1h")
        route.continue_()

    intercept_orders(page, be_overtaken)
    page.keyboard.press("s")
    expect(page.get_by_role("status")).to_contain_text("this screen was behind")
    expect(bar(page)).to_contain_text("07:00")
    assert on_a_road.status().position == "0101"


def test_unassigned_terrain_is_asked_for_beside_the_map(gm, begin):
    campaign = begin("p?", rules="bleak-forest")
    page = gm(campaign)
    click_hex(page, "0201")
    asked, board = question(page).bounding_box(), page.get_by_role("main").bounding_box()
    assert asked["x"] >= board["x"] + board["width"]
    question(page).get_by_role("button", name="Swamp").click()
    expect(bar(page)).to_contain_text("10:00")
    assert campaign.hex("0201").terrain == "swamp"


def test_a_question_survives_a_reload_and_can_be_cancelled(gm, begin):
    campaign = begin("pf")
    page = gm(campaign)
    ask_for_dice(page)
    page.keyboard.press("d")
    expect(question(page)).to_be_visible()
    page.reload()
    roll(page, "21")
    expect(page.get_by_role("status")).to_contain_text("cannot show 21")
    page.keyboard.press("Escape")
    expect(question(page)).to_be_hidden()
    assert campaign.status().question is None


def test_weather_and_waiting_follow_presets_or_the_gms_own_numbers(gm, on_a_road):
    page = gm(on_a_road)
    south = page.get_by_role("button", name=SOUTH)
    bar(page).get_by_label("Weather").select_option("Storm")
    expect(south).to_contain_text("4 h")
    bar(page).get_by_label("Weather").select_option("Other…")
    page.get_by_label("Name").fill("sleet")
    page.get_by_label("Speed ×").fill("0.25")
    page.get_by_role("button", name="Set the weather").click()
    expect(south).to_contain_text("8 h")

    page.keyboard.press("t")
    page.get_by_label("Or wait for").fill("soon")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("is not a duration")
    page.get_by_label("Or wait for").fill("3 ticks")
    page.keyboard.press("Enter")
    expect(bar(page)).to_contain_text("06:30")
    assert on_a_road.status().weather == "sleet"


def test_the_pace_follows_the_party_as_it_is_edited(gm, on_a_road):
    page = gm(on_a_road)
    party = open_tab(page, "Party")
    party.get_by_role("button", name="Mira’s gear: one more").click()
    expect(bar(page)).to_contain_text("3 km/h")
    expect(party).to_contain_text("1 slot less makes 4 km/h")
    expect(party.get_by_role("button", name="Mira’s gear: one more")).to_be_focused()

    party.get_by_role("button", name="Add a traveller").click()
    page.get_by_label("Name").fill("<b>Tam</b>")
    page.get_by_label("Slots filled by gear").fill("10")
    page.keyboard.press("Enter")
    expect(party).to_contain_text("At Risk")
    expect(bar(page)).to_contain_text("<b>Tam</b> cannot move")
    party.get_by_label("Guide").select_option("<b>Tam</b> (+0)")
    expect(party.get_by_role("listitem").filter(has_text="At Risk")).to_contain_text("Guide")

    party.get_by_role("button", name="Edit <b>Tam</b>").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(bar(page)).to_contain_text("3 km/h")
    assert [member.name for member in on_a_road.status().party] == ["Mira"]


def test_saving_a_sheet_changes_only_what_was_edited(gm, begin):
    campaign = begin("pp", party=[Member("Ada", survival=1)], rules="three-mile")
    page = gm(campaign)
    open_tab(page, "Party").get_by_role("button", name="Edit Ada").click()
    said("party", "edit", campaign.path, "Ada", "--survival", "5")
    expect(open_tab(page, "Party")).to_contain_text("Survival +5")
    page.get_by_label("Exhaustion", exact=True).fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    (ada,) = campaign.status().party
    assert (ada.survival, ada.exhaustion) == (5, 2)


def test_the_journal_tells_the_story_with_reasons_a_page_at_a_time(gm, on_a_road):
    on_a_road.travel("S")
    for _ in range(50):
        on_a_road.wait("1m")
    journal = open_tab(gm(on_a_road), "Journal")
    expect(journal.get_by_text("The party waits")).to_have_count(50)
    journal.get_by_role("button", name="Earlier").click()
    journal.get_by_text("The party reaches 0102").click()
    expect(journal.get_by_text("8 km ÷")).to_be_visible()


def test_by_touch_the_first_tap_shows_the_cost_and_the_second_travels(gm, on_a_road):
    page = gm(on_a_road, has_touch=True, viewport={"width": 820, "height": 1180})
    page.touchscreen.tap(*point_of(page, "0102"))
    expect(page.get_by_role("tooltip")).to_contain_text("2 h")
    assert on_a_road.status().position == "0101"
    page.touchscreen.tap(*point_of(page, "0102"))
    expect(bar(page)).to_contain_text("08:00")


def test_the_shortcuts_are_listed_and_rest_while_a_dialog_is_open(gm, on_a_road):
    page = gm(on_a_road)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Shortcuts")).to_contain_text("Travel NE")
    page.keyboard.press("c")
    page.keyboard.press("Escape")
    page.keyboard.press("s")
    expect(bar(page)).to_contain_text("Day 1, 08:00")


def test_a_vast_map_fetches_its_places_as_they_come_into_view(gm, begin):
    world = world_of(all_of("p", 160, 160))
    for number, name in (("2,2", "Nearby"), ("150,150", "Far Off"), ("150,151", "Doomed")):
        world.add_place(world.find(number), Place(name))
    campaign = begin(world)
    page = gm(campaign)
    assert page.evaluate("hexmarch.rows('places').entries().length") == 1
    said("place", "remove", campaign.path, "150,151", "Doomed")
    point_of(page, "150,150")
    until(page, "hexmarch.rows('places').entries().length > 1")
    expect(hover_hex(page, "150,150")).to_contain_text("Far Off")
    expect(hover_hex(page, "150,151")).to_contain_text("Plains")


def test_half_typed_text_survives_an_order_from_elsewhere(gm, on_a_road):
    page = gm(on_a_road)
    hex = open_tab(page, "Hex")
    hex.get_by_label("Go to hex").press_sequentially("03")
    on_a_road.wait("1h")
    expect(bar(page)).to_contain_text("07:00")
    page.keyboard.type("04\n")
    expect(hex.get_by_role("heading", name="Hex 0304")).to_be_visible()


def test_a_hidden_tab_lets_go_of_its_connection_and_catches_up_when_shown(gm, on_a_road):
    page = gm(on_a_road)
    set_hidden = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.clock.install()
    page.evaluate(set_hidden, True)
    page.clock.fast_forward("01:00")
    on_a_road.travel("S")
    with page.expect_request("**/api/events"):
        page.evaluate(set_hidden, False)
    expect(bar(page)).to_contain_text("08:00")


def test_a_tab_that_is_opened_in_the_background_lets_go_of_its_connection_too(gm, on_a_road):
    page = gm(on_a_road)
    page.clock.install()
    page.add_init_script("""
        Object.defineProperty(document, "hidden", { value: true });
        window.EventSource = class extends EventSource {
            constructor(url) { super(url); window.line = this; }
        };""")
    page.reload()
    expect(bar(page)).to_contain_text("06:00")
    page.clock.fast_forward("01:00")
    assert page.evaluate("line.readyState === line.CLOSED")


def test_a_tab_follows_when_another_campaign_is_opened(gm, begin, on_a_road):
    page, other = gm(on_a_road), begin("ff")
    page.served.client.post("/api/start/open", json={"path": str(other.path)})
    expect(page.get_by_role("heading", name="Forest")).to_be_visible()


def test_a_party_in_a_corner_opens_with_the_map_filling_the_window(gm, begin):
    x, y = point_of(gm(begin(all_of("p", 30, 30))), "0101")
    assert 60 < x < 220
    assert 120 < y < 280


def test_no_key_has_two_meanings(gm, on_a_road):
    listed = "hexmarch.keys.shortcuts.filter(({when}) => !when || when()).map(({key}) => key)"
    keys = gm(on_a_road).evaluate(listed)
    assert sorted(keys) == sorted(set(keys))


def test_the_screen_says_so_when_the_server_stops(gm, on_a_road):
    page = gm(on_a_road)
    page.served.stop()
    expect(page.get_by_text("Hexmarch is not answering")).to_be_visible()


def test_exploring_shows_its_time_and_dc_before_the_click(gm, begin):
    campaign = begin(all_of("p"), start="0505")
    explore = gm(campaign).get_by_role("button", name="Explore", exact=True)
    expect(explore).to_contain_text("4 h · DC 10")


def test_three_taps_show_keep_and_walk_a_far_route(gm, begin):
    campaign = begin(all_of("p"), start="0505", rules="bleak-forest")
    page = gm(campaign, has_touch=True)
    for hint in ("keep this route", "set out"):
        page.touchscreen.tap(*point_of(page, "0508"))
        expect(page.get_by_role("tooltip")).to_contain_text(hint)
    page.wait_for_timeout(400)  # Any sooner is a double tap, which counts once.
    page.touchscreen.tap(*point_of(page, "0508"))
    until(page, "hexmarch.status.here === '0508'")
