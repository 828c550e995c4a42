"""Who is travelling, where they are, and how their day has gone."""

from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.exact import Exact
from hexmarch.grid import Hex
from hexmarch.limits import Count, Modifier, Name
from hexmarch.rules.schema import Mode

Trait = Literal["guide", "navigator", "ranger", "warden"]
TRAITS: tuple[Trait, ...] = get_args(Trait)
Slots = Annotated[int, Meta(ge=1, le=limits.SLOTS)]
Direction = Annotated[int, Meta(ge=0, le=5)]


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


class Manner(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a step is to be taken."""

    push: bool = False
    off_road: bool = False
    careful: bool = False
    mode: Mode | None = None


Fate = Literal["arrive", "delay", "blocked", "stray", "explore"]


class Leg(msgspec.Struct, omit_defaults=True):
    """A step or an exploration that is under way (C4). Its fate was rolled on setting out."""

    depth: int
    heading: Direction | None
    """Where the party means to go; `None` when it is exploring."""
    fate: Fate
    way: Direction | None
    """Where it is really going; `None` if nowhere."""
    manner: Manner
    blazing: bool = False
    spent: Exact = 0
    cost: Exact = 1
    """Of the whole leg, at the speed that it was last travelled."""
    left: Exact = 1
    spent_before: Exact = 0
    """On a failed try that the party takes for the first part of this one."""

    @property
    def believed_spent(self) -> Exact:
        return self.spent_before + self.spent


class Stint(msgspec.Struct, array_like=True):
    """A stretch of the day, for the six Watches of B7."""

    activity: str
    seconds: Exact


class Party(msgspec.Struct):
    company: Company
    position: Hex
    """Where it really is, on the tier that it last moved on."""
    believed: Hex
    lost: bool = False
    depth: int = 0
    """The tier being travelled, counted down from the map's own."""
    leg: Leg | None = None
    travelled: Exact = 0
    """Toward the day's hours (C2)."""
    last_moved: Exact | None = None
    renewal_owed: bool = False
    """Dawn has passed, but the day's hours wait for a halt (C3)."""
    camped: Exact = 0
    """Unbroken, since the last Full Rest."""
    day_counts: int = 0
    """What today adds to `exhaustion_days`: 1 with travel, 2 if pushed (T2)."""
    exhaustion_days: int = 0
    bearings_tried: bool = False
    today: list[Stint] = []
    yesterday: list[Stint] = []

    @property
    def here(self) -> Hex:
        """Its true hex on the tier being travelled."""
        return self.position.at(self.depth)

    @property
    def believed_here(self) -> Hex:
        return self.believed.at(self.depth)

    def aim(self, leg: Leg) -> Hex:
        """The hex that it believes a leg will end in."""
        start = self.believed.at(leg.depth)
        return start if leg.heading is None else start.neighbour(leg.heading)


SAMPLE_PARTY = (
    Member("Mira", 10, 5, 1, 2, 3, 0, frozenset({"guide", "navigator", "ranger"}), 9, 12),
    Member("Osk", 13, 6, 3, 3, 0, -1, frozenset(), 12, 16),
    Member("Sefa", 10, 3, 0, 0, 1, 4, frozenset({"navigator"}), 6, 10),
    Member("Brother Wen", 11, 5, 1, 1, 2, 1, frozenset({"warden"}), 8, 13),
)
