"""Maps that have been read or generated, and wait to become a campaign."""

import secrets
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from hexmarch.errors import InputError
from hexmarch.grid import Hex
from hexmarch.web.table import Table
from hexmarch.world import World

_KEPT = 3
"""The GM is looking at the newest. Older ones are kept in case replies arrive out of order."""


class Draft(NamedTuple):
    world: World
    start: Hex | None = None
    report: Sequence[str] = ()
    """Sentences on what was read and what was skipped."""
    pictures: Sequence[bytes] = ()
    """The files of the pictures that the map refers to."""
    landing: str = "travel"
    """The tab that the GM's screen opens on."""


class Offer(msgspec.Struct):
    """What a map source gives the start page."""

    draft: str


class Drafts:
    def __init__(self, _: Table) -> None:
        self._kept: deque[tuple[str, Draft]] = deque(maxlen=_KEPT)

    def keep(self, draft: Draft) -> Offer:
        offer = Offer(secrets.token_hex(8))
        self._kept.append((offer.draft, draft))
        return offer

    def find(self, name: str) -> Draft:
        draft = dict(self._kept).get(name)
        if draft is None:
            raise InputError("That map is no longer waiting. Choose it again.")
        return draft
