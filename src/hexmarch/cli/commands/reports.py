"""How things stand."""

from pathlib import Path

import click

from hexmarch import words
from hexmarch.campaign import Campaign
from hexmarch.cli.shared import (
    PATH,
    TAKES_HEXES,
    example,
    file_argument,
    json_option,
    report,
    say,
    say_json,
    say_standing,
    say_table,
)
from hexmarch.play.knowledge import FLAGS
from hexmarch.play.status import MemberStatus, Status


@click.command(epilog=example("status march.hexmarch"))
@file_argument
@json_option
def status(file: Path, as_json: bool) -> None:
    """Show the clock, the party and where it is."""
    with Campaign.open(file) as campaign:
        now = campaign.status()
    if as_json:
        say_json(now)
    else:
        say_standing(now)
        say_table(_facts(now))
        say()
        say_table(map(_member_row, now.party))


def _facts(now: Status) -> list[tuple[str, object]]:
    spent = ", ".join(f"{activity} {words.duration(time)}" for activity, time in now.today)
    leg = now.leg and (
        f"{'exploring' if now.leg.exploring else 'to'} {now.leg.to}: "
        f"{words.duration(now.leg.spent_s)} paid, {words.duration(now.leg.left_s)} to go"
    )
    facts = {
        "Watch": f"{now.watch} of 6",
        "Today": spent,
        "Tier": now.tier,
        "Under way": leg,
        "Pace": now.gait,
        "Speed": now.speed_kmh is not None and f"{words.number(now.speed_kmh)} km/h",
        "Slowest": now.slowest,
        "Faster": now.hint,
        "Exhaustion days": now.exhaustion_days,
        "With them": ", ".join(f"{x.name} ({x.kind}, {x.carried}/{x.slots})" for x in now.carriers),
    }
    return [(label, fact) for label, fact in facts.items() if fact]


def _member_row(member: MemberStatus) -> list[str]:
    notes = {
        "guide": member.guide,
        f"rides {member.rides}": member.rides,
        f"Fatigue {member.fatigue}": member.fatigue,
        f"exhaustion {member.exhaustion}": member.exhaustion,
        "At Risk": member.at_risk,
    }
    return [
        member.name,
        f"{member.carried}/{member.slots} slots",
        f"{member.load}, Base {member.base_movement}" if member.load else "",
        f"Survival {member.survival:+}",
        f"Vitality {member.vitality}",
        ", ".join(note for note, holds in notes.items() if holds),
    ]


@click.command("hex", context_settings=TAKES_HEXES, epilog=example("hex march.hexmarch 0908"))
@file_argument
@click.argument("number", metavar="HEX")
@json_option
def describe_hex(file: Path, number: str, as_json: bool) -> None:
    """Show what is in a hex, and what the party did there."""
    with Campaign.open(file) as campaign:
        hex = campaign.hex(number)
    if as_json:
        say_json(hex)
        return
    called = f" ({hex.source_terrain})" if hex.source_terrain not in ("", hex.terrain) else ""
    say(f"{hex.hex}: {hex.terrain or 'unassigned'}{called}", bold=True)
    known = {"landmark": "Landmark", "entering": "Place", "exploring": "Hidden"}
    rows = [("Party", ", ".join(flag for flag in FLAGS if getattr(hex, flag)) or "unseen")]
    rows += [("Roads", ", ".join(hex.roads)), ("Rivers", ", ".join(hex.rivers))]
    for place in hex.places:
        rows += [(known[place.found], place.name), ("  told", place.text), ("  notes", place.notes)]
    for mark in hex.warden_marks:
        rows += [("Warden", mark.message), ("  cache", mark.cache), ("  notes", mark.notes)]
    rows.append(("Notes", hex.notes))
    say_table((label, " ".join(text.split())) for label, text in rows if text)


@click.command(epilog=example("story march.hexmarch story.html --player"))
@file_argument
@click.argument("out", type=PATH)
@click.option("--player", is_flag=True, help="Only what the players know.")
@json_option
def story(file: Path, out: Path, player: bool, as_json: bool) -> None:
    """Save the story as .md, or as an .html page with a map."""
    with Campaign.open(file) as campaign:
        campaign.export_story(out, player=player)
    report(as_json, f"Wrote {out}.", path=str(out))


@click.command(epilog=example("journal march.hexmarch --player"))
@file_argument
@click.option("--player", is_flag=True, help="Only what the players know.")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the last N entries.")
@json_option
def journal(file: Path, player: bool, last: int | None, as_json: bool) -> None:
    """Tell the story so far, as Markdown."""
    with Campaign.open(file) as campaign:
        markdown = campaign.story(player=player, last=last)
        if as_json:
            entries = [entry for _, entry in campaign.journal(player=player, limit=last)]
            say_json({"markdown": markdown, "entries": entries})
        else:
            say(markdown.rstrip())
