"""House rules."""

from pathlib import Path
from typing import get_args

import click

from hexmarch.campaign import Campaign
from hexmarch.cli.options import (
    PATH,
    example,
    file_argument,
    force_option,
    gives_order,
    json_option,
    named_values,
    opened,
)
from hexmarch.cli.printing import report, say, say_json, say_table
from hexmarch.play.orders.house_rules import ReckonPace, ResetRules, SetRules, UseRules
from hexmarch.rules.loading import load_rules, preset_names, to_toml
from hexmarch.rules.repacing import Reckoning, SpeedFrom
from hexmarch.store.outputs import output

_force_option = click.option("--force", is_flag=True, help="Go ahead, though house rules are lost.")


@click.group(epilog=example("rules show march.hexmarch terrain.forest"))
def rules() -> None:
    """Read, change and share a campaign's rules."""


@rules.command(epilog=example("rules show march.hexmarch terrain.forest"))
@file_argument
@click.argument("part", default="")
@json_option
def show(file: Path, part: str, as_json: bool) -> None:
    """List the settings, or those with PART in their name."""
    with opened(file) as campaign:
        settings = [x for x in campaign.house_rules.settings() if part.lower() in x.name.lower()]
    if as_json:
        say_json({"settings": settings})
        return
    rows = []
    for setting in settings:
        source = "published" if setting.published else "house"
        changed = setting.usual not in (None, setting.value)
        origin = f"changed; the {source} value is {setting.usual}" if changed else source
        waits = setting.waits_for and f"needs {setting.waits_for} turned on"
        rows.append((setting.name, setting.value, ", ".join(filter(None, (origin, waits)))))
    say_table(rows, indent="")
    if not rows:
        say(f"No setting with an effect under these rules has {part!r} in its name.")


@rules.command("set", epilog=example("rules set march.hexmarch terrain.forest.speed=2/3"))
@file_argument
@click.argument("values", metavar="NAME=VALUE...", nargs=-1, required=True, callback=named_values)
@gives_order
def set_rules(values: dict[str, str | None]) -> SetRules:
    """Change settings, from now on."""
    return SetRules(values)


@rules.command(epilog=example("rules reset march.hexmarch terrain.forest.speed"))
@file_argument
@click.argument("names", nargs=-1)
@click.option("--all", "every", is_flag=True, help="Every house rule. They are named first.")
@_force_option
@gives_order
def reset(names: tuple[str, ...], every: bool, force: bool) -> SetRules | ResetRules:
    """Put settings back to their published values."""
    if every == bool(names):
        raise click.UsageError("Give the names of settings, or else --all.")
    return ResetRules(force) if every else SetRules(dict.fromkeys(names))


@rules.command(epilog=example("rules pace march.hexmarch miles --from coins"))
@file_argument
@click.argument("reckoning", type=click.Choice(get_args(Reckoning)))
@click.option(
    "--from",
    "speed_from",
    type=click.Choice(get_args(SpeedFrom)),
    default="sheet",
    help="What gives each traveller's speed, for miles, points and activities.",
)
@gives_order
def pace(reckoning: Reckoning, speed_from: SpeedFrom) -> ReckonPace:
    """Reckon the pace in another way, beginning with its usual numbers."""
    return ReckonPace(reckoning, speed_from)


@rules.command(epilog=example("rules use march.hexmarch three-mile"))
@file_argument
@click.argument("source", metavar="NAME|TOML")
@_force_option
@gives_order
def use(source: str, force: bool) -> UseRules:
    """Play on under another rule set, shipped or your own."""
    if source.lower() in preset_names():
        return UseRules(source, force=force)
    return UseRules(Path(source).name, to_toml(load_rules(source)), force)


@rules.command(
    epilog=example("rules save march.hexmarch ours.toml", "rules save combined new.toml")
)
@click.argument("source", metavar="FILE|NAME")
@click.argument("out", type=PATH)
@force_option
@json_option
def save(source: str, out: Path, force: bool, as_json: bool) -> None:
    """Write a campaign's rules, or a shipped rule set, as TOML to edit or share."""
    if source in preset_names():
        toml = to_toml(load_rules(source))
    else:
        with Campaign.open(source) as campaign:
            toml = campaign.house_rules.toml()
    with output(out, force=force, renewable=False) as draft:
        draft.write_text(toml, "utf-8")
    report(as_json, f"Wrote {out}.", path=str(out))
