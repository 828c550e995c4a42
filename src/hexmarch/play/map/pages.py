"""All that a vault's note says of one hex, and fingerprints that tell later what has changed."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Annotated

import msgspec
from msgspec import Meta

from hexmarch import limits
from hexmarch.grid import Hex
from hexmarch.limits import Text
from hexmarch.world import Label, Place, World
from hexmarch.world.features import NO_WAYS, Ways

PLACE_FIELDS = ("name", "symbol", "found", "text", "notes")
"""Those that a note shows."""
PlacePrints = tuple[str, str, str, str, str]


class Page(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    hex: Hex
    terrain: Annotated[str, Meta(max_length=limits.NAME_LENGTH)] = ""
    """Empty if it is unassigned, or if a sub-hex has no paint of its own."""
    label: Label | None = None
    ways: Ways = NO_WAYS
    note: Text = ""
    places: Annotated[tuple[Place, ...], Meta(max_length=limits.PLACES_IN_A_HEX)] = ()


class Prints(msgspec.Struct, frozen=True, array_like=True):
    """A page's fields, each as its fingerprint."""

    terrain: str = ""
    label: str = ""
    ways: Ways = NO_WAYS
    note: str = ""
    places: Annotated[tuple[PlacePrints, ...], Meta(max_length=limits.PLACES_IN_A_HEX)] = ()


def page_of(world: World, hex: Hex) -> Page:
    terrain = world.terrain(hex) if not hex.depth or hex in world.painted else None
    ways, note = world.junctions.get(hex) or NO_WAYS, world.notes.get(hex) or ""
    return Page(hex, terrain or "", world.labels.get(hex), ways, note, world.places_in(hex))


def fingerprint(text: str | bytes) -> str:
    """Nothing has the empty one."""
    data = text.encode() if isinstance(text, str) else text
    return b64encode(blake2b(data, digest_size=6).digest()).decode() if data else ""


def lettering(label: Label | None) -> str:
    return f"{label.text}{' (secret)' * label.secret}" if label else ""


def place_fingerprints(place: Place) -> PlacePrints:
    name, symbol, found, text, notes = (fingerprint(getattr(place, x)) for x in PLACE_FIELDS)
    return name, symbol, found, text, notes


def fingerprints_of(page: Page) -> Prints:
    terrain, label, note = map(fingerprint, (page.terrain, lettering(page.label), page.note))
    return Prints(terrain, label, page.ways, note, tuple(map(place_fingerprints, page.places)))


def match_places(base: Sequence[PlacePrints], places: Sequence[Place]) -> dict[int, int]:
    """Where each exported place now is among `places`: by its name, or renamed, by its texts."""
    prints = dict(enumerate(map(place_fingerprints, places)))
    found: dict[int, int] = {}
    likenesses: tuple[Callable[[PlacePrints, PlacePrints], object], ...] = (
        lambda was, now: was == now,
        lambda was, now: was[0] == now[0],
        lambda was, now: any(x and x == y for x, y in zip(was[3:], now[3:], strict=True)),
        lambda was, now: was[1:] == now[1:],
    )
    for is_alike in likenesses:
        for number, was in enumerate(base):
            if number not in found:
                at = next((at for at, now in prints.items() if is_alike(was, now)), None)
                if at is not None:
                    found[number] = at
                    del prints[at]
    return found
