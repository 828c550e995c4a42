"""A link for each player."""

from collections.abc import Sequence
from pathlib import Path

import click

from hexmarch import words
from hexmarch.campaign import Campaign
from hexmarch.campaign.seats import SeatLine
from hexmarch.cli.options import (
    TAKES_HEXES,
    ask_option,
    campaign_argument,
    example,
    file_argument,
    json_option,
    opened,
    roll_option,
)
from hexmarch.cli.printing import report, say, say_json, say_outcome, say_table
from hexmarch.play.rolls import Asks

_ADD = "seat add march.hexmarch Ann --member Mira"
_player_argument = click.argument("player")
_members_option = click.option(
    "--member",
    "members",
    metavar="NAME",
    multiple=True,
    required=True,
    help="Their character. Give it again for each other.",
)


@click.group()
def seat() -> None:
    """A link for each player, tied to their characters."""


def _facts(campaign: Campaign, line: SeatLine) -> dict[str, object]:
    token = campaign.seats.token(line.player)
    return {
        "player": line.player,
        "members": line.members,
        "characters": line.characters,
        "proposes": line.proposes,
        "token": token,
        "path": f"/play?token={token}",
        "public_path": f"/join#{token}",
    }


def _report_link(campaign: Campaign, line: SeatLine, as_json: bool) -> None:
    facts = _facts(campaign, line)
    report(
        as_json,
        f"{line.player} plays {words.listed(line.members)}. Their link ends in {facts['path']}\n"
        f"Over the internet it is your public address, and then {facts['public_path']}",
        **facts,
    )


@seat.command("add", epilog=example(_ADD))
@campaign_argument
@_player_argument
@_members_option
@json_option
def add_seat(file: Path, player: str, members: Sequence[str], as_json: bool) -> None:
    """Give a player a link of their own."""
    with opened(file) as campaign:
        _report_link(campaign, campaign.seats.add(player, *members), as_json)


@seat.command("list", epilog=example("seat list march.hexmarch"))
@campaign_argument
@json_option
def list_seats(file: Path, as_json: bool) -> None:
    """Show each player's characters, the end of their link, and what they propose."""
    with opened(file) as campaign:
        lines, movable = campaign.seats.list(), campaign.seats.items_movable
        facts = [_facts(campaign, line) for line in lines]
    if as_json:
        say_json({"seats": facts, "items_movable": movable})
        return
    may = "may" if movable else "may not"
    say(f"{words.count(len(lines), 'seat')}. Players {may} move their own items.")
    say_table(_row(line, one["path"]) for line, one in zip(lines, facts, strict=True))


def _row(line: SeatLine, path: object) -> tuple[object, ...]:
    characters = ", ".join(f"{one.name} ({one.party or one.where})" for one in line.characters)
    return line.player, characters, path, f"proposes {line.proposes}" if line.proposes else ""


@seat.command("remove", epilog=example(_ADD, "seat remove march.hexmarch Ann"))
@campaign_argument
@_player_argument
@json_option
def remove_seat(file: Path, player: str, as_json: bool) -> None:
    """Take a seat away. Its screens are cut off, and no others."""
    with opened(file) as campaign:
        player = campaign.seats.of(player).player
        campaign.seats.remove(player)
    report(as_json, f"{player}'s link no longer works.", player=player)


@seat.command("edit", epilog=example(_ADD, "seat edit march.hexmarch Ann --member Osk"))
@campaign_argument
@_player_argument
@_members_option
@json_option
def edit_seat(file: Path, player: str, members: Sequence[str], as_json: bool) -> None:
    """Name all of a player's characters afresh. Their link stays."""
    with opened(file) as campaign:
        _report_link(campaign, campaign.seats.assign(player, *members), as_json)


@seat.command("new-link", epilog=example(_ADD, "seat new-link march.hexmarch Ann"))
@campaign_argument
@_player_argument
@json_option
def new_link(file: Path, player: str, as_json: bool) -> None:
    """Replace one player's link. Every screen on the old one is cut off."""
    with opened(file) as campaign:
        campaign.seats.replace_token(player)
        _report_link(campaign, campaign.seats.line(player), as_json)


@seat.command("items", epilog=example("seat items march.hexmarch on"))
@campaign_argument
@click.argument("allowed", metavar="on|off", type=bool)
@json_option
def allow_items(file: Path, allowed: bool, as_json: bool) -> None:
    """Let players move their own items, or stop them."""
    with opened(file) as campaign:
        campaign.seats.allow_moving_items(allowed)
    may = "may" if allowed else "may not"
    report(as_json, f"Players {may} move their own items.", items_movable=allowed)


@seat.command(
    "propose",
    context_settings=TAKES_HEXES,
    epilog=example(_ADD, "seat propose march.hexmarch Ann 0807"),
)
@file_argument
@_player_argument
@click.argument("hex")
@json_option
def propose(file: Path, player: str, hex: str, as_json: bool) -> None:
    """Propose a step or a route for a player, by the players' map."""
    with opened(file) as campaign:
        campaign.seats.of(player).propose(hex)
        line = campaign.seats.line(player)
    told = f"{line.player} proposes going to {line.proposes or hex}."
    report(as_json, told, player=line.player, proposes=line.proposes)


@seat.command(
    "take",
    epilog=example(_ADD, "seat propose march.hexmarch Ann 0807", "seat take march.hexmarch Ann"),
)
@file_argument
@_player_argument
@click.option("--push", is_flag=True, help="Go past the day's hours.")
@click.option("--camp", is_flag=True, help="Camp whenever the day runs out, and go on.")
@roll_option
@ask_option
@json_option
def take(
    file: Path, player: str, rolls: Sequence[str], asks: Asks, as_json: bool, **manner: bool
) -> None:
    """Order the step or journey that a player has proposed."""
    with opened(file) as campaign:
        say_outcome(campaign.seats.take(player, rolls=rolls, asks=asks, **manner), as_json)
