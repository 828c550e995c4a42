"""What to hand over or leave, so that the party goes faster."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import groupby
from math import inf
from typing import NamedTuple

from hexmarch import words
from hexmarch.exact import Exact
from hexmarch.play.party.items import Item, described, is_gear, negated, supply_of
from hexmarch.play.party.members import Carrier, Holder
from hexmarch.play.party.pace import Pace
from hexmarch.play.party.stowing import spare_slots
from hexmarch.rules.pace import speed_in_words

_MOVES_NAMED = 4
_MOST_SWAPS = 50
_Preference = Callable[..., tuple[int, ...]]
"""Sorts items, given the `excess` slots that must go."""


class Move(NamedTuple):
    giver: str
    item: Item
    taker: str | None
    """`None` is the ground."""


class Advice(NamedTuple):
    text: str
    moves: tuple[Move, ...] = ()
    """What would bring it about, if nothing need be left behind."""


@lru_cache(maxsize=8)
def advice(pace: Pace) -> Advice | None:
    """It speaks of slots alone, until somebody has a named item."""
    named = any(one.items for one in pace.company.everyone)
    if named and (moves := best_moves(pace)):
        return Advice(f"{_said(pace, moves)} {_gain(pace, moves)}", moves)
    shed = _least_to_shed(pace)
    if not shed or not pace.rules.pace.goes_by_load:
        return None

    def supplies_last(item: Item, excess: int) -> tuple[int, ...]:
        return bool(supply_of(pace.rules, item)), *_named_first(item, excess)

    room: dict[str | None, int] = {one.name: -slots for one, slots in shed.items()}
    plan = _Plan(pace, room | {None: sum(x.filled + x.packed for x in shed)}, [None], supplies_last)
    for one in shed:
        plan.unload(one.name)
    drops = plan.moves
    gain = _gain(pace, drops)
    if not all(is_gear(move.item) for move in drops):
        return Advice(f"{_said(pace, drops)} {gain}")
    slots = [(one.name, pace.rules.load_in_words(n)) for one, n in shed.items()]
    if len(slots) == 1:
        return Advice(f"{slots[0][0]}: {slots[0][1]} less makes {gain.removeprefix('for ')}")
    each = words.listed(f"{n} off {name}" for name, n in slots)
    return Advice(f"{words.sentence(gain)}, take {each}")


def _least_to_shed(pace: Pace) -> dict[Holder, int]:
    """The slots that each of the slowest must lose. It is empty if any of them cannot gain."""
    shed = {}
    for one in (mover.one for mover in pace.movers if mover.speed == pace.speed):
        load = range(one.filled + one.packed + 1)
        least = bisect_left(load, True, key=lambda n: pace.speed_with(one, -n) > pace.speed)
        if least not in load:
            return {}
        shed[one] = least
        if one in pace.boats:
            break  # Boats share one load.
    return shed


def best_moves(pace: Pace) -> tuple[Move, ...]:
    """Handings-over that bring the party to the best speed found. None, if they gain nothing."""
    if pace.boats:
        return ()
    best = min(pace.speed_with(x.one, -x.one.filled - x.one.packed) for x in pace.movers)
    speeds = {best, *(speed for mover in pace.movers for speed in pace.speeds_open(mover.one))}
    for speed in sorted((x for x in speeds if pace.speed < x <= best), reverse=True):
        if moves := _moves_for(pace, speed, _named_first) or _moves_for(pace, speed, _closest):
            return moves
    return ()


def _closest(item: Item, excess: int) -> tuple[int, ...]:
    """The least that is enough by itself, or else the most. This wastes the least room."""
    return item.slots < excess, abs(item.slots - excess)


def _named_first(item: Item, excess: int) -> tuple[int, ...]:
    return is_gear(item), *_closest(item, excess)


def _moves_for(pace: Pace, speed: Exact | float, prefer: _Preference) -> tuple[Move, ...]:
    everyone = sorted(pace.company.everyone, key=lambda one: not isinstance(one, Carrier))
    room: dict[str | None, int] = {one.name: _slots_to_spare(pace, one, speed) for one in everyone}
    givers = sorted((one.name for one in pace.company.everyone), key=room.__getitem__)
    spared = [one.name for one in pace.company.members if one.travels_light or one.down]
    # One who travels light takes only part of the room that their own things leave.
    takers = [x for x in room if x not in spared] + [x for x in spared if room[x] < 0]
    if sum(room[name] for name in takers) < 0:
        return ()
    plan = _Plan(pace, room, takers, prefer)
    return tuple(plan.moves) if all(map(plan.unload, givers)) else ()


def _slots_to_spare(pace: Pace, one: Holder, speed: Exact | float) -> int:
    """The most that it can gain and keep this speed. It is negative if it must lose some."""
    changes = range(-one.filled - one.packed, spare_slots(pace, one) + 1)
    return changes[bisect_left(changes, True, key=lambda n: pace.speed_with(one, n) < speed) - 1]


class _Plan:
    """Moves that leave nobody with less than no `room`. Nothing changes hands twice."""

    def __init__(
        self,
        pace: Pace,
        room: dict[str | None, int],
        takers: Sequence[str | None],
        prefer: _Preference,
    ) -> None:
        self.moves: list[Move] = []
        self._room, self._takers, self._prefer = room, takers, prefer
        self._loads = {one.name: one.load for one in pace.company.everyone}
        self._swaps = 0

    def unload(self, giver: str, smaller_than: float = inf) -> bool:
        """Whether enough can be taken off it, in items below that size."""
        room = self._room
        while (excess := -room[giver]) > 0:
            movable = self._movable(giver, smaller_than)
            most = max(map(room.__getitem__, self._takers), default=0)
            if fitting := [item for item in movable if item.slots <= most]:
                item = min(fitting, key=partial(self._prefer, excess=excess))
                taker = next(name for name in self._takers if room[name] >= item.slots)
                lots = min(-(-excess // item.slots), room[taker] // item.slots)
                self._hand(giver, item, lots, taker)
            elif not self._swap(giver, movable):
                return False
        return True

    def _movable(self, giver: str, smaller_than: float) -> list[Item]:
        return [x for x in self._loads[giver] if x.count and 0 < x.slots < smaller_than]

    def _swap(self, giver: str, items: list[Item]) -> bool:
        """Nobody has room for any of these, so somebody makes room by passing on smaller things."""
        self._swaps += 1
        if not items or self._swaps > _MOST_SWAPS:
            return False
        room = self._room
        others = [x for x in self._takers if x and x != giver and room[x] >= 0]
        for size, item in sorted({item.slots: item for item in items}.items()):
            for taker in sorted(others, key=lambda name: -room[name]):
                if room[taker] + sum(x.filled for x in self._movable(taker, size)) >= size:
                    self._hand(giver, item, 1, taker)
                    return self.unload(taker, size)
        return False

    def _hand(self, giver: str, item: Item, lots: int, taker: str | None) -> None:
        """A lot is one of the item, or a slot's worth. A part-filled slot goes first."""
        lots = min(lots, item.filled // item.slots)
        lot = item.some((item.count - 1) % item.per_slot + 1 + (lots - 1) * item.per_slot)
        self._room[giver] += lot.filled
        self._room[taker] -= lot.filled
        rest = item.some(item.count - lot.count)
        self._loads[giver] = tuple([rest if x is item else x for x in self._loads[giver]])
        self.moves.append(Move(giver, lot, taker))


def _gain(pace: Pace, moves: Iterable[Move]) -> str:
    gains = defaultdict[str | None, list[Item]](list)
    for giver, item, taker in moves:
        gains[giver].append(negated(item))
        gains[taker].append(item)
    changed = (x.gaining(*gains[x.name]) for x in pace.company.everyone if x.name in gains)
    speed = speed_in_words(pace.rules, Pace(pace.rules, pace.company.updated(*changed)).speed)
    return f"for {speed}" if speed else "to get moving"


def _said(pace: Pace, moves: Iterable[Move]) -> str:
    """`Give the tent to Bess`, or `Drop Mira's rope and 2 slots of Osk's gear`."""
    moves = list(moves)
    parts = []
    for taker, some in groupby(moves[:_MOVES_NAMED], key=lambda move: move.taker):
        things = [_thing(pace, move) for move in some]
        parts += [f"{words.listed(things)} to {taker}"] if taker else things
    if more := len(moves[_MOVES_NAMED:]):
        parts.append(f"{words.count(more, 'more thing')}")
    return f"{'Give' if moves[0].taker else 'Drop'} {words.listed(parts)}"


def _thing(pace: Pace, move: Move) -> str:
    """Whose it is goes unsaid when there is only the one."""
    item = move.item
    if is_gear(item):
        return f"{pace.rules.load_in_words(item.count)} of {move.giver}'s gear"
    supply = supply_of(pace.rules, item)
    if item.count < pace.company.holder(move.giver).count_of(item):
        return f"{item.count:,} of {move.giver}'s {supply.units if supply else item.name}"
    if not supply and sum(one.count_of(item) for one in pace.company.everyone) == 1:
        return f"the {item.name}"
    return f"{move.giver}'s {described(pace.rules, item)}"
