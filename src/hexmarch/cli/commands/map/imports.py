"""Looking into a map file, and adding a second sheet to a campaign's map."""

from pathlib import Path

import click
from msgspec.structs import replace

from hexmarch.campaign import Campaign
from hexmarch.cli.commands.map.legend import say_legend
from hexmarch.cli.overlay_options import area_option, hex_width_option
from hexmarch.cli.shared import (
    PATH,
    example,
    file_argument,
    json_option,
    layout_option,
    say,
    say_json,
    say_outcome,
)
from hexmarch.formats import read_map
from hexmarch.formats.files import read_bytes
from hexmarch.formats.overlay import rules_metres
from hexmarch.grid import Layout
from hexmarch.play.map.legend import legend_of
from hexmarch.rules.loading import DEFAULT, load_rules


@click.command(epilog=example("inspect valley.csv"))
@click.argument("map_file", metavar="MAP", type=PATH)
@layout_option
@area_option
@hex_width_option
@click.option("--rules", default=DEFAULT, metavar="NAME|TOML", help="Whose terrains to look for.")
@json_option
def inspect(
    map_file: Path,
    layout: Layout | None,
    area: tuple[float, float, float, float] | None,
    hex_width: str | None,
    rules: str,
    as_json: bool,
) -> None:
    """Say what a map file holds, without making a campaign."""
    rule_set = load_rules(rules)
    reading = read_map(
        map_file,
        terrains=rule_set.terrain,
        layout=layout,
        area=area,
        hex_width=hex_width,
        rules_metres=rules_metres(rule_set),
    )
    grid, bounds = reading.world.grid, reading.world.bounds
    legend = legend_of(reading.world)
    if as_json:
        say_json(
            {
                "format": reading.format,
                "layout": grid.layout,
                "columns": bounds.columns,
                "rows": bounds.rows,
                "hexes": sum(line.hexes for line in legend),
                "legend": legend,
                "remarks": reading.remarks,
            }
        )
        return
    first, last = (grid.name(grid.layout.hex(*corner)) for corner in (bounds[:2], bounds[2:]))
    assumed = "" if reading.records_layout or layout else " (assumed; see --layout)"
    size = f"{bounds.columns} × {bounds.rows}, {first} to {last}"
    say(f"{map_file.name}: {reading.format}, {size}, {grid.layout}{assumed}.", bold=True)
    for remark in reading.remarks:
        say(remark)
    say_legend(legend)


@click.command(epilog=example("merge march.hexmarch valley.csv"))
@file_argument
@click.argument("sheet", type=PATH)
@click.option("--dry-run", is_flag=True, help="Only say what the sheet holds.")
@json_option
def merge(file: Path, sheet: Path, dry_run: bool, as_json: bool) -> None:
    """Add a second sheet's places and notes to the map.

    The sheet is a hex key that needs no terrain, and may have labels, roads and rivers too.
    Nothing on the map is replaced or doubled, and one undo takes it all back.
    """
    with Campaign.open(file) as campaign:
        order, remarks = campaign.map.second_sheet(sheet.name, read_bytes(sheet))
        if not dry_run:
            outcome = campaign.order(order)
            say_outcome(replace(outcome, remarks=(*remarks[1:], *outcome.remarks)), as_json)
        elif as_json:
            say_json({"remarks": remarks})
        else:
            say("\n".join(remarks))
