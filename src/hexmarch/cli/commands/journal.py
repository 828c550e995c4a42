"""The journal, and the story made from it."""

from pathlib import Path

import click

from hexmarch.campaign import Campaign
from hexmarch.cli.shared import (
    PATH,
    example,
    file_argument,
    force_option,
    json_option,
    report,
    say,
    say_json,
)


@click.command(epilog=example("story march.hexmarch story.html --player"))
@file_argument
@click.argument("out", type=PATH)
@click.option("--player", is_flag=True, help="Only what the players know.")
@force_option
@json_option
def story(file: Path, out: Path, player: bool, force: bool, as_json: bool) -> None:
    """Save the story as .md, or as an .html page with a map."""
    with Campaign.open(file) as campaign:
        campaign.export_story(out, player=player, force=force)
    report(as_json, f"Wrote {out}.", path=str(out))


@click.command(epilog=example("journal march.hexmarch --player"))
@file_argument
@click.option("--player", is_flag=True, help="Only what the players know.")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the last N entries.")
@json_option
def journal(file: Path, player: bool, last: int | None, as_json: bool) -> None:
    """Tell the story so far, as Markdown."""
    with Campaign.open(file) as campaign:
        markdown = campaign.story(player=player, last=last)
        if as_json:
            entries = [entry for _, entry in campaign.journal(player=player, limit=last)]
            say_json({"markdown": markdown, "entries": entries})
        else:
            say(markdown.rstrip())
