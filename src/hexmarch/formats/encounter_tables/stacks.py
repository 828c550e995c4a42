"""Tell apart numbered tables that stand one under another."""

from collections.abc import Sequence


def table_starts(lows: Sequence[int | None], blank: Sequence[bool]) -> list[int]:
    """The row at which each table begins, its title and header included.

    `lows` has each row's lowest roll, if it has one. A table ends where the rolls start again.
    """
    starts, taken = [0], set[int]()
    lowest = last = 0
    for at, low in enumerate(lows):
        if low is None:
            continue
        apart = at - last > 1 and not all(blank[last + 1 : at])
        goes_on = at + 1 < len(lows) and (lows[at + 1] or 0) > low
        again = low in taken or low < lowest if apart else low == lowest and goes_on
        if taken and again and low <= 11:
            start = last + 1
            # Text that runs on from the last row is still the earlier table's.
            gap = next((row for row in range(start, at) if blank[row]), at)
            starts.append(start if all(blank[gap:at]) else gap)
            taken = set()
        lowest = min(lowest, low) if taken else low
        taken.add(low)
        last = at
    return starts
