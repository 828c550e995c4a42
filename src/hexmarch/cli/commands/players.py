"""The player screen: what it shows, holding it, and its link."""

from pathlib import Path
from typing import Any

import click

from hexmarch.cli.options import example, file_argument, json_option, opened
from hexmarch.cli.printing import report, say, say_json, say_table


@click.command(epilog=example("view march.hexmarch --json"))
@file_argument
@json_option
def view(file: Path, as_json: bool) -> None:
    """Show what the players' screen is given."""
    with opened(file) as campaign:
        shown = campaign.view()
    if as_json:
        say_json(shown)
        return
    clock, token = shown["parts"]["clock"], shown["parts"]["token"]
    say(
        f"Day {clock['day']}, {clock['time']}, {clock['weather']}: in {token['number']}.", bold=True
    )
    say_table(sorted(_hex_row(hex) for _, hex in shown["rows"].get("hexes", ())))


def _hex_row(hex: dict[str, Any]) -> tuple[str, ...]:
    places = ", ".join(place["name"] for place in hex.get("places", ()))
    flags = ", ".join(hex.get("flags", ())) or "hearsay"
    return hex["number"], hex.get("terrain", "unknown"), flags, places


@click.command(epilog=example("hold march.hexmarch"))
@file_argument
@json_option
def hold(file: Path, as_json: bool) -> None:
    """Freeze the player screen, for every party, while you prepare or narrate."""
    with opened(file) as campaign:
        campaign.hold()
    report(as_json, "The players see nothing new until `hexmarch release`.", held=True)


@click.command(epilog=example("release march.hexmarch"))
@file_argument
@json_option
def release(file: Path, as_json: bool) -> None:
    """Let the player screen catch up."""
    with opened(file) as campaign:
        campaign.hold(held=False)
    report(as_json, "The player screen is live.", held=False)


@click.command("new-link", epilog=example("new-link march.hexmarch"))
@file_argument
@json_option
def new_link(file: Path, as_json: bool) -> None:
    """Replace the token of a party's players. Every screen on the old one is cut off."""
    with opened(file) as campaign:
        token = campaign.players.replace_token()
    report(as_json, f"The players' link now ends in /play?token={token}", token=token)
