"""Finishing an order that waits, and taking orders back."""

from pathlib import Path

import click

from hexmarch.cli.options import example, file_argument, json_option, opened, roll_option
from hexmarch.cli.printing import say_outcome


@click.command(epilog=example("travel march.hexmarch SW --ask", "answer march.hexmarch --roll 14"))
@file_argument
@roll_option
@click.option("--terrain", metavar="KIND", help="For a question about unassigned terrain.")
@json_option
def answer(file: Path, rolls: list[str], terrain: str | None, as_json: bool) -> None:
    """Answer the question that an order has stopped for.

    With no --roll, the campaign's dice answer. To cancel the order instead, undo it.
    """
    with opened(file) as campaign:
        say_outcome(campaign.answer(rolls, terrain=terrain), as_json)


@click.command(epilog=example("camp march.hexmarch", "undo march.hexmarch"))
@file_argument
@json_option
def undo(file: Path, as_json: bool) -> None:
    """Take back the last order, with all that it caused."""
    with opened(file) as campaign:
        say_outcome(campaign.undo(), as_json)


@click.command(epilog=example("camp march.hexmarch", "undo march.hexmarch", "redo march.hexmarch"))
@file_argument
@json_option
def redo(file: Path, as_json: bool) -> None:
    """Bring back the order that was last undone."""
    with opened(file) as campaign:
        say_outcome(campaign.redo(), as_json)
