"""How supplies fill Inventory slots, and who carries them."""

import heapq
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from hexmarch.rules.supplies.schema import Supplies


class Bearer(NamedTuple):
    """A person, animal or vehicle, before any supplies."""

    filled: int
    slots: int
    person: bool

    @property
    def room(self) -> int:
        """A person keeps one slot free, since a full Inventory cannot move (B3)."""
        return max(self.slots - self.filled - self.person, 0)


def slots_for(rules: Supplies, stock: Mapping[str, int]) -> int:
    """A part-filled slot is a slot, and two supplies never share one."""
    kinds = rules.kinds
    return sum([-(-units // kinds[x].per_slot) for x, units in stock.items() if x in kinds])


@lru_cache(maxsize=256)
def share_out(slots: int, bearers: tuple[Bearer, ...]) -> tuple[int, ...]:
    """The slots that each takes: animals and vehicles first, then whoever stays lightest.

    What is more than they all have room for goes to the people too, and may stop them.
    """
    shares = [0] * len(bearers)
    for place, bearer in enumerate(bearers):
        if not bearer.person:
            shares[place] = min(bearer.room, slots)
            slots -= shares[place]
    people = [
        ((bearer.filled + 1) / bearer.slots, place)
        for place, bearer in enumerate(bearers)
        if bearer.person and bearer.slots
    ]
    heapq.heapify(people)
    for _ in range(slots if people else 0):
        place = people[0][1]
        shares[place] += 1
        bearer = bearers[place]
        heapq.heapreplace(people, ((bearer.filled + shares[place] + 1) / bearer.slots, place))
    return tuple(shares)
