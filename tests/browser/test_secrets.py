"""What the GM's screen tells the players, what it loads, and what a double click does."""

from playwright.sync_api import expect

from hexmarch.play.orders.places import AddMark, AddPlace, SetNotes
from hexmarch.play.orders.revealing import Mislead
from hexmarch.play.orders.whereabouts import DeclareFound, PlaceParty
from tests.browser.screen import click_hex, open_tab, settle, until
from tests.knowledge.charts import charted
from tests.support import all_of


def test_an_edit_is_withheld_unless_the_gm_ticks_the_box(begin, gm):
    campaign = begin("f f f f")
    campaign.order(AddPlace("0104", "Town", "town", text="Thriving."))
    campaign.order(PlaceParty("0104"))
    campaign.order(PlaceParty("0101"))
    page = gm(campaign)
    panel = open_tab(page, "Hex")
    click_hex(page, "0104")
    for text, tick, known in (("Burnt.", False, "Thriving."), ("Rebuilt.", True, "Rebuilt.")):
        panel.get_by_role("button", name="Edit Town").click()
        form = page.get_by_role("dialog")
        form.get_by_role("textbox", name="For the players").fill(text)
        if tick:
            form.get_by_label("Put the players’ map right too").check()
        form.get_by_role("button", name="Save").click()
        expect(panel).to_contain_text(text)
        assert charted(campaign)["0104"]["places"][0]["text"] == known


def test_the_text_of_the_key_is_fetched_only_when_its_hex_is_looked_at(begin, gm):
    campaign = begin("f f")
    campaign.order(AddPlace("0101", "Inn", text="Words read out", notes="Words kept back"))
    campaign.order(SetNotes("0101", "Words jotted"))
    campaign.order(AddMark("0101", "Words carved"))
    page = gm(campaign)
    held = page.evaluate("""() => JSON.stringify(
        ["places", "chart", "warden marks", "notes"].map((name) => hexmarch.rows(name).entries())
    )""")
    assert "Inn" in held
    assert "Words" not in held
    panel = open_tab(page, "Hex")
    for words in ("Words read out", "Words kept back", "Words carved"):
        expect(panel).to_contain_text(words)
    expect(panel.get_by_label("Notes on 0101", exact=True)).to_have_value("Words jotted")
    campaign.order(SetNotes("0101", "Other words"))
    expect(panel.get_by_label("Notes on 0101", exact=True)).to_have_value("Other words")


def test_a_double_click_on_a_bin_deletes_one_pin_and_it_can_be_put_back(begin, gm):
    campaign = begin("f f")
    for text in ("One", "Two", "Three"):
        campaign.players.pin("0101", text)
    page = gm(campaign)
    panel = open_tab(page, "Players")
    bins = panel.get_by_role("button", name="Delete", exact=True)
    bins.first.click()
    expect(bins).to_have_count(2)
    bins.first.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    panel.get_by_text("Deleted pins").click()
    panel.get_by_role("button", name="Put back").click()
    expect(bins).to_have_count(3)
    assert not campaign.players.removed_pins()


def test_the_players_see_a_road_over_blank_paper_and_are_told_where_they_now_are(begin, gm, visit):
    campaign = begin(all_of("f"), start="0505")
    screen = visit(gm(campaign).served.player_url)
    settle(screen)
    blank = screen.evaluate("hexmarch.view.canvas.toDataURL()")
    campaign.order(Mislead(("0703", "0706"), road=True))
    until(screen, f"hexmarch.view.canvas.toDataURL() !== {blank!r}")
    campaign.order(PlaceParty("0506", unawares=True))
    campaign.hold()
    campaign.order(DeclareFound())
    campaign.travel("S", rolls=["pass"])
    campaign.hold(False)
    expect(screen.locator(".board-news")).to_contain_text("took for 0505 was 0506. This is 0507.")
