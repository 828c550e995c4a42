"""Straight lines between hexes, in whole numbers so that no rounding decides a tie."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from hexmarch.grid.hexes import Hex

_ORIGIN = Hex(0, 0)


def line(start: Hex, end: Hex, prefer: Callable[[Hex], bool] = lambda _: True) -> list[Hex]:
    """A shortest run of neighbours from `start` to `end`.

    It keeps to the hexes to `prefer` where it can, and then as near the straight line as it can.
    """
    dq, dr = end.q - start.q, end.r - start.r

    def rank(hex: Hex) -> tuple[bool, int]:
        return not prefer(hex), abs((hex.q - start.q) * dr - (hex.r - start.r) * dq)

    run = [start]
    for left in reversed(range(start.distance(end))):
        closer = (hex for hex in run[-1].neighbours() if hex.distance(end) == left)
        run.append(min(closer, key=rank))
    return run


def in_sight(eye: Hex, radius: int, blocks: Callable[[Hex], bool]) -> list[Hex]:
    """The hexes within `radius` that nothing hides (T3). A blocking hex is itself seen."""
    blocking = {
        (hex.q - eye.q, hex.r - eye.r)
        for hex in eye.within(radius - 1)
        if hex != eye and blocks(hex)
    }
    return [
        hex
        for hex in eye.within(radius)
        if not blocking or not any(s <= blocking for s in screens(hex.q - eye.q, hex.r - eye.r))
    ]


@cache
def screens(q: int, r: int) -> tuple[frozenset[tuple[int, int]], ...]:
    """What can hide (q, r) from the origin: a hex the line crosses, or two it runs between."""
    target = Hex(q, r)
    stretches: dict[tuple[Fraction, Fraction], set[tuple[int, int]]] = {}
    for hex in _ORIGIN.within(_ORIGIN.distance(target)):
        if hex not in (_ORIGIN, target) and (stretch := _stretch_inside(hex, target)):
            stretches.setdefault(stretch, set()).add((hex.q, hex.r))
    return tuple(frozenset(hexes) for hexes in stretches.values())


def _stretch_inside(hex: Hex, target: Hex) -> tuple[Fraction, Fraction] | None:
    """The part of the line to `target` that is in `hex` or on its edge, if more than a point."""
    enters, leaves = Fraction(0), Fraction(1)
    # A hex is where three bands overlap, each reaching 1 either side of its centre.
    for centre, slope in zip(_bands(hex), _bands(target), strict=True):
        if slope:
            near, far = sorted((Fraction(centre - 1, slope), Fraction(centre + 1, slope)))
            enters, leaves = max(enters, near), min(leaves, far)
        elif abs(centre) > 1:
            return None
    return (enters, leaves) if enters < leaves else None


def _bands(hex: Hex) -> tuple[int, int, int]:
    return hex.q - hex.r, hex.q + 2 * hex.r, 2 * hex.q + hex.r
