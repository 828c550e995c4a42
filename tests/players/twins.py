"""Two campaigns that differ only in secrets, played side by side until the first fair clue."""

import random
from contextlib import AsyncExitStack
from itertools import permutations
from typing import NamedTuple
from unittest import mock

from hexmarch import Campaign, Member
from hexmarch.campaign.exports import Export, render
from hexmarch.campaign.stories import render_story
from hexmarch.campaign.vaults import render_vault
from hexmarch.errors import HexmarchError
from hexmarch.grid import Grid, Layout
from hexmarch.play.knowledge import sight
from hexmarch.play.orders.places import AddMark
from hexmarch.play.orders.wandering import DismissEncounter
from hexmarch.play.travel.failed_tries import believed_leg
from hexmarch.world import Label, Place, Source, World
from tests.players.perception import SIGHT, perceived, searched

SIDE = 21
PARTY = (
    Member("Mira", 12, 2, survival=2, traits=frozenset({"guide", "navigator", "ranger"})),
    Member("Wen", 12, 2, cartography=2, traits=frozenset({"warden"})),
)
PLAYER = "Ann"
"""She has a seat, and plays the guide."""
READS = (
    ("GET", "/play"),
    ("GET", "/play/journal"),
    ("GET", "/play/journal?before=3"),
    ("GET", "/play/route?to=0203"),
    ("GET", "/play/route?to=2309&by=safety&via=1010"),
    ("GET", "/play/reach?days=1"),
    ("POST", "/play/picture", {"held": [[[9, 4, 0], ""]]}),
    ("GET", f"/play/handout?hex=1111&handout={'0' * 64}"),
    ("GET", "/api/status"),
)


class Setting(NamedTuple):
    rules: str
    ground: str
    layout: Layout
    parts: frozenset[str]
    secrets: tuple[int, int]
    """For each twin, the seed of its dice and of all that is hidden in its land."""
    home: int = 8
    """Within this many hexes of the start, the two lands look alike."""


def random_setting(luck):
    return Setting(
        luck.choice(["combined", "combined", "three-mile", "bleak-forest"]),
        luck.choice(["forest", "plains", "hills"]),
        luck.choice(list(Layout)),
        frozenset(luck.choice([(), ("calendar", "supplies"), ("encounters",), ("weather",)])),
        (luck.randrange(1000), luck.randrange(1000, 2000)),
    )


def land(setting, secret):
    """One terrain around the start, and beyond that anything, out to an edge of its own."""
    luck, layout = random.Random(secret), setting.layout
    world = World.blank(Grid(layout), f"Land {secret}")
    start = layout.hex(SIDE // 2 + 1, SIDE // 2 + 1)
    columns, rows = (range(1, SIDE + 1 + luck.randrange(4)) for _ in "xy")
    hexes = [layout.hex(column, row) for column in columns for row in rows]
    far = [hex for hex in hexes if hex.distance(start) > setting.home]
    world.paint(dict.fromkeys(hexes, Source(f"{setting.ground} {secret}", setting.ground)))
    world.paint({hex: Source(kind := luck.choice(list(SIGHT)), kind) for hex in far})
    for hex in luck.sample(far, 12):
        world.add_place(hex, Place(f"Tower {luck.random()}", "tower", "landmark"))
        world.join("roads", [hex, *[near for near in hex.neighbours() if near in far][:1]])
    for hex in luck.sample(hexes, 30):
        spot = luck.choice([hex, luck.choice(hex.children())])
        world.add_place(spot, Place(f"Tomb {luck.random()}", "barrow", "exploring", "Bones."))
    for hex in hexes:
        world.notes[hex] = f"Note {luck.random()}"
    world.labels[start] = Label(f"Label {secret}", secret=True)
    return world, start, far


class Twin:
    """`senses` is all that its party has perceived, and `shown` all that its players were sent."""

    def __init__(self, folder, setting, index, door):
        self.index, self.secret, self.door = index, setting.secrets[index], door
        world, start, self.far = land(setting, self.secret)
        self.campaign = Campaign.create(
            folder / f"secret {index}.hexmarch",
            world,
            rules=setting.rules,
            party=PARTY,
            start=start,
            seed=self.secret,
            parts=setting.parts,
        )
        self.campaign.session.file.database.execute("PRAGMA synchronous = OFF")
        self.campaign.order(AddMark(self.far[self.secret % 9], f"Message {self.secret}"))
        self.campaign.seats.add(PLAYER, "Mira")
        self.campaign.seats.allow_moving_items()
        self.senses, self.shown, self.table_talk = [], [], []
        self.stream = None
        self.was_part_way = self.had_failed = False

    def begin_move(self):
        self.senses.clear(), self.shown.clear(), self.table_talk.clear()
        with self.campaign.reading() as game:
            self.was_part_way = game.party.leg is not None
            self.had_failed = not self.was_part_way and believed_leg(game) is not None

    def sense(self, what):
        if self.senses[-1:] != [what]:
            self.senses.append(what)

    def give(self, order, faces=(10, 10), *, rolls=()):
        """Each die asked for aloud shows this twin's one of `faces`. Gives whether it was taken."""
        noted = sight.note

        def note(turn, hex, flags, **options):
            # An order can take many steps, and the party looks about at each.
            if "visited" in flags and not turn.rehearsal:
                self.sense(perceived(turn.game))
                if "explored" in flags:
                    self.sense(searched(turn.game, hex))
            noted(turn, hex, flags, **options)

        campaign, before, was_lost = self.campaign, self.campaign.status(), self._is_lost()
        with mock.patch.object(sight, "note", note):
            try:
                outcome = campaign.order(order, rolls=rolls, asks="dice")
            except HexmarchError as refusal:
                self.table_talk.append(str(refusal))
                return False
            # Once time has passed, the weather or the land may fairly call for another die.
            at_once = outcome.status.elapsed_s == before.elapsed_s
            self.table_talk.append(getattr(outcome.status.question, "dice", 0) if at_once else 0)
            while question := outcome.status.question:
                self.senses.append((question.dice, question.sides))
                seat = campaign.seats.of(PLAYER)
                self.shown += [campaign.view(), seat.view()]
                face = min(faces[self.index], question.sides) if "lost" in question.rulings else 15
                answer = seat.roll if seat.view().die and not campaign.held else campaign.answer
                outcome = answer([min(face, question.sides)] * question.dice)
        if was_lost and not self._is_lost():
            self.senses.append("found its bearings")
        return outcome.changed

    def _is_lost(self):
        """Not merely part way along a stray, which going back to a coarser tier only hides."""
        with self.campaign.reading() as game:
            return game.party.lost

    async def listen(self, *, everywhere):
        with self.campaign.reading() as game:
            self.sense(perceived(game))
        self.shown += [await self.door.newcomer(), self.stream.sent, await self.door.seats_news()]
        if everywhere:
            self.shown += [await self.door.ask(*request) for request in READS]

    def dismiss_any_encounter(self):
        """One may be rolled for one twin alone as an order ends, and would hold up the next."""
        encounters = self.campaign.expedition.report().encounters
        if encounters and encounters.waiting:
            self.campaign.order(DismissEncounter())

    def print_out(self):
        session = self.campaign.session
        self.shown.append(render(session, ".svg", Export(player=True, party=True)))
        for kind in (".csv", ".txt", ".html"):
            self.shown.append(render(session, kind, Export(player=True)))
        self.shown += [render_story(session, kind, player=True) for kind in (".md", ".html")]
        self.shown.append(self.campaign.evenings.render(".html", player=True))
        self.shown.append(render_vault(session, player=True))


class Run(NamedTuple):
    moves: list[str]
    """Those compared, before the first fair clue."""
    one_lost: int
    """How many of them ended with one party, and only one, somewhere other than it believed."""
    depths: set[int]


def learns_that_its_try_failed(twin, other):
    """A failure shows once its time is paid (T4). If the day ended just then, it shows next
    morning, as the die for another try, while a party that was only part way needs none."""
    asked, other_asked = twin.table_talk[:1], other.table_talk[:1]
    return twin.had_failed and asked in ([1], [2]) and other.was_part_way and other_asked == [0]


async def play(folder, doors, setting, moves):
    """Raises `AssertionError` if the players are told anything that the party did not perceive."""
    twins = [Twin(folder, setting, index, door) for index, door in enumerate(doors)]
    compared, one_lost, depths = [], 0, set()
    async with AsyncExitStack() as stack:
        for twin in twins:
            twin.stream = await stack.enter_async_context(
                twin.door.showing(twin.campaign, seat=PLAYER)
            )
        for number, move in enumerate(moves):
            for twin in twins:
                twin.begin_move()
                await move(twin)
                await twin.listen(everywhere=number % 3 == 2)
            first, second = twins
            if any(learns_that_its_try_failed(*pair) for pair in permutations(twins)):
                break
            if move.judged_by_their_map:
                assert first.table_talk[:1] == second.table_talk[:1], f"{move} betrays the truth"
            if first.senses != second.senses:
                break
            for one, other in zip(first.shown, second.shown, strict=True):
                assert one == other, f"{move} leaks"
            for twin in twins:
                twin.dismiss_any_encounter()
            statuses = [twin.campaign.status() for twin in twins]
            compared.append(move.name)
            one_lost += sum(now.here != now.believed_here for now in statuses) == 1
            depths.add(statuses[0].here_hex.depth)
    return Run(compared, one_lost, depths)
