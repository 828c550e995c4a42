from playwright.sync_api import expect

from hexmarch import Campaign
from hexmarch.play.orders.picture import FitPicture
from hexmarch.world.demo import demo_world
from hexmarch.world.generator import generate
from tests.browser.screen import click_hex, drag_hexes, open_tab, point_of, settle, until
from tests.map.sketches import centre, saved, sketch
from tests.support import all_of, world_of


def press(holder, name):
    holder.get_by_role("button", name=name, exact=True).click()


def unfold(panel, title):
    panel.get_by_role("heading", name=title, exact=True).click()


def edited(page, words):
    """Wait until the screen shows an order that undo would call by these words."""
    until(page, f"hexmarch.part('history')[0]?.includes({words!r})")


def terrain(campaign, *numbers):
    return [campaign.hex(number).terrain for number in numbers]


def test_a_gm_paints_fills_picks_and_draws_roads_and_can_undo(begin, gm):
    campaign = begin("pppppp ppffpp ppffph pppppp")
    page = gm(campaign)
    panel = open_tab(page, "Map")
    press(panel, "Swamp")
    before = point_of(page, "0104")
    drag_hexes(page, "0104", "0204")
    edited(page, "2 hexes are painted swamp")
    assert point_of(page, "0104") == before

    page.keyboard.press("i")
    click_hex(page, "0603")
    page.keyboard.press("g")
    click_hex(page, "0302")
    edited(page, "4 hexes are painted hills")
    assert terrain(campaign, "0104", "0204", "0403") == ["swamp", "swamp", "hills"]

    press(panel, "Road")
    drag_hexes(page, "0201", "0203")
    edited(page, "A road is drawn")
    assert campaign.hex("0202").roads == ["0201", "0203"]
    press(panel, "Erase road")
    drag_hexes(page, "0201", "0202")
    edited(page, "erased")
    assert campaign.hex("0202").roads == ["0203"]
    press(page, "Undo")
    edited(page, "A road is drawn")


def test_a_sub_hex_is_painted_and_given_back_without_moving_the_party(begin, gm):
    campaign = begin("ppp ppp ppp", start="0202")
    page = gm(campaign)
    panel = open_tab(page, "Map")
    page.keyboard.press("]")
    until(page, "hexmarch.view.depth === 1")
    press(panel, "Water")
    click_hex(page, "0202/c")
    edited(page, "0202/c is painted water")
    press(panel, "Erase hex")
    click_hex(page, "0202/c")
    edited(page, "given back")
    open_tab(page, "Travel")
    until(page, "hexmarch.view.depth === 0")
    assert campaign.status().tier == "overland"


def test_a_gm_makes_a_terrain_assigns_the_legend_labels_grows_and_searches(begin, gm):
    campaign = begin("pp? ppp")
    page = gm(campaign)
    panel = open_tab(page, "Map")
    press(panel, "New terrain")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Hills")
    press(dialog, "Save")
    expect(dialog.get_by_role("alert")).to_contain_text("already")
    dialog.get_by_label("Name").fill("jungle")
    dialog.get_by_label("Speed").fill("1/4")
    press(dialog, "Save")
    panel.get_by_label("fin plays as").select_option(label="Jungle")
    edited(page, "plays as jungle")
    assert terrain(campaign, "0301") == ["jungle"]

    press(panel, "Label")
    click_hex(page, "0302")
    dialog.get_by_label("Label", exact=True).fill("<b>Tiger</b> Country")
    press(dialog, "Save")
    expect(dialog).to_be_hidden()
    panel.get_by_label("Search the map").fill("tiger")
    panel.get_by_role("button", name="<b>Tiger</b> Country").click()
    until(page, "hexmarch.name(hexmarch.selected.value) === '0302'")
    page.get_by_role("button", name="Back to the search").click()

    unfold(panel, "Grow the map")
    panel.get_by_label("North").fill("2")
    press(panel, "Grow")
    expect(panel).to_contain_text("3 × 4 hexes")


def test_a_generated_region_is_previewed_and_begun(serve, visit):
    served = serve(None)
    page = visit(served.gm_url)
    page.evaluate("location.hash = 'new'")
    press(page, "Generate")
    page.get_by_label("Climate").select_option(label="Dark forest")
    with page.expect_response("**/api/start/draft*"):
        page.get_by_label("Seed").fill("7")
        page.get_by_label("Seed").press("Enter")
    expect(page.get_by_label("Name")).to_have_value(
        generate(40, 30, seed=7, climate="dark-forest").info.value.title
    )
    press(page, "Begin the journey")
    settle(page)
    assert served.client.get("/api/map/legend").json()[0]["name"] == "forest"


def test_a_picture_is_fitted_in_two_clicks_and_painted_by_likeness(serve, visit, tmp_path):
    world, served = demo_world(), serve(None)
    image = sketch(world, specks=800)
    image.save(tmp_path / "valley.webp")
    page = visit(served.gm_url)
    page.evaluate("location.hash = 'new'")
    press(page, "A picture")
    page.get_by_label("Choose a picture").set_input_files(tmp_path / "valley.webp")
    expect(page.get_by_text("Click the centre of the top-left hex")).to_be_visible()
    box = page.locator(".fitter-picture canvas").bounding_box()
    zoom = 0.97 * min(box["width"] / image.width, box["height"] / image.height)
    for corner in (centre(world, "0101"), centre(world, "2015")):
        page.mouse.click(
            box["x"] + box["width"] / 2 + (corner.x - image.width / 2) * zoom,
            box["y"] + box["height"] / 2 + (corner.y - image.height / 2) * zoom,
        )
    expect(page.get_by_text("The hexes have been counted")).to_be_visible()
    expect(page.get_by_label("Bottom-right hex: row", exact=True)).to_have_value("15")
    press(page, "Top-left hex: nudge left")
    press(page, "Use this grid")
    press(page, "Begin the journey")
    settle(page)
    until(page, "hexmarch.view.picture")

    panel = open_tab(page, "Map")
    for name, number in (("Water", "0210"), ("Forest", "0603"), ("Desert", "1712")):
        press(panel, name)
        click_hex(page, number)
        edited(page, number)
    press(panel, "Propose the rest")
    accept = panel.get_by_role("button", name="Accept all 297")
    expect(accept).to_be_visible()
    with Campaign.open(page.evaluate("hexmarch.part('campaign').file")) as campaign:
        assert terrain(campaign, "0114") == [None]
        accept.click()
        edited(page, "accepted")
        assert terrain(campaign, "0114", "0814", "1908") == ["water", "forest", "desert"]


def test_players_see_the_picture_only_once_the_gm_has_been_warned(begin, gm, visit):
    world = world_of(all_of("p"))
    campaign = begin(world, start="0505")
    campaign.pictures.load("map.png", saved(sketch(world, colour=lambda _: "#0000ff")))
    campaign.order(FitPicture(centre(world, "0101"), centre(world, "0909")))
    page = gm(campaign)
    players = visit(page.served.player_url)
    blue = """(() => {
        const canvas = document.querySelector(".board-map canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((blue, at) => at % 4 === 2 && blue > 230 && data[at - 2] < 30).length;
    })()"""
    players.locator(".board-map canvas").wait_for()

    panel = open_tab(page, "Map")
    unfold(panel, "Picture")
    panel.get_by_label("Players see").select_option(label="Your picture")
    expect(page.get_by_role("dialog")).to_contain_text("can show a party that it is lost")
    press(page, "Cancel")
    expect(panel.get_by_label("Players see")).to_have_value("drawn")
    assert players.evaluate(blue) == 0

    panel.get_by_label("Players see").select_option(label="Your picture")
    press(page, "Show it")
    until(players, f"{blue} > 1000")
    press(page, "Undo")
    until(players, f"{blue} === 0")


def test_a_terrain_has_no_dc_under_rules_with_no_navigation(begin, gm):
    page = gm(begin("pf", rules="bleak-forest"))
    press(open_tab(page, "Map"), "Change forest")
    expect(page.get_by_role("dialog")).to_contain_text("It takes a boat")
    expect(page.get_by_role("dialog")).not_to_contain_text("Navigation DC")
