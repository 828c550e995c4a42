"""Living off the land: how hard it is, and what is found."""

from collections.abc import Iterable

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.exact import HOUR
from hexmarch.play.fieldcraft.at_hand import roll_helped_by
from hexmarch.play.game import Game
from hexmarch.play.inventory.moving import say_if_slowed
from hexmarch.play.party import Member
from hexmarch.play.party.skills import check_in, house_check
from hexmarch.play.rolls import Check, Rolled
from hexmarch.play.supplies.stores import amounts, take_on
from hexmarch.play.supplies.wants import make_up_for
from hexmarch.play.travel.rest import why_no_further
from hexmarch.play.travel.staying import Stay, left_to_finish, stay
from hexmarch.play.turn import Turn
from hexmarch.rules import Quote, Reason
from hexmarch.rules.dice import Formula
from hexmarch.rules.supplies.schema import Search


def foraging_check(game: Game, way: str, terrain: str, who: Member) -> Check | None:
    """`None` if this terrain has none of what is sought."""
    search = game.rules.expedition.foraging[way]
    base = game.rules.country(terrain).finds.get(search.supply)
    if base is None:
        return None
    if own := search.check:
        return check_in(game.pace, who if own.statistic else None, own, terrain, way)
    return house_check(game.pace, who, _house_dc(game, search, terrain, base), name=way)


def _house_dc(game: Game, search: Search, terrain: str, base: int) -> Quote:
    calendar = game.rules.expedition.calendar
    season = calendar.date(game.clock.day).season
    added = [
        (words.sentence(season), calendar.seasons[season].harder),
        ("The quarry", search.harder),
    ]
    reasons = [f"{words.sentence(search.supply)} in {terrain}: DC {base}"]
    reasons += [f"{why}: {harder:+}" for why, harder in added if harder]
    dc = max(base + sum(harder for _, harder in added), 0)
    return Quote(dc, tuple(Reason(text, house=True) for text in reasons))


def forage(turn: Turn, way: str = "forage", who: Iterable[str] = ()) -> None:
    """Each of `who` makes a check; the guide, if nobody is named."""
    game, company = turn.game, turn.party.company
    game.require_part("supplies")
    searches = game.rules.expedition.foraging
    way = words.choose(way, sorted(searches), "way of foraging")
    search = searches[way]
    names = list(dict.fromkeys(company.member(x).name for x in who)) or [game.pace.guide.name]
    if fallen := [name for name in names if company.member(name).down]:
        raise ForbiddenError(f"{fallen[0]} is down, and cannot look for {search.supply}.")
    terrain = turn.terrain(turn.party.here) or game.rules.unseen
    if foraging_check(game, way, terrain, game.pace.guide) is None:
        raise ForbiddenError(f"There is no {search.supply} to be found in {terrain}.")

    def begin() -> Stay:
        if why := why_not_today(game, way):
            raise ForbiddenError(why)
        if search.takes_the_day:
            _use_the_day(turn)
        seconds = search.hours * HOUR
        text = f"The party spends {words.duration(seconds)} looking for {search.supply}."
        turn.announce("foraging", text, seconds=seconds)
        return Stay("foraging", seconds)

    if stay(turn, _stay_name(way), begin):
        for name in names[: 1 if search.is_shared else None]:
            check = foraging_check(game, way, terrain, turn.party.company.member(name))
            assert check
            _search(turn, search, _roll(turn, way, search, check))


def _stay_name(way: str) -> str:
    return f"foraging: {way}"


def why_not_today(game: Game, way: str) -> str | None:
    """A search that takes the day needs all of one, unless it is only to be finished."""
    if not game.rules.expedition.foraging[way].takes_the_day:
        return None
    if left_to_finish(game, _stay_name(way)):
        return None
    if game.must_rest:
        return why_no_further(game)
    if game.party.travelled:
        return f"To {way} takes a whole day, and this one is begun. Camp first."
    return None


def _use_the_day(turn: Turn) -> None:
    """It is no day of rest, either."""
    party = turn.party
    party.travelled, party.day_counts = turn.game.pace.day_seconds, max(party.day_counts, 1)


def _roll(turn: Turn, way: str, search: Search, check: Check) -> Rolled:
    """A game trail or forage helps, if the party has found one where it stands (L2)."""
    if search.supply not in ("food", "fodder"):
        return turn.check("foraging", check)
    return roll_helped_by(turn, "trail" if way == "hunt" else "forage", "foraging", check)


def _search(turn: Turn, search: Search, rolled: Rolled) -> None:
    game, name, check = turn.game, search.supply, rolled.check
    found, yields = 0, Formula.parse(search.yields)
    if rolled.passed:
        found = max(turn.roll("foraging", yields, f"{check.who} finds", finder=check.who), 0)
    told = f"{check.who} finds {amounts(game.rules, {name: found}) if found else f'no {name}'}"
    turn.tell("foraging", f"{told} ({rolled}).", check.reasons)
    turn.tell_players("foraging", f"{told}.")
    keep_what_is_found(turn, name, found)


def keep_what_is_found(turn: Turn, name: str, units: int) -> None:
    """Those who went short eat first. The rest is kept, as far as there is room."""
    units -= make_up_for(turn, name, units)
    before = turn.game.pace
    if left := units - take_on(turn.game, name, units):
        turn.announce(
            "supplies",
            f"For want of room, the party wastes {amounts(turn.game.rules, {name: left})}.",
        )
    say_if_slowed(turn, before)
