"""What is under way is plain to see, keeps its choices, and outlasts a reload."""

import re

from msgspec.structs import replace
from playwright.sync_api import expect

from hexmarch.play.orders.expedition import Remind
from hexmarch.play.orders.places import SetNotes
from tests.browser.screen import click_hex, hover_hex, open_tab, settle
from tests.planning.plain import guide
from tests.support import MIRA, all_of


def reload(page):
    page.reload()
    settle(page)


def switch(page, name):
    return page.get_by_role("switch", name=name)


def route_card(page):
    return page.get_by_role("group", name="Route")


def test_a_journey_keeps_its_choices_over_dawns_and_reloads(begin, gm):
    campaign = begin(all_of("p", 3, 30), rules="bleak-forest", party=guide(20, vitality=30))
    for hours in (27, 45):
        campaign.order(Remind("Ravens", after=f"{hours} hours"))
    page = gm(campaign)
    campaign.travel("0128", push=True, camp=True, off_road=True, via=["0326"])
    expect(switch(page, "Push on")).to_be_checked()
    page.get_by_role("button", name="Noted").click()
    reload(page)
    expect(switch(page, "Off road")).to_be_checked()
    expect(page.get_by_role("button", name="Noted")).to_be_hidden()
    expect(page.get_by_role("group", name="Directions")).to_contain_text(" h")
    expect(page.get_by_role("group", name="Directions")).not_to_contain_text("no roll")

    route_card(page).get_by_role("button", name="Go on").click()
    interrupted = page.get_by_role("group", name="Interrupted")
    expect(interrupted).to_contain_text("3 h to go, until 06:00")
    interrupted.get_by_role("button", name="Finish it").click()
    expect(page.get_by_role("banner")).to_contain_text("Day 3, 06:00")
    expect(switch(page, "Push on")).to_be_checked()
    journey = campaign.status().journey
    assert (journey.push, journey.off_road, journey.camp, len(journey.stops)) == (*[True] * 3, 2)

    switch(page, "Off road").uncheck()
    reload(page)
    expect(switch(page, "Off road")).not_to_be_checked()
    page.get_by_role("button", name="Call off this journey").click()
    expect(route_card(page)).to_be_hidden()
    reload(page)
    expect(route_card(page)).to_be_hidden()
    assert campaign.status().journey is None


def test_a_journey_in_rounds_keeps_its_mode_on_a_screen_that_opens_later(begin, gm):
    campaign = begin(all_of("p", 3, 3), start="0202")
    campaign.zoom(next(name for name, one in campaign.rules.tiers.items() if one.mode == "walk"))
    campaign.order(Remind("Ravens", after="1 minute"))
    far = campaign.status().believed_hex
    for _ in range(20):
        far = far.neighbour(0)
    assert campaign.travel(far, mode="run").status.journey
    page = gm(campaign)
    assert page.evaluate("hexmarch.travelOptions.value.mode") == "run"


def test_a_route_not_yet_begun_and_the_switches_outlast_a_reload(begin, gm):
    ranger = replace(MIRA, traits=MIRA.traits | {"ranger"})
    campaign = begin(all_of("p", 6, 6), party=[ranger])
    campaign.explore(rolls=["pass"])
    campaign.travel("S", rolls=["pass"])
    campaign.explore(rolls=["pass"])
    campaign.camp()
    campaign.explore()
    page = gm(campaign)
    expect(page.get_by_role("button", name="Explore again")).to_be_visible()
    expect(page.get_by_role("button", name="Camp", exact=True)).to_contain_text("to 06:00")
    switch(page, "Blaze trail").uncheck()
    switch(page, "Push on").check()
    click_hex(page, "0505")
    plan = open_tab(page, "Plan")
    for tool, hex in (("Waypoints", "0401"), ("Avoid", "0403")):
        plan.get_by_role("button", name=tool, exact=True).click()
        click_hex(page, hex)
    expect(plan).to_contain_text("Keeping out of 1 hex")
    reload(page)
    expect(plan).to_contain_text(re.compile("To 0505.*By way of 0401.*Keeping out of 1 hex"))
    open_tab(page, "Travel")
    expect(switch(page, "Blaze trail")).not_to_be_checked()
    expect(switch(page, "Push on")).to_be_checked()


def test_a_step_under_way_shows_the_time_left_and_no_odds(begin, gm):
    campaign = begin("p p p p f f f f f")
    campaign.travel("0109", rolls=["pass"] * 9)
    leg = campaign.camp().status.leg
    page = gm(campaign)
    card = hover_hex(page, leg.to)
    expect(card).to_contain_text("left of")
    expect(card).not_to_contain_text(re.compile("DC|%"))


def test_both_screens_say_where_the_party_would_starve(begin, gm, visit):
    campaign = begin(" ".join("f" * 30), parts=["supplies"])
    page = gm(campaign)
    click_hex(page, "0130")
    stalls = campaign.plan.route("0130").stalls
    expect(route_card(page)).to_contain_text(f"Starves to a halt in {stalls.name}")
    player = visit(page.served.player_url)
    settle(player)
    player.evaluate("hexmarch.selected.value = [0, 60, 0]")
    expect(route_card(player)).to_contain_text("Starves to a halt in")
    reload(player)
    expect(route_card(player)).to_contain_text("Starves to a halt in")


def test_search_says_when_there_is_more_and_shows_it(begin, gm):
    campaign = begin(all_of("p", 4, 8))
    for number in range(32):
        campaign.order(SetNotes(f"0{number // 8 + 1}0{number % 8 + 1}", "Søren was here"))
    page = gm(campaign)
    panel = open_tab(page, "Map")
    panel.get_by_label("Search the map").fill("soren")
    expect(panel).to_contain_text("The first 30 of 32 matches")
    panel.get_by_role("button", name="Show more").click()
    expect(panel.get_by_role("button", name="Søren was here")).to_have_count(32)
    expect(panel.get_by_role("button", name="Show more")).to_be_hidden()
    spelled = "import('/static/kit/words.js').then((x) => x.searchable('Søren Łódź Þórr Æsir’s'))"
    assert page.evaluate(spelled) == "soren lodz thorr aesir's"


def test_only_the_latest_stop_is_told_of_and_the_camp_button_gives_what_is_left(gm, begin):
    campaign = begin("pp")
    campaign.order(Remind("A horn", after="4m"))
    page = gm(campaign)
    page.keyboard.press("c")
    expect(page.get_by_role("status")).to_contain_text("A reminder falls due")
    expect(page.get_by_role("button", name="Camp", exact=True)).to_contain_text("06:00 · 23 h 56")
    page.keyboard.press("Control+z")
    expect(page.get_by_role("status")).to_contain_text("The party camps")
    expect(page.get_by_role("status")).not_to_contain_text("A reminder falls due")


def test_a_noted_reminder_is_shown_when_it_rings_again_after_an_undo(begin, gm):
    campaign = begin("p p")
    campaign.order(Remind("Ravens", after="1 hour"))
    page = gm(campaign)
    card = page.get_by_role("group", name="Reminder")
    campaign.wait("2h")
    card.get_by_role("button", name="Noted").click()
    expect(card).to_be_hidden()
    campaign.undo()
    expect(page.get_by_role("banner")).to_contain_text("06:00")
    campaign.wait("2h")
    expect(card).to_contain_text("Ravens")
