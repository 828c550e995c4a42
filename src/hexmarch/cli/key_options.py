"""What the commands that read a hex key have in common."""

from typing import get_args

import click

from hexmarch.cli.printing import say
from hexmarch.formats.choices import Numbering

numbering_option = click.option(
    "--numbering",
    type=click.Choice(get_args(Numbering), case_sensitive=False),
    help="Which half of a hex key's 0203 comes first. By default, the column.",
)


def say_guessed_encoding(used: str | None, asked: str | None) -> None:
    if used and not asked and not used.casefold().startswith("utf"):
        say(f"Took its text to be {used}. If any letters look wrong, give --encoding.")
