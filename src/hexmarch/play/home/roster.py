"""Coming home to stay, and setting out again (P6)."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from hexmarch import words
from hexmarch.books import CellBook
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.exact import DAY, HOUR, Exact
from hexmarch.grid import Hex
from hexmarch.play.calendar.watches import day_of, moment, moment_on
from hexmarch.play.game import Game
from hexmarch.play.home.exchange import exchange, is_at_home
from hexmarch.play.home.residents import add_residents, require_new_names
from hexmarch.play.inventory.moving import say_if_stuck
from hexmarch.play.knowledge.home_map import HOME
from hexmarch.play.parties import companies, founding, meetings
from hexmarch.play.parties.starting import start_party
from hexmarch.play.party import Carrier, Company, Member, Party
from hexmarch.play.party.at_home import (
    AT_HOME,
    LastMarch,
    Resident,
    key_of,
    resident_called,
    residents,
)
from hexmarch.play.party.listing import parties_in
from hexmarch.play.party.members import Laden, by_themselves
from hexmarch.play.subjects import all_subjects
from hexmarch.play.supplies.wants import spare_newcomers
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet

_One = TypeVar("_One", bound=Laden)

DISBANDING = CellBook(
    "disbanding",
    bool,
    bool,
    scope="party",
    holds="Whether the last party in play waits for another to be made, to disband",
)


def home_hex(game: Game) -> Hex:
    hex = HOME.of(game).value.hex
    if hex is None:
        raise ForbiddenError("The campaign has no home yet. Name one first.")
    return hex


def require_at_home(game: Game) -> None:
    home, party = home_hex(game), game.party
    if is_at_home(game):
        return
    if (here := party.position.at(0)) != home:
        why = f"is in {game.name(here)}, and home is {game.name(home)}"
    else:
        why = "is lost, and does not know that it is home" if party.astray else "has set out"
    raise ForbiddenError(f"{game.party_name} {why}.")


def rested(rules: RuleSet, one: _One, seconds: Exact) -> _One:
    """After so long at home, where they are fed, and sleep every night."""
    strain, rest = rules.strain, rules.strain.rest_hours * HOUR
    apart = max(DAY, strain.rest_every_hours * HOUR)
    rests = (seconds - rest) // apart + 1 if seconds >= rest else 0
    occasions = rests if strain.recovery == "rest" else seconds // DAY
    levels = one.level(strain.penalty)
    left = max(0, levels - occasions * (strain.recovers or levels))
    one = replace(one, privation=0).with_level(strain.penalty, left)
    for name, condition in rules.conditions.items():
        eased = {"rest": rests, "idle day": seconds // DAY, "never": 0}[condition.ends]
        one = one.with_level(name, max(0, one.level(name) - eased))
    if rests and isinstance(one, Member):
        return replace(one, vitality=one.full_vitality)
    return one


def as_residents(game: Game, company: Company) -> list[Resident]:
    """These of the party, if they stayed at home from now."""
    party, clock = game.party, game.clock
    march = LastMarch(
        clock.day,
        party.travelled,
        party.day_counts,
        party.exhaustion_days,
        party.days_unrested,
        party.pushed_yesterday,
    )
    return [
        *(Resident(clock.now, replace(x, borne_by=()), march=march) for x in company.members),
        *(Resident(clock.now, carrier=x, march=march) for x in company.carriers),
    ]


def is_disbanding(game: Game) -> bool:
    return DISBANDING.of(game).value and len(parties_in(game)) == 1 and is_at_home(game)


def waiting_at_home(game: Game) -> list[Resident]:
    """All who can be picked for a party."""
    last = as_residents(game, game.party.company) if is_disbanding(game) else []
    return sorted([*residents(game), *last], key=lambda one: key_of(one.who.name))


def disband(turn: Turn) -> None:
    """A campaign always has a party to play, so the last one ends only when the next is made."""
    game = turn.game
    require_at_home(game)
    if is_disbanding(game):
        raise ForbiddenError(f"{game.party_name} has disbanded already. Make the next party.")
    turn.announce("party", "The party disbands, and its members stay at home.")
    if len(parties_in(game)) > 1:
        _move_in(turn)
        founding.end(game)
    else:
        DISBANDING.of(game).value = True
        turn.remarks.append("It is the only party, so it stays on the map until the next is made.")


def _move_in(turn: Turn) -> None:
    game = turn.game
    exchange(turn, afresh=True)
    add_residents(game, as_residents(game, game.party.company))
    for subject in all_subjects().values():
        subject.on_disband(turn)
    meetings.forget(game)


def stay_behind(turn: Turn, names: Sequence[str]) -> None:
    """Some of a party that is at home go onto the roster, and the rest go on."""
    game, company = turn.game, turn.party.company
    require_at_home(game)
    if {key_of(name) for name in names} >= {key_of(one.name) for one in company.members}:
        raise InputError(f"That would leave {game.party_name} empty. Disband it instead.")
    turn.party.company, staying = companies.divided(game, names)
    add_residents(game, as_residents(game, staying))
    verb = "stays" if len(staying.everyone) == 1 else "stay"
    turn.announce("party", f"{words.listed(x.name for x in staying.everyone)} {verb} at home.")
    say_if_stuck(turn)


def pick(game: Game, typed: str) -> Resident:
    """One who is at home, or else a refusal that says where they are."""
    if found := resident_called(game, typed):
        return found
    for each in (x for x in game.of_each_party() if not is_disbanding(x)):
        for one in each.party.company.everyone:
            if key_of(one.name) == key_of(typed):
                raise ForbiddenError(
                    f"{one.name} is with {each.party_name}, and cannot be in two places."
                )
    by_name = {one.who.name: one for one in waiting_at_home(game)}
    return words.pick(typed, by_name, "member, animal or vehicle at home")


def _with_their_mounts(game: Game, names: Iterable[str]) -> list[Resident]:
    """A mount goes with its rider, and a vehicle and its team go together."""
    named = [pick(game, name).who.name for name in names]
    everyone = {one.who.name: one for one in waiting_at_home(game)}
    seats = {x.member.name: x.member.rides for x in everyone.values() if x.member}
    teams = {x.carrier.name: x.carrier.pulls for x in everyone.values() if x.carrier}
    going = [*named, *(seats.get(name) for name in named)]
    going += [teams.get(name or "") for name in going]
    going += [animal for animal, vehicle in teams.items() if vehicle and vehicle in going]
    return [everyone[name] for name in dict.fromkeys(going) if name in everyone]


def _take_out(
    game: Game, going: list[Resident], at: Exact, joining: Sequence[Member] = ()
) -> tuple[tuple[Member, ...], tuple[Carrier, ...]]:
    """Off the roster, as they are by then. Only one member of a party is its guide."""
    if (last := max(going, key=lambda one: one.date)).date > at:
        raise ForbiddenError(f"{last.who.name} cannot set out before {moment(game, last.date)}.")
    carriers = [rested(game.rules, x.carrier, at - x.since) for x in going if x.carrier]
    for carrier in (one for one in carriers if one.kind not in game.rules.carriers):
        raise ForbiddenError(
            f"{carrier.name} is a {carrier.kind}, which these rules no longer have."
        )
    members: list[Member] = []
    for one in (rested(game.rules, x.member, at - x.since) for x in going if x.member):
        has_guide = any("guide" in other.traits for other in (*joining, *members))
        traits = one.traits - {"guide"} if has_guide else one.traits
        members.append(replace(one, traits=traits))
    for resident in going:
        AT_HOME.of(game)[key_of(resident.who.name)] = None
    return by_themselves(members, carriers)


def _carry_on_the_day(party: Party, day: int, going: Iterable[Resident]) -> None:
    """Only a whole day without travel clears the days of exhaustion (T2)."""
    for march in (one.march for one in going):
        if march.day == day:
            party.travelled = max(party.travelled, march.travelled)
            party.day_counts = max(party.day_counts, march.day_counts)
            party.pushed_yesterday |= march.pushed_yesterday
        if day <= march.day + bool(march.day_counts):
            party.pushed_yesterday |= day > march.day and march.day_counts == 2
            party.days_unrested = max(party.days_unrested, march.days_unrested + (day > march.day))
            party.exhaustion_days = max(party.exhaustion_days, march.exhaustion_days)


def take_along(turn: Turn, names: Sequence[str]) -> None:
    """Some who wait at home join a party that is there."""
    game, company = turn.game, turn.party.company
    require_at_home(game)
    DISBANDING.of(game).value = False
    going = _with_their_mounts(game, names)
    members, carriers = _take_out(game, going, turn.clock.now, company.members)
    turn.party.company = replace(
        company, members=company.members + members, carriers=company.carriers + carriers
    )
    spare_newcomers(game, (*members, *carriers))
    _carry_on_the_day(turn.party, turn.clock.day, going)
    verb = "joins" if len(going) == 1 else "join"
    turn.announce("party", f"{words.listed(x.who.name for x in going)} {verb} the party at home.")
    say_if_stuck(turn)


def ready_at(game: Game, one: Resident) -> Exact:
    """When they set out unless the GM says otherwise: at a dawn, once they have slept."""
    rest = game.rules.strain.rest_hours * HOUR
    needs_sleep = one.march.travelled or rested(game.rules, one.who, rest) != one.who
    soonest = max(one.date, HOME.of(game).value.latest, one.since + rest if needs_sleep else 0)
    if not soonest:
        return 0
    day = day_of(game, soonest)
    dawn = moment_on(game, day, None)
    return dawn if dawn >= soonest else moment_on(game, day + 1, None)


def _make_way(turn: Turn) -> Game | None:
    """The last party, if it only waited for the next, moves in."""
    if not is_disbanding(turn.game):
        return None
    _move_in(turn)
    return turn.game


def set_out(turn: Turn, name: str, names: Sequence[str], at: Exact | None) -> Turn:
    """Make a party of those at home."""
    game, home = turn.game, home_hex(turn.game)
    going = _with_their_mounts(game, names)
    if not any(one.member for one in going):
        raise InputError("A party needs at least one member. Say who goes.")
    last = _make_way(turn)
    at = max(ready_at(game, one) for one in going) if at is None else at
    company = Company(*_take_out(game, going, at))
    theirs = start_party(turn, name, company, home, at, instead_of=last)
    _carry_on_the_day(theirs.party, theirs.clock.day, going)
    return theirs


def arrive_anew(turn: Turn, name: str, company: Company, hex: Hex, at: Exact | None) -> Turn:
    """Make a party of people who are new to the campaign. It starts from the home map."""
    game = turn.game
    require_new_names(game, (one.name for one in company.everyone))
    last = _make_way(turn)
    at = max(turn.clock.now, HOME.of(game).value.latest) if at is None else at
    return start_party(turn, name, company, hex, at, instead_of=last)
