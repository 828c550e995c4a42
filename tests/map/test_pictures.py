import io
import struct
import zlib

import httpx
import pytest
from PIL import Image

from hexmarch import Campaign
from hexmarch.errors import InputError
from hexmarch.formats.picture import read_picture, read_picture_map
from hexmarch.formats.picture_grid import count_hexes
from hexmarch.grid import Hex, Layout
from hexmarch.play.orders.editing import Grow, Paint
from hexmarch.play.orders.picture import AcceptTerrain, Centre, FitPicture, ShowPlayers
from hexmarch.play.orders.revealing import GiveMap
from hexmarch.world.demo import demo_world
from hexmarch.world.generator import generate
from hexmarch.world.picture import Pictures
from tests.commands import answer, refusal, said
from tests.map.sketches import centre, pixel, saved, sketch
from tests.support import all_of, world_of
from tests.web.serving import serve

__all__ = ["serve"]


def opened(data):
    return Image.open(io.BytesIO(data))


def about(colour):
    return pytest.approx(colour, abs=8)


def telling(hex):
    """A colour that no other hex has."""
    return 28 * hex.q % 256, 20 * hex.r % 256, 90


def lay(campaign, world, image, whose="gm"):
    campaign.pictures.load("map.png", saved(image), whose)
    last = world.grid.name(world.grid.layout.hex(*world.bounds[2:]))
    campaign.order(FitPicture(centre(world, "0101"), centre(world, last), whose))


def tiles(campaign):
    return campaign.pictures.players_tiles(Hex(5, 2).within(12))


def middle(tile):
    image = opened(tile).convert("RGB")
    return image.getpixel((image.width // 2, image.height // 2))


@pytest.fixture
def plain():
    return world_of(all_of("p"))


@pytest.fixture
def shared(begin, plain):
    campaign = begin(plain, start="0505")
    lay(campaign, plain, sketch(plain, colour=telling))
    campaign.order(ShowPlayers("gm"))
    return campaign


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_picture_taken_sideways_is_kept_upright(kind):
    upright = Image.new("RGB", (80, 40), "blue")
    upright.paste("red", (0, 0, 20, 20))
    exif = Image.Exif()
    exif[0x0112] = 6
    scan = read_picture("map", saved(upright.rotate(90, expand=True), kind, exif=exif))
    kept = opened(scan.data)
    assert (scan.width, scan.height) == kept.size == (80, 40)
    assert kept.getpixel((8, 8)) == about((255, 0, 0))
    assert not kept.getexif()


def test_a_damaged_camera_note_does_not_stop_a_picture_being_turned():
    exif = Image.Exif()
    exif[0x0112], exif[0x011A] = 6, 72.0
    data = saved(Image.new("RGB", (40, 80)), "jpeg", exif=exif)
    resolution_as_make = data.replace(b"\x01\x1a\x00\x05", b"\x01\x0f\x00\x05")
    assert resolution_as_make != data
    assert read_picture("map.jpg", resolution_as_make).width == 80


def test_a_huge_picture_is_kept_smaller_but_measured_as_it_was():
    scan = read_picture("map.png", saved(Image.new("L", (16_384, 64))))
    assert (scan.width, scan.height, opened(scan.data).size) == (16_384, 64, (8_192, 32))


@pytest.mark.parametrize(
    ("image", "kind", "seen"),
    [
        (Image.new("RGBA", (400, 400), (0, 0, 0, 0)), "png", (255, 255, 255)),
        (Image.new("I;16", (400, 400), 0x8000), "png", (128, 128, 128)),
        (Image.new("RGB", (400, 400), "red").quantize(), "png", (255, 0, 0)),
        (Image.new("1", (400, 400), 1), "png", (255, 255, 255)),
        (Image.new("CMYK", (400, 400), (255, 0, 0, 0)), "jpeg", (0, 255, 255)),
    ],
)
def test_a_picture_in_any_colour_mode_looks_as_it_should(begin, image, kind, seen):
    campaign = begin("ppp ppp ppp")
    campaign.pictures.load("map", saved(image, kind))
    campaign.order(ShowPlayers("gm"))
    assert middle(tiles(campaign)[Hex(1, 0)]) == about(seen)


def claiming(width, height):
    data = saved(Image.new("L", (20, 20)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "not a PNG"),
        (saved(Image.new("L", (40, 40)), "gif"), "not a PNG"),
        (saved(Image.linear_gradient("L"))[:150], "damaged"),
        (saved(Image.linear_gradient("L"), "jpeg")[:700], "damaged"),
        (saved(Image.linear_gradient("L"), "webp")[:60], "damaged"),
        (saved(Image.new("L", (4, 4))), "too small"),
        (claiming(11_000, 11_000), "million pixels"),
        (claiming(900_000, 900_000), "million pixels"),
    ],
    ids=range(8),
)
def test_a_bad_picture_is_refused_with_the_reason(data, why):
    with pytest.raises(InputError, match=why):
        read_picture("map.png", data)


@pytest.mark.parametrize("layout", Layout)
def test_two_centres_put_every_other_hex_in_its_place(begin, layout):
    world = world_of(all_of("p", 8, 6), layout=layout)
    campaign = begin(world)
    lay(campaign, world, sketch(world))
    campaign.order(Grow(north=3, west=3))
    with campaign.reading() as game:
        fit = Pictures(game.world).require("gm").fit(layout)
    for hex in world.hexes():
        assert fit.pixel(layout.centre(hex)) == pytest.approx(pixel(world, hex))


@pytest.mark.parametrize(
    "second", [Centre("0101", 90, 90), Centre("0909", 5, 5), Centre("0909", 9000, 90)]
)
def test_centres_that_make_no_grid_are_refused(shared, second):
    with pytest.raises(InputError):
        shared.order(FitPicture(Centre("0101", 40, 40), second))


def test_the_picture_travels_inside_the_campaign_file(shared, tmp_path):
    copy = tmp_path / "copy.hexmarch"
    copy.write_bytes(shared.path.read_bytes())
    with Campaign.open(copy) as campaign:
        assert tiles(campaign) == tiles(shared) != {}


def test_players_get_no_pixels_until_the_gm_allows_it_and_is_warned(begin, plain):
    campaign = begin(plain)
    lay(campaign, plain, sketch(plain))
    assert tiles(campaign) == {}
    assert "lost" in campaign.order(ShowPlayers("gm")).remarks[0]
    assert tiles(campaign)
    campaign.pictures.load("secrets.png", saved(sketch(plain, colour=telling)))
    assert tiles(campaign) == {}


def test_players_get_only_the_hexes_that_they_know(shared, plain):
    cut = tiles(shared)
    assert set(cut) == set(plain.find("0505").within(1))
    assert all(middle(tile) == about(telling(hex)) for hex, tile in cut.items())


def test_nothing_in_an_unknown_hex_changes_what_players_are_sent(shared, plain):
    before = tiles(shared)
    lay(shared, plain, sketch(plain, colour=lambda hex: telling(hex) if hex in before else "red"))
    shared.order(ShowPlayers("gm"))
    assert tiles(shared) == before


def test_players_are_sent_their_own_picture_and_not_the_gms(shared, plain):
    half = sketch(plain, colour=lambda _: (0, 0, 255)).reduce(2)
    shared.pictures.load("players.png", saved(half), "players")
    shared.order(ShowPlayers("players"))
    assert all(middle(tile) == about((0, 0, 255)) for tile in tiles(shared).values())


def test_a_lost_party_gets_true_pixels_where_it_believes_them_until_it_reorients(shared, plain):
    status = shared.travel("N", rolls=["lost", 4]).status
    believed, true = plain.find(status.believed), plain.find(status.position)
    assert believed != true
    assert middle(tiles(shared)[believed]) == about(telling(true))
    assert set(tiles(shared)) == {*believed.within(1), *plain.find("0505").within(1)}
    shared.reorient(anywhere=True, rolls=["pass"])
    assert all(middle(tile) == about(telling(hex)) for hex, tile in tiles(shared).items())


def test_a_bought_map_brings_no_pixels_and_an_unseen_edit_takes_none_away(shared):
    shared.travel("N", rolls=["pass"])
    before = tiles(shared)
    shared.order(GiveMap(("0101", "0102")))
    shared.order(Paint(("0506",), "swamp"))
    assert tiles(shared) == before


def test_a_page_is_sent_only_the_known_tiles_that_it_lacks(shared, plain, serve):
    with httpx.Client(follow_redirects=True) as page:
        address = page.get(serve(shared).player_url).url.join("/play/picture")

        def sent(held):
            headers = {"origin": str(address.join("/")).rstrip("/")}
            return page.post(address, json={"held": held}, headers=headers)

        here, unknown, nowhere = list(plain.find("0505")), list(plain.find("0101")), [99, 99, 0]
        (tile,) = sent([[hex, ""] for hex in (here, unknown, nowhere)]).json()
        assert tile["hex"] == here
        assert sent([[here, tile["stamp"]]]).json() == []
        assert sent([[here, ""]] * 1000).status_code == 400
        assert page.get(address.join("/api/map/picture")).status_code in (401, 403)


def test_a_held_screen_gets_no_new_pixels(shared):
    before = tiles(shared)
    shared.hold()
    shared.travel("N", rolls=["pass"])
    assert tiles(shared) == before
    shared.hold(False)
    assert len(tiles(shared)) == len(before) + 3


@pytest.fixture
def unpainted(tmp_path):
    """A campaign on a speckled JPEG of the demo, with two hexes of each terrain painted."""
    world, file = demo_world(), tmp_path / "valley.hexmarch"
    sketch(world, specks=2000).save(tmp_path / "valley.jpg", quality=60)
    said("new", file, "--map", tmp_path / "valley.jpg", "--hexes", "12x10")
    centres = [centre(world, number) for number in ("0101", "2015")]
    said("picture", "fit", file, *(part for c in centres for part in (c.hex, f"{c.x},{c.y}")))
    truth = {world.grid.name(hex): world.terrain(hex) for hex in world.hexes()}
    for kind in set(truth.values()):
        said("map", "paint", file, kind, *sorted(n for n in truth if truth[n] == kind)[:2])
    return file, truth


def test_the_rest_is_proposed_by_likeness_and_painted_only_when_accepted(unpainted):
    file, truth = unpainted
    before = file.read_bytes()
    proposal = answer("picture", "propose", file)
    assert file.read_bytes() == before
    sure = {number: kind for kind, numbers in proposal["sure"].items() for number in numbers}
    assert len(sure) > 250
    assert sure.items() <= truth.items()
    said("picture", "propose", file, "--accept", "all")
    assert all(line["terrain"] for line in answer("legend", file)["legend"])
    assert "already" in refusal("picture", "propose", file)


def test_a_hex_like_none_of_the_painted_ones_is_doubtful(begin):
    drawn = world_of("pppfff pppfff ppwfff pppfff")
    campaign = begin("p????f p????f ?????? ??????")
    lay(campaign, drawn, sketch(drawn))
    doubtful = [h for hexes in campaign.pictures.propose_terrain().doubtful.values() for h in hexes]
    assert drawn.find("0303") in doubtful
    assert len(doubtful) < 4


def test_accepting_spares_a_hex_painted_since(begin):
    campaign = begin("p??")
    campaign.order(Paint(("0201",), "swamp"))
    campaign.order(AcceptTerrain({"forest": ("0201", "0301")}))
    assert [campaign.hex(number).terrain for number in ("0201", "0301")] == ["swamp", "forest"]


def test_a_proposal_needs_examples_of_two_terrains(begin, plain):
    campaign = begin("p?? ??? ???")
    campaign.pictures.load("map.png", saved(sketch(plain)))
    with pytest.raises(InputError, match="two kinds"):
        campaign.pictures.propose_terrain()


def test_a_finer_fit_brings_back_the_hexes_that_a_coarse_one_pushed_off_the_picture(begin, plain):
    blank = read_picture_map("map.png", saved(sketch(plain)), size=(9, 9))
    campaign = begin(blank.world, pictures=[blank.data])
    first, last = centre(plain, "0101"), centre(plain, "0909")
    campaign.order(FitPicture(first, Centre("0505", last.x, last.y)))
    assert campaign.legend()[0].hexes < 36
    campaign.order(FitPicture(first, last))
    assert campaign.legend()[0].hexes == 81


@pytest.mark.parametrize(
    ("layout", "count"),
    [(Layout.FLAT_EVEN, (True, 13, 21)), (Layout.POINTY_ODD, (False, 26, 10))],
)
def test_the_hexes_between_two_rough_clicks_are_counted(layout, count):
    world = generate(14, 11, seed=3, layout=layout)
    scan = read_picture("map.jpg", saved(sketch(world, specks=500), "jpeg"))
    first, last = centre(world, "0101"), centre(world, "1411")
    assert count_hexes(scan, first.x + 2, first.y - 3, last.x - 1, last.y + 2) == count


def test_no_count_is_offered_for_a_picture_without_a_grid():
    speckled = sketch(world_of("p"), specks=60).resize((600, 500))
    assert count_hexes(read_picture("map.png", saved(speckled)), 20, 20, 580, 480) is None
