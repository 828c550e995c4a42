"""How fast a company goes, where it can go, and who holds it back (B3, B4, M)."""

from bisect import bisect_left
from collections import Counter
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.exact import HOUR, Exact, ratio
from hexmarch.play.party.members import Carrier, Company, Member
from hexmarch.rules import Quote, Reason, RuleSet
from hexmarch.rules.pace import KM_IN_A_MILE, Burden, burden, crossing, slowing, trekking_speed
from hexmarch.rules.schema import Gait, GaitPace, LoadPace, Mode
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

    one: Member | Carrier
    speed: Exact
    why: str


class Pace:
    """Get one from `pace_of`. Speeds are in the unit that `rules.pace.crossing` takes."""

    def __init__(self, rules: RuleSet, company: Company) -> None:
        self.rules = rules
        self.company = company
        self.guide = company.guide
        self.gait = company.gait or rules.pace.usual if isinstance(rules.pace, GaitPace) else None
        """The pace that is chosen, under rules that offer the choice."""
        kinds = {carrier: rules.carriers[carrier.kind].kind for carrier in company.carriers}
        self.animals = [carrier for carrier, kind in kinds.items() if kind == "animal"]
        self.vehicles = [carrier for carrier, kind in kinds.items() if kind == "vehicle"]
        self.boats = [carrier for carrier, kind in kinds.items() if kind == "boat"]
        self.walkers = [] if self.boats else [one for one in company.members if not one.rides]
        self._riders = Counter(member.rides for member in company.members)
        self._burdens: dict[tuple[int, int], Burden] = {}
        moving: list[Member | Carrier] = [*self.boats] or [*self.walkers, *kinds]
        self.movers = [self._mover(one) for one in moving]
        self.slowest = min(self.movers, key=lambda mover: mover.speed)
        self.speed = self.slowest.speed
        self.day_seconds = ratio((rules.day.travel_hours + self._extra_hours()) * HOUR)
        self._quotes: dict[tuple[Going, Sky, str | None, bool], Quote] = {}

    def levels(self, one: Member | Carrier) -> int:
        """Of Fatigue or exhaustion, whichever these rules use."""
        return one.fatigue if self.rules.strain.penalty == "fatigue" else one.exhaustion

    def burden(self, member: Member) -> Burden | None:
        pace = self.rules.pace
        return self._burden(pace, member) if isinstance(pace, LoadPace) else None

    def _burden(self, pace: LoadPace, member: Member) -> Burden:
        pack = member.carried, member.slots
        if pack not in self._burdens:
            self._burdens[pack] = burden(pace, *pack)
        return self._burdens[pack]

    def slots_filled(self, carrier: Carrier) -> int:
        """Riders included. Boats are filled in turn with all that is afloat, to the last."""
        if carrier not in self.boats:
            return carrier.carried + self._riders[carrier.name] * self.rules.rider_slots
        before = self.boats[: self.boats.index(carrier)]
        left = max(self._afloat() - self._hold(before), 0)
        return left if carrier == self.boats[-1] else min(left, self._hold([carrier]))

    def _afloat(self) -> int:
        aboard = (len(self.company.members) + len(self.animals)) * self.rules.rider_slots
        return aboard + sum(one.carried for one in self.company.carriers)

    def _hold(self, boats: list[Carrier]) -> int:
        return sum(self.rules.carriers[boat.kind].slots for boat in boats)

    def _mover(self, one: Member | Carrier) -> Mover:
        pace, strain = self.rules.pace, self.rules.strain
        if isinstance(one, Carrier) and (fault := self._fault(one)):
            return Mover(one, 0, fault)
        speed: Exact = 1
        why = []
        if isinstance(pace, GaitPace):
            speed = self._day_mph(pace)
        elif isinstance(pace, LoadPace) and isinstance(one, Carrier):
            speed, why = self.rules.carriers[one.kind].kmh, [one.kind]
        elif isinstance(pace, LoadPace) and isinstance(one, Member):
            load = self._burden(pace, one)
            speed = trekking_speed(pace, load.base)
            why = [f"{load.load}, {one.carried} of {one.slots} slots"]
        slowed = slowing(strain, self.levels(one))
        if slowed != 1:
            why.append(f"× {words.factor(slowed)} for {strain.penalty_name}")
        return Mover(one, ratio(speed * slowed), ", ".join(why))

    def _day_mph(self, pace: GaitPace) -> Exact:
        return ratio(self._chosen(pace).day_miles, self.rules.day.travel_hours)

    def _chosen(self, pace: GaitPace) -> Gait:
        return pace.gaits[self.gait or pace.usual]

    @cached_property
    def overtime(self) -> Exact:
        """What speed is multiplied by past the day's hours."""
        pace = self.rules.pace
        if not isinstance(pace, GaitPace):
            return 1
        return ratio(self._chosen(pace).mph, self._day_mph(pace))

    def _fault(self, carrier: Carrier) -> str | None:
        kind = self.rules.carriers[carrier.kind]
        filled, slots = self.slots_filled(carrier), kind.slots
        if self.boats:
            filled, slots = self._afloat(), self._hold(self.boats)
        if filled > slots:
            return f"overloaded, {filled} of {slots} slots"
        if sum(animal.pulls == carrier.name for animal in self.animals) < kind.team:
            return f"needs {words.count(kind.team, 'animal')} to pull it"
        return None

    def _extra_hours(self) -> Exact:
        if isinstance(self.rules.pace, LoadPace) or self.walkers or self.boats:
            return 0
        ridden = (one for one in self.company.carriers if self._riders[one.name])
        return min(self.rules.carriers[one.kind].extra_hours for one in ridden)

    @property
    def kmh(self) -> Exact | None:
        """`None` under a pace by hours, which knows no speeds."""
        if isinstance(self.rules.pace, GaitPace):
            return self.speed * KM_IN_A_MILE
        return self.speed if isinstance(self.rules.pace, LoadPace) else None

    @cached_property
    def reason(self) -> Reason | None:
        """Who is slowest and why, if anyone is."""
        one, speed, why = self.slowest
        if not why:
            return None
        alike = [mover.one.name for mover in self.movers if mover.speed == speed]
        if not speed:
            return Reason(f"{one.name} cannot move: {why}", isinstance(one, Carrier))
        if why == one.name.casefold():
            return Reason(f"The {why} sets the pace", house=True)
        others = f" (as slow: {words.listed(alike[1:])})" if 1 < len(alike) <= 4 else ""
        return Reason(f"{one.name} is slowest: {why}{others}", isinstance(one, Carrier))

    @cached_property
    def hint(self) -> str | None:
        """What to shed to go faster, such as `Mira: 1 slot less makes 4 km/h`."""
        shed = [self._shed(mover.one) for mover in self.movers if mover.speed == self.speed]
        lighter = [one for one in shed if one]
        if not isinstance(self.rules.pace, LoadPace) or len(lighter) < len(shed):
            return None
        faster = Pace(self.rules, self.company.updated(*lighter)).speed
        before = {one.name: one.filled for one in self.company.everyone}
        slots = {x.name: words.count(before[x.name] - x.filled, "slot") for x in lighter}
        speed = f"{words.number(faster)} km/h"
        if len(lighter) == 1:
            return f"{lighter[0].name}: {slots[lighter[0].name]} less makes {speed}"
        return f"For {speed}, take {words.listed(f'{n} off {name}' for name, n in slots.items())}"

    def _shed(self, one: Member | Carrier) -> Member | Carrier | None:
        """`one` with the least gear dropped that makes it any faster."""

        def no_faster(filled: int) -> bool:
            lighter = replace(one, filled=filled)
            judge = Pace(self.rules, self.company.updated(lighter)) if one in self.boats else self
            return judge._mover(lighter).speed <= self.speed

        too_much = bisect_left(range(one.filled), True, key=no_faster)
        return replace(one, filled=too_much - 1) if too_much else None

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
                self.rules, self.speed, terrain, sky, tier, road=road, ford=ford, careful=careful
            )
            reasons = (*quote.reasons, self.reason) if self.reason else quote.reasons
            self._quotes[key] = Quote(quote.value, reasons)
        return self._quotes[key]

    def stride(self, mover: Mover) -> Burden:
        """A mover's Base. An animal's or a vehicle's is the one that would give its speed by B4."""
        pace = self.rules.pace
        assert isinstance(pace, LoadPace)
        if isinstance(mover.one, Member):
            return self._burden(pace, mover.one)
        kmh = self.rules.carriers[mover.one.kind].kmh
        base = max(1, int((kmh - pace.bonus_kmh) * pace.base_per_kmh)) if mover.speed else 0
        return Burden(mover.one.kind, base, runs=mover.one in self.animals)

    def tactical_rate(self, mode: Mode) -> Exact:
        """The metres that the whole party covers in a round (B8)."""
        assert self.rules.tactics
        self.require_moving()
        strides = [(mover.one.name, self.stride(mover)) for mover in self.movers]
        for name, stride in strides:
            if mode == "run" and not stride.runs:
                raise ForbiddenError(f"{name} cannot run: {stride.load}.")
        return rate(self.rules.tactics, min(stride.base for _, stride in strides), mode)


@lru_cache(maxsize=256)
def pace_of(rules: RuleSet, company: Company) -> Pace:
    return Pace(rules, company)
