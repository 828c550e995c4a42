import base64

from playwright.sync_api import expect

from hexmarch import Campaign
from hexmarch.rules.loading import preset, to_toml
from tests.browser.screen import delayed, open_tab, settle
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


def vault(tmp_path, **notes):
    for name, text in notes.items():
        (path := tmp_path / "Reed Country" / "Hexes" / f"{name}.md").parent.mkdir(
            parents=True, exist_ok=True
        )
        path.write_text(text, "utf-8")
    return tmp_path / "Reed Country"


def drop_from_disk(page, path):
    """Only a real drag carries a folder."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 700, "y": 400, "data": data})


def test_a_folder_is_chosen_or_dropped_and_its_guesses_are_in_the_open(serve, visit, tmp_path):
    page = start_page(serve, visit)
    many = {f"{1 + at // 11:02}{1 + at % 11:02}": "Terrain: Sea of Grass" for at in range(121)}
    drop_from_disk(page, folder := vault(tmp_path, **many))
    expect(page.get_by_text("Read 121 hexes.")).to_be_visible()
    expect(page.get_by_label("Sea of Grass plays as")).to_be_visible()

    vault(tmp_path, Tower="# Hex 1201 - Hills\nŁódź")
    page.get_by_label("A folder of notes").set_input_files(folder)
    expect(page.get_by_text("Read 122 hexes and 1 note.")).to_be_visible()
    page.get_by_role("button", name="Begin the journey").click()
    settle(page)
    assert page.served.client.get("/api/hex", params={"hex": "1201"}).json()["notes"] == "Łódź"


def test_numbering_encoding_layout_and_rules_may_be_chosen_in_any_order(serve, visit):
    page = start_page(serve, visit)
    rows = [f"0{a}0{b},Jungle," for a in (1, 2, 3) for b in (1, 2, 3, 4, 5)]
    drop(page, {"key.csv": "\n".join(["hex,terrain,name", *rows, "0101,,Лес"]).encode("cp1251")})
    page.get_by_label("Hex numbers give").select_option(label="Row, then column")
    expect(page.get_by_role("button", name="Odd columns lower")).to_contain_text("0101020101020202")
    page.locator(".start-map canvas").first.click()
    expect(page.get_by_text("The party starts in 0203")).to_be_visible()
    page.get_by_role("button", name="Odd rows to the right").click()
    expect(page.get_by_role("button", name="Odd rows to the right", pressed=True)).to_be_visible()
    page.get_by_label("Encoding").select_option(label="Cyrillic (Windows)")
    own = to_toml(preset("combined"))
    forest = own[own.index("[terrain.forest]") :].partition("\n\n")[0]
    own += "\n" + forest.replace("terrain.forest", "terrain.jungle")
    page.get_by_label("Your own rules").set_input_files(
        {"name": "mine.toml", "mimeType": "text/plain", "buffer": own.encode()}
    )
    expect(page.get_by_label("Jungle plays as").locator(":checked")).to_have_text("Jungle")
    page.get_by_role("button", name="Begin the journey").click()
    settle(page)

    assert page.evaluate("[hexmarch.status.position, hexmarch.status.terrain]") == [
        "0203",
        "jungle",
    ]
    first = page.served.client.get("/api/hex", params={"hex": "0101"}).json()
    assert first["places"][0]["name"] == "Лес"


def test_back_leaves_a_campaign_that_has_just_begun(serve, visit):
    page = start_page(serve, visit)
    drop(page, {"Vale.csv": KEY})
    page.get_by_role("button", name="Begin the journey").click()
    settle(page)
    page.go_back()
    expect(page.get_by_role("button", name="Vale")).to_contain_text("Open now")


def test_the_gm_settles_each_conflict_with_a_dropped_folder(gm, begin, tmp_path):
    campaign = begin(all_of("p"))
    first = b"hex,name,landmark,notes\n0505,Mill,yes,The miller lies\n0506,,,Rats\n0507,,,Bats"
    campaign.order(campaign.map.second_sheet("a.csv", first).order)
    page = gm(campaign)
    notes = {
        "0505": "Name: Mill\nHidden: yes\n\nThe miller is dead",
        "0506": "No more rats",
        "0507": "Owls",
    }
    drop_from_disk(page, vault(tmp_path, **notes))
    expect(page.get_by_role("dialog")).to_contain_text("4 conflicts with the map")
    for conflict, choice in (
        ("For all of them", "Take the sheet’s"),
        ("0505 note", "Keep the map’s"),
        ("0507 note", "Keep both"),
    ):
        page.get_by_role("group", name=conflict).get_by_role("button", name=choice).click()
    page.get_by_role("button", name="Add to this map").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    with Campaign.open(campaign.path) as again:
        found = [again.hex(number).notes for number in notes]
        assert found == ["The miller lies", "No more rats", "Bats\n\nOwls"]
        assert again.hex("0505").places[0].found == "exploring"


def test_a_choice_made_while_the_map_is_being_read_keeps_the_one_before_it(serve, visit):
    page = start_page(serve, visit)
    drop(page, {"key.csv": KEY})
    numbering, layout = page.get_by_label("Hex numbers give"), "Odd rows to the right"
    numbering.wait_for()
    with delayed(page, "**/api/import/map"):
        numbering.select_option(label="Row, then column")
        page.get_by_role("button", name=layout).click()
        expect(page.get_by_role("button", name=layout, pressed=True)).to_be_visible()
    expect(page.get_by_role("button", name=layout, pressed=True)).to_be_visible()
    expect(numbering).to_have_value("row-first")


def test_a_map_dropped_while_another_is_on_its_way_is_the_one_that_is_read(serve, visit):
    page = start_page(serve, visit)
    with delayed(page, "**/api/import/file*"):
        drop(page, {"first.csv": "hex,terrain\n0101,plains\n0202,plains\n"})
        page.get_by_text("Reading the map").wait_for()
        drop(page, {"second.csv": KEY})
        page.wait_for_timeout(300)
    layout = "Odd columns lower"
    page.get_by_role("button", name=layout).click()
    expect(page.get_by_role("button", name=layout, pressed=True)).to_be_visible()
    expect(page.locator(".file-name")).to_contain_text("second.csv")
