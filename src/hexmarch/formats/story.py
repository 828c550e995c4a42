"""The journal as a day-by-day story, and that story as Markdown or a web page."""

import re
from base64 import b64encode
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import groupby, pairwise
from pathlib import Path

import msgspec

from hexmarch import words
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.evenings.past import journal_page, of_every_party, own_lines
from hexmarch.play.game import Game
from hexmarch.play.journal import WRITTEN, Entry, as_read
from hexmarch.play.knowledge.sight import discovered
from hexmarch.play.party.listing import ever_several, parties_in, party_name
from hexmarch.play.travel.failed_tries import believed_leg
from hexmarch.world.notes.marks import Address, Link, Mark, rewritten

# All that Markdown or Obsidian would act on in the middle of a line: links, tags, maths, comments.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$^&]|%(?=%)|=(?==)")
_LIVE = re.compile(r"(?<!\\)(?=(?:\\\\)*(?:<(?!https?://)|\[))")
"""Where HTML or a link would begin."""
STEPS = ("travel", "lost")
"""The kinds of entry that tell of a step."""


class Day(msgspec.Struct, frozen=True):
    number: int
    entries: list[Entry]
    summary: str
    whose: list[str]
    """For each entry, the name of its party, if that does not go without saying."""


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


def story_of(
    game: Game,
    *,
    player: bool,
    held: bool = False,
    last: int | None = None,
    prep: bool = False,
    whole: bool = False,
) -> Story:
    """The players' story uses their own journal alone, and says if their screen is `held`.

    The GM's is of this party and any that joined it, unless she asks for the `whole`.
    """
    lines = journal_page(game, player=player, whole=whole, limit=last, prep=prep)
    several = ever_several(game) and not player
    title = "The party's journal" if player else game.world.info.value.title or "The GM's journal"
    if several and whole:
        return _story_of_all(game, title, lines)
    is_own = own_lines(game)
    told = [(x, "" if player or is_own(n, x) else party_name(game, x.party)) for n, x in lines]
    entries = [entry for entry, whose in told if not whose]
    walked = runs_of(entries)
    mistaken = [] if player or last else never_walked(runs_of(game.players_journal.whole()), walked)
    if several:
        title += f": {game.party_name}" * (len(parties_in(game)) > 1)
        told.sort(key=lambda line: (line[0].day, line[0].at))
    totals = list(_totals(game, entries, player))
    notice = held_notice(game) if player and held else ""
    return Story(title, player, _days(game, told), totals, walked, mistaken, notice)


def _story_of_all(game: Game, title: str, lines: list[tuple[int, Entry]]) -> Story:
    """In game time, each line saying whose it is. The trail that ends last is this party's."""
    walked, totals = [], []
    for each in sorted(of_every_party(game), key=lambda one: one is game):
        is_own = own_lines(each)
        entries = [entry for number, entry in lines if is_own(number, entry)]
        since = next((at for at, x in enumerate(entries) if x.party == each.books.party), None)
        if since is not None:
            entries = entries[max(since - 1, 0) :]
            walked += runs_of(entries)
            steps = steps_in(entries)
            far = f"{words.count(steps, 'hex', 'hexes')}, {distance_of(game, steps)}"
            totals.append((each.party_name, f"{far}, to day {each.clock.day}"))
    told = [(entry, party_name(game, entry.party)) for _, entry in lines]
    told.sort(key=lambda line: (line[0].day, line[0].at))
    return Story(title, False, _days(game, told), totals, walked, [], "")


def _days(game: Game, told: list[tuple[Entry, str]]) -> list[Day]:
    days, ends, way = [], dict[str, Hex](), cache(partial(_way, game))
    for number, group in groupby(told, lambda line: line[0].day):
        lines, starts = list(group), dict[str, Hex]()
        for entry, whose in lines:
            hex = entry.hex.at(0)
            starts.setdefault(whose, ends.get(whose, hex))
            ends[whose] = hex
        summary = "; ".join([f"{x} {way(starts[x], ends[x])}".lstrip() for x in sorted(starts)])
        days.append(Day(number, [x for x, _ in lines], summary, [whose for _, whose in lines]))
    return days


def held_notice(game: Game) -> str:
    """It rests on the held game alone, so it does not tell whether play has gone on."""
    moment = f"day {game.clock.day}, {game.clock.time}"
    return f"The players' screen is held, so this story stops at {moment}."


def runs_of(entries: list[Entry]) -> list[list[Hex]]:
    """A run ends where the party is put elsewhere, or finds that it is."""
    runs: list[list[Hex]] = []
    for entry in entries:
        hex = entry.hex.at(0)
        if runs and hex == runs[-1][-1]:
            continue
        if runs and entry.kind in STEPS and hex.distance(runs[-1][-1]) == 1:
            runs[-1].append(hex)
        else:
            runs.append([hex])
    return runs


def never_walked(believed: list[list[Hex]], walked: list[list[Hex]]) -> list[list[Hex]]:
    """The stretches of `believed` whose steps were never really taken."""
    taken = {step for run in walked for step in pairwise(run)}
    stretches = []
    for run in believed:
        for real, group in groupby(pairwise(run), taken.__contains__):
            if not real:
                steps = list(group)
                stretches.append([steps[0][0], *(end for _, end in steps)])
    return stretches


def _way(game: Game, start: Hex, end: Hex) -> str:
    return f"in {game.name(end)}" if start == end else f"{game.name(start)} to {game.name(end)}"


def steps_in(entries: list[Entry]) -> int:
    """Between hexes of the map's own tier."""
    return sum(
        entry.kind in STEPS and before.hex.at(0) != entry.hex.at(0)
        for before, entry in pairwise(entries)
    )


def distance_of(game: Game, steps: int) -> str:
    tier, measures = game.tier(0), game.rules.measures
    return (measures.distance if tier else measures.far)(steps * game.rules.hex_metres(tier))


def _totals(game: Game, entries: list[Entry], player: bool) -> Iterator[tuple[str, str]]:
    steps = steps_in(entries)
    moving: Exact = sum(x.seconds for x in entries if x.kind in (*STEPS, "explore"))
    explored = {x.hex for x in entries if x.kind == "explore"}
    places = {discovered(x) for x in entries if x.kind == "discovery"}
    yield "Days", f"{game.clock.day + 1 - min((x.day for x in entries), default=1):,}"
    yield "Hexes travelled", f"{steps:,}"
    yield "Distance", distance_of(game, steps)
    yield "Time on the move", words.hours(moving + _under_way(game, player))
    yield "Hexes explored", f"{len(explored):,}"
    yield "Discoveries", f"{len(places):,}"
    if not player:
        yield "Times strayed", f"{sum(x.kind == 'lost' for x in entries):,}"


def _under_way(game: Game, player: bool) -> Exact:
    """Time spent on a part-paid leg, which no entry has counted yet."""
    if player:
        return leg.believed_spent if (leg := believed_leg(game)) else 0
    return game.party.leg.spent if game.party.leg else 0


@lru_cache(maxsize=1024)
def escaped(text: str) -> str:
    """On one line, and so that Markdown shows it as it is. A journal says much again and again."""
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", " ".join(text.split()))


def as_written(entry: Entry) -> str:
    """A line of the GM's own, as Markdown that needs no campaign, and fetches or runs nothing."""

    def unlinked(mark: Mark) -> str | None:
        if isinstance(mark, Address):
            opens = mark.url.lower().startswith(("http://", "https://"))
            said = escaped(mark.words or "")
            return f"{said} <{mark.url}>".strip() if opens else said
        return escaped(mark.words) if isinstance(mark, Link) and not mark.bare else None

    return _LIVE.sub(r"\\", rewritten(entry.markdown or entry.text, unlinked)).strip()


def to_markdown(story: Story) -> str:
    lines = [f"# {escaped(story.title)}"]
    if story.notice:
        lines += ["", f"*{story.notice}*"]
    for day in story.days:
        lines += ["", f"## Day {day.number}: {escaped(day.summary)}", ""]
        for entry, whose in zip(day.entries, day.whose, strict=True):
            text = as_written(entry) if entry.kind == WRITTEN else escaped(entry.text)
            label = f"*{escaped(whose)}:* " if whose else ""
            lines.append(f"- **{entry.time}** {label}" + text.replace("\n", "\n  "))
            if entry.reasons:
                lines.append(f"    - *{escaped('; '.join(map(str, entry.reasons)))}*")
    lines += [
        "",
        "## Totals",
        "",
        *(f"- {escaped(label)}: {total}" for label, total in story.totals),
    ]
    return words.without_controls("\n".join(lines)) + "\n"


def to_html(story: Story, trail_map: str) -> str:
    def line(entry: Entry, whose: str) -> tuple[str, ...]:
        """Made here, since a template is slow at it and a story may have 100,000."""
        text = entry.text if story.player else as_read(entry)
        reasons = "; ".join(map(str, entry.reasons)) if entry.reasons else ""
        return entry.kind, entry.time, whose, text, reasons

    days = ((day.number, day.summary, map(line, day.entries, day.whose)) for day in story.days)
    return web_page("story.html", trail_map, title=story.title, story=story, days=days)


def web_page(template: str, trail_map: str, **facts: object) -> str:
    """One file that loads nothing and runs nothing. `trail_map` is an SVG document."""
    from jinja2 import Environment, FileSystemLoader

    loader = FileSystemLoader(Path(__file__).parent)
    page = Environment(autoescape=True, trim_blocks=True, loader=loader).get_template(template)
    drawn = b64encode(trail_map.encode()).decode()
    return words.without_controls(page.render(map=drawn, **facts))
