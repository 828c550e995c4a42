"""Making a campaign."""

import os
from pathlib import Path
from typing import Any

import click

from hexmarch import words
from hexmarch.campaign import Campaign
from hexmarch.cli.overlay_options import area_option, hex_width_option
from hexmarch.cli.progress import working
from hexmarch.cli.shared import (
    PATH,
    as_builtins,
    example,
    file_argument,
    json_option,
    layout_option,
    named_values,
    say,
    say_json,
    say_standing,
)
from hexmarch.errors import CampaignFileError
from hexmarch.formats import read_map, read_party
from hexmarch.formats.files import read_bytes
from hexmarch.formats.overlay import rules_metres
from hexmarch.formats.picture import is_picture, read_picture_map
from hexmarch.grid import Layout
from hexmarch.play.party import SAMPLE_PARTY
from hexmarch.play.subjects import PARTS
from hexmarch.rules.loading import DEFAULT, load_rules, preset_names
from hexmarch.world.demo import DEMO_START, demo_world
from hexmarch.world.generator import CLIMATES, DEFAULT_CLIMATE, generate, parse_size, starting_town


@click.command(
    epilog=example(
        "new valley.hexmarch --map valley.csv --party party.csv --start 0101",
        "new scan.hexmarch --map valley.png --hexes 20x15",
        "new wilds.hexmarch --generate 40x30 --rules three-mile --with weather",
    )
)
@file_argument
@click.option(
    "--rules",
    default=DEFAULT,
    metavar="NAME|TOML",
    help=f"{words.listed(preset_names(), 'or')}; or your own file. By default, {DEFAULT}.",
)
@click.option(
    "--map", "map_file", type=PATH, metavar="MAP", help="A hex key, a map file or a picture."
)
@click.option("--hexes", metavar="20x15", help="The columns and rows that fill a picture.")
@click.option("--generate", "size", metavar="40x30", help="Make up a region of this size.")
@click.option("--climate", type=click.Choice(list(CLIMATES)), help="For --generate.")
@layout_option
@area_option
@hex_width_option
@click.option("--party", "party_file", type=PATH, metavar="CSV", help="A party sheet.")
@click.option("--start", metavar="HEX", help="Where the party begins.")
@click.option("--seed", type=int, metavar="N", help="For the dice, and for --generate.")
@click.option("--tier", metavar="TIER", help="The map's own tier. By default, overland.")
@click.option(
    "--terrain",
    metavar="NAME=KIND",
    multiple=True,
    callback=named_values,
    help="What one of the map's terrain names plays as.",
)
@click.option(
    "--with",
    "parts",
    type=click.Choice([*PARTS, "all"]),
    multiple=True,
    help="Turn on a house part of the expedition.",
)
@json_option
def new(
    file: Path,
    map_file: Path | None,
    hexes: str | None,
    size: str | None,
    climate: str | None,
    layout: Layout | None,
    area: tuple[float, float, float, float] | None,
    hex_width: str | None,
    party_file: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Make a campaign, never over an existing file.

    With no map it uses the demo's, and with no party sheet it has four sample adventurers.
    """
    if map_file and size:
        raise click.UsageError("Give --map or --generate, not both.")
    if climate and not size:
        raise click.UsageError("--climate is for --generate.")
    if os.path.lexists(file):
        raise CampaignFileError(f"{file} already exists. Choose another name.")
    rules = options["rules"] = load_rules(options["rules"])
    if "all" in options["parts"]:
        options["parts"] = PARTS
    if options["seed"] is None:
        options["seed"] = int.from_bytes(os.urandom(4))
    data = read_bytes(map_file) if map_file else b""
    if hexes and not is_picture(data):
        raise click.UsageError("--hexes is for a --map that is a picture.")
    if (area or hex_width) and (not map_file or is_picture(data)):
        raise click.UsageError("--area and --hex-width are for a --map from Azgaar.")
    remarks: list[str] = []
    party = read_party(party_file) if party_file else None
    with working("Making the campaign"):
        if map_file and is_picture(data):
            counted = parse_size(hexes) if hexes else None
            world, remarks, kept = read_picture_map(
                map_file.name, data, layout=layout, size=counted
            )
            options["pictures"] = [kept]
        elif map_file:
            reading = read_map(
                map_file,
                terrains=rules.terrain,
                layout=layout,
                area=area,
                hex_width=hex_width,
                rules_metres=rules_metres(rules, options["tier"]),
            )
            world, remarks = reading.world, list(reading.remarks)
        elif size:
            climate, layout = climate or DEFAULT_CLIMATE, layout or Layout.FLAT_EVEN
            world = generate(
                *parse_size(size), seed=options["seed"], climate=climate, layout=layout
            )
            options["start"] = options["start"] or starting_town(world)
        else:
            world, options["start"] = demo_world(), options["start"] or DEMO_START
        members = party.members if party else SAMPLE_PARTY
        campaign = Campaign.create(file, world, party=members, **options)
    with campaign:
        _report(campaign, [*remarks, *(party.remarks if party else ())], as_json)


def _report(campaign: Campaign, remarks: list[str], as_json: bool) -> None:
    legend, status = campaign.legend(), campaign.status()
    hexes = sum(line.hexes for line in legend)
    unassigned = {line.name: line.hexes for line in legend if line.hexes and not line.terrain}
    if as_json:
        made = {"hexes": hexes, "unassigned": unassigned, "remarks": remarks}
        say_json(as_builtins(status) | made)
        return
    for remark in remarks:
        say(remark)
    say(f"Made {campaign.path}, with {words.count(hexes, 'hex', 'hexes')}.")
    if unassigned:
        names = [f"{name or '(blank)'} ({size:,})" for name, size in unassigned.items()]
        more = [f"{len(names) - 12} more"] if len(names) > 12 else []
        say(f"No terrain yet for {words.listed(names[:12] + more)}.", fg="yellow")
        say("Assign each with `hexmarch legend FILE NAME=KIND`, or in the app.")
    say_standing(status)
