"""One evening with several parties, on the GM's screen."""

import re

import pytest
from playwright.sync_api import expect

from hexmarch import Campaign, Member
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.encounter import StartEncounter
from hexmarch.play.orders.mounts import BuyMount
from hexmarch.play.orders.wandering import RollEncounter
from hexmarch.play.orders.whereabouts import PlaceParty
from hexmarch.play.party import SAMPLE_PARTY
from hexmarch.world.demo import DEMO_START, demo_world
from tests.browser.screen import click_hex, delayed, intercept, open_tab, point_of, settle, until
from tests.browser.test_accessibility import AXE, FOR_AXE, serious_faults
from tests.support import all_of

SHIELDS = """() => {
    const { view, art } = hexmarch, stamp = art.stamp, drawn = [];
    const box = hexmarch.mapElement.getBoundingClientRect();
    art.stamp = (ctx, motif, [x, y], scale, tones) => {
        if (motif.endsWith("shield")) {
            drawn.push({ motif, x: box.x + x, y: box.y + y, scale, colour: tones.tint });
        }
        stamp.call(art, ctx, motif, [x, y], scale, tones);
    };
    view.paint();
    delete art.stamp;
    return drawn;
}"""


@pytest.fixture
def four(begin):
    return begin(all_of("p"), party=SAMPLE_PARTY, start="0505")


@pytest.fixture
def apart(four):
    """Mira has split off, and is three hexes to the east."""
    four.parties.split("Scouts", "Mira")
    four.for_party("Scouts").order(PlaceParty("0805"))
    return four


@pytest.fixture
def twenty(tmp_path):
    """All at Tallow Cross, each at its own time."""
    members = [Member(f"Walker {n}") for n in range(20)]
    path = tmp_path / "twenty.hexmarch"
    with Campaign.create(path, demo_world(), party=members, start=DEMO_START, seed=1) as campaign:
        for n in range(1, 20):
            campaign.parties.split(f"The company of Walker {n}", f"Walker {n}")
            campaign.for_party(f"The company of Walker {n}").wait(f"{n}h")
        yield campaign


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def expect_playing(page, name):
    chip = group(page, "Parties").get_by_role("button", pressed=True)
    expect(chip).to_have_accessible_name(re.compile(f"^{name}"))


def play(page, name):
    press(group(page, "Parties"), name)
    expect_playing(page, name)


def shields(page):
    settle(page)
    return page.evaluate(SHIELDS)


def by_name(campaign):
    return {line.name: line for line in campaign.parties.list()}


def test_a_tick_and_a_click_split_off_a_rider_with_her_mount(gm, four):
    four.order(BuyMount("pony", "Bramble", rider="Mira"))
    page = gm(four)
    who = open_tab(page, "Party").get_by_role("group", name="Who goes")
    expect(group(page, "Parties")).to_have_count(0)
    expect(who.get_by_label("Name")).to_be_hidden()
    expect(who).to_contain_text("goes with Mira")
    who.get_by_label("Mira").check()
    press(who, "Split")
    press(page, "Play Scouts")
    expect_playing(page, "Scouts")
    assert by_name(four)["Scouts"].members == ("Mira",)
    assert [mount.name for mount in four.status().carriers] == ["Bramble"]


def test_a_refused_split_or_name_says_why_and_keeps_what_was_typed(gm, apart):
    page = gm(apart)
    who = open_tab(page, "Party").get_by_role("group", name="Who goes")
    for name in ("Osk", "Sefa", "Brother Wen"):
        who.get_by_label(name).check()
    expect(who.get_by_label("Name")).to_have_value("Scouts 2")
    who.get_by_label("Name").fill("scouts")
    press(who, "Split")
    expect(who.get_by_role("alert")).to_contain_text("would leave Main party empty")
    who.get_by_label("Osk").uncheck()
    press(who, "Split")
    expect(who.get_by_role("alert")).to_contain_text("There is a party called scouts already")
    expect(who.get_by_label("Name")).to_have_attribute("aria-invalid", "true")
    expect(who.get_by_label("Name")).to_have_value("scouts")
    expect(who.get_by_label("Sefa")).to_be_checked()

    press(page, "Rename the party")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Scouts")
    press(dialog, "Rename")
    expect(dialog.get_by_label("Name")).to_have_attribute("aria-invalid", "true")
    dialog.get_by_label("Name").fill("<b>Baggage")
    press(dialog, "Rename")
    expect_playing(page, "<b>Baggage")


def test_a_click_on_a_token_or_a_key_plays_that_party_and_moves_nobody(gm, apart):
    apart.for_party("Scouts").order(PlaceParty("0504"))
    page = gm(apart)
    page.mouse.dblclick(*point_of(page, "0504"))
    expect_playing(page, "Scouts")
    page.keyboard.press(",")
    expect_playing(page, "Main party")
    assert [line.elapsed_s for line in apart.parties.list()] == [0, 0]
    apart.wait("1h")
    expect(group(page, "Parties")).to_contain_text("Turn: Scouts")
    page.keyboard.press(";")
    expect_playing(page, "Scouts")


def test_a_lost_party_has_a_second_shield_where_it_believes_it_is(gm, apart):
    apart.for_party("Scouts").travel("N", rolls=["lost", 3])
    page, scouts = gm(apart), by_name(apart)["Scouts"]
    assert scouts.position != scouts.believed
    hexes = {"0505": "shield", scouts.position: "shield", scouts.believed: "believed shield"}
    points = {hex: point_of(page, hex) for hex in hexes}
    drawn = shields(page)
    found = {
        hex: one
        for hex, point in points.items()
        for one in drawn
        if [one["x"], one["y"]] == pytest.approx(point, abs=1)
    }
    assert {hex: one["motif"] for hex, one in found.items()} == hexes
    assert found[scouts.position]["colour"] == found[scouts.believed]["colour"]
    assert found[scouts.position]["colour"] != found["0505"]["colour"]


def test_twenty_shields_in_one_hex_hide_none_of_the_others(gm, twenty):
    page = gm(twenty)
    drawn = shields(page)
    assert len(drawn) == 20
    for index, one in enumerate(drawn):
        for other in drawn[:index]:
            reach = (one["scale"] + other["scale"]) / 2
            across, down = abs(one["x"] - other["x"]), abs(one["y"] - other["y"])
            assert across >= 60 * reach or down >= 80 * reach
    marks = group(page, "Parties").locator(".party-mark")
    assert len(set(marks.evaluate_all("(all) => all.map((x) => x.dataset.letters)"))) == 20


def test_the_strip_keeps_to_one_line_from_a_phone_to_4k(gm, twenty):
    page = gm(twenty)
    play(page, "The company of Walker 19")
    strip = group(page, "Parties")
    for width, height, zoom in ((360, 667, 1), (667, 375, 1), (1366, 768, 1), (3840, 2160, 2)):
        page.set_viewport_size({"width": width, "height": height})
        assert strip.bounding_box()["height"] < 48 * zoom
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for name in ("Turn: Main party", "Others wait"):
            expect(strip.get_by_role("button", name=name)).to_be_in_viewport(ratio=0.99)
    press(strip, "All parties")
    page.get_by_role("dialog").get_by_role("button", name="Play").first.click()
    expect_playing(page, "Main party")


def test_one_click_has_those_who_are_behind_wait(gm, apart):
    apart.wait("2h")
    page = gm(apart)
    strip = group(page, "Parties")
    expect(strip).to_contain_text("Turn: Scouts, 2 h behind")
    press(strip, "Others wait until 08:00")
    expect(strip).to_contain_text("All are at the same time")
    apart.for_party("Scouts").wait("1h")
    press(strip, "Wait until 09:00")
    expect(strip).to_contain_text("All are at the same time")
    assert [line.time for line in apart.parties.list()] == ["09:00", "09:00"]
    apart.wait("51h")
    expect(strip).to_contain_text("Turn: Scouts, 2 days 3 h behind")


def test_parties_in_one_hex_share_maps_and_join(gm, apart):
    page = gm(apart)
    here = group(page, "Parties in this hex")
    expect(here).to_have_count(0)
    apart.for_party("Scouts").order(PlaceParty("0505"))
    apart.for_party("Scouts").wait("3h")
    expect(here).to_contain_text("Main party first waits 3 h for Scouts.")
    press(here, "Share maps")
    expect(here).not_to_contain_text("first waits")
    until(page, "hexmarch.rows('chart').entries().some(([hex]) => hexmarch.name(hex) === '0805')")
    apart.parties.use("Scouts")
    expect(here).to_contain_text("Main party is in this hex too")
    press(here, "Join")
    expect(group(page, "Parties")).to_have_count(0)
    assert [(x.name, len(x.members)) for x in apart.parties.list()] == [("Main party", 4)]


def test_the_tier_route_switches_and_drafts_are_each_partys_own(gm, apart):
    apart.for_party("Scouts").zoom("exploration")
    page = gm(apart)
    page.get_by_role("switch", name="Off road").check()
    click_hex(page, "0508")
    expect(group(page, "Route")).to_contain_text("To 0508")
    who = open_tab(page, "Party").get_by_role("group", name="Who goes")
    who.get_by_label("Osk").check()

    play(page, "Scouts")
    settle(page)
    assert page.evaluate("hexmarch.view.depth") == 2
    expect(group(page, "Route")).to_have_count(0)
    expect(open_tab(page, "Travel")).to_contain_text("Hex 0805/")
    expect(page.get_by_role("switch", name="Off road")).not_to_be_checked()
    assert len(shields(page)) == 1
    open_tab(page, "Plan").get_by_label("Or type its number").fill("0101")

    play(page, "Main party")
    settle(page)
    assert page.evaluate("hexmarch.view.depth") == 0
    expect(open_tab(page, "Travel").get_by_role("switch", name="Off road")).to_be_checked()
    press(group(page, "Route"), "Forget this route")
    expect(open_tab(page, "Plan").get_by_label("Or type its number")).to_have_value("")
    play(page, "Scouts")
    expect(page.get_by_label("Or type its number")).to_have_value("0101")
    play(page, "Main party")
    expect(open_tab(page, "Party").get_by_label("Osk", exact=True)).to_be_checked()


def test_each_party_is_shown_its_own_chart_however_often_they_are_switched(gm, apart):
    page, scouts = gm(apart), apart.for_party("Scouts")
    charted = "hexmarch.rows('chart').entries().map(([hex]) => hexmarch.name(hex))"
    for name, has in (("Scouts", True), ("Main party", False)) * 2:
        play(page, name)
        assert ("0805" in page.evaluate(charted)) == has
    scouts.order(PlaceParty("0208"))
    play(page, "Scouts")
    assert {"0208", "0805"} <= set(page.evaluate(charted))


def test_an_order_goes_to_the_party_shown_though_another_tab_has_just_switched(gm, apart):
    page = gm(apart)

    def switch_first(route):
        apart.parties.use("Scouts")
        route.fallback()

    intercept(page, "**/api/orders", switch_first)
    page.keyboard.press("c")
    expect_playing(page, "Scouts")
    expect(group(page, "Parties")).to_contain_text("Turn: Scouts")
    assert by_name(apart)["Scouts"].elapsed_s == 0 < by_name(apart)["Main party"].elapsed_s

    press(page, "Wait…")
    expect(page.get_by_role("dialog")).to_be_visible()
    apart.parties.use("Main party")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_click_that_a_switch_overtakes_is_for_the_party_that_it_began_on(gm, apart):
    page = gm(apart)
    page.get_by_role("button", name="Camp", exact=True).hover()
    page.mouse.down()
    apart.parties.use("Scouts")
    expect_playing(page, "Scouts")
    page.mouse.up()
    expect(group(page, "Parties")).to_contain_text("Turn: Scouts")
    expect(open_tab(page, "Campaign")).to_contain_text("Scouts is the party that it is for")


def test_the_gm_is_led_to_a_party_with_an_encounter_or_a_die_waiting(gm, demo):
    demo.parties.split("Scouts", "Mira")
    scouts = demo.for_party("Scouts")
    scouts.order(RollEncounter())
    page = gm(demo)
    needs = group(page, "Other parties that need you")
    expect(needs).to_contain_text("Scouts has an encounter waiting")
    press(needs, "Go to it")
    press(group(page, "Rolled encounter"), "Dismiss")
    play(page, "Main party")
    scouts.travel("SW", asks="dice")
    expect(group(page, "Question")).to_contain_text("Scouts is waiting for this")
    press(group(page, "Question"), "Go to it")
    expect_playing(page, "Scouts")


def test_one_party_travels_while_another_fights_and_then_joins_in(gm, apart):
    apart.for_party("Scouts").order(StartEncounter((Foes("Wolves", 3),)))
    page = gm(apart)
    press(group(page, "Other parties that need you"), "Go to it")
    expect(page.get_by_role("region", name="Encounter")).to_contain_text("Wolves")
    play(page, "Main party")
    expect(page.get_by_role("region", name="Travel")).to_contain_text("Hex 0505")
    settle(page)
    assert page.evaluate("hexmarch.view.depth") == 0

    apart.order(PlaceParty("0805"))
    apart.wait("12s")
    joining = group(page, "Joining an encounter")
    expect(joining).to_contain_text("Main party gets there in 12 s")
    expect(joining.get_by_role("button", name="Join the encounter")).to_be_disabled()
    page.keyboard.press("u")
    press(joining, "Join the encounter")
    expect(page.get_by_role("region", name="Encounter")).to_contain_text("Brother Wen")
    assert list(by_name(apart)) == ["Scouts"]


def test_a_shield_stands_clear_of_the_tokens_of_an_encounter(gm, four):
    four.parties.split("Scouts", "Mira")
    four.order(StartEncounter((Foes("Wolves", 3),)))
    page = gm(four)
    expect(group(page, "Joining an encounter")).to_contain_text("Scouts is near enough")
    (x, y), (shield,) = point_of(page, "0505"), shields(page)
    assert max(abs(shield["x"] - x), abs(shield["y"] - y)) > 40
    page.mouse.click(shield["x"], shield["y"])
    expect_playing(page, "Scouts")


def test_a_meeting_is_planned_and_each_party_is_sent_with_one_click(gm, begin):
    campaign = begin(all_of("p"), party=SAMPLE_PARTY, start="0502", rules="bleak-forest")
    campaign.parties.split("Scouts", "Mira")
    campaign.for_party("Scouts").order(PlaceParty("0506"))
    campaign.for_party("Scouts").zoom("exploration")
    page, planned = gm(campaign), campaign.plan.meeting("Scouts")
    panel = open_tab(page, "Plan")
    page.keyboard.press("]")
    assert len(shields(page)) == 1
    panel.get_by_label("Party to meet").select_option(label="Scouts")
    meeting = group(page, "Meeting")
    expect(meeting).to_contain_text(f"in {planned.name} on day {planned.day}, {planned.time}")
    assert len(shields(page)) == 2
    meeting.get_by_title("Send Main party").click()
    expect(meeting).to_contain_text("Main party stays where it is")
    meeting.get_by_title("Send Scouts").click()
    expect(panel).to_contain_text("Scouts is in this hex too")
    assert {line.position for line in campaign.parties.list()} == {planned.name}


def test_the_journal_and_undo_say_whose_each_line_is(gm, apart):
    apart.wait("1h")
    apart.for_party("Scouts").wait("2h")
    page = gm(apart)
    undo = page.get_by_role("button", name="Undo")
    expect(undo).to_have_attribute("title", re.compile("Scouts: The party waits for 2 h"))
    for tab in ("Travel", "Journal"):
        lines = open_tab(page, tab).locator(".journal > li")
        expect(lines.nth(0)).to_have_text(re.compile("^Scouts.*waits for 2 h"))
        expect(lines.nth(1)).to_have_text(re.compile("^Main party.*waits for 1 h"))
    apart.for_party("Scouts").order(PlaceParty("0505"))
    apart.parties.join("Scouts")
    expect(lines.filter(has_text="waits for 2 h")).to_contain_text("Scouts")


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is not installed: run npm ci")
def test_the_screen_with_several_parties_is_accessible(gm, twenty):
    page = gm(twenty, **FOR_AXE)
    for tab in ("Travel", "Party", "Plan"):
        open_tab(page, tab)
        assert serious_faults(page) == []


def test_a_journey_called_off_as_the_gm_switches_party_takes_only_its_own_route(gm, apart):
    apart.travel("0509", via=["0108"], rolls=["pass"] * 4)
    page = gm(apart)
    play(page, "Scouts")
    click_hex(page, "0802")
    play(page, "Main party")
    with delayed(page, "**/api/orders"):
        press(page, "Call off this journey")
        play(page, "Scouts")
    expect(group(page, "Route")).to_contain_text("To 0802")
    play(page, "Main party")
    expect(group(page, "Route")).to_have_count(0)
