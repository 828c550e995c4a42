"""A campaign's pictures: keeping them, proposing terrain from one, and the players' share."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from threading import Lock

import msgspec
from msgspec.structs import replace

from hexmarch.campaign.campaign import Campaign
from hexmarch.campaign.ordering import Outcome
from hexmarch.errors import InputError
from hexmarch.formats.picture import Canvas, read_picture
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.orders.picture import SetPicture
from hexmarch.world.picture import Picture, Pictures, Whose, filling

_TILES_KEPT = 2_000


def keep(campaign: Campaign, data: bytes) -> None:
    """Store a picture inside the campaign file."""
    with campaign.session.writing():
        campaign.session.file.attach(data)


def stored(campaign: Campaign, picture: Picture) -> bytes:
    with campaign.reading():
        return campaign.session.file.attachment(picture.digest)


def load_picture(campaign: Campaign, name: str, data: bytes, whose: Whose = "gm") -> Outcome:
    """Lay a picture under the map, framed as the last one was, or else so that the map fills it."""
    scan = read_picture(name, data)
    with campaign.reading() as game:
        kept, layout = Pictures(game.world).kept, game.world.grid.layout
        if model := kept.get(whose) or kept.get("gm"):
            across, down = scan.width / model.width, scan.height / model.height
            first, second = (replace(at, x=at.x * across, y=at.y * down) for at in model.anchors)
        else:
            first, second = filling(layout, game.world.bounds, scan.width, scan.height)
    picture = scan.anchored((first, second))
    picture.fit(layout)
    keep(campaign, scan.data)
    return campaign.order(SetPicture(picture, whose))


class Proposal(msgspec.Struct, frozen=True):
    """Terrain for the hexes that have none. `AcceptTerrain` paints it."""

    sure: dict[str, list[Hex]]
    doubtful: dict[str, list[Hex]]
    examples: dict[str, int]
    """How many painted hexes of each terrain it went by."""

    def everything(self) -> dict[str, list[Hex]]:
        both = {
            kind: self.sure.get(kind, []) + self.doubtful.get(kind, []) for kind in self.examples
        }
        return {kind: hexes for kind, hexes in both.items() if hexes}


def propose_terrain(campaign: Campaign) -> Proposal:
    """Liken each unassigned hex to the painted ones. It changes nothing."""
    from hexmarch.formats.picture_likeness import liken

    with campaign.reading() as game:
        world, layout = game.world, game.world.grid.layout
        picture = Pictures(world).require("gm")
        pictured = sorted(filter(picture.covering(layout), world.hexes()))
        painted = {hex: terrain for hex in pictured if (terrain := world.terrain(hex))}
    waiting = [hex for hex in pictured if hex not in painted]
    examples = Counter(painted.values())
    if not waiting:
        raise InputError("Every hex on the picture has its terrain already.")
    if len(examples) < 2:
        raise InputError(
            "First paint a few hexes of each terrain in the picture: two kinds or more."
        )
    found: dict[bool, dict[str, list[Hex]]] = {False: defaultdict(list), True: defaultdict(list)}
    likenesses = liken(Canvas(picture, stored(campaign, picture), layout), painted, waiting)
    for hex, likeness in zip(waiting, likenesses, strict=True):
        found[likeness.doubtful][likeness.terrain].append(hex)
    return Proposal(dict(found[False]), dict(found[True]), dict(examples))


def _really_seen(game: Game, believed: Hex) -> Hex | None:
    """The true hex that the party saw and drew at `believed`. Hearsay and false maps have none."""
    sighting, overdrawn = game.knowledge.chart.get(believed), game.knowledge.overdrawn.get(believed)
    if believed.depth or sighting is None or "seen" not in sighting.flags:
        return None
    return overdrawn.really if overdrawn else believed


class PlayerTiles:
    """Cuts the players' picture into hexes, and remembers the cuts for as long as it is shown."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._picture: Picture | None = None
        self._cut: Callable[[Hex], bytes] | None = None

    def of(self, campaign: Campaign, believed: Iterable[Hex]) -> dict[Hex, bytes]:
        """The pixels of those `believed` hexes that the players may see, as the screen stands."""
        with campaign.as_shown() as game:
            picture, layout = Pictures(game.world).for_players(), game.world.grid.layout
            seen = {hex: true for hex in believed if picture and (true := _really_seen(game, hex))}
        if picture is None:
            return {}
        with self._lock:
            if self._cut is None or picture != self._picture:
                canvas = Canvas(picture, stored(campaign, picture), layout)
                self._picture, self._cut = picture, lru_cache(_TILES_KEPT)(canvas.tile)
            return {hex: self._cut(true) for hex, true in seen.items()}
