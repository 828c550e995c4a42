import base64

from playwright.sync_api import expect

from hexmarch import Campaign
from tests.browser.screen import open_tab, settle
from tests.formats.making import TILESET, tmx, wxx
from tests.support import all_of

KEY = (
    "hex,terrain,name,road,Author\n"
    "0101,plains,Ashford,0202,Me\n0102,fin,,,\n0201,woods,,,\n0202,fin,,,\nXX,,Stray,,\n"
)


def drop(page, files):
    """Let go of files over the page, as from a file manager."""
    encoded = {
        name: base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
        for name, data in files.items()
    }
    page.evaluate(
        """(files) => {
            const dataTransfer = new DataTransfer();
            for (const [name, data] of Object.entries(files)) {
                const bytes = Uint8Array.from(atob(data), (c) => c.charCodeAt(0));
                dataTransfer.items.add(new File([bytes], name));
            }
            const init = { dataTransfer, bubbles: true, cancelable: true };
            document.body.dispatchEvent(new DragEvent("drop", init));
        }""",
        encoded,
    )


def start_page(serve, visit):
    served = serve()
    page = visit(served.gm_url)
    page.served = served
    page.locator("main.start").wait_for()
    return page


def test_a_dropped_key_is_previewed_assigned_laid_out_and_played(serve, visit):
    page = start_page(serve, visit)
    drop(page, {"<b>Vale.csv": KEY})
    expect(page.get_by_text("Read 4 hexes and 1 place.")).to_be_visible()
    expect(page.get_by_text("Skipped rows with no hex number: row 6.")).to_be_visible()
    expect(page.get_by_text("<b>Vale.csv")).to_be_visible()

    page.get_by_role("button", name="Odd columns lower").click()
    expect(page.get_by_text("1 stretch of road")).to_be_visible()
    page.get_by_label("fin plays as").select_option("swamp")
    page.get_by_role("button", name="Begin the journey").click()
    settle(page)

    hex = page.served.client.get("/api/hex", params={"hex": "0202"}).json()
    assert (hex["terrain"], hex["source_terrain"], hex["roads"]) == ("swamp", "fin", ["0101"])


def test_a_tiled_map_takes_its_tileset_from_the_same_drop_or_a_later_one(serve, visit):
    page = start_page(serve, visit)
    tiled = tmx(tileset='<tileset firstgid="1" source="../art/land.tsx"/>')
    drop(page, {"land.tsx": TILESET, "isle.tmx": tiled})
    expect(page.get_by_text("3 terrains recognised")).to_be_visible()
    expect(page.get_by_role("group", name="Layout")).to_have_count(0)

    drop(page, {"isle.tmx": tiled})
    expect(page.get_by_text("3 terrains to assign")).to_be_visible()
    drop(page, {"land.tsx": TILESET})
    expect(page.get_by_text("3 terrains recognised")).to_be_visible()


def test_a_refused_file_leaves_its_reason_on_the_page(serve, visit):
    page = start_page(serve, visit)
    drop(page, {"dungeon.wxx": wxx(orientation="SQUARE")})
    expect(page.get_by_role("alert")).to_contain_text("a square grid, not a hex map")
    page.get_by_label("Choose a map").set_input_files(
        {"name": "vale.wxx", "mimeType": "application/gzip", "buffer": wxx()}
    )
    expect(page.get_by_text("Read 12 hexes.")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_second_sheet_is_shown_before_it_is_added(gm, begin):
    campaign = begin(all_of("p"))
    page = gm(campaign)
    panel = open_tab(page, "Map")
    panel.get_by_text("Add from a sheet").click()
    sheet = b"hex,name,notes\n0505,Old Mill,Rats\n5050,Nowhere,"
    panel.get_by_label("Choose a sheet").set_input_files(
        {"name": "more.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    expect(page.get_by_role("dialog")).to_contain_text("not on the map: 5050")
    assert not campaign.hex("0505").notes
    page.get_by_role("button", name="Add to this map").click()
    expect(page.get_by_role("status").get_by_text("adds 1 note and 1 place")).to_be_visible()
    with Campaign.open(campaign.path) as again:
        assert again.hex("0505").notes == "Rats"


def test_a_map_dropped_on_the_gms_screen_opens_as_a_new_campaigns_preview(gm, begin):
    page = gm(begin(all_of("p")))
    drop(page, {"vale.wxx": wxx()})
    page.get_by_role("button", name="Show the map").click()
    expect(page.get_by_text("Read 12 hexes.")).to_be_visible()
