"""Who is travelling: adventurers, animals and vehicles."""

from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.limits import Count, Modifier, Name

Trait = Literal["guide", "navigator", "ranger", "warden"]
TRAITS: tuple[Trait, ...] = get_args(Trait)
Slots = Annotated[int, Meta(ge=1, le=limits.SLOTS)]


class Member(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An adventurer. `corpus` to `cartography` are modifiers."""

    name: Name
    slots: Slots = 10
    filled: Count = 0
    """By gear. Fatigue and supplies fill more."""
    corpus: Modifier = 0
    constitution: Modifier = 0
    survival: Modifier = 0
    cartography: Modifier = 0
    traits: frozenset[Trait] = frozenset()
    vitality: Count = 6
    corpus_score: Count = 10
    fatigue: Count = 0
    exhaustion: Count = 0
    privation: Count = 0
    """The levels of Fatigue or exhaustion that come of going without, which no rest clears."""
    supplies: Count = 0
    rides: Name | None = None

    def __post_init__(self) -> None:
        if self.filled > self.slots:
            raise InputError(f"{self.name} cannot fill {self.filled} of {self.slots} slots.")

    @property
    def carried(self) -> int:
        return self.filled + self.fatigue + self.supplies


class Carrier(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An animal, vehicle or boat that is with the party. `kind` is a name in the rule set."""

    name: Name
    kind: Name
    filled: Count = 0
    fatigue: Count = 0
    exhaustion: Count = 0
    privation: Count = 0
    supplies: Count = 0
    pulls: Name | None = None

    @property
    def carried(self) -> int:
        """Not counting riders."""
        return self.filled + self.fatigue + self.supplies


class Company(msgspec.Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """The travellers. Their pace follows from this and the rules alone."""

    members: tuple[Member, ...]
    carriers: tuple[Carrier, ...] = ()
    gait: Name | None = None

    def __post_init__(self) -> None:
        if not self.members:
            raise InputError("A party needs at least one member.")
        if max(len(self.members), len(self.carriers)) > limits.PARTY_SIZE:
            most = limits.PARTY_SIZE
            raise InputError(f"A party can have {most} members, and {most} animals and vehicles.")
        seen = set()
        for one in self.everyone:
            if one.name.casefold() in seen:
                raise InputError(f"The party cannot have two called {one.name}.")
            seen.add(one.name.casefold())

    @property
    def everyone(self) -> tuple[Member | Carrier, ...]:
        return (*self.members, *self.carriers)

    @property
    def guide(self) -> Member:
        """Whoever is named the guide, or else the best at Survival."""
        return max(self.members, key=lambda member: ("guide" in member.traits, member.survival))

    def having(self, *traits: Trait) -> list[Member]:
        return [member for member in self.members if not member.traits.isdisjoint(traits)]

    def member(self, name: str) -> Member:
        by_name = {member.name: member for member in self.members}
        return words.pick(name, by_name, "member of the party")

    def carrier(self, name: str) -> Carrier:
        by_name = {carrier.name: carrier for carrier in self.carriers}
        return words.pick(name, by_name, "animal or vehicle with the party")

    def updated(self, *changed: Member | Carrier) -> "Company":
        """With each of these in place of the one that has its name."""
        members = {one.name: one for one in changed if isinstance(one, Member)}
        carriers = {one.name: one for one in changed if isinstance(one, Carrier)}
        return replace(
            self,
            members=tuple(members.get(one.name, one) for one in self.members),
            carriers=tuple(carriers.get(one.name, one) for one in self.carriers),
        )


SAMPLE_PARTY = (
    Member("Mira", 10, 5, 1, 2, 3, 0, frozenset({"guide", "navigator", "ranger"}), 9, 12),
    Member("Osk", 13, 6, 3, 3, 0, -1, frozenset(), 12, 16),
    Member("Sefa", 10, 3, 0, 0, 1, 4, frozenset({"navigator"}), 6, 10),
    Member("Brother Wen", 11, 5, 1, 1, 2, 1, frozenset({"warden"}), 8, 13),
)
