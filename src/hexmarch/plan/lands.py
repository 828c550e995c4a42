"""The maps that a route can be planned on."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar

from hexmarch import limits
from hexmarch.books import Ledger
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.knowledge.blazes import BLAZES
from hexmarch.play.knowledge.chart import Flags, knowledge_of
from hexmarch.play.travel.part_way import standing
from hexmarch.play.travel.steps import believed_land
from hexmarch.world import Bounds, Place, Source, Ways, World, directions
from hexmarch.world.detail.inside import BARE, Surface

View = Literal["true", "ordered", "known", "shown"]
"""`true` is the land as it is, from where the party really stands. `known` is the players' map.

`ordered` is for the GM's orders: the true land, but from where the party believes it is and by the
charts it believes it has, so that being lost changes nothing about the way it sets out.

`shown` is for the player screen: the players' map with no edge, since even that would tell of
country that they have not seen.
"""
V = TypeVar("V")
_ENDLESS = Bounds(*(sign * 2 * limits.HEX_NUMBER for sign in (-1, -1, 1, 1)))


class _Answers(dict[Hex, V]):
    """A cache that can also be filled from outside."""

    def __init__(self, ask: Callable[[Hex], V]) -> None:
        self._ask = ask

    def __missing__(self, hex: Hex) -> V:
        answer = self[hex] = self._ask(hex)
        return answer


class Land(World):
    """A map to read and not to change. It remembers its answers, so drop it once it is `stale`."""

    def __init__(self, game: Game, view: View) -> None:
        super().__init__(game.books)
        self.game, self.view = game, view
        self.by_chart = view in ("known", "shown")
        if not self.by_chart:
            self.local, self.finds = game.world.local, game.world.finds
        self._made_at = self._editions()
        self._terrains, self._ways = _Answers(super().terrain), _Answers(self._ways_from)

    def remember(self, hexes: Iterable[tuple[Hex, str | None, Ways]]) -> None:
        """What a search has read of them already, so that walking its route reads none again."""
        for hex, terrain, ways in hexes:
            self._terrains[hex], self._ways[hex] = terrain, ways

    def _editions(self) -> tuple[object, ...]:
        true = self.legend, self.ground.patches, self.painted, self.junctions
        read: tuple[Ledger[Any, Any], ...] = () if self.view == "shown" else true
        charted = self.by_chart and knowledge_of(self.game).chart.edition
        if read and self.heeds_landmarks:
            read = (*read, self.places)
        return self.game.rules, charted, self.local.edition, *(ledger.edition for ledger in read)

    @property
    def heeds_landmarks(self) -> bool:
        """Whether these rules let one help with a navigation check (T4)."""
        navigation = self.game.rules.navigation
        return navigation is not None and navigation.toward_landmark != "off"

    @property
    def learnt(self) -> tuple[object, ...]:
        """Changes whenever `flags` may have."""
        known = knowledge_of(self.game)
        editions = known.chart.edition, known.deeds.edition, known.findings.edition
        # Others' blazes come into use as the clock runs.
        blazes = known.looks.is_kept and (BLAZES.of(self.game).edition, self.game.clock.now)
        return *editions, blazes, self.checked

    @property
    def stale(self) -> bool:
        return self._editions() != self._made_at

    @property
    def start(self) -> Hex:
        party = self.game.party
        return party.here if self.view == "true" else party.believed_here

    @property
    def checked(self) -> Hex | None:
        """A hex whose navigation check has been made already (B2)."""
        party = standing(self.game).party
        return party.checked if self.view == "true" else party.believed_checked

    @property
    def steered_on(self) -> int:
        """The day of the party's last navigation check, under rules that make one a day (O3)."""
        party = self.game.party
        return party.steered_on if self.view == "true" else party.believed_steered_on

    @property
    def bounds(self) -> Bounds:
        return _ENDLESS if self.view == "shown" else super().bounds

    def __contains__(self, hex: Hex) -> bool:
        return self.view == "shown" or super().__contains__(hex)

    def flags(self, hex: Hex) -> Flags:
        knowledge = knowledge_of(self.game)
        return knowledge.usable_flags(hex) if self.view == "true" else knowledge.believed_flags(hex)

    def source(self, hex: Hex) -> Source | None:
        if not self.by_chart:
            return super().source(hex)
        return Source("", believed_land(self.game, hex)[0]) if hex in self else None

    def terrain(self, hex: Hex) -> str | None:
        return self._terrains[hex]

    def ways(self, hex: Hex) -> Ways:
        return self._ways[hex]

    def _ways_from(self, hex: Hex) -> Ways:
        """On the players' map an unseen hex is roadless, so no road is counted on to enter it."""
        if not self.by_chart:
            return super().ways(hex)
        ways = believed_land(self.game, hex)[1]
        roads = sum(1 << way for way in directions(ways.roads) if self._seen(hex.neighbour(way)))
        return Ways(roads, ways.rivers)

    def surface(self, hex: Hex) -> Surface:
        if not self.by_chart:
            return super().surface(hex)
        sighting = knowledge_of(self.game).chart.get(hex)
        return sighting.surface if sighting else BARE

    def places_in(self, hex: Hex) -> tuple[Place, ...]:
        if not self.by_chart:
            return super().places_in(hex)
        sighting = knowledge_of(self.game).chart.get(hex)
        return tuple(Place(x.name, x.symbol, x.found) for x in sighting.places) if sighting else ()

    def beneath(self, hex: Hex) -> list[Hex]:
        if not self.by_chart:
            return super().beneath(hex)
        return sorted(sub for sub in knowledge_of(self.game).within(hex) if sub != hex)

    def _seen(self, hex: Hex) -> bool:
        sighting = knowledge_of(self.game).chart.get(hex)
        return sighting is not None and (bool(sighting.terrain) or "seen" in sighting.flags)
