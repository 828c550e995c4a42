"""Orders that edit who is in the party."""

import msgspec
from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.fields import label
from hexmarch.limits import Count, Modifier, Name
from hexmarch.play.order import Order
from hexmarch.play.party import Company, Member, Slots, Trait
from hexmarch.play.turn import Turn
from hexmarch.rules.schema import GaitPace


def _seat(turn: Turn, members: list[Member], newest: Member | None = None) -> None:
    """Only one member is the guide: the last to be named."""
    if newest and "guide" in newest.traits:
        members = [x if x is newest else replace(x, traits=x.traits - {"guide"}) for x in members]
    company = turn.party.company
    turn.party.company = Company(tuple(members), company.carriers, company.gait)


class AddMember(Order, frozen=True):
    member: Member

    def carry_out(self, turn: Turn) -> None:
        member = replace(self.member, rides=None, supplies=0)
        _seat(turn, [*turn.party.company.members, member], member)
        turn.announce("party", f"{member.name} joins the party.")


class RemoveMember(Order, frozen=True):
    name: Name

    def carry_out(self, turn: Turn) -> None:
        company = turn.party.company
        member = company.member(self.name)
        _seat(turn, [other for other in company.members if other is not member])
        turn.announce("party", f"{member.name} leaves the party.")


class ReplaceMembers(Order, frozen=True):
    """Put a whole party sheet in place of the members. Those who stay keep their condition."""

    members: tuple[Member, ...]

    def carry_out(self, turn: Turn) -> None:
        old = {member.name: member for member in turn.party.company.members}
        kept = ("fatigue", "exhaustion", "privation", "supplies", "rides")
        members = [
            replace(new, **{key: getattr(old.get(new.name, Member(new.name)), key) for key in kept})
            for new in self.members
        ]
        _seat(turn, members)
        turn.announce("party", f"The party is now {words.listed(x.name for x in members)}.")


class EditMember(Order, frozen=True):
    """Change the fields that are given, and no others."""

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

    def carry_out(self, turn: Turn) -> None:
        company = turn.party.company
        old = company.member(self.name)
        fields = msgspec.structs.asdict(self)
        fields["name"] = fields.pop("new_name")
        changes = {key: x for key, x in fields.items() if x is not None and x != getattr(old, key)}
        if not changes:
            return
        new = Member(**(msgspec.structs.asdict(old) | changes))
        _seat(turn, [new if member is old else member for member in company.members], new)
        told = (line for key in changes for line in _told(old, new, key))
        turn.tell("edit", f"{old.name}: {'; '.join(told)}.")


def _told(old: Member, new: Member, key: str) -> list[str]:
    if key == "name":
        return [f"now called {new.name}"]
    if key == "traits":
        gained = (f"now a {trait}" for trait in sorted(new.traits - old.traits))
        return [*gained, *(f"no longer a {trait}" for trait in sorted(old.traits - new.traits))]
    return [f"{label(Member, key)}, from {getattr(old, key)} to {getattr(new, key)}"]


class ChooseGuide(Order, frozen=True):
    name: Name

    def carry_out(self, turn: Turn) -> None:
        company = turn.party.company
        member = company.member(self.name)
        if "guide" not in member.traits:
            guide = replace(member, traits=member.traits | {"guide"})
            _seat(turn, list(company.updated(guide).members), guide)
            turn.announce("party", f"{guide.name} is now the guide.")


class SetGait(Order, frozen=True):
    """Choose how fast to go, under rules that offer the choice."""

    gait: Name

    def carry_out(self, turn: Turn) -> None:
        pace, company = turn.game.rules.pace, turn.party.company
        if not isinstance(pace, GaitPace):
            raise ForbiddenError("These rules offer no choice of pace.")
        gait = words.choose(self.gait, pace.gaits, "pace")
        if gait != turn.game.pace.gait:
            turn.party.company = replace(company, gait=gait)
            turn.announce(
                "party", f"The party takes a {gait} pace. {pace.gaits[gait].note}".strip()
            )
