"""Reminders, which stop a journey when they fall due."""

from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.cli.options import (
    example,
    file_argument,
    gives_order,
    json_option,
    opened,
    roll_option,
)
from hexmarch.cli.printing import say, say_json, say_table
from hexmarch.play.orders.expedition import (
    DropReminder,
    Remind,
)


@click.group(epilog=example('reminder add march.hexmarch "The ransom is due" --after "3 days"'))
def reminder() -> None:
    """Reminders, which stop a journey when they fall due."""


@reminder.command(epilog=example('reminder add march.hexmarch "Full moon rite" --on "9 Seedfall"'))
@file_argument
@click.argument("text")
@click.option("--after", metavar="DURATION", help="A delay, such as 6h, 1d4 days or 1 month.")
@click.option("--on", metavar="DATE", help="A date, such as 9 Seedfall, day 12 or full moon.")
@click.option("--time", metavar="HH:MM", help="The time of day. A date alone means its dawn.")
@click.option(
    "--every", metavar="DURATION", help="Repeat it: 3 days, week, month, year, full moon."
)
@click.option(
    "--own/--every-party",
    default=None,
    help="Whom it rings for. A delay is this party's own, and a date is for every party.",
)
@roll_option
@gives_order
def add(**given: Any) -> Remind:
    """Set a reminder. Only the GM sees it."""
    return Remind(**given)


@reminder.command("list", epilog=example("reminder list march.hexmarch"))
@file_argument
@click.option("--all", "all_parties", is_flag=True, help="Those of the other parties too.")
@json_option
def list_reminders(file: Path, all_parties: bool, as_json: bool) -> None:
    """Those still to come, soonest first."""
    with opened(file) as campaign:
        everyones = campaign.expedition.reminders(all_parties=True)
        coming = everyones if all_parties else campaign.expedition.reminders()
    if as_json:
        say_json({"reminders": coming})
        return
    if not everyones:
        say("No reminder is set. Add one with `hexmarch reminder add`.")
    say_table((x.number, x.when, x.repeats, *[x.owner] * bool(x.owner), x.text) for x in coming)
    if others := len(everyones) - len(coming):
        say(f"Other parties have {words.count(others, 'reminder')} still to come. Add --all.")


@reminder.command(
    epilog=example("reminder add march.hexmarch Rent --after 7d", "reminder drop march.hexmarch 1")
)
@file_argument
@click.argument("number", type=int)
@gives_order
def drop(number: int) -> DropReminder:
    """Drop a reminder, by its number in `list`."""
    return DropReminder(number)
