"""The arguments and options that many commands take, and the campaign that those name."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

from hexmarch.campaign import Campaign
from hexmarch.cli.lengths import in_metres
from hexmarch.cli.printing import say_outcome
from hexmarch.errors import InputError
from hexmarch.exact import Exact, parse_exact
from hexmarch.grid import Layout
from hexmarch.play.order import Order
from hexmarch.play.rolls import Asks
from hexmarch.rules.tactics import MODES

TAKES_HEXES = {"ignore_unknown_options": True}
"""Context settings under which `-01-05` is a hex, not an option."""

Command = TypeVar("Command", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)
MODE = click.Choice(MODES, case_sensitive=False)

_CHOSEN_PARTY = "hexmarch.party"

campaign_argument = click.argument("file", type=PATH)
"""For a command that is about the whole campaign. Any other takes `file_argument`."""
hexes_argument = click.argument("hexes", metavar="HEX...", nargs=-1, required=True)
notes_option = click.option("--notes", metavar="TEXT", help="For the GM alone.")
players_edition_option = click.option("--player", is_flag=True, help="Only what the players know.")
whole_option = click.option(
    "--all", "whole", is_flag=True, help="Of every party, with each line saying whose it is."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
encoding_option = click.option(
    "--encoding", metavar="NAME", help="Such as windows-1251, if the letters come out wrong."
)
force_option = click.option(
    "--force", is_flag=True, help="Replace OUT even if it is your own file, or has been changed."
)
roll_option = click.option(
    "--roll",
    "rolls",
    metavar="FACES",
    multiple=True,
    callback=lambda _, __, typed: " ".join(typed).replace(",", " ").split(),
    help="Real dice, in the order needed: 14,9,3. Also pass, fail, lost (rulings) or auto.",
)
ask_option = click.option(
    "--ask",
    "asks",
    is_flag=True,
    callback=lambda _, __, asked: "dice" if asked else "nothing",
    help="Stop for each die that is rolled aloud; see `answer`.",
)
layout_option = click.option(
    "--layout",
    type=click.Choice([layout.value for layout in Layout], case_sensitive=False),
    callback=lambda _, __, name: name and Layout(name),
    help="For a map that records none: which columns sit lower, or which rows further right.",
)


class ExactNumber(click.ParamType):  # type: ignore[type-arg]
    name = "number"

    def convert(self, value: object, param: Any, ctx: Any) -> Exact:
        try:
            return parse_exact(value)
        except InputError as error:
            self.fail(str(error), param, ctx)


NUMBER = ExactNumber()


def stacked(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Several options as one decorator, listed in the order given."""

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def party_option(flag: str) -> Callable[[Command], Command]:
    """It is taken up by `opened`."""
    return click.option(
        flag,
        "chosen_party",
        metavar="NAME",
        expose_value=False,
        callback=lambda context, _, name: context.meta.update({_CHOSEN_PARTY: name}),
        help="For that party this once, in place of the one being played.",
    )


file_argument = stacked(campaign_argument, party_option("--party"))
file_and_hex_arguments = stacked(file_argument, click.argument("hex"))


@contextmanager
def opened(file: Path) -> Iterator[Campaign]:
    """The campaign, for the party that the command names, if it names one."""
    name = click.get_current_context().meta.get(_CHOSEN_PARTY)
    with Campaign.open(file) as campaign:
        yield campaign if name is None else campaign.for_party(name)


def given(options: dict[str, Any]) -> dict[str, Any]:
    """Without those that were left out, so that an order's own defaults hold."""
    return {name: value for name, value in options.items() if value is not None}


def named_values(_: object, __: object, pairs: tuple[str, ...]) -> dict[str, str]:
    """A callback that reads each `NAME=VALUE`."""
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"{pair!r} needs a name, then =, then a value.")
    return {name.strip(): value for name, _, value in (pair.rpartition("=") for pair in pairs)}


def example(*lines: str) -> str:
    """An epilog for a command's help. Each line is what follows `hexmarch`."""
    return "\b\nExample:\n" + "\n".join(f"  hexmarch {line}" for line in lines)


def gives_order(make: Callable[..., Order]) -> Callable[..., None]:
    """Make a command of a function that builds an order. Put it below the command's own options.

    It adds `--json`, and takes up `file_argument`, `roll_option` and `ask_option`.
    """

    @json_option
    @wraps(make)
    def command(
        file: Path, as_json: bool, rolls: Sequence[str] = (), asks: Asks = "nothing", **options: Any
    ) -> None:
        with opened(file) as campaign:
            order = make(**in_metres(options, lambda: campaign.rules))
            say_outcome(campaign.order(order, rolls=rolls, asks=asks), as_json)

    return command
