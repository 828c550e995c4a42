"""Small campaigns for tests, drawn as text."""

from hexmarch import Campaign, Member
from hexmarch.books import ASIDE
from hexmarch.grid import Grid, Layout
from hexmarch.world import Source, World

HOUR = 3600
LETTERS = {
    "p": "plains",
    "f": "forest",
    "s": "swamp",
    "h": "hills",
    "m": "mountains",
    "d": "desert",
    "t": "tundra",
    "w": "water",
}
MIRA = Member("Mira", slots=10, filled=6, survival=2, traits=frozenset({"guide", "navigator"}))


def world_of(picture, *, layout=Layout.FLAT_EVEN, roads=(), rivers=()):
    """A word a row and a letter a hex, from 0101. `?` is unassigned and `.` is no hex.

    Each road or river is a string of neighbouring hex numbers.
    """
    world = World.blank(Grid(layout), "Test")
    world.paint(
        {
            layout.hex(column, row): Source(LETTERS.get(letter, "fin"), LETTERS.get(letter))
            for row, letters in enumerate(picture.split(), 1)
            for column, letter in enumerate(letters, 1)
            if letter != "."
        }
    )
    for kind, runs in (("roads", roads), ("rivers", rivers)):
        for run in runs:
            world.join(kind, [world.find(number) for number in run.split()])
    return world


def all_of(letter, columns=9, rows=9):
    return " ".join([letter * columns] * rows)


def start_campaign(path, world, *, party=(MIRA,), start="0101", seed=1, **options):
    """`world` may be a picture for `world_of`."""
    world = world_of(world) if isinstance(world, str) else world
    return Campaign.create(path, world, party=party, start=start, seed=seed, **options)


def state_of(campaign):
    """Every saved row of the game."""
    return {row for row in campaign.session.snapshot() if not row[0].startswith(ASIDE)}
