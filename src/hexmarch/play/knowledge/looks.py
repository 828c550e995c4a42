"""When a party last looked at each hex, so that the newer sighting stands when maps merge (P4).

Times are whole seconds since the campaign opened, plus 1, so that 0 is before any was dated.
"""

from typing import Annotated, Any

import msgspec

from hexmarch.books import CellBook, HasBooks, LedgerBook
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.world import Found
from hexmarch.world.features import FOUND

_PATCH = 4


class Looks(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """The last look at one hex that was at least as close as each of these."""

    landmark: int = 0
    entering: int = 0
    exploring: int = 0
    learnt: int = 0
    """When a place in it was last news."""

    def finding(self, found: Found) -> int:
        """The last that would have found a place so hidden."""
        return (self.landmark, self.entering, self.exploring)[FOUND.index(found)]

    def latest_of(self, other: "Looks") -> "Looks":
        return Looks(*map(max, msgspec.structs.astuple(self), msgspec.structs.astuple(other)))


NEVER = Looks()
_UNSEEN = (NEVER,) * _PATCH**2
_Patch: Any = Annotated[tuple[Looks, ...], msgspec.Meta(min_length=len(_UNSEEN))]
LOOKS: LedgerBook[Hex, tuple[Looks, ...]] = LedgerBook(
    "looks",
    Hex,
    _Patch,
    scope="party",
    holds="By (q, r) ÷ 4, when each true hex was last seen, entered and explored",
)
LOOKS_ARE_DATED = CellBook(
    "dating looks",
    bool,
    bool,
    scope="world",
    holds="Whether they are kept, which they are once there is more than one map",
)


def _filed(hex: Hex) -> tuple[Hex, int]:
    """A row has a patch of hexes, so that a look about writes few."""
    (q, across), (r, down) = divmod(hex.q, _PATCH), divmod(hex.r, _PATCH)
    return Hex(q, r, hex.depth), across * _PATCH + down


class LookLog:
    def __init__(self, owner: HasBooks) -> None:
        self._patches, self._dating = LOOKS.of(owner), LOOKS_ARE_DATED.of(owner)

    @property
    def is_kept(self) -> bool:
        return self._dating.value

    def at(self, hex: Hex) -> Looks:
        patch, place = _filed(hex)
        return (self._patches.get(patch) or _UNSEEN)[place]

    def put(self, hex: Hex, looks: Looks) -> None:
        patch, place = _filed(hex)
        old = self._patches.get(patch) or _UNSEEN
        self._patches[patch] = (*old[:place], looks, *old[place + 1 :])

    def note(self, hex: Hex, now: Exact, closeness: Found, *, learnt: bool) -> None:
        time, old = int(now) + 1, self.at(hex)
        entered = old.entering if closeness == "landmark" else time
        explored = time if closeness == "exploring" else old.exploring
        self.put(hex, Looks(time, entered, explored, time if learnt else old.learnt))

    def take_in(self, other: "LookLog") -> None:
        for patch in other._patches.keys_unlike(self._patches):
            mine, theirs = (log._patches.get(patch) or _UNSEEN for log in (self, other))
            self._patches[patch] = tuple(map(Looks.latest_of, mine, theirs))
