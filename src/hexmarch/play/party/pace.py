"""How fast a company goes, where it can go, and who holds it back (B3, B4, M)."""

from collections import Counter
from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.exact import HOUR, Exact, ratio
from hexmarch.play.party.members import Carrier, Company, Holder, Member
from hexmarch.rules import Quote, Reason, RuleSet
from hexmarch.rules.pace import budget_in_words, crossing, slowing
from hexmarch.rules.paces.model import Burden, March, Walker
from hexmarch.rules.schema import Mode
from hexmarch.rules.sky import Sky
from hexmarch.rules.tactics import rate


class Going(NamedTuple):
    """All that a step's cost depends on, apart from the party and the sky."""

    terrain: str
    """Of the hex entered."""
    road: bool = False
    river: bool = False
    """The step follows a river."""
    ford: bool = False
    """The hex entered holds a river."""
    from_water: bool = False


class Mover(NamedTuple):
    """Someone or something whose own speed counts."""

    one: Holder
    speed: Exact
    why: str


class Pace:
    """Get one from `pace_of`. Speeds are in the pace model's own unit."""

    def __init__(self, rules: RuleSet, company: Company) -> None:
        self.rules = rules
        self.company = company
        self.guide = company.guide(rules)
        self.gait = rules.pace.chosen(company.gait)
        """The pace that is chosen, under rules that offer the choice."""
        self._march = March(rules.day.travel_hours, self.gait)
        self._most_carried = rules.pace.most_carried
        kinds = {carrier: rules.carriers[carrier.kind].kind for carrier in company.carriers}
        self.animals = [carrier for carrier, kind in kinds.items() if kind == "animal"]
        self.vehicles = [carrier for carrier, kind in kinds.items() if kind == "vehicle"]
        self.boats = [carrier for carrier, kind in kinds.items() if kind == "boat"]
        afoot = [] if self.boats else [one for one in company.members if not one.rides]
        self.walkers = [one for one in afoot if not one.down]
        self._riders = Counter(member.rides for member in company.members)
        self.borne = self._borne(afoot) if len(self.walkers) < len(afoot) else []
        """Those who are down, and whose bearers are all on their feet."""
        self._bearing = Counter[str]()
        for share in (share for one in self.borne for share in one.borne_by):
            self._bearing[share.bearer] += share.slots
        moving: list[Holder] = [*self.boats] or [*(x for x in afoot if x not in self.borne), *kinds]
        if not company.standing:
            moving = [company.members[0], *(x for x in moving if x != company.members[0])]
        self._moving = {one.name for one in moving}
        self.movers = [self._mover(one) for one in moving]
        self.slowest = min(self.movers, key=lambda mover: mover.speed)
        self.speed = self.slowest.speed
        self.day_seconds = ratio((rules.day.travel_hours + self._extra_hours()) * HOUR)
        extra = rules.strain.adds_at_most
        self.longest_day = None if extra is None else ratio(self.day_seconds * (1 + extra))
        """With all the pushing on that the rules allow, if they set a limit."""
        self._quotes: dict[tuple[Going, Sky, str | None, bool], Quote] = {}

    def _borne(self, afoot: list[Member]) -> list[Member]:
        able = {one.name for one in self.walkers}
        fallen = (one for one in afoot if one.down and one.borne_by)
        return [one for one in fallen if all(share.bearer in able for share in one.borne_by)]

    def levels(self, one: Holder) -> int:
        """Of the condition that strain brings under these rules."""
        return one.level(self.rules.strain.penalty)

    def burden(self, member: Member) -> Burden | None:
        """One who is down has their load, but no Base."""
        load = _burden(self.rules, self.slots_filled(member), member.slots)
        return Burden(load.load, 0, runs=False) if load and member.down else load

    def slots(self, one: Holder) -> int:
        """Or the weight that it can carry, under rules that go by that."""
        if isinstance(one, Member):
            return self._most_carried or one.slots
        return self.rules.capacities[one.kind]

    def slots_filled(self, one: Holder) -> int:
        """Those carried included. Boats are filled in turn with all that is afloat, to the last."""
        if isinstance(one, Member):
            return self._own_load(one) + (self._bearing[one.name] if self.borne else 0)
        if one not in self.boats:
            return self._own_load(one) + self._riders[one.name] * self.rules.rider_load
        before = self.boats[: self.boats.index(one)]
        left = max(self._afloat - self._hold(before), 0)
        return left if one == self.boats[-1] else min(left, self._hold([one]))

    def _own_load(self, one: Holder) -> int:
        """Fatigue fills a slot, but weighs nothing."""
        return one.carried - one.fatigue if self.rules.weight else one.carried

    def room(self, one: Holder) -> int:
        """Its empty slots. It is negative if it is overloaded."""
        return self.slots(one) - self.slots_filled(one)

    @cached_property
    def _afloat(self) -> int:
        aboard = (len(self.company.members) + len(self.animals)) * self.rules.rider_load
        return aboard + sum(map(self._own_load, self.company.carriers))

    def _hold(self, boats: list[Carrier]) -> int:
        return sum(map(self.slots, boats))

    def speed_with(self, one: Holder, more: int) -> Exact | float:
        """Its own speed with so many more slots filled. One who is carried holds nobody back."""
        return self._mover(one, more).speed if one.name in self._moving else inf

    def speeds_open(self, one: Holder) -> list[Exact]:
        """Those that it has in each band of load."""
        ends = self.rules.pace.band_ends(self.slots(one)) if isinstance(one, Member) else ()
        return [self._mover(one, end - self.slots_filled(one)).speed for end in ends]

    def _mover(self, one: Holder, more: int = 0) -> Mover:
        mover = self._unailing(one, more)
        for name in one.conditions:
            if (ill := self.rules.conditions.get(name)) and ill.speed != 1 and mover.speed:
                why = filter(None, (mover.why, f"× {words.factor(ill.speed)} for {name}"))
                mover = Mover(one, ratio(mover.speed * ill.speed), ", ".join(why))
        return mover

    def _unailing(self, one: Holder, more: int) -> Mover:
        """Before any condition that the rule set declares."""
        rules, levels = self.rules, self.levels(one)
        if isinstance(one, Member):
            if one.down:
                able = self.company.standing
                plight = "must be carried or left" if able else "nobody is left standing"
                return Mover(one, 0, f"down, and {plight}")
            filled = self.slots_filled(one) + more
            return Mover(one, *_on_foot(rules, self._march, filled, one.slots, one.speed, levels))
        if fault := self._fault(one, more):
            return Mover(one, 0, fault)
        if speed := rules.pace.of_carrier(rules.carriers[one.kind]):
            return Mover(one, *_worn(rules, speed, levels, one.kind))
        return Mover(one, *_worn(rules, rules.pace.on_foot(Walker(), self._march), levels))

    @cached_property
    def overtime(self) -> Exact:
        """What speed is multiplied by past the day's hours."""
        return self.rules.pace.overtime(self._march)

    def _fault(self, carrier: Carrier, more: int) -> str | None:
        kind = self.rules.carriers[carrier.kind]
        filled, slots = self.slots_filled(carrier), self.slots(carrier)
        if self.boats:
            filled, slots = self._afloat, self._hold(self.boats)
        if filled + more > slots:
            return f"overloaded, {filled + more:,} of {self.rules.load_in_words(slots)}"
        if sum(animal.pulls == carrier.name for animal in self.animals) < kind.team:
            return f"needs {words.count(kind.team, 'animal')} to pull it"
        return None

    def _extra_hours(self) -> Exact:
        if self.walkers or self.boats:
            return 0
        kinds = self.rules.carriers
        ridden = (kinds[one.kind] for one in self.company.carriers if self._riders[one.name])
        return min(map(self.rules.pace.extra_hours, ridden), default=0)

    @cached_property
    def kmh(self) -> Exact | None:
        """`None` under a pace that knows no speeds."""
        return self.rules.pace.kmh(self.speed, self._march)

    @cached_property
    def budget(self) -> str | None:
        """`24 miles a day`, under a pace that has one."""
        return budget_in_words(self.rules, self.speed)

    @cached_property
    def reason(self) -> Reason | None:
        """Who sets the pace and why, if there is a reason to give."""
        one, speed, why = self.slowest
        if not why:
            return None
        alike = [mover.one.name for mover in self.movers if mover.speed == speed]
        if not speed:
            return Reason(f"{one.name} cannot move: {why}", isinstance(one, Carrier) or one.down)
        if why == one.name.casefold():
            return Reason(f"The {why} sets the pace", house=True)
        is_house = isinstance(one, Carrier)
        if len(self.movers) == 1:
            return Reason(f"{one.name} sets the pace: {why}", is_house)
        if len(alike) == len(self.movers):
            return Reason(f"All are as fast as {one.name}: {why}", is_house)
        others = f" (as slow: {words.listed(alike[1:])})" if 1 < len(alike) <= 4 else ""
        return Reason(f"{one.name} is slowest: {why}{others}", is_house)

    def require_moving(self) -> None:
        if not self.speed:
            raise ForbiddenError(f"{self.slowest.one.name} cannot move: {self.slowest.why}.")

    def obstacle(self, going: Going) -> str | None:
        """Why the party cannot take a step, or `None` if it can."""
        water = self.rules.terrain[going.terrain].boat_only
        if self.boats:
            afloat = water or going.river or going.from_water
            return None if afloat else f"{self.boats[0].name} keeps to water and rivers"
        if water:
            return None if going.road else f"{going.terrain} takes a boat"
        for vehicle in () if going.road else self.vehicles:
            if going.terrain not in self.rules.carriers[vehicle.kind].goes_on:
                return f"{vehicle.name} cannot cross {going.terrain} without a road"
        return None

    def follows_road(self, going: Going) -> bool:
        return going.road and not self.boats

    def crossing(self, going: Going, sky: Sky, tier: str | None, careful: bool = False) -> Quote:
        """The seconds that a step takes on a tier timed by the hour. The party must be moving."""
        key = going, sky, tier, careful
        if key not in self._quotes:
            terrain, road = going.terrain, self.follows_road(going)
            if self.boats and going.river:
                waters = (name for name, kind in self.rules.terrain.items() if kind.boat_only)
                terrain = next(waters, terrain)
            ford = going.ford and not road and not self.boats
            quote = crossing(
                self.rules,
                self.speed,
                terrain,
                sky,
                tier,
                road=road,
                ford=ford,
                careful=careful,
                stealthy=self.company.stealthy,
            )
            reasons = (*quote.reasons, self.reason) if self.reason else quote.reasons
            self._quotes[key] = Quote(quote.value, reasons)
        return self._quotes[key]

    def stride(self, mover: Mover) -> Burden:
        """A mover's Base. An animal's or a vehicle's is the one that would give its speed by B4."""
        if isinstance(mover.one, Member):
            load = self.burden(mover.one)
            assert load
            return load
        model, kind = self.rules.tiered_pace, self.rules.carriers[mover.one.kind]
        base = model.base_for(kind.kmh or model.on_foot(Walker(), self._march))
        return Burden(mover.one.kind, base if mover.speed else 0, runs=mover.one in self.animals)

    def tactical_rate(self, mode: Mode) -> Exact:
        """The metres that the whole party covers in a round (B8)."""
        assert self.rules.tactics
        self.require_moving()
        strides = [(mover.one.name, self.stride(mover)) for mover in self.movers]
        for name, stride in strides:
            if mode == "run" and not stride.runs:
                raise ForbiddenError(f"{name} cannot run: {stride.load}.")
        return rate(self.rules.tactics, min(stride.base for _, stride in strides), mode)


@lru_cache(maxsize=4096)
def _burden(rules: RuleSet, filled: int, slots: int) -> Burden | None:
    return rules.pace.burden(Walker(filled, slots))


@lru_cache(maxsize=4096)
def _on_foot(
    rules: RuleSet, march: March, filled: int, slots: int, feet: int, levels: int
) -> tuple[Exact, str]:
    why = [f"a speed of {feet} feet"] if rules.pace.goes_by_feet else []
    if load := _burden(rules, filled, slots):
        of_all = f"{filled} of {slots} slots"
        why = [load.load, rules.load_in_words(filled) if rules.pace.most_carried else of_all]
    return _worn(rules, rules.pace.on_foot(Walker(filled, slots, feet), march), levels, *why)


def _worn(rules: RuleSet, speed: Exact, levels: int, *why: str) -> tuple[Exact, str]:
    """A speed after so much Fatigue or exhaustion, and the reasons for it."""
    slowed = slowing(rules.strain, levels)
    if slowed != 1:
        why = (*why, f"× {words.factor(slowed)} for {rules.strain.penalty_name}")
    return ratio(speed * slowed), ", ".join(why)


@lru_cache(maxsize=2048)
def pace_of(rules: RuleSet, company: Company) -> Pace:
    return Pace(rules, company)
