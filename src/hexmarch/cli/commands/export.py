"""`hexmarch export`."""

from pathlib import Path
from typing import Any, get_args

import click

from hexmarch.campaign.exports import Export, is_a_folder
from hexmarch.cli.options import (
    campaign_argument,
    example,
    force_option,
    json_option,
    opened,
    party_option,
)
from hexmarch.cli.printing import report
from hexmarch.cli.progress import working
from hexmarch.draw.sheet import Paper


@click.command(
    "export",
    epilog=example(
        "export march.hexmarch march.svg",
        "export march.hexmarch handout.png --player --party",
        "export march.hexmarch atlas.html --player",
        "export march.hexmarch wall.pdf --tiled --ink --key",
        "export march.hexmarch vault/",
        "export march.hexmarch crossroads.pdf --hex 0808 --tier exploration",
    ),
)
@campaign_argument
@click.argument("out", type=click.Path())
@click.option(
    "--player", is_flag=True, help="Only what the players know, where they believe it is."
)
@click.option("--home", is_flag=True, help="The home map, with who brought each part.")
@click.option("--area", nargs=2, metavar="HEX HEX", help="Only the hexes between two corners.")
@click.option("--hex", metavar="HEX", help="One hex on a finer tier, with the key of its finds.")
@click.option("--tier", help="The tier to draw that hex on. The next one down, unless given.")
@click.option("--title", help="In place of the map's own.")
@click.option("--legend/--no-legend", default=True, help="Explain the symbols.")
@click.option("--numbers/--no-numbers", default=True, help="Number the hexes.")
@click.option("--party", is_flag=True, help="Show where the party stands.")
@click.option("--ink", is_flag=True, help="Line work on white, to save ink.")
@click.option("--blank", is_flag=True, help="A numbered grid, for mapping by hand.")
@click.option(
    "--paper",
    type=click.Choice(get_args(Paper), case_sensitive=False),
    default="a4",
    show_default=True,
    help="A PDF's pages.",
)
@click.option("--tiled", is_flag=True, help="Spread a PDF over many pages, at 20 mm a hex.")
@click.option("--key", is_flag=True, help="End a PDF with the hex key: places and notes.")
@party_option("--for")
@force_option
@json_option
def command(file: Path, out: str, force: bool, as_json: bool, **options: Any) -> None:
    """Write the map as .svg, .png, .pdf, .csv or .txt (Text Mapper), an .html atlas, or a vault.

    An atlas is one file that opens in any browser, offline: the map, its key, the journal, and the
    journey on a slider.

    A vault has a note a hex, for Obsidian or any editor, and `merge` reads it back. Name a folder,
    ending in /, or a .zip.
    """
    with opened(file) as campaign, working("Exporting the map"):
        data, remarks = campaign.export(out, Export(**options), force=force)
    whose = "players'" if options["player"] else "GM's"
    ending = ".zip" if is_a_folder(out) else Path(out).suffix.lower()
    what = {".zip": "vault", ".html": "atlas"}.get(ending, "map")
    if options["home"]:
        whose, what = ("home map's", what) if what == "atlas" else (whose, "home map")
    sentence = f"Wrote the {whose} {what} to {out}."
    report(as_json, " ".join([sentence, *remarks]), file=str(out), bytes=len(data), remarks=remarks)
