"""How things stand."""

from pathlib import Path

import click

from hexmarch import words
from hexmarch.cli.options import example, file_argument, json_option, opened
from hexmarch.cli.printing import say, say_json, say_standing, say_table
from hexmarch.play.fieldcraft.hazards import HazardAhead
from hexmarch.play.overview.status import JourneyStatus, Status
from hexmarch.play.party.views import CarrierStatus, MemberStatus
from hexmarch.rules import RuleSet


@click.command(epilog=example("status march.hexmarch"))
@file_argument
@json_option
def status(file: Path, as_json: bool) -> None:
    """Show the clock, the party and where it is."""
    with opened(file) as campaign:
        now, rules = campaign.status(), campaign.rules
    if as_json:
        say_json(now)
    else:
        say_standing(now)
        say_table(_facts(now, rules))
        say()
        say_table(_member_row(rules, member) for member in now.party)
        if loads := [load_row(rules, one) for one in holders(now) if one.items]:
            say()
            say_table(loads)


def holders(now: Status) -> list[MemberStatus | CarrierStatus]:
    return [*now.party, *now.carriers]


def how_full(rules: RuleSet, one: MemberStatus | CarrierStatus) -> str:
    """A person has no limit under rules that ignore load."""
    if isinstance(one, MemberStatus) and not one.load:
        return rules.load_in_words(one.carried)
    return f"{one.carried}/{one.slots} {rules.load_units}"


def load_row(rules: RuleSet, one: MemberStatus | CarrierStatus) -> tuple[str, str]:
    other = [f"{rules.load_in_words(one.filled)} of other gear"] if one.filled else []
    return one.name, ", ".join([*(item.text for item in one.items), *other]) or "nothing"


def _hazard(hazard: HazardAhead) -> str:
    feats = (f"{x.feat} it ({words.duration(x.seconds)}, against {x.target})" for x in hazard.feats)
    ways = [*feats, f"take {words.duration(hazard.delay_s)} over it", "go round"]
    return f"{hazard.name}: {words.listed(ways, 'or')} (see `hexmarch hazard`)"


def _facts(now: Status, rules: RuleSet) -> list[tuple[str, object]]:
    spent = ", ".join(f"{activity} {words.duration(time)}" for activity, time in now.today)
    leg = now.leg and (
        f"{'exploring' if now.leg.exploring else 'to'} {now.leg.to}: "
        f"{words.duration(now.leg.spent_s)} so far, {words.duration(now.leg.left_s)} to go"
    )
    stay = now.interrupted and (
        f"{now.interrupted.activity}: {words.duration(now.interrupted.left_s)} to go, "
        f"until {now.interrupted.until} (go-on finishes it)"
    )
    facts = {
        "Watch": f"{now.watch} of {rules.day.watches}",
        "Today": spent,
        "Tier": now.tier,
        "Interrupted": stay,
        "Journey": now.journey and _journey(now.journey),
        "Under way": leg,
        "Hazard": now.hazard and _hazard(now.hazard),
        "A camp now": f"{words.duration(now.camp_s)}, until {now.camp_until}",
        "Pace": now.gait or (now.budget and f"{now.budget}, with {now.budget_left} left today"),
        "Rest": now.rest_due,
        "Speed": now.speed_kmh is not None
        and not now.budget
        and rules.measures.speed(now.speed_kmh),
        "Slowest": now.slowest,
        "Faster": now.hint,
        "Exhaustion days": now.exhaustion_days,
        "With them": ", ".join(f"{x.name} ({x.kind}, {x.carried}/{x.slots})" for x in now.carriers),
    }
    return [(label, fact) for label, fact in facts.items() if fact]


def _journey(journey: JourneyStatus) -> str:
    choices = {
        words.count(len(journey.stops) - 1, "waypoint"): len(journey.stops) > 1,
        f"avoiding {words.count(len(journey.avoid), 'hex', 'hexes')}": journey.avoid,
        "by the safest way": journey.by == "safety",
        "by the party's own map": journey.player,
        "pushing on": journey.push,
        "off road": journey.off_road,
        "carefully": journey.careful,
        f"{journey.mode} mode": journey.mode,
        "camping on the way": journey.camp,
    }
    return ", ".join([f"to {journey.to}", *(choice for choice, made in choices.items() if made)])


def _member_row(rules: RuleSet, member: MemberStatus) -> list[str]:
    notes = {
        "DOWN": member.down,
        f"carried by {words.listed(x.bearer for x in member.borne_by)}": member.borne_by,
        "guide": member.guide,
        "travels light": member.travels_light,
        f"rides {member.rides}": member.rides,
        f"Fatigue {member.fatigue}": member.fatigue,
        f"exhaustion {member.exhaustion}": member.exhaustion,
        **{f"{name} {level}": level for name, level in member.conditions.items()},
        "At Risk": member.at_risk,
    }
    figures = (
        f"{words.sentence(name)} {member.statistics[name]:{'' if rules.is_score(name) else '+'}}"
        for name in ([rules.outdoor_skill] if rules.outdoor_skill else member.statistics)
    )
    most = f" of {member.max_vitality}" if member.vitality < member.max_vitality else ""
    return [
        member.name,
        how_full(rules, member),
        member.burden or ("" if member.speed is None else f"{member.speed} feet"),
        ", ".join(figures),
        f"Vitality {member.vitality}{most}" if rules.tactics or most else "",
        ", ".join(note for note, holds in notes.items() if holds),
    ]
