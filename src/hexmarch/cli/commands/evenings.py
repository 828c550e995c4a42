"""Evenings of play, and the recap of one."""

import sys
from pathlib import Path

import click

from hexmarch.cli.left_off import say_left_off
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
from hexmarch.play.orders.evenings import EndEvening, JoinEvening, NameEvening, StartEvening

_which_option = click.option(
    "--evening", type=click.IntRange(1), metavar="N", help="Which one, if not the latest."
)


@click.group(epilog=example('evening start march.hexmarch "The green lamp"'))
def evening() -> None:
    """Mark an evening's play. After six hours' gap, one begins by itself."""


@evening.command(epilog=example('evening start march.hexmarch "The green lamp"'))
@file_argument
@click.argument("title", default="")
@gives_order
def start(title: str) -> StartEvening:
    """Begin an evening. Its title heads the players' recap too."""
    return StartEvening(title)


@evening.command(epilog=example("evening end march.hexmarch"))
@file_argument
@gives_order
def end() -> EndEvening:
    """End the evening. Given again, it takes in what has been played since."""
    return EndEvening()


@evening.command(epilog=example('evening name march.hexmarch "The green lamp"'))
@file_argument
@click.argument("title")
@_which_option
@gives_order
def name(title: str, evening: int | None) -> NameEvening:
    """Give an evening a title."""
    return NameEvening(title, evening)


@evening.command(
    epilog=example(
        "wait march.hexmarch 1h", "evening start march.hexmarch", "evening join march.hexmarch"
    )
)
@file_argument
@_which_option
@gives_order
def join(evening: int | None) -> JoinEvening:
    """Make an evening a part of the one before."""
    return JoinEvening(evening)


@evening.command("list", epilog=example("evening list march.hexmarch"))
@file_argument
@json_option
def list_evenings(file: Path, as_json: bool) -> None:
    """The evenings so far, and where things were left."""
    with opened(file) as campaign:
        found, left = campaign.evenings.all(), campaign.evenings.left_off()
    if as_json:
        say_json({"evenings": found, "left_off": left})
        return
    say_table((x.number, x.title or "(no title)", "" if x.is_over else "open") for x in found)
    say_left_off(left)


@click.command(
    epilog=example(
        "recap march.hexmarch --player --pieces",
        "recap march.hexmarch --evening 1 --out first-evening.html",
    )
)
@file_argument
@players_edition_option
@_which_option
@whole_option
@click.option("--pieces", is_flag=True, help="Cut it into pieces that fit a chat message.")
@click.option(
    "--out",
    type=PATH,
    metavar="OUT",
    help="Save it as .md, or as an .html page with its map; or the map alone, as .png or .svg.",
)
@force_option
@json_option
def recap(
    file: Path,
    player: bool,
    evening: int | None,
    whole: bool,
    pieces: bool,
    out: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Tell the latest evening as a story, in Markdown."""
    with opened(file) as campaign:
        told = campaign.evenings.recap(evening, player=player, whole=whole)
        if out:
            campaign.evenings.export(out, evening, player=player, whole=whole, force=force)
    if out:
        report(as_json, f"Wrote {out}.", path=str(out))
    elif as_json:
        say_json(told)
    elif pieces:
        for number, piece in enumerate(told.pieces, 1):
            say(f"{'─' * 20} {number} of {len(told.pieces)} {'─' * 20}", dim=True)
            say(piece)
    else:
        say(told.markdown.rstrip())
    if told.notice and not as_json and sys.stderr.isatty():
        say(told.notice, error=True, dim=True)
