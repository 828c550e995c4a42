"""Reading, following, rolling and writing notes."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from hexmarch.play.orders.places import AddPlace, SetNotes
from tests.browser.screen import open_tab, until
from tests.map.sketches import saved
from tests.support import all_of

NOTES = (
    "**2d6** wolves hunt from [[Crow Keep]] for [[Meg]]. <b>x</b> ![a](https://example.org/a.png)"
)


@pytest.fixture
def campaign(begin):
    campaign = begin(all_of("p"), start="0505")
    campaign.order(AddPlace("0808", "Crow Keep", notes="Meg broods here."))
    campaign.order(SetNotes("0505", NOTES))
    return campaign


def test_a_gm_looks_through_a_link_follows_it_goes_back_and_keeps_a_roll(gm, campaign):
    page = gm(campaign)
    panel = open_tab(page, "Hex")
    expect(panel.locator(".note")).to_have_text(
        "2d6 wolves hunt from Crow Keep for Meg. <b>x</b> a"
    )
    expect(panel.locator(".note img")).to_have_count(0)
    panel.get_by_role("link", name="Crow Keep").hover()
    expect(page.get_by_label("Where the link leads")).to_contain_text("Meg broods here.")
    panel.get_by_role("link", name="Crow Keep").click()
    expect(panel).to_contain_text("Mentioned in0505")
    panel.get_by_role("button", name="Back to 0505").click()
    panel.get_by_role("button", name="2d6").click()
    rolled = panel.get_by_role("status").inner_text()
    panel.get_by_role("button", name="Keep", exact=True).click()
    expect(panel.locator(".note b")).to_have_text(rolled)
    assert campaign.hex("0505").notes == NOTES.replace("2d6", f"2d6 (= {rolled})")
    panel.get_by_role("link", name="Meg").click()
    page.get_by_role("button", name="Meg broods here.").click()
    expect(panel.get_by_role("button", name="Back to the search")).to_be_visible()
    expect(panel).to_contain_text("Hex 0808")


def test_a_line_that_search_finds_opens_the_journal_there(gm, campaign):
    campaign.write("The ferryman is lying.")
    for _ in range(6):
        campaign.wait("1h")
    page = gm(campaign)
    open_tab(page, "Map").get_by_label("Search the map").fill("ferryman")
    page.get_by_role("button", name="The ferryman is lying.").click()
    journal = page.get_by_role("region", name="Journal", exact=True)
    expect(journal.locator("li[aria-current=true]")).to_contain_text("The ferryman is lying.")
    expect(journal.get_by_text("The party waits")).to_have_count(3)
    later = journal.get_by_role("button", name="Later")
    assert later.bounding_box()["y"] < journal.get_by_role("listitem").first.bounding_box()["y"]
    later.click()
    expect(journal.get_by_text("The party waits")).to_have_count(6)


def test_a_note_is_edited_where_it_stands_with_names_offered(gm, campaign):
    page = gm(campaign)
    panel = open_tab(page, "Hex")
    panel.get_by_role("button", name="Edit notes on 0505").click()
    box = panel.get_by_role("textbox", name="Notes on 0505")
    box.fill("")
    box.press_sequentially("Go to [[kee")
    expect(page.get_by_role("listbox", name="Names")).to_have_text("Crow Keep0808")
    box.press("Enter")
    page.reload()
    expect(box).to_have_value("Go to [[Crow Keep]]")
    box.press("Escape")
    expect(box).to_be_hidden()
    expect(panel.locator(".note")).to_have_text("Go to Crow Keep")
    assert campaign.hex("0505").notes == "Go to [[Crow Keep]]"


def test_the_players_get_a_handout_and_a_name_only_when_the_gm_gives_it(gm, visit, campaign):
    campaign.order(AddPlace("0505", "Signpost", text="To *[[Crow Keep]]*."))
    page = gm(campaign)
    panel, player = open_tab(page, "Hex"), visit(page.served.player_url)
    file = {"name": "a.png", "mimeType": "image/png", "buffer": saved(Image.new("L", (40, 30)))}
    panel.locator("input[type=file]").set_input_files(file)
    for screen in (page, player):
        until(screen, "document.querySelector('.handout img')?.naturalWidth === 40")
    player.locator(".board-map").click()
    expect(player.locator(".board-card em")).to_have_text("an unknown place")
    panel.get_by_role("button", name="Name it").click()
    expect(player.locator(".board-card em")).to_have_text("Crow Keep")
    expect(player.locator(".board-card a")).to_have_count(0)
