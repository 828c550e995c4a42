from hexmarch.draw import Sheet
from hexmarch.draw.marks import Box, Stamp
from hexmarch.draw.scene import Scene
from hexmarch.rules.loading import load_rules
from hexmarch.world import Place, Source
from tests.support import all_of, world_of


def test_a_token_stands_beside_a_place_and_in_the_middle_of_an_empty_hex():
    world = world_of(all_of("p"))
    town = world.find("0505")

    def stamps():
        scene = Scene(world, load_rules(), Sheet(party=town))
        return [mark for mark in scene.layers().marks if isinstance(mark, Stamp)]

    alone = stamps()[-1]
    world.add_place(town, Place("Ashford", "town"))
    *_, sign, token = stamps()
    assert abs(complex(alone.x - sign.x, alone.y - sign.y)) < 1
    covered = Box.about(token.x, token.y, 60 * token.scale, 80 * token.scale)
    assert not covered.overlaps(Box.about(sign.x, sign.y, 72 * sign.scale, 62 * sign.scale))
    assert abs(complex(token.x - sign.x, token.y - sign.y)) < 86


def test_unassigned_terrains_are_each_in_a_tint_of_their_own(begin, tmp_path):
    def colours(names):
        world = world_of(all_of("p"))
        hexes = [world.find(f"09{row:02}") for row in range(1, 6)]
        world.paint({hex: Source(name, None) for hex, name in zip(hexes, names, strict=True)})
        svg = begin(world).export(tmp_path / f"{names}.svg").data.decode()
        return {piece[:7] for piece in svg.split('fill="')}

    assert len(colours("abcde") - colours("aaaaa")) >= 4
