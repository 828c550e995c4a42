"""An atlas's journal, and the journey that its slider replays."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise

from hexmarch import words
from hexmarch.formats.atlas.contents import AtlasEvening, AtlasLine, AtlasStop
from hexmarch.formats.story import STEPS
from hexmarch.grid import Hex
from hexmarch.play.evenings.marks import evenings
from hexmarch.play.evenings.past import own_lines
from hexmarch.play.game import Game
from hexmarch.play.home.exchange import drawings_in
from hexmarch.play.journal import WRITTEN, Entry, as_read
from hexmarch.play.key.notes import gm_note
from hexmarch.play.knowledge.chart import Drift, knowledge_of
from hexmarch.play.knowledge.home_map import reports_in_order
from hexmarch.play.knowledge.told import players_tree
from hexmarch.play.party.listing import party_name

_FOUND = "found"
_Whereabouts = tuple[int, Hex, Hex]
"""The index of an entry, where the party then was, and where it believed that it was."""


def journal_of(
    game: Game, *, player: bool
) -> tuple[list[AtlasLine], list[AtlasEvening], list[AtlasStop]]:
    page = (game.players_journal if player else game.journal).page(limit=None, prep=False)
    numbers, entries = [number for number, _ in page], [entry for _, entry in page]
    lines = [(_their_line if player else _her_line)(game, entry) for entry in entries]
    begun = [
        AtlasEvening(evening.name, bisect_left(numbers, evening.entries.start))
        for evening in evenings(game, player=player)
    ]
    whereabouts = _as_since_learnt(game, entries) if player else _as_it_was(game, page)
    return lines, begun, list(_stops(entries, whereabouts))


def reports_of(game: Game, home: Hex) -> tuple[list[AtlasLine], list[AtlasStop]]:
    """The home map's journal is who added to it, and its journey is how it grew."""
    lines, stops, named = list[AtlasLine](), list[AtlasStop](), set[tuple[Hex, str]]()
    for number, report in reports_in_order(game):
        drawings = list(drawings_in(game, number))
        places = [(hex, x.name) for hex, drawing in drawings for x in drawing.sighting.places]
        news = [name for hex, name in places if (hex, name) not in named]
        named.update(places)
        wholes = words.count(len({hex.at(0) for hex, _ in drawings}), "hex", "hexes")
        text = f"Word of {wholes}{', and of ' * bool(news)}{words.listed(news) if news else ''}."
        stops.append(AtlasStop(len(lines), home, brought=tuple(hex for hex, _ in drawings)))
        lines.append(AtlasLine(report.day, report.time, "report", text, party=report.party))
    return lines, stops


def _their_line(game: Game, entry: Entry) -> AtlasLine:
    note = players_tree(game, entry.markdown, entry.hex) if entry.markdown else None
    return AtlasLine(entry.day, entry.time, entry.kind, entry.text, note)


def _her_line(game: Game, entry: Entry) -> AtlasLine:
    note = gm_note(game, entry.text, entry.hex).parts if entry.kind == WRITTEN else None
    other = "" if entry.party == game.books.party else party_name(game, entry.party)
    return AtlasLine(entry.day, entry.time, entry.kind, as_read(entry), note, other)


def _as_since_learnt(game: Game, entries: list[Entry]) -> Iterator[_Whereabouts]:
    """Only a spell of being lost that ended with their map sliding home is put right (T9)."""
    knowledge = knowledge_of(game)
    ends = [index for index, entry in enumerate(entries) if entry.kind == _FOUND]
    # Counted from the last, since a journal may not go back as far as the first.
    first_spell = knowledge.bearings.value.times - len(ends)
    bounds = [0, *ends, len(entries)]
    for spell, (start, end) in enumerate(pairwise(bounds)):
        drifts = knowledge.drifts.get(first_spell + spell) if spell < len(ends) else None
        told = entries[start:end]
        for index, real in enumerate(_put_right(told, drifts or ()), start):
            yield index, real, entries[index].hex


def _put_right(entries: list[Entry], drifts: tuple[Drift, ...]) -> Iterator[Hex]:
    """Where the entries of one spell were really written.

    A drift that begins in mid-step has no bearing on the hex from which that step set out.
    """
    drift = before = None
    for entry in entries:
        if begun := bisect_right(drifts, entry.at, key=lambda one: one.at):
            latest = drifts[begun - 1]
            depth = min(entry.hex.depth, latest.believed.depth)
            if entry.hex != before or entry.hex.at(depth) == latest.believed.at(depth):
                drift = latest
        before = entry.hex
        yield drift.really(entry.hex) if drift else entry.hex


def _as_it_was(game: Game, page: list[tuple[int, Entry]]) -> Iterator[_Whereabouts]:
    """What the party believed is read from its own account of the same step."""
    theirs = {x.at: x.hex for x in game.players_journal.whole() if x.kind in STEPS}
    stood, believed, is_own = None, None, own_lines(game)
    for index, (number, entry) in enumerate(page):
        if not is_own(number, entry):
            continue
        if entry.kind in STEPS and entry.at in theirs:
            believed = theirs[entry.at]
        elif believed is None or entry.kind == _FOUND or entry.hex != stood:
            believed = entry.hex
        stood = entry.hex
        yield index, stood, believed


def _stops(entries: list[Entry], whereabouts: Iterable[_Whereabouts]) -> Iterator[AtlasStop]:
    """One for each move, for finding its bearings, and for the first of any run of discoveries."""
    last = None
    for index, hex, believed in whereabouts:
        kind, thought = entries[index].kind, None if believed == hex else believed
        is_news = kind == _FOUND or (kind == "discovery" and entries[index - 1].kind != kind)
        if last is None or (hex, thought) != (last.hex, last.thought) or is_news:
            steps = hex.at(0).distance(last.hex.at(0)) if last else 0
            last = AtlasStop(index, hex, thought, leap=steps > (kind in STEPS))
            yield last
