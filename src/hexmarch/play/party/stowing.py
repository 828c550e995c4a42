"""Where new things are put, and whose supplies are used first (I2)."""

import heapq
from collections.abc import Iterable, Iterator, Mapping
from math import inf
from typing import Any

from hexmarch import limits
from hexmarch.play.party.items import Item, is_gear
from hexmarch.play.party.members import Carrier, Company, Holder, Member
from hexmarch.play.party.pace import Pace, pace_of


def spare_slots(pace: Pace, one: Holder) -> int:
    """What it can take and still move. Under B3 a full Inventory stops a person."""
    if isinstance(one, Carrier):
        return 0 if pace.boats and one not in pace.boats else max(pace.room(one), 0)
    return 0 if one.down else max(pace.room(one) - pace.rules.pace.slots_kept_free, 0)


def _spare_for(pace: Pace, one: Holder, item: Item) -> int:
    """Under rules that take no account of load, people carry any amount of named things."""
    unweighed = not pace.rules.pace.goes_by_load and not is_gear(item)
    return limits.SLOTS if unweighed and isinstance(one, Member) else spare_slots(pace, one)


def units_that_fit(one: Holder, item: Item, slots: int) -> int:
    """In so many more slots, and in what is left of a part-filled one."""
    had = one.count_of(item)
    if not item.slots:
        return limits.SLOTS - had
    fit = -had % item.per_slot + max(slots, 0) // item.slots * item.per_slot
    return min(fit, limits.SLOTS - had)


def room_for(pace: Pace, one: Holder, item: Item) -> int:
    """How many it can be given unasked."""
    return units_that_fit(one, item, _spare_for(pace, one, item))


def _harm(pace: Pace, one: Member, had: int, more: int) -> tuple[Any, ...]:
    """Of giving `more` slots to one who has been given `had`. The least harm sorts first."""
    after, before = pace.speed_with(one, had + more), pace.speed_with(one, had)
    share = (pace.slots_filled(one) + had + more) / pace.slots(one)
    return one.travels_light, share >= 1, -after, after < before, share


def places_for(pace: Pace, item: Item) -> dict[Holder, int]:
    """How many each takes: animals and vehicles first, then whoever slows the party least."""
    left, shares = item.count, dict[Holder, int]()
    people = [one for one in pace.company.standing if not one.travels_light]
    # A person who has a part-filled slot of it takes more at no cost.
    first: list[Holder] = [*pace.company.carriers, *people]
    for one in first:
        free = (
            room_for(pace, one, item) if isinstance(one, Carrier) else units_that_fit(one, item, 0)
        )
        if units := min(free, left):
            shares[one], left = units, left - units
    if left:
        people = list(pace.company.standing)
        room = {one: room_for(pace, one, item) - shares.get(one, 0) for one in people}
        for one, units in by_slots(pace, item.some(left), room):
            shares[one] = shares.get(one, 0) + units
    return shares


def by_slots(pace: Pace, item: Item, space: Mapping[Member, int]) -> Iterator[tuple[Member, int]]:
    """Hand it round a slot's worth at a time, to people who have `space` for so many each."""
    people, room, left = list(space), list(space.values()), item.count
    turns = [(_harm(pace, x, 0, item.slots), at, 0) for at, x in enumerate(people) if room[at]]
    heapq.heapify(turns)
    while left and turns:
        _, at, had = heapq.heappop(turns)
        units, had = min(item.per_slot, left, room[at]), had + item.slots
        left, room[at] = left - units, room[at] - units
        yield people[at], units
        if room[at]:
            heapq.heappush(turns, (_harm(pace, people[at], had, item.slots), at, had))


def stowed(pace: Pace, items: Iterable[Item]) -> tuple[Company, list[Item], list[Item]]:
    """The company with as much of `items` as there is room for, what it took, and what is left."""
    taken, left = [], []
    for item in items:
        shares = places_for(pace, item)
        laden = (one.gaining(item.some(units)) for one, units in shares.items())
        pace = pace_of(pace.rules, pace.company.updated(*laden))
        if item.empty:
            pace = pace_of(pace.rules, with_empties(pace, item))
        fitted = sum(shares.values())
        if fitted or item.empty:
            taken.append(item.some(fitted, item.empty))
        if fitted < item.count:
            left.append(item.some(item.count - fitted))
    return pace.company, taken, left


def with_empties(pace: Pace, item: Item) -> Company:
    """With the empty ones of `item` put where they would go if they were full."""
    shares, first = places_for(pace, item.some(item.empty)), pace.company.members[0]
    shares[first] = shares.get(first, 0) + item.empty - sum(shares.values())
    return pace.company.updated(*(x.gaining(item.some(0, n)) for x, n in shares.items()))


def drawn(pace: Pace, item: Item, *, leaves_empties: bool = False) -> tuple[Company, int]:
    """The company without as many of `item` as it has, and how many that was.

    They come off whoever is slowest, a slot at a time.
    """
    holders = [(one, had) for one in pace.company.everyone if (had := one.count_of(item))]
    gone = [0] * len(holders)
    turns = [(_need(pace, one, 0), at, 0) for at, (one, _) in enumerate(holders)]
    heapq.heapify(turns)
    left = item.count
    while left and turns:
        _, at, shed = heapq.heappop(turns)
        one, had = holders[at]
        units = min((had - gone[at] - 1) % item.per_slot + 1, left)
        gone[at], left = gone[at] + units, left - units
        if left and gone[at] < had:
            heapq.heappush(turns, (_need(pace, one, shed + item.slots), at, shed + item.slots))
    lighter = [
        one.gaining(item.some(-n, n if leaves_empties else 0))
        for (one, _), n in zip(holders, gone, strict=True)
        if n
    ]
    return pace.company.updated(*lighter), item.count - left


def _need(pace: Pace, one: Holder, shed: int) -> tuple[Any, ...]:
    """Of being made lighter, having shed so many slots. The greatest need sorts first."""
    slots = pace.slots(one)
    share = (pace.slots_filled(one) - shed) / slots if slots else inf
    return pace.speed_with(one, -shed), isinstance(one, Carrier), -share
