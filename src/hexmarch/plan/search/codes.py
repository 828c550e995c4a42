"""Arrays of small whole numbers, kept narrow, since a large map has millions of them."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, Final, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T", bound=np.generic)
_AT_ONCE = 1 << 15
"""NumPy widens indexes to eight bytes each. So many of those stay in the processor's cache."""
IN_RANGE: Final = "wrap"
"""For codes that cannot be out of range. `take` then checks less, and writes to no buffer."""


def packed(parts: Sequence[NDArray[Any]], shape: Sequence[int]) -> NDArray[Any]:
    """`np.ravel_multi_index`, in the narrowest type that will do."""
    codes = np.zeros(parts[0].shape, np.min_scalar_type(math.prod(shape)))
    for part, size in zip(parts, shape, strict=True):
        codes *= size
        codes += part
    return codes


def looked_up(table: NDArray[T], codes: NDArray[Any]) -> NDArray[T]:
    """`table[codes]`."""
    found = np.empty(codes.size, table.dtype)
    for run, part in _runs(codes):
        table.take(part, out=found[run])
    return found.reshape(codes.shape)


def numbered(codes: NDArray[Any]) -> tuple[list[int], NDArray[np.unsignedinteger[Any]]]:
    """The distinct codes, 0 first, and `codes` as indexes into them: `np.unique` in one pass."""
    unseen, present = int(codes.max()) + 1, [0]
    numbers = np.full(unseen, unseen, np.min_scalar_type(unseen))
    numbers[0] = 0
    found = np.empty(codes.size, numbers.dtype)
    for run, part in _runs(codes):
        if numbers.take(part, out=found[run], mode=IN_RANGE).max() == unseen:
            new = np.flatnonzero(np.bincount(part.compress(found[run] == unseen)))
            numbers[new] = range(len(present), len(present) + len(new))
            present += new.tolist()
            numbers.take(part, out=found[run], mode=IN_RANGE)
    return present, found.astype(np.min_scalar_type(len(present)), copy=False).reshape(codes.shape)


def _runs(codes: NDArray[Any]) -> Iterator[tuple[slice, NDArray[Any]]]:
    flat = codes.ravel()
    runs = (slice(start, start + _AT_ONCE) for start in range(0, len(flat), _AT_ONCE))
    return ((run, flat[run]) for run in runs)
