"""Which of a few painted hexes each of the others looks like.

A hex is described by its mix of colours and by the strength and slant of its lines, so that it does
not matter where in the hex a symbol sits. No model is trained beforehand.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from scipy.spatial.distance import cdist

from hexmarch.formats.picture import Canvas
from hexmarch.grid import Hex

Table = NDArray[np.float64]
Kinds = NDArray[np.intp]

_PIXELS = 3_000_000
"""The picture is looked at no larger than this, or than `_RADIUS` pixels to a hex."""
_RADIUS = 24
_INSIDE = 0.74
"""The share of a hex's radius that is looked at. Further out are grid lines and neighbours."""
_COLOURS = 16
_SLANTS = 4
_ROUNDS = 4
_MODELS = 200
"""The most painted hexes of one terrain that are compared singly: it may be drawn several ways."""
_CAUTION = 0.1
_CLOSE_CALL = 0.75
_STRANGER = 2.5
_PLAINLY = 0.45
"""How much nearer to another terrain than to its own an example must be, to be called odd."""
_SUSPECTS = 4
_MOST_ODD = 5
_SAMPLE = 1_000


class Likeness(NamedTuple):
    terrain: str
    doubtful: bool
    """Another terrain is nearly as like it, or none is much like it at all."""


class Likenesses(NamedTuple):
    others: list[Likeness]
    odd_ones: dict[Hex, str]
    """Painted hexes that look like another terrain, which is named. They were not gone by."""


def liken(canvas: Canvas, painted: Mapping[Hex, str], others: Sequence[Hex]) -> Likenesses:
    """`painted` must hold two terrains or more."""
    kinds, hexes = sorted(set(painted.values())), list(painted)
    taught = np.array([kinds.index(terrain) for terrain in painted.values()])
    looks = _describe(canvas, [*hexes, *others])
    looks = (looks - looks.mean(axis=0)) / (looks.std(axis=0) + 0.02)
    examples, rest = looks[: len(taught)], looks[len(taught) :]
    odd = _odd_ones(examples, taught, rest)
    sound = np.isin(np.arange(len(taught)), list(odd), invert=True)
    chosen, doubtful, _ = _classify(examples[sound], taught[sound], rest)
    return Likenesses(
        [Likeness(kinds[k], x) for k, x in zip(chosen.tolist(), doubtful.tolist(), strict=True)],
        {hexes[example]: kinds[kind] for example, kind in odd.items()},
    )


def _classify(
    examples: Table, taught: Kinds, rest: Table
) -> tuple[Kinds, NDArray[np.bool_], Table]:
    """For each of `rest`: its likest kind, whether that is in doubt, and how unlike each it is."""
    trusted, known = examples, taught
    # The clearest cases of each round show the next how much a terrain varies.
    for _ in range(_ROUNDS):
        means = np.array([trusted[known == kind].mean(axis=0) for kind in np.unique(taught)])
        lens = _lens(trusted - means[known])
        models = (
            np.vstack([mean, examples[taught == kind][:_MODELS]]) for kind, mean in enumerate(means)
        )
        apart = np.column_stack([cdist(rest @ lens, some @ lens).min(axis=1) for some in models])
        chosen, (nearest, second) = apart.argmin(axis=1), np.sort(apart, axis=1)[:, :2].T
        stranger = nearest > _STRANGER * np.median(nearest) + 1
        doubtful = stranger | (nearest > _CLOSE_CALL * second)
        trusted = np.vstack([examples, rest[~doubtful]])
        known = np.concatenate([taught, chosen[~doubtful]])
    return chosen, doubtful, apart


def _odd_ones(examples: Table, taught: Kinds, rest: Table) -> dict[int, int]:
    """Examples that, if left unpainted, would plainly be proposed as another kind; and that kind.

    The plainest goes first, since it may be what makes a sound one look wrong.
    """
    odd: dict[int, int] = {}
    sample = rest[:: len(rest) // _SAMPLE + 1]
    for _ in range(_MOST_ODD):
        kept = np.setdiff1d(np.arange(len(taught)), list(odd))
        verdicts = []
        for suspect in kept[_suspects(examples[kept], taught[kept])].tolist():
            fellows, tried = kept[kept != suspect], np.vstack([examples[suspect], sample])
            chosen, doubtful, apart = _classify(examples[fellows], taught[fellows], tried)
            if not doubtful[0] and apart[0].min() < _PLAINLY * apart[0, taught[suspect]]:
                verdicts.append((apart[0].min() / apart[0, taught[suspect]], suspect, chosen[0]))
        if not verdicts:
            break
        _, example, kind = min(verdicts)
        odd[example] = int(kind)
    return odd


def _suspects(examples: Table, taught: Kinds) -> Kinds:
    """The few that lie furthest toward another kind from the middle of the rest of their own."""
    sizes = np.bincount(taught)[taught]
    means = np.array([examples[taught == kind].mean(axis=0) for kind in np.unique(taught)])
    apart, own = cdist(examples, means), (np.arange(len(taught)), taught)
    from_fellows = apart[own] * sizes / np.maximum(sizes - 1, 1)
    apart[own] = np.inf
    leaning = np.where(sizes > 1, from_fellows / (apart.min(axis=1) + 1e-9), 0)
    worst = np.argsort(-leaning)[:_SUSPECTS]
    return worst[leaning[worst] > 1]


def _lens(spread: Table) -> Table:
    """Plays down whatever varies among hexes of one terrain, such as a road or a shadow."""
    strengths, axes = np.linalg.eigh(spread.T @ spread / len(spread))
    lens: Table = axes / np.sqrt(strengths + _CAUTION * strengths.mean() + 0.01)
    return lens


def _describe(canvas: Canvas, hexes: Sequence[Hex]) -> Table:
    """A row of measures for each hex."""
    image, fit = canvas.image, canvas.fit
    scale = min(1, _RADIUS / fit.across, (_PIXELS / image.width / image.height) ** 0.5)
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    small = image.resize(size, Image.Resampling.BOX)
    across, down = size[0] / image.width, size[1] / image.height
    reach = max(_INSIDE * min(fit.across * across, fit.down * down), 1)
    dy, dx = np.mgrid[-int(reach) : int(reach) + 1, -int(reach) : int(reach) + 1]
    disc = np.hypot(dx, dy) <= reach
    x, y = np.array([fit.pixel(canvas.layout.centre(hex)) for hex in hexes]).T
    columns = np.clip((x * across).astype(np.intp)[:, None] + dx[disc], 0, size[0] - 1)
    rows = np.clip((y * down).astype(np.intp)[:, None] + dy[disc], 0, size[1] - 1)

    colour = np.asarray(small.convert("YCbCr"), np.float32) / 255
    shades = np.percentile(colour[rows, columns], (15, 50, 85), axis=1)
    palette = np.asarray(small.quantize(_COLOURS, kmeans=0))[rows, columns]
    mix = [np.sqrt((palette == entry).mean(axis=1)) / 2 for entry in range(_COLOURS)]
    lines = [
        np.sqrt(layer[rows, columns].mean(axis=1)) for layer in _lines(np.log(colour[..., 0] + 0.2))
    ]
    return np.column_stack([*shades, *mix, *lines]).astype(np.float64)


def _lines(light: NDArray[np.floating[Any]]) -> list[NDArray[np.floating[Any]]]:
    """Edges by slant, fine and coarse; then marks darker and lighter than their surroundings."""
    layers = []
    for blur in (0.7, 2):
        east, south = (ndimage.gaussian_filter(light, blur, order) for order in ((0, 1), (1, 0)))
        strength, slant = np.hypot(east, south) * blur, np.arctan2(south, east)
        layers += [strength * np.cos(slant - np.pi * n / _SLANTS) ** 6 for n in range(_SLANTS)]
        marks = light - ndimage.gaussian_filter(light, 2 * blur)
        layers += [np.maximum(marks, 0), np.maximum(-marks, 0)]
    return layers
