"""The journal, writing in it, and the story made from it."""

from pathlib import Path

import click

from hexmarch import words
from hexmarch.cli.options import (
    PATH,
    example,
    file_argument,
    force_option,
    gives_order,
    json_option,
    opened,
    players_edition_option,
    whole_option,
)
from hexmarch.cli.printing import report, say, say_json, say_table
from hexmarch.play.journal import WRITTEN, as_read
from hexmarch.play.orders.writing import CorrectLine, RemoveLine, Write


@click.command(epilog=example("story march.hexmarch story.html --player"))
@file_argument
@click.argument("out", type=PATH)
@players_edition_option
@whole_option
@force_option
@json_option
def story(file: Path, out: Path, player: bool, whole: bool, force: bool, as_json: bool) -> None:
    """Save the story as .md, or as an .html page with a map."""
    with opened(file) as campaign:
        campaign.export_story(out, player=player, whole=whole, force=force)
    report(as_json, f"Wrote {out}.", path=str(out))


@click.command(epilog=example("journal march.hexmarch --player"))
@file_argument
@players_edition_option
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the last N entries.")
@click.option("--prep", is_flag=True, help="With your edits, which are no part of the story.")
@whole_option
@json_option
def journal(
    file: Path, player: bool, last: int | None, prep: bool, whole: bool, as_json: bool
) -> None:
    """Tell the story so far, as Markdown."""
    with opened(file) as campaign:
        markdown = campaign.story(player=player, last=last, prep=prep, whole=whole)
        if as_json:
            entries = [
                x for _, x in campaign.journal(player=player, limit=last, prep=prep, whole=whole)
            ]
            say_json({"markdown": markdown, "entries": entries})
        else:
            say(markdown.rstrip())


_WRITES = 'write march.hexmarch "Osk swears to find the bell" --player'
_number_option = click.option(
    "--line",
    type=click.IntRange(0),
    metavar="N",
    help="Its number in `line list`, if not the last.",
)


@click.command(epilog=example(_WRITES))
@file_argument
@click.argument("text")
@click.option("--player", is_flag=True, help="In the players' journal too.")
@gives_order
def write(text: str, player: bool) -> Write:
    """Add a line to your journal, in Markdown."""
    return Write(text, player)


@click.group(epilog=example("line list march.hexmarch"))
def line() -> None:
    """Correct what you wrote in the journal."""


@line.command("list", epilog=example("line list march.hexmarch"))
@file_argument
@json_option
def list_lines(file: Path, as_json: bool) -> None:
    """What you have written, with each line's number."""
    with opened(file) as campaign:
        written = [(number, x) for number, x in campaign.journal(whole=True) if x.kind == WRITTEN]
    if as_json:
        lines = [
            {
                "line": n,
                "day": x.day,
                "time": x.time,
                "text": x.text,
                "player": x.shared_as is not None,
            }
            for n, x in written
        ]
        say_json({"lines": lines})
        return
    if not written:
        say("You have written nothing yet. Add a line with `hexmarch write`.")
    say_table(
        (
            number,
            f"Day {x.day}, {x.time}",
            "yours" if x.shared_as is None else "everyone's",
            words.shortened(words.printable(as_read(x)), 70),
        )
        for number, x in written
    )


@line.command(epilog=example(_WRITES, 'line correct march.hexmarch "Sefa swears to find the bell"'))
@file_argument
@click.argument("text", required=False)
@_number_option
@click.option("--player/--gm", default=None, help="Share it with the players, or take it back.")
@gives_order
def correct(line: int | None, text: str | None, player: bool | None) -> CorrectLine:
    """Change a line's words, or who has it."""
    return CorrectLine(line, text, player)


@line.command(epilog=example(_WRITES, "line remove march.hexmarch"))
@file_argument
@_number_option
@gives_order
def remove(line: int | None) -> RemoveLine:
    """Take a line out of both journals."""
    return RemoveLine(line)
