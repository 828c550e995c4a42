"""Carrying, leaving and coming back for a member who is down (I4)."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.game import Game
from hexmarch.play.inventory import caches
from hexmarch.play.party import Carrier, Holder, Item, Member
from hexmarch.play.party.items import with_load
from hexmarch.play.party.left_behind import MEMBERS_LEFT, Left, LeftMember
from hexmarch.play.party.members import Share
from hexmarch.play.party.pace import Pace, pace_of
from hexmarch.play.party.stowing import by_slots, spare_slots
from hexmarch.play.turn import Turn

_ALL_DOWN = "Bring another party here and join the two, or raise a Corpus score."


def _require_down(member: Member, deed: str) -> None:
    if not member.down:
        raise ForbiddenError(f"{member.name} is not down. Only the fallen are {deed}.")


def carry(turn: Turn, member: Member, by: Sequence[Holder]) -> None:
    """On one animal or vehicle, or between bearers. With none named, in the best way there is."""
    _require_down(member, "carried")
    lying = replace(member, rides=None, borne_by=())
    pace = pace_of(turn.game.rules, turn.party.company.updated(lying))
    if pace.boats:
        raise ForbiddenError(f"{member.name} is aboard {pace.boats[0].name}, and needs no bearers.")
    weight = pace.rules.rider_load
    by = by or [x for x in pace.company.carriers if pace.room(x) >= weight][:1]
    if mount := next((one for one in by if isinstance(one, Carrier)), None):
        if len(by) > 1:
            raise InputError("Name one animal or vehicle, or else the members who bear them.")
        _require_room(pace, member, mount.name, pace.room(mount))
        carried, how = replace(lying, rides=mount.name), f"on {mount.name}"
    else:
        shares = _shares(pace, member, [one for one in by if isinstance(one, Member)])
        carried = replace(lying, borne_by=shares)
        each = (f"{x.bearer} ({pace.rules.load_in_words(x.slots)})" for x in shares)
        how = f"by {words.listed(each)}"
    if carried != member:
        turn.party.company = turn.party.company.updated(carried)
        turn.announce("party", f"{member.name} is carried {how}.")


def _require_room(pace: Pace, member: Member, whose: str, room: int) -> None:
    if room < pace.rules.rider_load:
        weight = pace.rules.load_in_words(pace.rules.rider_load)
        raise ForbiddenError(
            f"Carrying {member.name} takes {weight}, and there is room on "
            f"{whose} for {max(room, 0):,}. Drop something first, or leave {member.name}."
        )


def _shares(pace: Pace, member: Member, named: list[Member]) -> tuple[Share, ...]:
    """The bearers take what slows the party least."""
    if unfit := [one.name for one in named if one not in pace.walkers]:
        raise ForbiddenError(f"A bearer must be on their own feet, and {unfit[0]} is not.")
    bearers, weight = named or pace.walkers, pace.rules.rider_load
    if not bearers:
        advice = "" if pace.company.standing else f" {_ALL_DOWN}"
        raise ForbiddenError(
            f"Nobody is on foot to carry {member.name}, and no mount has room.{advice}"
        )
    room = {one: spare_slots(pace, one) for one in bearers}
    _require_room(pace, member, words.listed(x.name for x in bearers), sum(room.values()))
    slots = Counter(one.name for one, _ in by_slots(pace, Item(member.name, weight), room))
    return tuple(Share(x.name, slots[x.name]) for x in bearers if slots[x.name] or not weight)


def leave(turn: Turn, member: Member) -> None:
    """With their pack, where the party really is."""
    _require_down(member, "left")
    game, company = turn.game, turn.party.company
    if len(company.members) == 1:
        raise ForbiddenError(
            f"{member.name} is the whole party, and lies here already. {_ALL_DOWN}"
        )
    turn.party.company = replace(
        company, members=tuple(one for one in company.members if one is not member)
    )
    lying = replace(member, rides=None, borne_by=())
    MEMBERS_LEFT.of(game).append(LeftMember(turn.party.here, turn.clock.now, lying))
    caches.remember(game, caches.load_key(member.name), turn.party.here, member.load)
    turn.announce(
        "party", f"The party leaves {member.name} here{with_load(game.rules, member.load)}."
    )


def _left_as(game: Game, name: str) -> tuple[int, LeftMember] | None:
    """With their number in the ledger."""
    by_name = {x.member.name.casefold(): (n, x) for n, x in MEMBERS_LEFT.of(game).items()}
    return by_name.get(name.strip().casefold())


def require_not_left(game: Game, name: str) -> None:
    if found := _left_as(game, name):
        _, left = found
        where = game.name(left.hex)
        raise ForbiddenError(f"{left.member.name} was left in {where}. Collect them first.")


def require_within_reach(game: Game, name: str, left: Left | LeftMember) -> None:
    if not game.party.is_at(left.hex):
        raise ForbiddenError(f"{name} was left in {game.name(left.hex)}, not here.")
    if (early := left.since - game.clock.now) > 0:
        raise ForbiddenError(
            f"{name} is not here yet, by this party's clock. Wait {words.duration(early)} first."
        )


def give_up(turn: Turn, name: str) -> bool:
    """If somebody of that name was left, they are gone for good. The players are not told."""
    if found := _left_as(turn.game, name):
        number, left = found
        MEMBERS_LEFT.of(turn.game)[number] = None
        load = with_load(turn.game.rules, left.member.load)
        turn.tell("party", f"{left.member.name} is gone from where they were left{load}.")
    return bool(found)


def collect(turn: Turn, name: str) -> None:
    game, company, ledger = turn.game, turn.party.company, MEMBERS_LEFT.of(turn.game)
    all_left = {left.member.name: (number, left) for number, left in ledger.items()}
    number, left = words.pick(name, all_left, "member who was left")
    member = left.member
    require_within_reach(game, member.name, left)
    if company.having("guide"):
        member = replace(member, traits=member.traits - {"guide"})
    turn.party.company = replace(company, members=(*company.members, member))
    ledger[number] = None
    caches.forget(game, caches.load_key(member.name))
    turn.announce(
        "party", f"The party comes back for {member.name}{with_load(game.rules, member.load)}."
    )
