"""The journal as a day-by-day story, and that story as Markdown or a web page."""

import re
from base64 import b64encode
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

import msgspec

from hexmarch import words
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.journal import Entry
from hexmarch.play.knowledge.sight import discovered
from hexmarch.play.travel.failed_tries import believed_leg

# All that Markdown or Obsidian would act on in the middle of a line: links, tags, maths, comments.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$^&]|%(?=%)|=(?==)")
_STEPS = ("travel", "lost")


class Day(msgspec.Struct, frozen=True):
    number: int
    entries: list[Entry]
    summary: str


class Story(msgspec.Struct, frozen=True):
    title: str
    player: bool
    days: list[Day]
    totals: list[tuple[str, str]]
    walked: list[list[Hex]]
    """Where the party went, as far as the teller knows, in runs of neighbours."""
    mistaken: list[list[Hex]]
    """Where it only believed that it went."""
    notice: str
    """Why it stops short of the present, if it may."""


def story_of(game: Game, *, player: bool, held: bool = False, last: int | None = None) -> Story:
    """The players' story uses their own journal alone, and says if their screen is `held`."""
    journal = game.players_journal if player else game.journal
    entries = journal.whole() if last is None else [x for _, x in journal.page(limit=last)]
    days: list[Day] = []
    for number, group in groupby(entries, lambda entry: entry.day):
        told = list(group)
        start = (days[-1].entries[-1] if days else told[0]).hex.at(0)
        days.append(Day(number, told, _summary(game, start, told)))
    walked = _runs(entries)
    mistaken = [] if player or last else _unlike(_runs(game.players_journal.whole()), walked)
    title = "The party's journal" if player else game.world.info.value.title or "The GM's journal"
    totals = list(_totals(game, entries, player))
    notice = _held_notice(game) if player and held else ""
    return Story(title, player, days, totals, walked, mistaken, notice)


def _held_notice(game: Game) -> str:
    """It rests on the held game alone, so it does not tell whether play has gone on."""
    moment = f"day {game.clock.day}, {game.clock.time}"
    return f"The players' screen is held, so this story stops at {moment}."


def _runs(entries: list[Entry]) -> list[list[Hex]]:
    """A run ends where the party is put elsewhere, or finds that it is."""
    runs: list[list[Hex]] = []
    for entry in entries:
        hex = entry.hex.at(0)
        steps = hex.distance(runs[-1][-1]) if runs else None
        if steps == 1 and entry.kind in _STEPS:
            runs[-1].append(hex)
        elif steps != 0:
            runs.append([hex])
    return runs


def _unlike(believed: list[list[Hex]], walked: list[list[Hex]]) -> list[list[Hex]]:
    """The stretches of `believed` whose steps were never really taken."""
    taken = {step for run in walked for step in pairwise(run)}
    stretches = []
    for run in believed:
        for real, group in groupby(pairwise(run), taken.__contains__):
            if not real:
                steps = list(group)
                stretches.append([steps[0][0], *(end for _, end in steps)])
    return stretches


def _summary(game: Game, start: Hex, entries: list[Entry]) -> str:
    end = entries[-1].hex.at(0)
    return f"in {game.name(end)}" if start == end else f"{game.name(start)} to {game.name(end)}"


def _totals(game: Game, entries: list[Entry], player: bool) -> Iterator[tuple[str, str]]:
    steps = sum(
        before.hex.at(0) != entry.hex.at(0) and entry.kind in _STEPS
        for before, entry in pairwise(entries)
    )
    moving: Exact = sum(x.seconds for x in entries if x.kind in (*_STEPS, "explore"))
    explored = {x.hex for x in entries if x.kind == "explore"}
    places = {discovered(x) for x in entries if x.kind == "discovery"}
    yield "Days", f"{game.clock.day + 1 - min((x.day for x in entries), default=1):,}"
    yield "Hexes travelled", f"{steps:,}"
    if tier := game.tier(0):
        yield "Distance", words.distance(steps * game.rules.tiers[tier].metres)
    else:
        yield "Distance", f"{words.number(steps * (game.rules.hex_miles or 0))} miles"
    yield "Time on the move", words.duration(moving + _under_way(game, player))
    yield "Hexes explored", f"{len(explored):,}"
    yield "Discoveries", f"{len(places):,}"
    if not player:
        yield "Times strayed", f"{sum(x.kind == 'lost' for x in entries):,}"


def _under_way(game: Game, player: bool) -> Exact:
    """Time spent on a part-paid leg, which no entry has counted yet."""
    if player:
        return leg.believed_spent if (leg := believed_leg(game)) else 0
    return game.party.leg.spent if game.party.leg else 0


def _text(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", " ".join(text.split()))


def to_markdown(story: Story) -> str:
    lines = [f"# {_text(story.title)}"]
    if story.notice:
        lines += ["", f"*{story.notice}*"]
    for day in story.days:
        lines += ["", f"## Day {day.number}: {day.summary}", ""]
        for entry in day.entries:
            lines.append(f"- **{entry.time}** {_text(entry.text)}")
            if entry.reasons:
                lines.append(f"    - *{_text('; '.join(map(str, entry.reasons)))}*")
    lines += ["", "## Totals", "", *(f"- {label}: {total}" for label, total in story.totals)]
    return words.without_controls("\n".join(lines)) + "\n"


def to_html(story: Story, trail_map: str) -> str:
    """One file that loads nothing and runs nothing. `trail_map` is an SVG document."""
    from jinja2 import Environment

    source = Path(__file__).with_suffix(".html").read_text("utf-8")
    page = Environment(autoescape=True, trim_blocks=True).from_string(source)
    drawn = b64encode(trail_map.encode()).decode()
    return words.without_controls(page.render(story=story, map=drawn))
