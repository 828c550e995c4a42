"""`campaign.pictures`: keeping a picture, proposing terrain from it, and the players' share."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from threading import Lock

import msgspec
from msgspec.structs import replace

from hexmarch.campaign.ordering import Outcome, give
from hexmarch.campaign.session import Session
from hexmarch.errors import InputError
from hexmarch.formats.picture import Canvas, read_picture
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import knowledge_of
from hexmarch.play.knowledge.home_map import whole_home_map
from hexmarch.play.orders.picture import SetPicture
from hexmarch.world.picture import Picture, Pictures, Whose, filling

_TILES_KEPT = 2_000


class OddOne(msgspec.Struct, frozen=True):
    """A painted hex that disagrees with the rest, so the proposal does not go by it."""

    hex: Hex
    painted: str
    looks_like: str


class Proposal(msgspec.Struct, frozen=True):
    """Terrain for the hexes that have none. `AcceptTerrain` paints it."""

    sure: dict[str, list[Hex]]
    doubtful: dict[str, list[Hex]]
    examples: dict[str, int]
    """How many hexes of each terrain are painted."""
    odd_ones: tuple[OddOne, ...] = ()

    def everything(self) -> dict[str, list[Hex]]:
        both = {
            kind: self.sure.get(kind, []) + self.doubtful.get(kind, []) for kind in self.examples
        }
        return {kind: hexes for kind, hexes in both.items() if hexes}


class CampaignPictures:
    """Fit, share and remove them with the orders of `hexmarch.play.orders.picture`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._cutting = Lock()
        self._cutter: tuple[Picture, Callable[[Hex], bytes]] | None = None

    def load(self, name: str, data: bytes, whose: Whose = "gm") -> Outcome:
        """Lay a picture under the map, framed as the last was, or else so that the map fills it."""
        scan = read_picture(name, data)
        with self._session.reading() as game:
            kept, layout = Pictures(game.world).kept, game.world.grid.layout
            if model := kept.get(whose) or kept.get("gm"):
                across, down = scan.width / model.width, scan.height / model.height
                first, second = (replace(a, x=a.x * across, y=a.y * down) for a in model.anchors)
            else:
                first, second = filling(layout, game.world.bounds, scan.width, scan.height)
        picture = scan.anchored((first, second))
        picture.fit(layout)
        with self._session.writing():
            self._session.file.attach(scan.data)
        return give(self._session, SetPicture(picture, whose))

    def kept(self, whose: Whose = "gm") -> Picture:
        """Its name and size, and how the grid sits on it."""
        with self._session.reading() as game:
            return Pictures(game.world).require(whose)

    def data(self, picture: Picture) -> bytes:
        """The PNG, JPEG or WebP itself."""
        with self._session.reading():
            return self._session.file.attachment(picture.digest)

    def propose_terrain(self) -> Proposal:
        """Liken each unassigned hex to the painted ones. It changes nothing."""
        from hexmarch.formats.picture_likeness import liken

        with self._session.reading() as game:
            world, layout, picture = game.world, game.world.grid.layout, self.kept()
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
        likenesses, odd = liken(Canvas(picture, self.data(picture), layout), painted, waiting)
        odd_ones = tuple(OddOne(hex, painted[hex], terrain) for hex, terrain in odd.items())
        proposal = Proposal({}, {}, dict(examples), odd_ones)
        for hex, (terrain, doubtful) in zip(waiting, likenesses, strict=True):
            (proposal.doubtful if doubtful else proposal.sure).setdefault(terrain, []).append(hex)
        return proposal

    def players_tiles(self, believed: Iterable[Hex], *, home: bool = False) -> dict[Hex, bytes]:
        """The pixels of those `believed` hexes that the players may see, as the screen stands.

        With `home`, it goes by the home map and not by the party's own.
        """
        with self._session.as_shown() as game:
            picture, layout = Pictures(game.world).for_players(), game.world.grid.layout
            if picture is None:
                return {}
            whose = whole_home_map(game) if home else game
            seen = {hex: true for hex in believed if (true := _really_seen(whose, hex))}
        with self._cutting:
            if self._cutter is None or self._cutter[0] != picture:
                canvas = Canvas(picture, self.data(picture), layout)
                self._cutter = picture, lru_cache(_TILES_KEPT)(canvas.tile)
            return {hex: self._cutter[1](true) for hex, true in seen.items()}


def _really_seen(game: Game, believed: Hex) -> Hex | None:
    """The true hex that the party saw and drew at `believed`. Hearsay and false maps have none."""
    sighting, overdrawn = (
        knowledge_of(game).chart.get(believed),
        knowledge_of(game).overdrawn.get(believed),
    )
    if believed.depth or sighting is None or "seen" not in sighting.flags:
        return None
    return overdrawn.really if overdrawn else believed
