"""Save points, backups, checking, and the campaign as JSON."""

from pathlib import Path

import click

from hexmarch import words
from hexmarch.campaign import Campaign, restoring, safekeeping
from hexmarch.cli.options import PATH, campaign_argument, example, force_option, json_option
from hexmarch.cli.printing import report, say, say_json, say_outcome, say_table
from hexmarch.store.backups import Backup, Backups
from hexmarch.store.outputs import output


@click.command(epilog=example('save march.hexmarch "Before the barrow"'))
@campaign_argument
@click.argument("name")
@click.option("--forget", is_flag=True, help="Drop this name instead.")
@json_option
def save(file: Path, name: str, forget: bool, as_json: bool) -> None:
    """Name the present moment, to come back to with `restore`."""
    with Campaign.open(file) as campaign:
        if forget:
            campaign.safekeeping.forget(name)
            report(as_json, f"Forgot the save point {name!r}.", forgotten=name)
        else:
            point = campaign.safekeeping.save(name)
            report(as_json, f"Saved {name!r} at {point.moment}.", saved=point)


@click.command(epilog=example("history march.hexmarch"))
@campaign_argument
@json_option
def history(file: Path, as_json: bool) -> None:
    """List save points, recent orders, and lines of play that were undone."""
    with Campaign.open(file) as campaign:
        points = campaign.safekeeping.points()
    if as_json:
        say_json(points)
        return
    groups = {"Save points": points.saved, "Recent": points.recent, "Undone": points.undone}
    for heading, group in groups.items():
        if group:
            say(heading, bold=True)
            say_table((point.id, point.moment, point.name or point.summary) for point in group)


@click.command(epilog=example("restore march.hexmarch 1"))
@campaign_argument
@click.argument("point")
@json_option
def restore(file: Path, point: str, as_json: bool) -> None:
    """Go to a save point, or to any number that `history` lists.

    Nothing is lost: what you leave can be restored in its turn.
    """
    number = int(point) if point.isdecimal() and len(point) < 20 else None
    with Campaign.open(file) as campaign:
        say_outcome(campaign.safekeeping.restore(point if number is None else number), as_json)


@click.group(epilog=example("backup list march.hexmarch"))
def backup() -> None:
    """List, make, restore and delete backups. They are also made by themselves, during play."""


@backup.command("make", epilog=example("backup make march.hexmarch"))
@campaign_argument
@json_option
def make_backup(file: Path, as_json: bool) -> None:
    """Make a backup now."""
    with Campaign.open(file) as campaign:
        made = campaign.safekeeping.back_up()
    report(as_json, f"Backed up to {made.path}.", name=made.name, path=str(made.path))


@backup.command("list", epilog=example("backup list march.hexmarch"))
@campaign_argument
@json_option
def list_backups(file: Path, as_json: bool) -> None:
    """List the backups, newest first."""
    backups = Backups(file)
    found = backups.all()
    if as_json:
        say_json({"backups": list(map(_facts, found))})
        return
    say(f"{words.count(len(found), 'backup')} in {backups.folder}")
    say_table(
        (number, f"{x.made:%Y-%m-%d %H:%M}", restoring.moment_of(x), x.label, "kept" * x.lasting)
        for number, x in enumerate(found, 1)
    )


def _facts(backup: Backup) -> dict[str, object]:
    keys = ("name", "made", "day", "label", "lasting")
    return {key: getattr(backup, key) for key in keys} | {"path": str(backup.path)}


@backup.command(
    "restore", epilog=example("backup make march.hexmarch", "backup restore march.hexmarch 1")
)
@campaign_argument
@click.argument("name", metavar="NUMBER")
@click.option("--to", type=PATH, help="Make a new campaign of it, and leave FILE alone.")
@json_option
def restore_backup(file: Path, name: str, to: Path | None, as_json: bool) -> None:
    """Put a backup in place of the campaign, even one that is damaged or gone.

    What it replaces is kept as a backup until you delete it.
    """
    if to:
        restoring.copy_backup(file, name, to)
        report(as_json, f"Made {to} from the backup.", path=str(to))
        return
    chosen = Backups(file).find(name)
    replaced = restoring.restore_backup(file, chosen.name)
    with Campaign.open(file) as campaign:
        status, held = campaign.status(), campaign.held
    told = [f"Restored to day {status.day}, {status.time}."]
    if replaced:
        numbers = {x.name: number for number, x in enumerate(Backups(file).all(), 1)}
        kept = numbers[replaced.name]
        told.append(f"What was there is now backup {kept}, and is kept until you delete it.")
        # The numbers have shifted, and she may want to try the one before.
        if number := numbers.get(chosen.name):
            told.append(f"The one restored is now backup {number}.")
    if held:
        told.append("The player screen is held.")
    report(as_json, " ".join(told), replaced=replaced and replaced.name, held=held)


@backup.command(
    "delete", epilog=example("backup make march.hexmarch", "backup delete march.hexmarch 1")
)
@campaign_argument
@click.argument("name", metavar="NUMBER")
@json_option
def delete_backup(file: Path, name: str, as_json: bool) -> None:
    """Delete a backup for good."""
    gone = Backups(file).delete(name)
    report(as_json, f"Deleted the backup of {gone.made:%Y-%m-%d %H:%M}.", deleted=gone.name)


@click.command(epilog=example("check march.hexmarch"))
@campaign_argument
@json_option
def check(file: Path, as_json: bool) -> None:
    """Verify a campaign file, changing nothing.

    It replays the whole history, and compares the result with the present state.
    """
    orders = safekeeping.check(file)
    report(
        as_json, f"{file} is sound, with {words.count(orders, 'order')}.", ok=True, orders=orders
    )


@click.command(epilog=example("dump march.hexmarch march.json"))
@campaign_argument
@click.argument("out", type=PATH)
@force_option
@json_option
def dump(file: Path, out: Path, force: bool, as_json: bool) -> None:
    """Write the whole campaign as JSON, secrets and history included."""
    with Campaign.open(file) as campaign, output(out, force=force, renewable=False) as draft:
        draft.write_bytes(campaign.safekeeping.to_json())
    report(as_json, f"Wrote {out}.", path=str(out))


@click.command(epilog=example("dump march.hexmarch march.json", "load copy.hexmarch march.json"))
@campaign_argument
@click.argument("source", metavar="JSON", type=PATH)
@json_option
def load(file: Path, source: Path, as_json: bool) -> None:
    """Make a campaign from what `dump` wrote, never over an existing file."""
    safekeeping.from_json(source, file)
    report(as_json, f"Made {file}.", path=str(file))
