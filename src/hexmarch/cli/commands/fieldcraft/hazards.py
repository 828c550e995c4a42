"""Getting past a ford, a cliff or a mire."""

import click

from hexmarch.cli.lengths import HEIGHT, distance_option
from hexmarch.cli.options import ask_option, example, file_argument, gives_order, roll_option
from hexmarch.exact import Exact
from hexmarch.plan.journey import GoRound
from hexmarch.play.fieldcraft.hazards import FEATS, Feat
from hexmarch.play.orders.crossing import ChanceHazard, CrossSafely

_AT_A_CLIFF = (
    'place add march.hexmarch 0808/b "Grey Scar" --symbol cliff',
    "zoom march.hexmarch operational",
    "travel march.hexmarch N",
)


@click.group()
def hazard() -> None:
    """Get past the ford, cliff or mire that has stopped the party.

    To put one on the map, add a place with that symbol.
    """


@hazard.command(epilog=example(*_AT_A_CLIFF, "hazard chance march.hexmarch climb --distance 20"))
@file_argument
@click.argument("feat", type=click.Choice(FEATS, case_sensitive=False), required=False)
@click.option("--against", type=int, metavar="N", help="The target number, if not the usual.")
@distance_option("Its height or width", HEIGHT)
@roll_option
@ask_option
@gives_order
def chance(feat: Feat | None, against: int | None, metres: Exact | None) -> ChanceHazard:
    """Climb a cliff, swim a ford or wade a mire, with a check for each member."""
    return ChanceHazard(feat, against, metres)


@hazard.command(epilog=example(*_AT_A_CLIFF, "hazard delay march.hexmarch"))
@file_argument
@roll_option
@ask_option
@gives_order
def delay() -> CrossSafely:
    """Take the time to cross safely. A party that is ordered on does so unasked."""
    return CrossSafely()


@hazard.command("round", epilog=example(*_AT_A_CLIFF, "hazard round march.hexmarch"))
@file_argument
@roll_option
@ask_option
@gives_order
def go_round() -> GoRound:
    """Go round it: on with the journey, or else to the hex beyond."""
    return GoRound()
