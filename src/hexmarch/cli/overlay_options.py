"""The options for a world that has no hexes of its own."""

import click


def _edges(_: click.Context, __: click.Parameter, text: str | None) -> tuple[float, ...] | None:
    if text is None:
        return None
    try:
        left, top, right, bottom = map(float, text.replace(",", " ").split())
    except ValueError:
        raise click.BadParameter("Give four numbers, such as 800,440,960,560.") from None
    return left, top, right, bottom


area_option = click.option(
    "--area",
    metavar="LEFT,TOP,RIGHT,BOTTOM",
    callback=_edges,
    help="The part of an Azgaar world to take, in its pixels. By default, all of it.",
)
hex_width_option = click.option(
    "--hex-width",
    metavar="6mi|8km",
    help="For an Azgaar world. By default the rules' own, or wider if the area is large.",
)
