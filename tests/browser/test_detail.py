"""Local detail on both screens."""

import json

from msgspec.structs import astuple
from playwright.sync_api import expect

from hexmarch.play.orders.detail import RerollHex
from hexmarch.play.orders.whereabouts import PlaceParty
from hexmarch.world.features import HAZARDS
from tests.browser.screen import click_hex, hover_hex, open_tab, unfold, until
from tests.browser.test_phones import SET_HIDDEN
from tests.support import all_of, state_of

_DRAWN = """(hex) => {
    const { land } = hexmarch;
    const names = land.places(hex).map(({ name }) => name);
    return [land.source(hex).terrain, land.cover(hex) ?? "", land.streams(hex), names];
}"""


def expect_true_country(page, campaign, hexes):
    """Wait until the screen holds what the campaign makes up for these hexes."""
    with campaign.reading() as game:
        world = game.world
        true = [
            [world.terrain(x), *astuple(world.surface(x)), [y.name for y in world.features_in(x)]]
            for x in hexes
        ]
    same = (
        f"JSON.stringify({json.dumps(hexes)}.map({_DRAWN})) === JSON.stringify({json.dumps(true)})"
    )
    until(page, same)


def test_the_gm_sees_on_every_tier_what_the_rules_play_and_looking_stores_nothing(gm, begin):
    campaign = begin("fphfw pfmsw hfpfp spfhm ppffh", start="0303", parts=["detail"])
    page, before, here = gm(campaign), state_of(campaign), campaign.status().here_hex
    for depth in range(1, 5):
        page.keyboard.press("]")
        expect_true_country(page, campaign, list(here.at(depth).within(5)))
    assert state_of(campaign) == before
    for change in (lambda: campaign.order(RerollHex("0303")), campaign.undo):
        change()
        expect_true_country(page, campaign, list(here.at(4).within(5)))


def test_the_gm_moves_rerolls_and_keeps_a_find_and_replaces_a_table(gm, begin):
    campaign = begin(all_of("f"), start="0505", parts=["detail"])
    page, find = gm(campaign), campaign.detail.finds("0505", tiers=1)[0]
    panel = open_tab(page, "Hex")
    panel.get_by_role("button", name=find.hex).click()
    expect(hover_hex(page, find.hex)).to_contain_text(find.text)
    panel.get_by_role("button", name=f"Move {find.name}").click()
    click_hex(page, "0505/a")
    expect(panel.get_by_role("heading", name="Hex 0505/a")).to_be_visible()
    panel.get_by_role("button", name=f"Reroll {find.name}").click()
    expect(panel.get_by_role("heading", name=find.name)).to_be_hidden()
    (other,) = campaign.hex("0505/a").finds
    panel.get_by_role("button", name=f"Keep {other.name}").click()
    expect(panel.get_by_role("button", name=f"Edit {other.name}")).to_be_visible()

    unfold(panel := open_tab(page, "World"))
    panel.get_by_role("button", name="forest", exact=True).click()
    page.get_by_label("The finds").fill("an old mill")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("Line 1")
    sheet = {"name": "woods.csv", "mimeType": "text/csv", "buffer": b"ruin,Old mill,It turns."}
    page.get_by_role("dialog").locator("[type=file]").set_input_files(sheet)
    expect(page.get_by_label("The finds")).to_have_value("ruin: Old mill. It turns.")
    page.get_by_role("button", name="Save").click()
    expect(panel.get_by_role("button", name="forest (yours)")).to_be_visible()
    assert campaign.detail.table("forest").sites == 1


def test_the_players_see_the_ground_in_sight_and_the_name_of_a_find(gm, visit, begin):
    campaign = begin(all_of("f"), start="0505", parts=["detail"])
    find = next(x for x in campaign.detail.finds("0505", tiers=1) if x.kind not in HAZARDS)
    campaign.zoom("operational")
    campaign.order(PlaceParty(find.hex))
    page = gm(campaign)
    expect(open_tab(page, "Hex")).to_contain_text("on their map")
    expect(page.get_by_text("Only on the players’ map")).to_be_hidden()
    theirs = visit(page.served.player_url)
    expect(theirs.locator("body")).to_contain_text(find.name)
    expect(theirs.locator("body")).not_to_contain_text(find.text)


def test_the_finds_stay_on_the_map_when_the_screen_finds_its_way_back(gm, begin):
    campaign = begin(all_of("f"), start="0505", parts=["detail"])
    page, here = gm(campaign), campaign.status().here_hex
    assert campaign.detail.finds("0505", tiers=1)
    page.keyboard.press("]")
    expect_true_country(page, campaign, list(here.at(1).within(2)))
    page.clock.install()
    page.evaluate(SET_HIDDEN, True)
    page.clock.fast_forward("01:00")
    campaign.wait("2h")
    page.evaluate(SET_HIDDEN, False)
    expect(page.get_by_role("banner")).to_contain_text("08:00")
    expect_true_country(page, campaign, list(here.at(1).within(2)))
