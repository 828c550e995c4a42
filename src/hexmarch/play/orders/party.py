"""Orders that edit who is in the party."""

from collections.abc import Iterator
from typing import get_args

import msgspec
from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.fields import label
from hexmarch.limits import Count, Modifier, Name
from hexmarch.play.game import Game
from hexmarch.play.home import residents
from hexmarch.play.inventory import fallen
from hexmarch.play.inventory.moving import say_if_stuck
from hexmarch.play.inventory.naming import as_counted
from hexmarch.play.order import Order
from hexmarch.play.party import Member, Slots, Trait
from hexmarch.play.party.items import added, all_described, negated, supply_of, with_load
from hexmarch.play.party.members import MODIFIERS, Conditions, Kept, Statistics
from hexmarch.play.party.renames import note_rename
from hexmarch.play.party.sheets import conditions_of, filled_in, require_room, under, unused_figures
from hexmarch.play.supplies.wants import drop_what_leavers_missed, rename_in_wants, spare_newcomers
from hexmarch.play.turn import Turn
from hexmarch.rules import RuleSet
from hexmarch.rules.carrying import Feet


def _set_members(turn: Turn, members: list[Member], newest: Member | None = None) -> None:
    """Only one member is the guide: the last to be named."""
    if newest and "guide" in newest.traits:
        members = [x if x is newest else replace(x, traits=x.traits - {"guide"}) for x in members]
    company = turn.party.company
    for name in {x.name for x in members} - {x.name for x in company.members}:
        if name.casefold() in map(str.casefold, turn.game.names_elsewhere()):
            raise InputError(f"The campaign cannot have two called {name}.", typed=name)
    turn.party.company = replace(company, members=tuple(map(_set_down_if_raised, members)))
    say_if_stuck(turn)


def _set_down_if_raised(member: Member) -> Member:
    return member if member.down else replace(member, borne_by=())


def as_newcomer(rules: RuleSet, member: Member) -> Member:
    return replace(under(rules, member).holding(member.load), rides=None, borne_by=())


class AddMember(Order, frozen=True):
    member: Member

    def carry_out(self, turn: Turn) -> None:
        member = as_newcomer(turn.game.rules, self.member)
        _set_members(turn, [*turn.party.company.members, member], member)
        spare_newcomers(turn.game, [member])
        turn.announce(
            "party", f"{member.name} joins the party{with_load(turn.game.rules, member.load)}."
        )


class RemoveMember(Order, frozen=True):
    """They go for good, pack and all, whether they are with the party, were left or are at home."""

    name: Name

    def carry_out(self, turn: Turn) -> None:
        company = turn.party.company
        if fallen.give_up(turn, self.name) or residents.retire(turn, self.name):
            return
        member = company.member(self.name)
        _set_members(turn, [other for other in company.members if other is not member])
        drop_what_leavers_missed(turn.game, [member])
        turn.announce(
            "party", f"{member.name} leaves the party{with_load(turn.game.rules, member.load)}."
        )


class ReplaceMembers(Order, frozen=True):
    """Put a whole party sheet in place of the members.

    Those who stay keep their mounts, and whatever of `keeps` the sheet leaves blank. They keep
    their supplies too, unless the sheet lists any.
    """

    members: tuple[Member, ...]
    keeps: frozenset[Kept] = frozenset(get_args(Kept))

    def carry_out(self, turn: Turn) -> None:
        game, before = turn.game, turn.party.company.members
        old = {member.name: member for member in before}
        given = (_still_ill(game.rules, old.get(x.name), x) for x in self.members)
        newcomers = (as_newcomer(game.rules, one) for one in given)
        members = [x.holding(as_counted(game, x.load)) for x in newcomers]
        stocked = any(supply_of(game.rules, item) for one in members for item in one.items)
        members = [
            self._staying(game, old[x.name], x, stocked=stocked) if x.name in old else x
            for x in members
        ]
        _set_members(turn, members)
        spare_newcomers(game, (x for x in members if x.name not in old))
        staying = {one.name for one in members}
        drop_what_leavers_missed(game, [one for one in before if one.name not in staying])
        turn.announce("party", f"The party is now {words.listed(x.name for x in members)}.")
        lost = (negated(item) for one in before for item in one.items)
        change = added(lost, (item for one in members for item in one.items))
        for verb, items in (("gains", change), ("loses", map(negated, change))):
            if things := all_described(game.rules, (x for x in items if x.count > 0)):
                turn.announce("items", f"The party {verb} {things}.")

    def _staying(self, game: Game, old: Member, new: Member, *, stocked: bool) -> Member:
        kept: dict[str, object] = {
            key: getattr(old, key) for key in self.keeps if not getattr(new, key)
        }
        kept |= {key: getattr(old, key) for key in ("privation", "rides", "borne_by", "watch")}
        new = replace(new, **kept)
        if stocked or "items" in kept:
            return new
        return new.gaining(*(item for item in old.items if supply_of(game.rules, item)))


def _still_ill(rules: RuleSet, old: Member | None, new: Member) -> Member:
    """With those of their conditions that the sheet says nothing of."""
    return replace(new, conditions={**conditions_of(rules, old), **new.conditions}) if old else new


class EditMember(Order, frozen=True):
    """Change the fields that are given, and no others. A lower `vitality` keeps its maximum."""

    name: Name
    new_name: Name | None = None
    slots: Slots | None = None
    filled: Count | None = None
    corpus: Modifier | None = None
    constitution: Modifier | None = None
    survival: Modifier | None = None
    cartography: Modifier | None = None
    traits: frozenset[Trait] | None = None
    vitality: Count | None = None
    corpus_score: Count | None = None
    fatigue: Count | None = None
    exhaustion: Count | None = None
    max_vitality: Count | None = None
    travels_light: bool | None = None
    statistics: Statistics | None = None
    """Any that the rule set declares, by name."""
    conditions: Conditions | None = None
    speed: Feet | None = None

    def carry_out(self, turn: Turn) -> None:
        company = turn.party.company
        fallen.require_not_left(turn.game, self.name)
        at_home = residents.member_called(turn.game, self.name)
        was = at_home or company.member(self.name)
        old = replace(was, max_vitality=was.full_vitality)
        fields = msgspec.structs.asdict(self)
        fields["name"] = fields.pop("new_name")
        if self.max_vitality is not None:
            fields["vitality"] = _vitality_within(old, self.vitality, self.max_vitality)
        given = {key: x for key, x in fields.items() if x is not None}
        statistics = {x: given.pop(x) for x in MODIFIERS if x in given} | {
            **given.pop("statistics", {})
        }
        conditions, rules = given.pop("conditions", {}), turn.game.rules
        changes = {key: x for key, x in given.items() if x != getattr(old, key)}
        new = Member(**(msgspec.structs.asdict(old) | changes))
        new = filled_in(rules, new, statistics, conditions)
        if new.filled > old.filled or new.slots < old.slots:
            require_room(rules, new)
        told = [line for key in changes for line in _told(rules, old, new, key)]
        if not (told := [*told, *_told_of_figures(rules, old, new)]):
            return
        if at_home:
            residents.amend(turn.game, old.name, new)
        else:
            others = (_renaming_bearer(x, old.name, new.name) for x in company.members)
            _set_members(turn, [new if x.name == old.name else x for x in others], new)
            rename_in_wants(turn.game, old.name, new.name)
        note_rename(turn.game, old.name, new.name)
        turn.tell("edit", f"{old.name}: {'; '.join(told)}.")
        # A Corpus score of 0 puts anybody down, under any rules.
        unused = (x for x in unused_figures(rules) if x != "corpus_score" and getattr(self, x))
        if idle := words.listed(label(Member, key) for key in unused):
            turn.remarks.append(f"These rules make no use of {idle}, but other rules may.")
        if new.down != old.down and not at_home:
            turn.announce("party", f"{new.name} is {'down' if new.down else 'up again'}.")


def _vitality_within(member: Member, given: int | None, most: int) -> int:
    if given is not None and given > most:
        raise InputError(f"{member.name} cannot have {given} Vitality, with a maximum of {most}.")
    return min(member.vitality, most) if given is None else given


def _renaming_bearer(member: Member, old: str, new: str) -> Member:
    shares = (replace(x, bearer=new) if x.bearer == old else x for x in member.borne_by)
    return replace(member, borne_by=tuple(shares))


def _told(rules: RuleSet, old: Member, new: Member, key: str) -> list[str]:
    if key == "name":
        return [f"now called {new.name}"]
    if key == "travels_light":
        return [f"{'now' if new.travels_light else 'no longer'} travels light"]
    if key == "traits":
        gained = (f"now a {trait}" for trait in sorted(new.traits - old.traits))
        return [*gained, *(f"no longer a {trait}" for trait in sorted(old.traits - new.traits))]
    called = words.sentence(rules.load_units) if rules.weight and key == "filled" else None
    return [f"{called or label(Member, key)}, from {getattr(old, key)} to {getattr(new, key)}"]


def _told_of_figures(rules: RuleSet, old: Member, new: Member) -> Iterator[str]:
    for name, kind in (dict.fromkeys(MODIFIERS, "modifier") | rules.statistics).items():
        if (was := old.statistic(rules, name)) != (now := new.statistic(rules, name)):
            yield f"{words.sentence(name)} {kind}, from {was} to {now}"
    for name in sorted(rules.conditions):
        if old.level(name) != new.level(name):
            yield f"{words.sentence(name)}, from {old.level(name)} to {new.level(name)}"


class ChooseGuide(Order, frozen=True):
    name: Name

    def carry_out(self, turn: Turn) -> None:
        company = turn.party.company
        member = company.member(self.name)
        if member.down:
            raise ForbiddenError(f"{member.name} is down, and cannot guide.")
        if "guide" not in member.traits:
            guide = replace(member, traits=member.traits | {"guide"})
            _set_members(turn, list(company.updated(guide).members), guide)
            turn.announce("party", f"{guide.name} is now the guide.")


class SetGait(Order, frozen=True):
    """Choose how fast to go, under rules that offer the choice."""

    gait: Name

    def carry_out(self, turn: Turn) -> None:
        gaits, company = turn.game.rules.pace.choices(), turn.party.company
        if not gaits:
            raise ForbiddenError("These rules offer no choice of pace.")
        gait = words.choose(self.gait, gaits, "pace")
        if gait != turn.game.pace.gait:
            turn.party.company = replace(company, gait=gait)
            turn.announce("party", f"The party takes a {gait} pace. {gaits[gait].note}".strip())
