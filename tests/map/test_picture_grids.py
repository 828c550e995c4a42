from random import Random

import pytest
from PIL import ImageDraw

from hexmarch.campaign.pictures import OddOne
from hexmarch.errors import InputError
from hexmarch.formats.picture import read_picture, read_picture_map
from hexmarch.formats.picture_grid import count_hexes
from hexmarch.formats.picture_stagger import first_is_set_in
from hexmarch.grid import Layout
from hexmarch.play.orders.editing import Grow, Paint
from hexmarch.play.orders.picture import Centre, FitPicture, Restagger
from hexmarch.play.orders.places import AddPlace
from hexmarch.world.generator import generate
from hexmarch.world.picture import Pictures
from tests.commands import said
from tests.map.sketches import RADIUS, centre, pixel, saved, sketch
from tests.support import all_of, world_of


def corners(world):
    layout, bounds = world.grid.layout, world.bounds
    return *pixel(world, layout.hex(*bounds[:2])), *pixel(world, layout.hex(*bounds[2:]))


def heavily_outlined(world, scale=3):
    image, dice = sketch(world), Random(1)
    image = image.resize((image.width * scale, image.height * scale))
    pen, radius = ImageDraw.Draw(image), RADIUS * scale
    for hex in world.hexes():
        x, y = (scale * at for at in pixel(world, hex))
        outline = [(x + radius * dx, y + radius * dy) for dx, dy in world.grid.layout.corners()]
        pen.line(outline + outline[:2], "black", radius // 4, joint="curve")
        for _ in range(dice.randrange(20)):
            left, top = x + dice.uniform(-25, 25), y + dice.uniform(-25, 10)
            pen.line([left, top, left + dice.uniform(-5, 5), top + 20], "white")
    return image


@pytest.mark.parametrize(
    ("layout", "count"), [(Layout.POINTY_EVEN, (False, 11, 5)), (Layout.FLAT_ODD, (True, 5, 9))]
)
def test_heavy_outlines_are_not_counted_as_a_finer_grid(layout, count):
    world = generate(6, 6, seed=3, layout=layout)
    scan = read_picture("map.png", saved(heavily_outlined(world)))
    assert count_hexes(scan, *(3 * at for at in corners(world))) == count


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("size", [(15, 10), (10, 15)])
def test_the_stagger_is_read_from_the_rim(layout, size):
    world = generate(*size, seed=3, layout=layout)
    scan, box = read_picture("map.png", saved(sketch(world))), corners(world)
    assert first_is_set_in(scan, box, count_hexes(scan, *box)) is layout.endswith("odd")


def test_no_stagger_is_claimed_where_hexes_go_on_past_the_corners():
    world = generate(15, 12, seed=3)
    scan = read_picture("map.png", saved(sketch(world)))
    box = *pixel(world, world.find("0303")), *pixel(world, world.find("1310"))
    assert first_is_set_in(scan, box, count_hexes(scan, *box)) is None


@pytest.mark.parametrize("layout", Layout)
def test_a_picture_that_its_hexes_fill_gives_its_own_layout(layout):
    world = generate(15, 10, seed=3, layout=layout)
    xs, ys = zip(
        *(
            (x + RADIUS * dx, y + RADIUS * dy)
            for x, y in (pixel(world, hex) for hex in world.hexes())
            for dx, dy in layout.corners()
        ),
        strict=True,
    )
    filled = sketch(world).crop((min(xs), min(ys), max(xs), max(ys)))
    assert read_picture_map("map.png", saved(filled), size=(15, 10)).world.grid.layout is layout


def on_picture(begin, drawn, layout, size, **options):
    blank = read_picture_map("map.png", saved(sketch(drawn)), layout=layout, size=size)
    campaign = begin(blank.world, pictures=[blank.data], **options)
    campaign.order(FitPicture(centre(drawn, "0101"), centre(drawn, "{:02}{:02}".format(*size))))
    return campaign


@pytest.mark.parametrize("layout", Layout)
def test_changing_the_stagger_renumbers_hexes_and_moves_nothing(begin, layout):
    drawn = world_of(all_of("p", 7, 7), layout=layout)
    wrong = Layout.of(flat=layout.flat, even=layout.endswith("odd"))
    campaign = on_picture(begin, drawn, wrong, (7, 7), start="0303")

    def seen_on_picture():
        with campaign.reading() as game:
            world, layout = game.world, game.world.grid.layout
            fit = Pictures(world).require("gm").fit(layout)
            spots = [game.party.here, *sorted(h for h in world.hexes() if world.terrain(h))]
            spots += [hex for hex, _ in world.places.items()]
            return [round(at) for hex in spots for at in fit.pixel(layout.centre(hex))]

    campaign.order(Paint(("0303", "0404", "0403", "0304"), "plains"))
    campaign.travel("0403", rolls=["pass"])
    campaign.order(AddPlace("0404", "Ashford"))
    before, known = seen_on_picture(), len(campaign.view()["rows"]["hexes"])
    campaign.order(Restagger(even=layout.endswith("even")))
    assert seen_on_picture() == before
    assert len(campaign.view()["rows"]["hexes"]) == known
    with campaign.reading() as game:
        assert (game.world.grid.layout, game.world.bounds) == (layout, drawn.bounds)
        assert set(game.world.hexes()) == set(drawn.hexes())
        fit = Pictures(game.world).require("gm").fit(layout)
    for hex in drawn.hexes():
        assert fit.pixel(layout.centre(hex)) == pytest.approx(pixel(drawn, hex))
    said("check", campaign.path)
    with pytest.raises(InputError, match="already"):
        campaign.order(Restagger(even=layout.endswith("even")))
    campaign.undo()
    assert seen_on_picture() == before


def test_refitting_keeps_grown_hexes_and_names_the_blank_ones_that_go(begin):
    drawn = world_of(all_of("p"))
    campaign = on_picture(begin, drawn, Layout.FLAT_EVEN, (9, 9), start="0202")
    campaign.order(Grow(east=5))
    first, last = centre(drawn, "0101"), centre(drawn, "0909")
    campaign.order(FitPicture(first, last))
    assert campaign.legend()[0].hexes == 14 * 9
    outcome = campaign.order(FitPicture(first, Centre("0505", last.x, last.y)))
    assert "0107" in " ".join(outcome.remarks)
    with campaign.reading() as game:
        assert all(game.world.find(f"14{row:02}") for row in range(1, 10))


def test_a_mispainted_example_is_named_and_spoils_no_proposal(begin):
    drawn = world_of("pppfff pppfff pppfff pppfff pppfff")
    campaign = begin("p????f p????f p????f ?????p ??????")
    campaign.pictures.load("map.png", saved(sketch(drawn, specks=200)))
    campaign.order(FitPicture(centre(drawn, "0101"), centre(drawn, "0605")))
    proposal = campaign.pictures.propose_terrain()
    assert proposal.odd_ones == (OddOne(drawn.find("0604"), "plains", "forest"),)
    assert all(
        drawn.terrain(h) == kind for kind, some in proposal.everything().items() for h in some
    )
    assert "0604 is painted as plains" in said("picture", "propose", campaign.path)
    campaign.order(Paint(("0604",), "forest"))
    assert not campaign.pictures.propose_terrain().odd_ones
