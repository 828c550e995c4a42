"""Finding a hex by its number, or by any words written in it."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from heapq import nsmallest

import msgspec
from anyascii import anyascii

from hexmarch.errors import InputError
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.words import shortened

_EXCERPT = 90
_LATIN = re.compile("[\u00c0-\u02bc\u2010-\u201f]")
"""Letters such as ø and þ, dashes and quotes. Other scripts are matched as they are written."""


class Match(msgspec.Struct, frozen=True):
    hex: Hex
    number: str
    title: str
    excerpt: str


def search(game: Game, text: str, limit: int) -> list[Match]:
    wanted = _plain(text).split()
    if not wanted:
        raise InputError("Give a name, a word from a note, or a hex number to look for.")
    found = []
    with suppress(InputError):
        hex = game.world.find(text)
        names = ", ".join(place.name for place in game.world.places_in(hex))
        found.append((-1, 0, hex, names or "Hex", game.world.terrain(hex) or "unassigned"))
    here = game.party.position.at(0)
    for hex, title, body in _writings(game):
        plain_title = _plain(title)
        whole = f"{plain_title} {_plain(body)}"
        if all(word in whole for word in wanted):
            unnamed = sum(word not in plain_title for word in wanted)
            found.append((unnamed, here.distance(hex.at(0)), hex, title, body))
    return [
        Match(hex, game.name(hex), title or "Note", _excerpt(body, wanted))
        for *_, hex, title, body in nsmallest(limit, found)
    ]


def _writings(game: Game) -> Iterator[tuple[Hex, str, str]]:
    world = game.world
    for hex, places in world.places.items():
        yield from ((hex, place.name, f"{place.text} {place.notes}") for place in places)
    yield from ((hex, label.text, "") for hex, label in world.labels.items())
    yield from ((hex, "", note) for hex, note in world.notes.items())


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _LATIN.sub(lambda letter: anyascii(letter[0]), bare).lower()


def _excerpt(body: str, wanted: list[str]) -> str:
    """A line of `body`, from just before the first word that was looked for."""
    parts = body.split()
    hits = (at for at, part in enumerate(parts) if any(word in _plain(part) for word in wanted))
    start = max(next(hits, 0) - 4, 0)
    return shortened("…" * bool(start) + " ".join(parts[start:]), _EXCERPT)
