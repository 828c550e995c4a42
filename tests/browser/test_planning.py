from playwright.sync_api import expect

from tests.browser.screen import click_hex, drag_hexes, hover_hex, open_tab, until
from tests.planning.plain import guide
from tests.support import all_of, world_of

ROUND_ABOUT = "0101 0102 0103 0104 0204 0304 0403 0402 0401"


def test_pointing_shows_a_route_one_click_keeps_it_and_one_travels_it(begin, gm, visit):
    campaign = begin("pp pp pp pp pp pp pp ww pp", party=guide(20))
    page = gm(campaign)
    player = visit(page.served.player_url)
    page.bring_to_front()
    expect(hover_hex(page, "0109")).to_contain_text("water takes a boat")
    expect(hover_hex(page, "0107")).to_contain_text("day 2, 10:00, after 1 camp")
    click_hex(page, "0107")
    page.get_by_role("group", name="Route").get_by_role("button", name="Travel").click()
    expect(player.get_by_text("In 0107", exact=True)).to_be_visible()
    expect(page.get_by_role("group", name="Route")).to_be_hidden()
    page.keyboard.press("u")
    until(page, "hexmarch.status.position === '0101'")


def test_the_gm_chooses_the_safest_route_and_shapes_it(begin, gm):
    page = gm(begin(world_of(all_of("p", 6, 6), roads=[ROUND_ABOUT])))
    plan = open_tab(page, "Plan")
    plan.get_by_label("Or type its number").fill("4,1")
    plan.get_by_role("button", name="Plan", exact=True).click()
    fastest, safest = (plan.get_by_role("button", name=name) for name in ("Fastest", "Safest"))
    expect(fastest).to_contain_text("6 h, 3 hexes")
    expect(safest).to_contain_text("0% to get lost")
    plan.get_by_role("button", name="Avoid", exact=True).click()
    drag_hexes(page, "0201", "0301")
    expect(fastest).to_contain_text("8 h, 4 hexes")
    plan.get_by_role("button", name="Waypoints", exact=True).click()
    click_hex(page, "0103")
    expect(plan).to_contain_text("By way of 0103")
    safest.click()
    plan.get_by_role("button", name="Travel").click()
    until(page, "hexmarch.status.position === '0401' && hexmarch.status.elapsed_s === 32 * 3600")


def test_a_journey_stopped_from_the_command_line_is_taken_up_on_screen(begin, gm):
    campaign = begin("p p p p p p p", party=guide(20))
    page = gm(campaign)
    campaign.travel("0107")
    campaign.camp()
    page.get_by_role("group", name="Route").get_by_role("button", name="Go on").click()
    until(page, "hexmarch.status.position === '0107'")


def test_a_forecast_charts_arrivals_compares_choices_and_can_be_cancelled(begin, gm):
    page = gm(begin(all_of("h", 6, 6)))
    click_hex(page, "0104")
    plan = open_tab(page, "Plan")
    plan.get_by_label("Trials").select_option("100000")
    plan.get_by_role("button", name="Forecast").click()
    rough, chart = plan.get_by_text("Rough", exact=True), plan.get_by_role("img", name="Arrivals")
    expect(rough).to_be_visible()
    expect(chart).to_be_visible()
    plan.get_by_role("button", name="Cancel").click()
    expect(chart).to_be_hidden()
    plan.get_by_label("Trials").select_option("500")
    plan.get_by_label("Needed by day").fill("2")
    plan.get_by_role("button", name="Compare choices").click()
    expect(plan).to_contain_text("From 500 trials", timeout=60_000)
    expect(rough).to_be_hidden()
    expect(plan.get_by_role("img", name="Arrivals. Day 2")).to_be_visible()
    expect(plan).to_contain_text("By day 2")
    expect(hover_hex(page, "0202")).to_contain_text("of trials end up here")
    plan.get_by_role("button", name="A riding horse each").click()
    expect(plan.get_by_role("img", name="Arrivals. Day 1")).to_be_visible()
    page.keyboard.press("c")
    expect(plan.get_by_role("img", name="Arrivals")).to_be_hidden()


def test_a_reload_stops_the_forecast_that_was_playing(begin, gm):
    page = gm(begin(all_of("h", 6, 6)))
    click_hex(page, "0104")
    plan = open_tab(page, "Plan")
    plan.get_by_label("Trials").select_option("100000")
    plan.get_by_role("button", name="Compare choices").click()
    expect(plan.get_by_text("Rough", exact=True)).to_be_visible()
    page.reload()
    until(page, "!(await (await fetch('/api/plan/forecast/rough')).json()).length")
    assert page.served.client.get("/api/plan/forecast/progress").json() < 1


def test_a_player_taps_a_hex_for_the_way_there_by_their_own_map(begin, serve, visit):
    page = visit(serve(begin("pp pp mm mm", party=guide(3))).player_url)
    expect(page.get_by_text("In 0101", exact=True)).to_be_visible()
    box = page.locator(".board-map").bounding_box()
    x, y = page.evaluate("hexmarch.view.toScreen(hexmarch.land.grid.hex(1, 4))")
    page.mouse.click(box["x"] + x, box["y"] + y)
    expect(page.get_by_role("group", name="Route")).to_contain_text("6 h, 3 hexes")
