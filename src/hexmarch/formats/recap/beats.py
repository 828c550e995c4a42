"""What is worth retelling in the journal's entries, each thing once."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from hexmarch.formats.recap.readings import Kind, reading_of
from hexmarch.grid import Hex
from hexmarch.play.journal import WRITTEN, Entry

_PLACES = ("sights", "comes to", "finds")


class Beat(NamedTuple):
    kind: Kind
    entry: Entry
    what: str = ""
    """A terrain, place, weather or person; what "they" do, for a deed or a task; or a sentence."""
    where: str = ""
    """A hex's number."""
    more: str = ""
    """A place's text, `road` for a step that follows one, or where a stray believes that it is."""
    start: Hex = Hex(0, 0)
    """The hex of the map's own tier that they were in before."""


def beats_of(entries: Iterable[Entry], start: Hex) -> list[Beat]:
    beats = list(_news_in(entries, start))
    if beats and beats[0].kind == "opening":  # The map that they set out with is no news.
        beats = [x for x in beats if x.kind != "home map" or x.entry.at != beats[0].entry.at]
    return [beat for beat, after in zip_longest(beats, beats[1:]) if not _is_told_by(beat, after)]


def _news_in(entries: Iterable[Entry], start: Hex) -> Iterator[Beat]:
    """Nothing is news twice: a landmark, a shortage, a search, or straying while lost already."""
    at, is_lost, told = start.at(0), False, set[Hashable]()
    for entry in entries:
        beat, before, at = _beat(entry), at, entry.hex.at(0)
        is_lost &= entry.kind not in ("found", "placed")
        if beat is None:
            continue
        kind = "step" if beat.kind == "stray" and is_lost else beat.kind
        is_lost |= beat.kind == "stray"
        # On a finer tier, most steps stay within one hex of the map.
        kind = "roam" if kind == "step" and at == before else kind
        beat = beat._replace(kind=kind, more=beat.more * (kind == beat.kind), start=before)
        news = _as_news(beat)
        if news is None or news not in told or kind in ("comes to", "finds"):
            yield beat
        told.add(news)


def _as_news(beat: Beat) -> Hashable:
    """The same for two beats of which only the first is told. `None` if it always is."""
    if beat.kind in _PLACES or beat.entry.kind == "want":
        return beat.what
    if beat.kind == "task":
        return beat.what, beat.start
    return beat.start if beat.kind == "roam" else None


def _is_told_by(beat: Beat, after: Beat | None) -> bool:
    """Coming to a hazard goes without saying, as does setting about what then succeeds or fails."""
    if after is None:
        return False
    if beat.kind in _PLACES:
        return after.kind == "barred" and after.what == beat.what and not beat.more
    return beat.kind == "task" and after.entry.kind == "fieldcraft news"


def _beat(entry: Entry) -> Beat | None:
    if entry.kind == WRITTEN:
        return Beat("written", entry, entry.text)
    reading, found = reading_of(entry)
    if reading.kind is None:
        return None
    said = found.groupdict("")
    what = found.expand(reading.wording) if reading.wording else said.get("what", found.string)
    return Beat(reading.kind, entry, what, said.get("where", ""), said.get("more", ""))
