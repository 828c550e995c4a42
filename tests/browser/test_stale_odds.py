"""A forecast lasts for as long as its odds hold, and no longer."""

import pytest
from playwright.sync_api import expect

from hexmarch.play.orders.editing import Paint
from hexmarch.play.orders.house_rules import UseRules
from hexmarch.play.orders.inventory import AddItems
from hexmarch.play.orders.party import EditMember
from hexmarch.play.orders.writing import Write
from hexmarch.play.party import SAMPLE_PARTY
from tests.browser.screen import click_hex, delayed, open_tab, settle, until
from tests.browser.test_players import PHONE
from tests.support import all_of

MORE_THAN_IS_SHOWN = 10
CHANGES = {
    "play": lambda campaign: campaign.wait("1h"),
    "the map": lambda campaign: campaign.order(Paint(["0102", "0103"], "plains")),
    "the rules": lambda campaign: campaign.order(UseRules("three-mile")),
    "the party": lambda campaign: campaign.order(EditMember("Mira", survival=9)),
}


@pytest.fixture
def campaign(begin):
    return begin(all_of("h", 6, 6), party=SAMPLE_PARTY)


def ask_for_odds(page):
    """Gives the chart."""
    click_hex(page, "0104")
    plan = open_tab(page, "Plan")
    plan.get_by_label("Trials").select_option("500")
    plan.get_by_role("button", name="Forecast").click()
    return plan.get_by_role("img", name="Arrivals")


def odds(page):
    chart = ask_for_odds(page)
    expect(page.get_by_text("From 500 trials")).to_be_visible()
    return chart


def write_notes(page, count):
    for number in range(count):
        page.evaluate("text => hexmarch.order({type: 'write', text})", f"Note {number}.")


def seated(page, visit, player):
    link = page.served.client.get("/api/players/invitation", params={"seat": player}).json()["url"]
    settle(phone := visit(link, **PHONE))
    return phone


def act(phone, path, **body):
    phone.evaluate(
        """async ([path, body]) => {
            const { api } = await import("/static/kit/api.js");
            await api.post(path, body);
        }""",
        [path, body],
    )


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_forecast_is_dropped_by_a_change_of(campaign, gm, change):
    chart = odds(gm(campaign))
    change(campaign)
    campaign.order(Write("A note after it."))
    expect(chart).to_be_hidden()


def test_a_forecast_is_dropped_when_an_edit_is_undone(campaign, gm):
    page = gm(campaign)
    write_notes(page, MORE_THAN_IS_SHOWN)
    page.evaluate("hexmarch.order({type: 'paint', hexes: ['0102'], terrain: 'plains'})")
    chart = odds(page)
    campaign.undo()
    expect(chart).to_be_hidden()


def test_a_forecast_outlasts_notes_while_it_plays_and_after(campaign, gm):
    page = gm(campaign)
    with delayed(page, "**/api/plan/forecast"):
        chart = ask_for_odds(page)
        write_notes(page, 1)
    expect(page.get_by_text("From 500 trials")).to_be_visible()
    write_notes(page, MORE_THAN_IS_SHOWN)
    page.evaluate("hexmarch.undo()")
    assert chart.is_visible()


def test_a_forecast_outlasts_what_seats_do_short_of_changing_its_party(campaign, gm, visit):
    for who in ("Mira", "Osk"):
        campaign.order(AddItems(who, "rope"))
    campaign.parties.split("Scouts", "Osk", "Sefa")
    campaign.seats.add("Ann", "Mira")
    campaign.seats.add("Bo", "Osk")
    campaign.seats.allow_moving_items(True)
    page = gm(campaign)
    ann, bo = seated(page, visit, "Ann"), seated(page, visit, "Bo")
    chart = odds(page)
    here, south = page.evaluate("[1, 2].map((row) => hexmarch.land.grid.hex(1, row))")
    act(ann, "/play/pin", hex=here, text="Camp", who="Ann")
    act(ann, "/play/propose", to=south)
    act(bo, "/play/move", holder="Osk", item="rope", taker="Sefa")
    until(page, "hexmarch.part('latest').at(-1)[1].text.includes('Sefa takes')")
    assert chart.is_visible()
    act(ann, "/play/move", holder="Mira", item="rope", taker=None)
    expect(chart).to_be_hidden()
