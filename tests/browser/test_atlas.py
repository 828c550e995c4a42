"""An atlas opened from a file, and copying the players' map."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from hexmarch.campaign.exports import Export
from hexmarch.play.orders.home import SetHome
from hexmarch.play.orders.picture import ShowPlayers
from hexmarch.play.orders.places import AddPlace
from hexmarch.play.orders.writing import Write
from hexmarch.play.party import SAMPLE_PARTY
from tests.atlas.reading import noise, page_of
from tests.browser.screen import click_hex, open_tab, settle, until
from tests.commands import said
from tests.knowledge.charts import stray
from tests.support import all_of

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
NASTY = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def played(begin):
    """Two evenings. In the second it strayed, and found its bearings."""
    campaign = begin(all_of("f", 12, 12), start="0502")
    campaign.order(AddPlace("0502", "Søren's Inn", text="Warm beds.", notes="The cook is a spy."))
    campaign.order(AddPlace("0503", "Well", text="Back to [[Søren's Inn]]."))
    campaign.order(AddPlace("0502", "Cellar", found="exploring", lies_in="0502/c"))
    campaign.handouts.load("0503", "Well", "well.png", noise(1))
    campaign.explore(rolls=["pass"])
    campaign.camp()
    campaign.travel("S", rolls=["pass"])
    campaign.camp()
    campaign.evenings.start("Astray")
    stray(campaign)
    said("found", campaign.path)
    return campaign


@pytest.fixture
def read(visit, tmp_path):
    """`read(campaign, options)` opens its atlas from a file. It fails if that asks for anything."""
    asked = []

    def open_atlas(campaign, options, **browser):
        campaign.export(path := tmp_path / "atlas.html", options)
        page = visit("about:blank", **browser)
        page.on("request", lambda sent: sent.url == path.as_uri() or asked.append(sent.url))
        page.goto(path.as_uri())
        settle(page)
        return page

    yield open_atlas
    assert asked == []


def card(page, number):
    return page.get_by_role("region", name=f"Hex {number}")


def test_a_card_has_its_text_its_handout_and_links_that_lead_on(read, played):
    page = read(played, Export(player=True))
    click_hex(page, "0503")
    until(page, "document.querySelector('.handout img')?.naturalWidth === 64")
    card(page, "0503").get_by_role("link", name="Søren's Inn").click()
    expect(card(page, "0502")).to_contain_text("Warm beds.")
    expect(page.get_by_text("spy")).to_have_count(0)


def test_the_gm_reads_her_notes_and_finds_any_hex_by_number(read, played):
    page = read(played, Export())
    page.keyboard.press("/")
    page.keyboard.type("spy cook\n")
    expect(card(page, "0502")).to_contain_text("The cook is a spy.")
    page.get_by_role("searchbox").fill("1111")
    page.keyboard.press("Enter")
    expect(card(page, "1111")).to_contain_text("not yet seen")


def test_on_a_phone_a_search_leads_to_a_place_or_to_a_line_of_an_earlier_evening(read, played):
    page = read(played, Export(player=True), **PHONE)
    page.get_by_role("searchbox").fill("soren")
    page.get_by_role("button", name=re.compile("^Søren's Inn")).tap()
    expect(card(page, "0502")).to_be_visible()
    page.get_by_role("searchbox").fill("reaches 0503")
    # Off its centre, since so quick a tap on the very same spot would be half of a double one.
    page.get_by_role("button", name=re.compile("^Journal")).tap(position={"x": 20, "y": 10})
    expect(page.locator("[aria-current]")).to_contain_text("The party reaches 0503")
    expect(page.get_by_label("Evening").locator("option:checked")).to_have_text("Evening 1")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_slider_replays_the_wrong_turn_and_the_journal_keeps_step(read, played):
    page = read(played, Export(player=True))
    caption = page.get_by_role("region", name="Replay")
    page.get_by_label("The journey", exact=True).press("Home")
    expect(page.get_by_label("Evening").locator("option:checked")).to_have_text("Evening 1")
    page.get_by_role("button", name="Replay the journey").click()
    expect(caption).to_contain_text("Now. In 0603.")
    for _ in range(2):
        page.get_by_role("button", name="A step back").click()
    expect(caption).to_contain_text("Lost: in 0603, not 0504.")
    expect(page.locator("[aria-current]")).to_contain_text(re.compile("reaches 0504.*Really 0603"))


def test_zooming_goes_down_only_as_far_as_is_known_and_comes_back(read, played):
    page = read(played, Export(player=True))
    click_hex(page, "0502")
    page.get_by_role("button", name="Look closer").click()
    click_hex(page, "0502/c")
    expect(card(page, "0502/c")).to_contain_text("Cellar")
    page.get_by_role("button", name="Operational tier").click()
    until(page, "hexmarch.view.depth === 0")
    for _ in range(14):
        page.get_by_role("application").press("+")
    assert page.evaluate("hexmarch.view.depth") == 1


def test_what_users_wrote_stays_text(read, played):
    played.order(AddPlace("0603", NASTY, text=NASTY, notes=NASTY))
    played.order(Write(NASTY))
    played.players.pin("0603", NASTY, who=NASTY)
    page = read(played, Export(title=NASTY))
    click_hex(page, "0603")
    expect(card(page, "0603").get_by_role("heading", name=NASTY)).to_be_visible()
    assert page.title() == NASTY
    assert page.locator("img").count() == 0


def test_it_opens_in_a_chats_sandbox_which_forbids_storage(visit, played):
    page, source = visit("about:blank"), page_of(played, player=True)
    page.set_content("<iframe sandbox='allow-scripts' width=900 height=600></iframe>")
    page.locator("iframe").evaluate("(frame, source) => (frame.srcdoc = source)", source)
    frame = page.frame_locator("iframe")
    frame.get_by_role("searchbox").fill("well")
    expect(frame.get_by_role("button", name=re.compile("^Well"))).to_be_visible()


@pytest.mark.parametrize("player", [False, True])
def test_a_picture_map_is_shown_as_its_picture(read, played, player):
    Image.new("RGB", (600, 600), "magenta").save(picture := io.BytesIO(), "PNG")
    played.pictures.load("map.png", picture.getvalue())
    played.order(ShowPlayers("gm"))
    page = read(played, Export(player=player))
    until(
        page,
        """(([red, green, blue]) => red > 200 && green < 90 && blue > 200)(
            hexmarch.view.canvas.getContext("2d").getImageData(
                ...hexmarch.view.toScreen(hexmarch.land.grid.hex(5, 2))
                    .map((at, down) => at + (down ? -0.2 : 0.6) * hexmarch.view.radius), 1, 1
            ).data)""",
    )


def test_the_gms_atlas_names_every_party_that_shares_a_hex(begin, read):
    campaign = begin(all_of("p"), party=SAMPLE_PARTY, start="0505")
    campaign.travel("N", rolls=["pass"])
    campaign.parties.split("Scouts", "Osk")
    campaign.parties.split("Rear", "Sefa")
    page = read(campaign, Export())
    page.evaluate("""() => {
        const canvas = CanvasRenderingContext2D.prototype;
        const { fillText } = canvas;
        window.written = [];
        canvas.fillText = function (text, ...rest) {
            written.push(text);
            fillText.call(this, text, ...rest);
        };
    }""")
    page.get_by_label("The journey", exact=True).press("Home")
    until(page, "written.includes('Scouts, Rear')")
    page.get_by_label("The journey", exact=True).press("End")
    until(page, "written.includes('With Scouts, Rear')")


def test_the_home_map_is_exported_from_the_app_and_grows_on_its_slider(gm, visit, begin, tmp_path):
    campaign = begin(all_of("p"))
    campaign.order(SetHome("0101"))
    for way in ("S", "N"):
        campaign.travel(way, rolls=["pass"])
    page = gm(campaign)
    panel = open_tab(page, "Campaign")
    panel.get_by_role("button", name="The home map").click()
    with page.expect_download() as saved:
        panel.get_by_role("button", name="Export Atlas").click()
    saved.value.save_as(path := tmp_path / saved.value.suggested_filename)
    assert path.name == "Home atlas.html"
    page = visit(path.as_uri())
    click_hex(page, "0103")
    expect(card(page, "0103")).to_contain_text(re.compile("Plains.*Brought home by Main party"))
    page.get_by_label("The journey", exact=True).press("Home")
    expect(card(page, "0103")).to_contain_text("Unknown")


def test_one_click_copies_their_map(gm, played, tmp_path):
    page = gm(played, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy their map").click()
    expect(page.get_by_text("Copied the map.")).to_be_visible()
    size = page.evaluate("""async () => {
        const [item] = await navigator.clipboard.read();
        const { width, height } = await createImageBitmap(await item.getType("image/png"));
        return [width, height];
    }""")
    played.export(tmp_path / "theirs.png", Export(player=True, party=True))
    assert tuple(size) == Image.open(tmp_path / "theirs.png").size


def test_it_is_saved_if_the_browser_will_not_copy_it(gm, played, tmp_path):
    page = gm(played)
    page.evaluate("() => { navigator.clipboard.write = () => Promise.reject(new Error()); }")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Copy their map").click()
    expect(page.get_by_text("would not copy the map")).to_be_visible()
    exported = played.export(tmp_path / "theirs.png", Export(player=True, party=True))
    assert saved.value.path().read_bytes() == exported.data


def test_a_search_of_the_home_map_finds_what_its_slider_has_yet_to_show(begin, read):
    campaign = begin(all_of("p"))
    campaign.order(AddPlace("0103", "Far Tower"))
    campaign.order(SetHome("0101"))
    for way in ("S", "S", "N", "N"):
        campaign.travel(way, rolls=["pass"], push=True)
    page = read(campaign, Export(home=True))
    page.get_by_label("The journey", exact=True).press("Home")
    page.get_by_role("searchbox").fill("far tower")
    page.get_by_role("button", name="Far Tower 0103").click()
    expect(card(page, "0103")).to_contain_text("Far Tower")
