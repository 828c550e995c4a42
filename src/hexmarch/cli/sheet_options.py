"""A member's sheet as a command's options, with those that the campaign's own rules add."""

from contextlib import suppress
from pathlib import Path

import click

from hexmarch import limits, words
from hexmarch.campaign import Campaign
from hexmarch.cli.options import stacked
from hexmarch.errors import HexmarchError
from hexmarch.play.party import TRAITS
from hexmarch.play.party.sheets import own_figures

_DECLARED = "hexmarch.declared"
_NUMBERS = {
    "slots": "Inventory slots.",
    "filled": "Slots filled by gear, apart from named items.",
    "corpus": "Corpus modifier.",
    "constitution": "Constitution modifier.",
    "survival": "Survival modifier.",
    "cartography": "Cartography modifier.",
    "vitality": "Vitality.",
    "max-vitality": "The Vitality that a Full Rest restores.",
    "corpus-score": "Corpus, which damage comes off after Vitality. At 0 they are down.",
    "fatigue": "Fatigue.",
    "exhaustion": "Levels of exhaustion.",
}
_PACE_FIGURES = {"filled": "The {} carried, apart from named items.", "speed": "Speed, in feet."}


def _traits(_: object, __: object, typed: str | None) -> frozenset[str] | None:
    if typed is None:
        return None
    return frozenset(
        words.choose(word, TRAITS, "trait") for word in typed.replace(",", " ").split()
    )


sheet_options = stacked(
    *(click.option(f"--{x}", type=int, metavar="N", help=text) for x, text in _NUMBERS.items()),
    click.option(
        "--traits",
        callback=_traits,
        metavar="WORDS",
        help=f"Any of {words.listed(TRAITS)}, in place of the old ones.",
    ),
    click.option(
        "--light/--no-light",
        "travels_light",
        default=None,
        help="Supplies are stowed on them only when nobody else has room.",
    ),
)


class _Declared(click.Option):
    """A figure that a rule set adds to each sheet. `group` is the member's field for it."""

    def __init__(self, group: str, figure: str, text: str) -> None:
        name = f"declared_{figure.replace(' ', '_')}"
        # A weight is checked here, since the order would refuse it as so many slots.
        kind = click.IntRange(0, limits.SLOTS) if group == "filled" else click.INT
        super().__init__([f"--{figure.replace(' ', '-')}", name], type=kind, metavar="N", help=text)
        self.group, self.figure = group, figure


def _declared_in(file: Path) -> list[_Declared]:
    with Campaign.open(file) as campaign:
        rules = campaign.rules
    texts = {x: f"{words.sentence(x)} {kind}." for x, kind in rules.statistics.items()}
    texts |= {x: _PACE_FIGURES[field].format(x) for x, field in rules.pace_figures.items()}
    return [
        _Declared(group, x, texts.get(x, f"Levels of {x}."))
        for x, group in (rules.pace_figures | own_figures(rules)).items()
    ]


class SheetCommand(click.Command):
    """It looks at the campaign first, to learn what else a sheet has under its rules."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with suppress(HexmarchError, OSError, StopIteration):  # The command itself will say.
            ctx.meta[_DECLARED] = _declared_in(next(filter(Path.is_file, map(Path, args))))
        rest = super().parse_args(ctx, args)
        for option in ctx.meta.get(_DECLARED, ()):
            if (value := ctx.params.pop(option.name, None)) is None:
                continue
            if option.group in _PACE_FIGURES:
                ctx.params[option.group] = value
            else:
                ctx.params.setdefault(option.group, {})[option.figure] = value
        return rest

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        declared = ctx.meta.get(_DECLARED, ())
        taken = {flag for option in declared for flag in option.opts}
        return [*declared, *(x for x in super().get_params(ctx) if taken.isdisjoint(x.opts))]
