"""The roster and the home map, for the GM alone."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.play.calendar.watches import day_of, time_of
from hexmarch.play.game import Game
from hexmarch.play.home.roster import is_disbanding, ready_at, rested, waiting_at_home
from hexmarch.play.knowledge.home_map import HOME, REPORTED_HEXES, reports_in_order
from hexmarch.play.party import Carrier, Holder, Member
from hexmarch.play.party.left_behind import LEFT_BEHIND, MEMBERS_LEFT


class When(msgspec.Struct, frozen=True):
    elapsed_s: Exact
    day: int
    time: str


class RosterLine(msgspec.Struct, frozen=True):
    name: str
    kind: str
    """`member`, or the kind of animal or vehicle."""
    where: Literal["home", "party", "left"]
    party: str | None
    position: str
    date: When
    """Their party's time; when they were left; or, at home, the soonest that they can set out."""
    condition: str
    """Such as `2 Fatigue, Vitality 3 of 9`. At home, it is as they came."""
    member: Member | None
    ready: When | None = None
    """At home: when they set out, unless the GM says otherwise."""
    condition_when_ready: str = ""


def _when(game: Game, at: Exact) -> When:
    return When(at, day_of(game, at), time_of(game, at))


def _condition(one: Holder) -> str:
    ills = {f"{one.fatigue} Fatigue": one.fatigue, f"exhaustion {one.exhaustion}": one.exhaustion}
    ills |= {f"{name} {level}": level for name, level in sorted(one.conditions.items())}
    if isinstance(one, Member):
        ills[f"Vitality {one.vitality} of {one.max_vitality}"] = one.vitality < one.max_vitality
        ills["down"] = one.down
    return ", ".join(ill for ill, has_it in ills.items() if has_it)


def _line(
    game: Game, one: Holder, where: Literal["home", "party", "left"], position: str, at: Exact
) -> RosterLine:
    kind, member = (one.kind, None) if isinstance(one, Carrier) else ("member", one)
    party = game.party_name if where == "party" else None
    return RosterLine(
        one.name, kind, where, party, position, _when(game, at), _condition(one), member
    )


def _at_home(game: Game) -> list[RosterLine]:
    if (home := HOME.of(game).value.hex) is None:
        return []
    lines = []
    for one in waiting_at_home(game):
        ready = ready_at(game, one)
        then = rested(game.rules, one.who, ready - one.since)
        line = _line(game, one.who, "home", game.name(home), one.date)
        lines.append(
            msgspec.structs.replace(
                line, ready=_when(game, ready), condition_when_ready=_condition(then)
            )
        )
    return lines


def _abroad(game: Game) -> Iterator[RosterLine]:
    for each in (one for one in game.of_each_party() if not is_disbanding(one)):
        position = game.name(each.party.position.at(0))
        for one in each.party.company.everyone:
            yield _line(each, one, "party", position, each.clock.now)
    for fallen in MEMBERS_LEFT.of(game).in_order().values():
        yield _line(game, fallen.member, "left", game.name(fallen.hex), fallen.since)
    for left in LEFT_BEHIND.of(game).in_order().values():
        yield _line(game, left.carrier, "left", game.name(left.hex), left.since)


def roster_of(game: Game) -> list[RosterLine]:
    """Those at home by name, then each party's, then those who were left on the map."""
    return [*_at_home(game), *_abroad(game)]


class HomeAddition(msgspec.Struct, frozen=True):
    """What one party added to the home map on one day."""

    party: str
    day: int
    time: str
    hexes: list[str]
    """Of the map's own tier."""
    at: list[Hex]
    """The same, as coordinates."""


def additions(game: Game) -> list[HomeAddition]:
    """The earliest first."""
    days: dict[tuple[str, int], tuple[str, set[Hex]]] = {}
    for number, report in reports_in_order(game):
        _, hexes = days.setdefault((report.party, report.day), (report.time, set()))
        hexes.update(hex.at(0) for hex in REPORTED_HEXES.of(game).get(number) or ())
    return [
        HomeAddition(*key, time, sorted(map(game.name, hexes)), sorted(hexes))
        for key, (time, hexes) in days.items()
    ]
