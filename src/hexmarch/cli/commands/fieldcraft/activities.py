"""Searching, tracking, making camp, and anything else that takes time in one place."""

from typing import Any

import click

from hexmarch.cli.options import ask_option, example, file_argument, gives_order, roll_option
from hexmarch.play.orders.activities import Undertake


@click.command(
    epilog=example(
        "activity march.hexmarch tracking",
        'activity march.hexmarch repairs "2 marks"',
        'activity march.hexmarch "building a raft" 3h --dc 14 --skill corpus --roll 12',
    )
)
@file_argument
@click.argument("name")
@click.argument("duration", required=False)
@click.option("--note", default="", help="For the GM's journal.")
@click.option("--dc", type=int, metavar="N", help="Call for a check, or replace the usual DC.")
@click.option("--who", metavar="NAME", help="Who rolls, if not the best at it.")
@click.option("--skill", metavar="NAME", help="In place of Survival.")
@click.option("--modifier", type=int, metavar="N", help="In place of the one on their sheet.")
@roll_option
@ask_option
@gives_order
def activity(name: str, **given: Any) -> Undertake:
    """Spend Ticks or Marks on something other than travel.

    NAME is foraging, tracking, "hiding the trail", searching, "making camp" or repairs, unless the
    rule set has others. Each has its usual time, and DURATION replaces it. With a DURATION, NAME
    can be anything.
    """
    return Undertake(name, **given)
