"""The journal as a day-by-day story, and that story as Markdown."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

import msgspec

from hexmarch import words
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.journal import Entry

# All that Markdown or Obsidian would act on in the middle of a line: links, tags, maths, comments.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$^&]|%(?=%)|=(?==)")


class Day(msgspec.Struct, frozen=True):
    number: int
    entries: list[Entry]
    summary: str


class Story(msgspec.Struct, frozen=True):
    title: str
    player: bool
    days: list[Day]
    totals: list[tuple[str, str]]
    trail: list[Hex]
    """Hexes of the map's own tier: the true ones, or for the players the believed ones."""


def story_of(game: Game, *, player: bool, last: int | None = None) -> Story:
    """The players' story is made from their own journal alone."""
    journal = game.players_journal if player else game.journal
    entries = journal.whole() if last is None else [x for _, x in journal.page(limit=last)]
    days: list[Day] = []
    for number, group in groupby(entries, lambda entry: entry.day):
        told = list(group)
        start = (days[-1].entries[-1] if days else told[0]).hex.at(0)
        days.append(Day(number, told, _summary(game, start, told)))
    trail = [hex for hex, _ in groupby(entry.hex.at(0) for entry in entries)]
    title = "The party's journal" if player else game.world.info.value.title or "The GM's journal"
    return Story(title, player, days, list(_totals(game, entries, player)), trail)


def _summary(game: Game, start: Hex, entries: list[Entry]) -> str:
    end = entries[-1].hex.at(0)
    return f"in {game.name(end)}" if start == end else f"{game.name(start)} to {game.name(end)}"


def _totals(game: Game, entries: list[Entry], player: bool) -> Iterator[tuple[str, str]]:
    kinds = Counter(entry.kind for entry in entries)
    steps = sum(
        before.hex.at(0) != entry.hex.at(0) and entry.kind in ("travel", "lost")
        for before, entry in pairwise(entries)
    )
    moving: Exact = sum(x.seconds for x in entries if x.kind in ("travel", "lost", "explore"))
    yield "Days", f"{len({entry.day for entry in entries}):,}"
    yield "Hexes travelled", f"{steps:,}"
    if tier := game.tier(0):
        yield "Distance", words.distance(steps * game.rules.tiers[tier].metres)
    else:
        yield "Distance", f"{words.number(steps * (game.rules.hex_miles or 0))} miles"
    yield "Time on the move", words.duration(moving)
    yield "Hexes explored", f"{kinds['explore']:,}"
    yield "Discoveries", f"{kinds['discovery']:,}"
    if not player:
        yield "Times strayed", f"{kinds['lost']:,}"


def _text(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", " ".join(text.split()))


def to_markdown(story: Story) -> str:
    lines = [f"# {_text(story.title)}"]
    for day in story.days:
        lines += ["", f"## Day {day.number}: {day.summary}", ""]
        for entry in day.entries:
            lines.append(f"- **{entry.time}** {_text(entry.text)}")
            if entry.reasons:
                lines.append(f"    - *{_text('; '.join(map(str, entry.reasons)))}*")
    lines += ["", "## Totals", "", *(f"- {label}: {total}" for label, total in story.totals)]
    return "\n".join(lines) + "\n"
