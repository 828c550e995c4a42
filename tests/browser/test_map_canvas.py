"""The canvas map: that it agrees with the engine and with an export, and answers to hands."""

import base64
import io
import re

import msgspec
import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from hexmarch.draw import Sheet, svg
from hexmarch.draw.png import to_png
from hexmarch.draw.poster import Poster
from hexmarch.draw.scene import USUAL_RADIUS, Scene
from hexmarch.grid import Grid, Hex, Layout, line
from hexmarch.play.orders.revealing import Reveal
from hexmarch.rules.loading import preset
from hexmarch.world import Label, Place, Source
from tests.browser.screen import POINT_OF, open_tab, settle, until
from tests.support import all_of, world_of

# A second map over the GM's screen, on the same land but with no tokens or controls.
BARE_MAP = """async ([width, height]) => {
    const { MapView } = await import("/static/map/view.js");
    const host = document.createElement("div");
    Object.assign(host.style, {
        position: "fixed", left: 0, top: 0, zIndex: 99, width: `${width}px`, height: `${height}px`,
    });
    document.body.append(host);
    window.bare = new MapView(host, hexmarch.land, hexmarch.art);
    bare.fit();
    window.heard = [];
    for (const type of ["click", "context"]) {
        bare.on(type, ({ hex }) => heard.push(`${type} ${bare.land.grid.name(hex)}`));
    }
}"""


@pytest.fixture
def bare(gm, begin):
    def open_map(world, size=(800, 600), **options):
        page = gm(begin(world, start=None), **options)
        page.evaluate(BARE_MAP, size)
        until(page, "bare.settled")
        return page

    return open_map


def canvas(page):
    until(page, "bare.settled")
    data = page.evaluate("bare.canvas.toDataURL()").partition(",")[2]
    return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")


def unlikeness(one, other):
    """The mean difference in the worst patch of about a hex, out of 255."""
    difference = ImageChops.difference(one.reduce(8), other.reduce(8)).convert("L")
    return ImageStat.Stat(difference.reduce(8)).extrema[0][1]


def sampler(layout):
    """A little of everything."""
    picture = "wwpffmmt wwpffhmt wppphhdd wwpswp?d wwssppdd .wwpffp."
    road, river = "0301 0302 0303 0304 0305", "0603 0503 0403 0303 0203 0103"
    world = world_of(picture, layout=layout, roads=[road], rivers=[river])
    world.add_place(world.find("0303"), Place("Ashford", "town"))
    world.add_place(world.find("0702"), Place("Barrow of the Reed King", "barrow", "exploring"))
    world.add_place(world.find("0605/c"), Place("Well"))
    world.labels[world.find("0506")] = Label("Élan Wood")
    return world


def point(page, column, row):
    return page.evaluate("at => bare.toScreen(bare.land.grid.hex(...at))", [column, row])


def test_the_browser_names_places_and_nests_hexes_as_the_engine_does(bare):
    page = bare("pp")
    hexes = [
        Hex(q, r, d) for q in (-101, -6, -1, 0, 3, 10) for r in range(-3, 4) for d in (0, 1, 4)
    ]
    for grid in [*map(Grid, Layout), Grid(wide=True), Grid(row_first=True)]:
        found = page.evaluate(
            """async ([json, hexes]) => {
                const { Grid } = await import("/static/map/grid.js");
                const { at, line } = await import("/static/map/hexes.js");
                const grid = new Grid(json);
                return JSON.stringify(hexes.map((hex) => [
                    grid.name(hex), at(hex, 0), grid.hexAt(...grid.centre(hex), hex[2]),
                    grid.hex(...grid.offset(hex), hex[2]), line([2, 2, hex[2]], hex),
                    grid.centre(hex).map((part) => Math.round(part * 1000.713)),
                ]));
            }""",
            [msgspec.to_builtins(grid), [list(hex) for hex in hexes]],
        )
        expected = [
            [
                *(grid.name(hex), hex.at(0), hex, hex, line(Hex(2, 2, hex.depth), hex)),
                [round(part * 1000.713) for part in grid.layout.centre(hex)],
            ]
            for hex in hexes
        ]
        assert found == msgspec.json.encode(expected).decode()


def test_roads_run_through_the_same_sub_hexes_as_in_the_engine(bare):
    world = world_of(all_of("p", 3, 3), roads=["0201 0202 0303"], rivers=["0102 0202 0203"])
    subs = list(world.find("0202").at(2).within(10))
    found = bare(world).evaluate(
        "all => all.map((x) => bare.land.ways(x))", [list(x) for x in subs]
    )
    assert found == [[world.ways(sub).roads, world.ways(sub).rivers] for sub in subs]


@pytest.mark.parametrize("layout", Layout)
def test_an_export_matches_the_screen(bare, layout):
    world, rules = sampler(layout), preset("combined")
    scene = Scene(world, rules, Sheet())
    poster = Poster(scene)
    size, (x, y) = (poster.width, poster.height), poster.map(()).at
    page = bare(world, size, viewport={"width": size[0], "height": size[1]})
    middle = [(size[0] / 2 - x) / USUAL_RADIUS, (size[1] / 2 - y) / USUAL_RADIUS, USUAL_RADIUS]
    page.evaluate("([x, y, scale]) => (bare.camera.go({ x, y, scale }), bare.redraw())", middle)
    left, top, right, bottom = (side * USUAL_RADIUS / 100 for side in scene.box.widened(-60))
    land = tuple(map(round, (left + x, top + y, right + x, bottom + y)))
    screen = canvas(page)

    viewer = page.context.new_page()
    viewer.set_content(f'<body style="margin: 0">{svg(world, rules)}')
    viewer.evaluate("document.fonts.ready")
    assert set(viewer.evaluate("[...document.fonts].map((face) => face.status)")) == {"loaded"}
    drawn = Image.open(io.BytesIO(viewer.screenshot())).convert("RGB")
    printed = Image.open(io.BytesIO(to_png(scene))).resize(size)

    assert unlikeness(screen.crop(land), drawn.crop(land)) < 8
    assert unlikeness(screen.crop(land), printed.crop(land)) < 8
    assert unlikeness(screen.crop(land), ImageChops.offset(drawn, 8, 0).crop(land)) > 16


@pytest.mark.parametrize("depth", [0, 1])
def test_an_edit_looks_the_same_as_painting_the_map_afresh(bare, depth):
    world = world_of(all_of("p", 7, 7))
    world.enrol([Source("water", "water")])
    page = bare(world)
    page.evaluate("x => { bare.depth = x; bare.centreOn([4, 2, 0], { radius: 70 }) }", depth)
    before = canvas(page)
    page.evaluate("""() => {
        bare.land.setTerrain([4, 2, 0], "water");
        bare.land.setWays([3, 2, 0], [9, 4]);
        bare.land.setPlaces([5, 2, 0], [{ name: "Ashford", symbol: "town" }]);
    }""")
    edited = canvas(page)
    page.evaluate("bare.dark = true; bare.paint(); bare.dark = false")
    assert ImageChops.difference(edited, canvas(page)).getbbox() is None
    assert unlikeness(before, edited) > 20


def test_an_overlay_repaints_no_terrain_and_leaves_no_trace(bare):
    page = bare(all_of("f"))
    before = canvas(page)
    page.evaluate("""() => {
        const number = bare.land.number.bind(bare.land);
        window.asked = 0;
        bare.land.number = (hex) => (asked++, number(hex));
        window.layer = bare.addLayer((pen) => pen.shade([[4, 2, 0]], "#ff0000", { alpha: 1 }));
    }""")
    assert canvas(page).getpixel(tuple(map(round, point(page, 4, 4)))) == (255, 0, 0)
    page.evaluate("layer.remove()")
    assert ImageChops.difference(before, canvas(page)).getbbox() is None
    assert page.evaluate("asked") == 0


def test_a_drag_pans_a_click_chooses_and_the_wheel_zooms_about_the_pointer(bare):
    page = bare(all_of("p"))
    x, y = point(page, 3, 3)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 90, y + 40, steps=4)
    page.mouse.up()
    assert point(page, 3, 3) == pytest.approx([x + 90, y + 40], abs=1)
    radius = page.evaluate("bare.radius")
    page.mouse.wheel(0, -200)
    until(page, f"bare.radius > {radius}")
    assert point(page, 3, 3) == pytest.approx([x + 90, y + 40], abs=1)
    page.mouse.click(*point(page, 4, 3))
    page.mouse.click(*point(page, 3, 4), button="right")
    assert page.evaluate("heard") == ["click 0403", "context 0304"]


def test_keys_move_to_the_edge_zoom_and_show_it_all_again(bare):
    page = bare(all_of("p"))
    start, radius = point(page, 3, 3), page.evaluate("bare.host.focus(), bare.radius")
    for _ in range(12):
        page.keyboard.press("ArrowRight")
    assert point(page, 3, 3)[0] < start[0]
    page.keyboard.press("+")
    assert page.evaluate("bare.radius") > radius
    page.keyboard.press("Home")
    assert point(page, 3, 3) == pytest.approx(start)


def test_a_quick_brush_stroke_skips_no_hex_and_does_not_pan(bare):
    page = bare(all_of("p"))
    page.evaluate("""() => {
        const enter = (hex) => heard.push(bare.land.grid.name(hex));
        bare.tool = { enter, end: () => heard.push(".") };
    }""")
    start = point(page, 2, 2)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*point(page, 2, 6))
    page.mouse.up()
    assert page.evaluate("heard") == ["0202", "0203", "0204", "0205", "0206", "."]
    assert point(page, 2, 2) == start


def test_a_tap_chooses_and_a_pinch_zooms_on_a_sharp_screen(bare):
    page = bare(all_of("p"), has_touch=True, device_scale_factor=2)
    assert canvas(page).size == (1600, 1200)
    page.touchscreen.tap(*point(page, 5, 5))
    radius, fingers = page.evaluate("bare.radius"), page.context.new_cdp_session(page)
    for type, apart in (("touchStart", 50), ("touchMove", 75), ("touchMove", 100), ("touchEnd", 0)):
        points = [{"x": 400 + side * apart, "y": 300} for side in (-1, 1) if apart]
        fingers.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})
    until(page, f"Math.abs(bare.radius / {radius} - 2) < 0.01")
    assert page.evaluate("heard") == ["click 0505"]


def test_the_gm_exports_from_the_campaign_tab(gm, begin):
    page = gm(begin(all_of("p"), start="0505"))
    settle(page)
    panel = open_tab(page, "Campaign")
    panel.get_by_role("group", name="Whose map").get_by_text("For the players").click()
    panel.get_by_role("button", name="Letter").click()
    panel.get_by_text("Title, area and marks").click()
    panel.get_by_label("Title", exact=True).fill("Our Travels")
    with page.expect_download() as saved:
        panel.get_by_role("button", name="Export PDF").click()
    (sheet,) = PdfReader(saved.value.path()).pages
    assert saved.value.suggested_filename == "Players' map.pdf"
    assert sorted(sheet.mediabox[2:]) == [612, 792]
    assert "Our Travels" in sheet.extract_text()
    assert len(set(re.findall(r"0\d0\d", sheet.extract_text()))) == 7


COVERING = """() => new Promise((done) => hexmarch.view.addLayer((pen) => {
    const { art, land } = pen.view;
    const covering = [];
    for (const hex of pen.visible()) {
        art.stamp = (_, __, at, scale) =>
            pen.isLettered(at, 60 * scale, 76 * scale) && covering.push(land.grid.name(hex));
        pen.token(hex);
    }
    delete art.stamp;
    done(covering);
}, { order: 50 }))"""


@pytest.mark.parametrize("radius", [28, 40, 60])
def test_a_shield_covers_no_name_whichever_hex_it_is_in(gm, demo, radius):
    page = gm(demo)
    page.evaluate(f"hexmarch.view.centreOn(hexmarch.land.grid.hex(10, 8), {{radius: {radius}}})")
    settle(page)
    assert set(page.evaluate(COVERING)) <= {"1711"}  # Its own label fills it.


STAMPED = """() => {
    const { view, art } = hexmarch, stamp = art.stamp, drawn = [];
    art.stamp = (ctx, motif, at, scale, tones) => {
        drawn.push({ motif, at, scale });
        stamp.call(art, ctx, motif, at, scale, tones);
    };
    view.paint();
    delete art.stamp;
    return drawn;
}"""


def offset_of(page, motif, column, row):
    """How far from a hex's centre the first such token is drawn, in radii."""
    until(page, f"({STAMPED})().some((one) => one.motif === '{motif}')")
    settle(page)
    x, y = next(one["at"] for one in page.evaluate(STAMPED) if one["motif"] == motif)
    left, top = page.evaluate(f"hexmarch.view.toScreen(hexmarch.land.grid.hex({column}, {row}))")
    return complex(x - left, y - top) / page.evaluate("hexmarch.view.radius")


def both_screens(gm, visit, campaign):
    page = gm(campaign)
    settle(players := visit(page.served.player_url))
    for one in (page, players):
        one.evaluate("hexmarch.view.centreOn(hexmarch.land.grid.hex(5, 5), {radius: 36})")
    return page, players


def test_a_shield_stands_over_a_label_that_fills_its_hex(gm, visit, begin):
    world = world_of(all_of("p"))
    world.labels[world.find("0505")] = Label("Orchards, forty years ago")
    for page in both_screens(gm, visit, begin(world, start="0505")):
        assert offset_of(page, "party", 5, 5) == pytest.approx(-0.8j, abs=0.05)


def test_a_route_hides_no_place_that_it_passes_or_camps_in(gm, visit, begin):
    world = world_of(all_of("p"))
    world.add_place(world.find("0505"), Place("Ashford", "town", "landmark"))
    campaign = begin(world, start="0501")
    campaign.order(Reveal([f"050{row}" for row in range(1, 8)]))
    page, players = both_screens(gm, visit, campaign)
    town = """() => {
        const { view, land } = hexmarch, [x, y] = view.toScreen(land.grid.hex(5, 5));
        return [...view.canvas.getContext("2d").getImageData(x - 1, y - 1, 3, 3).data];
    }"""
    for one in (page, players):
        settle(one)
        before = one.evaluate(town)
        one.mouse.click(*one.evaluate(POINT_OF, list(world.find("0507"))))
        assert 0.5 < abs(offset_of(one, "disc", 5, 5)) < 1
        assert one.evaluate(town) == pytest.approx(before, abs=8)
