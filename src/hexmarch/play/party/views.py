"""The party as the GM sees it, and as the players do."""

import msgspec

from hexmarch.exact import Exact
from hexmarch.play.party.members import Carrier, Member, Trait
from hexmarch.play.party.pace import Pace
from hexmarch.rules.pace import IMMOBILE


class MemberStatus(msgspec.Struct, frozen=True):
    name: str
    load: str | None
    base_movement: int | None
    fatigue: int | None
    exhaustion: int | None
    at_risk: bool
    guide: bool
    slots: int
    filled: int
    carried: int
    """Gear, Fatigue and supplies together."""
    rides: str | None
    corpus: int
    constitution: int
    survival: int
    cartography: int
    traits: list[Trait]
    vitality: int
    corpus_score: int


class CarrierStatus(msgspec.Struct, frozen=True):
    name: str
    kind: str
    slots: int
    filled: int
    carried: int
    """Riders included."""
    fatigue: int
    pulls: str | None


def member_status(pace: Pace, member: Member) -> MemberStatus:
    burden, by_fatigue = pace.burden(member), pace.rules.strain.penalty == "fatigue"
    return MemberStatus(
        name=member.name,
        load=burden.load if burden else None,
        base_movement=burden.base if burden else None,
        fatigue=member.fatigue if by_fatigue else None,
        exhaustion=None if by_fatigue else member.exhaustion,
        at_risk=burden == IMMOBILE,
        guide=member == pace.guide,
        slots=member.slots,
        filled=member.filled,
        carried=member.carried,
        rides=member.rides,
        corpus=member.corpus,
        constitution=member.constitution,
        survival=member.survival,
        cartography=member.cartography,
        traits=sorted(member.traits),
        vitality=member.vitality,
        corpus_score=member.corpus_score,
    )


def carrier_status(pace: Pace, one: Carrier) -> CarrierStatus:
    slots, carried = pace.rules.carriers[one.kind].slots, pace.slots_filled(one)
    return CarrierStatus(
        one.name, one.kind, slots, one.filled, carried, pace.levels(one), one.pulls
    )


class ShownMember(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    guide: bool = False
    load: str | None = None
    rides: str | None = None
    fatigue: int = 0
    exhaustion: int = 0


class ShownParty(msgspec.Struct, frozen=True, omit_defaults=True):
    members: list[ShownMember]
    speed_kmh: Exact | None = None
    gait: str | None = None
    slowest: str | None = None


def shown_party(pace: Pace) -> ShownParty:
    members = [
        ShownMember(
            one.name,
            one == pace.guide,
            burden.load if (burden := pace.burden(one)) else None,
            one.rides,
            one.fatigue,
            one.exhaustion,
        )
        for one in pace.company.members
    ]
    return ShownParty(members, pace.kmh, pace.gait, pace.reason.text if pace.reason else None)
