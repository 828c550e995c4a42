"""The things that a party might do differently, for comparing side by side."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from hexmarch import words
from hexmarch.errors import ForbiddenError, HexmarchError, InputError
from hexmarch.plan.answers import Route
from hexmarch.plan.course import CHANGES, Change
from hexmarch.plan.journey import Journey
from hexmarch.plan.lands import Land
from hexmarch.plan.route import route_of
from hexmarch.plan.router import Router
from hexmarch.play.game import Game
from hexmarch.play.party import Carrier, Company, Member
from hexmarch.play.party.items import gear, supply_of
from hexmarch.play.party.pace import pace_of
from hexmarch.rules import RuleSet

_BETTER_GUIDE = 2


class Choice(NamedTuple):
    label: str
    order: Journey
    company: Company


def router_for(game: Game) -> Router:
    """A party that is lost already sets out along the route that it believes in."""
    return Router(Land(game, "ordered" if game.party.astray else "true"))


def comparable(
    game: Game, order: Journey, changes: Iterable[Change] | None
) -> list[tuple[Choice, Route]]:
    """The plan and its variants, with their routes. `game` must be a copy, for this changes it.

    Unless `changes` are named, it leaves out those that are impossible or make no difference.
    """
    router, planned = router_for(game), Choice("As planned", order, game.party.company)
    plans = [(planned, _route(router, order))]
    for change in CHANGES if changes is None else dict.fromkeys(changes):
        game.party.company = planned.company
        try:
            choice = _changed(game, order, change)
            game.party.company = choice.company
            route = _route(router, choice.order)
        except HexmarchError:
            if changes is not None:
                raise
            continue
        if changes is not None or replace(route, by=order.by) != plans[0][1]:
            plans.append((choice, route))
    return plans


def _route(router: Router, order: Journey) -> Route:
    route = route_of(router, order)
    if not (route.arrival or route.stalls):
        raise ForbiddenError("That trip would take years, which is too long to forecast.")
    return route


def _changed(game: Game, order: Journey, change: Change) -> Choice:
    """The plan with one thing different. Refuses a change that means nothing to this party."""
    company, rules = game.party.company, game.rules
    if change in ("route", "guide") and rules.navigation is None:
        raise ForbiddenError("Nobody gets lost under these rules.")
    match change:
        case "route" if order.by == "time":
            return Choice("Safest route", replace(order, by="safety"), company)
        case "route":
            return Choice("Fastest route", replace(order, by="time"), company)
        case "push":
            label = "Camp when the day is used" if order.push else "Push on until dusk"
            return Choice(label, replace(order, push=not order.push), company)
        case "roads":
            label = "Use the roads" if order.off_road else "Keep off the roads"
            return Choice(label, replace(order, off_road=not order.off_road), company)
        case "guide":
            return _better_guided(rules, order, company)
        case "packs":
            return _lighter(rules, order, company)
        case "horses":
            return _mounted(rules, order, company)
    raise InputError(f"A forecast can compare {words.listed(CHANGES, 'or')}.")


def _better_guided(rules: RuleSet, order: Journey, company: Company) -> Choice:
    if (skill := rules.guiding_skill) is None:
        raise ForbiddenError("One guide is as good as another under these rules.")
    guide = company.guide(rules)
    value = guide.statistic(rules, skill) + _BETTER_GUIDE
    has = f"{words.sentence(skill)} {value}" if rules.is_score(skill) else f"{value:+}"
    better = guide.with_statistic(rules, skill, value)
    return Choice(f"A guide with {has}", order, company.updated(better))


def _lighter(rules: RuleSet, order: Journey, company: Company) -> Choice:
    """Everyone drops the least gear that makes the party any faster."""
    speed, bare = pace_of(rules, company).speed, [_unnamed(rules, x) for x in company.members]

    def lighter(shed: int) -> Company:
        return company.updated(*(replace(one, filled=max(one.filled - shed, 0)) for one in bare))

    amounts = range(max(one.filled for one in bare) + 1)
    shed = bisect_left(amounts, True, key=lambda n: pace_of(rules, lighter(n)).speed > speed)
    if shed not in amounts:
        raise ForbiddenError("Lighter packs would make this party no faster.")
    return Choice(f"{rules.load_in_words(shed)} less each", order, lighter(shed))


def _unnamed(rules: RuleSet, member: Member) -> Member:
    """With all but their supplies counted as bare gear."""
    return member.holding(x if supply_of(rules, x) else gear(x.filled) for x in member.load)


def _mounted(rules: RuleSet, order: Journey, company: Company) -> Choice:
    """Each walker gets a riding horse, or else the first animal in the rules that can be ridden."""
    mounts = [
        name
        for name, kind in rules.carriers.items()
        if kind.kind == "animal" and rules.capacities[name] >= rules.rider_load
    ]
    walkers = pace_of(rules, company).walkers
    if not mounts or not walkers:
        raise ForbiddenError("Nobody in this party could be given a mount.")
    kind = next((name for name in mounts if "riding" in name), mounts[0])
    horses = tuple(Carrier(f"{one.name}'s {kind}", kind) for one in walkers)
    riders: list[Member] = [replace(x, rides=h.name) for x, h in zip(walkers, horses, strict=True)]
    stabled = replace(company, carriers=company.carriers + horses)
    return Choice(f"A {kind} each", order, stabled.updated(*riders))
