"""Who is travelling: adventurers, animals and vehicles."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import force_setattr, replace

from hexmarch import limits, words
from hexmarch.errors import InputError
from hexmarch.limits import Count, Modifier, Name
from hexmarch.play.party.items import Item, Items, added, gear, is_gear, within_limit
from hexmarch.rules import RuleSet
from hexmarch.rules.carrying import USUAL_FEET, Feet
from hexmarch.rules.checks import STRAINS, USUAL

Trait = Literal["guide", "navigator", "ranger", "warden"]
TRAITS: tuple[Trait, ...] = get_args(Trait)
Kept = Literal["fatigue", "exhaustion", "items", "travels_light"]
"""What a member may keep, when a party sheet takes the place of the party."""
Slots = Annotated[int, Meta(ge=1, le=limits.SLOTS)]
MODIFIERS = ("corpus", "constitution", "survival", "cartography")
"""Those of the shipped rule sets, which every member has as attributes."""
Statistics = Annotated[Mapping[Name, Modifier], Meta(max_length=4 * limits.DECLARED)]
Conditions = Annotated[Mapping[Name, Count], Meta(max_length=4 * limits.DECLARED)]


class _Figures(dict[str, int]):
    """Numbers by name. They are never changed, so that a company can be the key of a cache."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


_NO_FIGURES = _Figures()


def _freeze(sheet: "Laden", key: str) -> None:
    if (figures := getattr(sheet, key)) is not _NO_FIGURES:
        force_setattr(sheet, key, _Figures(figures) if figures else _NO_FIGURES)


_Self = TypeVar("_Self", bound="Laden")


class Laden(
    msgspec.Struct,
    frozen=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    cache_hash=True,
    dict=True,
):
    """What members, animals and vehicles have in common: a load (I1)."""

    if TYPE_CHECKING:  # Each declares these as fields, in its own order.

        @property
        def name(self) -> str: ...
        @property
        def filled(self) -> int: ...
        @property
        def fatigue(self) -> int: ...
        @property
        def items(self) -> tuple[Item, ...]: ...
        @property
        def conditions(self) -> Mapping[str, int]: ...

    def level(self, condition: str) -> int:
        if condition in STRAINS:
            return int(getattr(self, condition))
        return self.conditions.get(condition, 0)

    def with_level(self: _Self, condition: str, level: int) -> _Self:
        if condition in STRAINS:
            return replace(self, **{condition: level})
        levels = {**self.conditions, condition: level}
        return replace(self, conditions=_Figures({x: n for x, n in levels.items() if n}))

    @cached_property
    def packed(self) -> int:
        """The slots that its named items fill."""
        return sum([item.filled for item in self.items])

    @property
    def carried(self) -> int:
        """Not counting anybody that it carries."""
        return self.filled + self.fatigue + self.packed

    @property
    def load(self) -> tuple[Item, ...]:
        """All that can be taken off it: its items, and then its other gear."""
        return (*self.items, gear(self.filled)) if self.filled else self.items

    @cached_property
    def _counts(self) -> dict[tuple[str, int, int], int]:
        return {item.kind: item.count for item in added((), self.items)}

    def count_of(self, item: Item) -> int:
        if is_gear(item):
            return self.filled
        return self._counts.get(item.kind, 0)

    def holding(self: _Self, load: Iterable[Item]) -> _Self:
        """With this `load` in place of its own."""
        load = added((), load)
        items = within_limit(tuple([x for x in load if not is_gear(x)]), self.name)
        return replace(self, items=items, filled=sum([x.count for x in load if is_gear(x)]))

    def gaining(self: _Self, *items: Item) -> _Self:
        return self.holding((*self.load, *items))


class Share(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One bearer's part of a member who is down."""

    bearer: Name
    slots: Count


class Member(Laden, frozen=True):
    """An adventurer. `corpus` to `cartography` are modifiers."""

    name: Name
    slots: Slots = 10
    filled: Count = 0
    """By gear that has no name, or its weight if the rules go by that. Items add to it."""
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
    items: Items = ()
    rides: Name | None = None
    max_vitality: Count = 0
    """It counts only while it is above `vitality`."""
    travels_light: bool = False
    """Nothing is stowed on them while anyone else has room."""
    borne_by: Annotated[tuple[Share, ...], Meta(max_length=limits.PARTY_SIZE)] = ()
    watch: Count = 0
    """Their place in the watch order, from 1; 0 if they sleep through."""
    statistics: Statistics = _NO_FIGURES
    """Any others that a rule set declares."""
    conditions: Conditions = _NO_FIGURES
    """Their levels of those that a rule set declares."""
    speed: Feet = USUAL_FEET
    """In feet, for a pace that goes by that."""

    def __post_init__(self) -> None:
        if self.statistics is not _NO_FIGURES or self.conditions is not _NO_FIGURES:
            _freeze(self, "statistics")
            _freeze(self, "conditions")

    def require_room(self) -> None:
        if self.filled > self.slots:
            raise InputError(f"{self.name} cannot fill {self.filled} of {self.slots} slots.")

    def statistic(self, rules: RuleSet, name: str | None) -> int:
        """0 for one that these rules know nothing of."""
        if name is None:
            return 0
        kind = rules.statistics.get(name, "modifier")
        if kind == "modifier" and name in MODIFIERS:
            return int(getattr(self, name))
        return self.statistics.get(name, USUAL[kind])

    def with_statistic(self, rules: RuleSet, name: str, value: int) -> "Member":
        if name in MODIFIERS and not rules.is_score(name):
            return replace(self, **{name: value})
        return replace(self, statistics=_Figures({**self.statistics, name: value}))

    @property
    def down(self) -> bool:
        """They cannot walk, guide or make a save (I4)."""
        return not self.corpus_score

    @property
    def full_vitality(self) -> int:
        return max(self.vitality, self.max_vitality)

    def wounded(self, vitality: int, corpus_score: int) -> "Member":
        """With these scores, and the same maximum."""
        most = self.full_vitality
        return replace(self, vitality=vitality, corpus_score=corpus_score, max_vitality=most)


class Carrier(Laden, frozen=True):
    """An animal, vehicle or boat that is with the party. `kind` is a name in the rule set."""

    name: Name
    kind: Name
    filled: Count = 0
    fatigue: Count = 0
    exhaustion: Count = 0
    privation: Count = 0
    items: Items = ()
    pulls: Name | None = None
    conditions: Conditions = _NO_FIGURES

    def __post_init__(self) -> None:
        _freeze(self, "conditions")


Holder = Member | Carrier


class Company(msgspec.Struct, frozen=True, cache_hash=True, omit_defaults=True, dict=True):
    """The travellers. Their pace follows from this and the rules alone."""

    members: tuple[Member, ...]
    carriers: tuple[Carrier, ...] = ()
    gait: Name | None = None
    stealthy: bool = False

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
    def everyone(self) -> tuple[Holder, ...]:
        return (*self.members, *self.carriers)

    @cached_property
    def standing(self) -> tuple[Member, ...]:
        """The members who are not down."""
        return tuple([member for member in self.members if not member.down])

    @cached_property
    def needs_rest(self) -> bool:
        """Whether rest may do anybody good. A forecast asks it twice in every camp."""
        is_tired = any(
            x.fatigue + x.exhaustion > x.privation or x.conditions for x in self.everyone
        )
        return is_tired or any(one.vitality < one.max_vitality for one in self.members)

    def guide(self, rules: RuleSet) -> Member:
        """Whoever is named the guide, or else the best at finding the way, of those who can."""
        able, skill = self.standing or self.members, rules.guiding_skill
        return max(able, key=lambda x: ("guide" in x.traits, x.statistic(rules, skill)))

    def having(self, *traits: Trait) -> list[Member]:
        """Leaving out any who are down."""
        return [member for member in self.standing if not member.traits.isdisjoint(traits)]

    def holder(self, name: str) -> Holder:
        by_name = {one.name: one for one in self.everyone}
        return words.pick(name, by_name, "member, animal or vehicle")

    def member(self, name: str) -> Member:
        by_name = {member.name: member for member in self.members}
        return words.pick(name, by_name, "member of the party")

    def carrier(self, name: str) -> Carrier:
        by_name = {carrier.name: carrier for carrier in self.carriers}
        return words.pick(name, by_name, "animal or vehicle with the party")

    def updated(self, *changed: Holder) -> "Company":
        """With each of these in place of the one that has its name."""
        members = {one.name: one for one in changed if isinstance(one, Member)}
        carriers = {one.name: one for one in changed if isinstance(one, Carrier)}
        return replace(
            self,
            members=tuple(members.get(one.name, one) for one in self.members),
            carriers=tuple(carriers.get(one.name, one) for one in self.carriers),
        )


def by_themselves(
    members: Iterable[Member], carriers: Sequence[Carrier]
) -> tuple[tuple[Member, ...], tuple[Carrier, ...]]:
    """With nobody riding or pulling what is not among these `carriers`."""
    present = {None, *(carrier.name for carrier in carriers)}
    return (
        tuple(x if x.rides in present else replace(x, rides=None) for x in members),
        tuple(x if x.pulls in present else replace(x, pulls=None) for x in carriers),
    )


SAMPLE_PARTY = (
    Member("Mira", 10, 5, 1, 2, 3, 0, frozenset({"guide", "navigator", "ranger"}), 9, 12),
    Member("Osk", 13, 6, 3, 3, 0, -1, frozenset(), 12, 16),
    Member("Sefa", 10, 3, 0, 0, 1, 4, frozenset({"navigator"}), 6, 10),
    Member("Brother Wen", 11, 5, 1, 1, 2, 1, frozenset({"warden"}), 8, 13),
)
