"""Making a campaign."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from hexmarch import formats, words
from hexmarch.campaign import Campaign
from hexmarch.cli.key_options import numbering_option, say_guessed_encoding
from hexmarch.cli.options import (
    PATH,
    campaign_argument,
    encoding_option,
    example,
    json_option,
    layout_option,
    named_values,
)
from hexmarch.cli.overlay_options import area_option, hex_width_option
from hexmarch.cli.printing import as_builtins, say, say_json, say_standing
from hexmarch.cli.progress import working
from hexmarch.errors import CampaignFileError
from hexmarch.formats.sources import ChosenMap, choose_map
from hexmarch.rules.loading import DEFAULT, load_rules, preset_names
from hexmarch.subjects import PARTS
from hexmarch.world.generator import CLIMATES, parse_size


@click.command(
    epilog=example(
        "new valley.hexmarch --map valley.csv --party party.csv --start 0101",
        "new scan.hexmarch --map valley.png --hexes 20x15",
        "new wilds.hexmarch --generate 40x30 --rules three-mile --with weather",
    )
)
@campaign_argument
@click.option(
    "--rules",
    default=DEFAULT,
    metavar="NAME|TOML",
    help=f"{words.listed(preset_names(), 'or')}; or your own file. By default, {DEFAULT}.",
)
@click.option(
    "--map",
    "map_file",
    type=PATH,
    metavar="MAP",
    help="A hex key, a folder of notes, a map file or a picture.",
)
@click.option("--hexes", metavar="20x15", help="The columns and rows that fill a picture.")
@click.option("--generate", "size", metavar="40x30", help="Make up a region of this size.")
@click.option("--climate", type=click.Choice(list(CLIMATES)), help="For --generate.")
@layout_option
@numbering_option
@encoding_option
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
    rules: str,
    party_file: Path | None,
    start: str | None,
    seed: int | None,
    tier: str | None,
    terrain: dict[str, str],
    parts: tuple[str, ...],
    as_json: bool,
    **choices: Any,
) -> None:
    """Make a campaign, never over an existing file.

    With no map it uses the demo's, and with no party sheet it has four sample adventurers.
    --encoding is that of the map, or with no map that of the party sheet.
    """
    if os.path.lexists(file):
        raise CampaignFileError(f"{file} already exists. Choose another name.")
    rule_set = load_rules(rules)
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    for_party = choices.pop("encoding") if party_file and not map_file else None
    party = (
        formats.read_party(party_file, encoding=for_party, rules=rule_set) if party_file else None
    )
    with working("Making the campaign"):
        chosen = choose_map(
            rule_set,
            map_file,
            hexes=parse_size(hexes) if hexes else None,
            size=parse_size(size) if size else None,
            seed=seed,
            tier=tier,
            **choices,
        )
        campaign = Campaign.create(
            file,
            chosen.world,
            rules=rule_set,
            party=party.members if party else None,
            start=start or chosen.start,
            seed=seed,
            tier=tier,
            terrain=terrain,
            parts=PARTS if "all" in parts else parts,
            pictures=chosen.pictures,
        )
    with campaign:
        if not as_json:
            say_guessed_encoding(chosen.encoding, choices.get("encoding"))
        _report(campaign, chosen, party.remarks if party else (), as_json)


def _report(campaign: Campaign, chosen: ChosenMap, more: Sequence[str], as_json: bool) -> None:
    remarks = [*chosen.remarks, *more]
    legend, status = campaign.legend(), campaign.status()
    hexes = sum(line.hexes for line in legend)
    unassigned = {line.name: line.hexes for line in legend if line.hexes and not line.terrain}
    if as_json:
        made = {"hexes": hexes, "unassigned": unassigned, "remarks": remarks}
        made |= {"guesses": chosen.guesses, "encoding": chosen.encoding}
        say_json(as_builtins(status) | made)
        return
    for remark in remarks:
        say(remark)
    say(f"Made {campaign.path}, with {words.count(hexes, 'hex', 'hexes')}.")
    if unassigned:
        names = [f"{name or '(blank)'} ({size:,})" for name, size in unassigned.items()]
        say(f"No terrain yet for {words.listed_some(names[:12], len(names))}.", fg="yellow")
        say("Assign each with `hexmarch legend FILE NAME=KIND`, or in the app.")
    say_standing(status)
