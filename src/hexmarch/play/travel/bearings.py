"""Finding out where the party is (T9)."""

from collections.abc import Iterable

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.exact import HOUR
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import knowledge_of
from hexmarch.play.knowledge.known_caches import put_caches_right
from hexmarch.play.knowledge.sight import look
from hexmarch.play.party.skills import best_at, check_by
from hexmarch.play.travel.reference_points import has_been_in, open_places, reference_point
from hexmarch.play.travel.staying import Stay, stay
from hexmarch.play.turn import Turn, at_the_table
from hexmarch.rules import Quote, Reason
from hexmarch.rules.navigation import navigation_dc
from hexmarch.world import Place


def on_road(game: Game) -> bool:
    return bool(game.world.ways(game.party.position.at(0)).roads)


def chance_to_reorient(game: Game) -> str | None:
    """What the GM is told while a lost party stands where T9 lets it try for its bearings."""
    if not game.party.astray or game.rules.navigation is None:
        return None
    if (where := reference_point(game)) is None:
        return None
    if not game.party.company.having("navigator"):
        return f"The party is {where}, where it could reorient if it had a navigator."
    return f"The party is {where}, and could reorient."


def refusal(game: Game, *, anywhere: bool = False) -> str | None:
    """Why the party cannot try for its bearings. It never depends on their being lost."""
    if game.rules.navigation is None:
        return "These rules have no navigation checks, so there are no bearings to take."
    company = game.party.company
    if not company.having("navigator"):
        if fallen := [one.name for one in company.members if "navigator" in one.traits]:
            return f"{fallen[0]} is down, and no other navigator is on their feet."
        return (
            "Nobody in the party is a navigator, trained in Navigation or Survival. "
            "Tick Navigator on a traveller's sheet, or give one the trait navigator."
        )
    if not anywhere and not reference_point(game):
        high = words.listed((name for name, x in game.rules.terrain.items() if x.vantage), "or")
        on_high = f", or on {high}" if high else ""
        return (
            f"Bearings can be taken at a road, a landmark or a named place{on_high}, "
            "unless the GM allows it here."
        )
    return None


def reorient(turn: Turn, *, dc: int | None = None, anywhere: bool = False) -> bool:
    """Try once. True if it succeeds, whether or not the party was lost."""
    game, party = turn.game, turn.party
    if why := refusal(game, anywhere=anywhere):
        raise ForbiddenError(why)
    navigation = game.rules.navigation
    assert navigation
    another_try = Stay("taking bearings", navigation.retry_hours * HOUR)
    if party.bearings_tried and not stay(turn, "bearings", lambda: another_try):
        return False
    party.bearings_tried = True
    who = best_at(game.rules, navigation.statistic, party.company.having("navigator"))
    turn.tell_players("bearings", f"{who.name} takes the party's bearings.")
    if on_road(game) and dc is None:
        turn.tell("bearings", f"{who.name} takes bearings from the road, with no need to roll.")
    else:
        terrain = turn.terrain(party.position.at(0)) or game.rules.unseen
        usual = navigation_dc(game.rules, terrain, game.sky)
        chosen = Reason(f"The GM's choice: {navigation.throw.target_name} {dc}")
        target = usual if dc is None else Quote(dc, (chosen,))
        check = check_by(game.pace, who, navigation, target, "navigation")
        rolled = turn.check("navigation", check, aloud=0 if navigation.secret else None)
        verb = "takes" if rolled.passed else "fails to take"
        how = ", in secret" if navigation.secret else ""
        told = f"{who.name} {verb} the party's bearings ({rolled}{how})."
        turn.tell("bearings", told, target.reasons)
        if not rolled.passed:
            return False
    regain_bearings(turn)
    return True


def know_again(turn: Turn, places: Iterable[tuple[Hex, Place]]) -> None:
    """A lost party that comes to a place that it has been in has its bearings at once (T9).

    Call it before the party looks about, so that it draws no second copy.
    """
    for hex, place in places if turn.party.lost else ():
        if has_been_in(turn.game, hex, place):
            regain_bearings(turn, at=place.name)
            return


def know_where_it_has_come(turn: Turn, came_from: Hex | None = None) -> None:
    """`know_again`, for the hexes that hold the party, less any that it had merely stayed in."""
    game, party = turn.game, turn.party
    for depth in range(party.depth + 1):
        hex = party.position.at(depth)
        if came_from and came_from.at(depth) == hex:
            continue
        if turn.rehearsal and hex in turn.trodden and any(open_places(game.world, hex)):
            regain_bearings(turn)
        elif "visited" in knowledge_of(game).done(hex.at(0)):
            know_again(turn, open_places(game.world, hex))


def regain_bearings(turn: Turn, *, at: str | None = None) -> None:
    """End being lost. The players hear of it only if their map or their token moves."""
    party = turn.party
    if party.lost:
        thought = party.believed_here
        party.lost, party.believed = False, party.position
        if thought != party.here:
            party.believed_checked = party.checked
        _put_map_right(turn, thought, party.here, at)


@at_the_table
def _put_map_right(turn: Turn, thought: Hex, here: Hex, place: str | None) -> None:
    game = turn.game
    known = f"This is {place}, where the party has been before. " if place else ""
    put_caches_right(game)
    if not knowledge_of(game).restore_bearings(turn.clock.now, thought, here):
        turn.tell("found", f"{known}The party is no longer lost, and was where it believed.")
    elif thought == here:
        turn.announce("found", f"{known}The party had been lost. Its map is put right.")
    else:
        text = f"The party had been lost! It is in {game.name(here)}, not {game.name(thought)}."
        turn.announce("found", known + text)
    look(turn)
