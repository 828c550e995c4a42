"""Finding out where the party is (T9)."""

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.exact import HOUR
from hexmarch.grid import Hex
from hexmarch.play.game import Game
from hexmarch.play.knowledge.chart import knowledge_of
from hexmarch.play.knowledge.sight import look
from hexmarch.play.party.skills import skill_check
from hexmarch.play.travel.staying import Stay, stay
from hexmarch.play.turn import Turn, at_the_table
from hexmarch.rules import Quote, Reason
from hexmarch.rules.navigation import navigation_dc


def on_road(game: Game) -> bool:
    return bool(game.world.ways(game.party.position.at(0)).roads)


def can_take_bearings(game: Game) -> bool:
    """At a road or a landmark, or on high ground: all things that the party can see for itself."""
    world, hex = game.world, game.party.position.at(0)
    terrain = world.terrain(hex)
    if on_road(game) or (terrain and game.rules.terrain[terrain].vantage):
        return True
    places = (place for part in (hex, *world.beneath(hex)) for place in world.places_in(part))
    return any(place.found == "landmark" for place in places)


def refusal(game: Game, *, anywhere: bool = False) -> str | None:
    """Why the party cannot try for its bearings. It never depends on their being lost."""
    if game.rules.navigation is None:
        return "These rules have no navigation checks, so there are no bearings to take."
    if not game.party.company.having("navigator"):
        return (
            "Nobody in the party is a navigator, trained in Navigation or Survival. "
            "Tick Navigator on a traveller's sheet, or give one the trait navigator."
        )
    if not anywhere and not can_take_bearings(game):
        high = words.listed((name for name, x in game.rules.terrain.items() if x.vantage), "or")
        on_high = f", or on {high}" if high else ""
        return (
            f"Bearings can be taken at a road or a landmark{on_high}, unless the GM allows it here."
        )
    return None


def reorient(turn: Turn, *, dc: int | None = None, anywhere: bool = False) -> bool:
    """Try once. True if it succeeds, whether or not the party was lost."""
    game, party = turn.game, turn.party
    if why := refusal(game, anywhere=anywhere):
        raise ForbiddenError(why)
    assert game.rules.navigation
    another_try = Stay("taking bearings", game.rules.navigation.retry_hours * HOUR)
    if party.bearings_tried and not stay(turn, "bearings", lambda: another_try):
        return False
    party.bearings_tried = True
    who = max(party.company.having("navigator"), key=lambda member: member.survival)
    turn.tell_players("bearings", f"{who.name} takes the party's bearings.")
    if on_road(game) and dc is None:
        turn.tell("bearings", f"{who.name} takes bearings from the road, with no need to roll.")
    else:
        terrain = turn.terrain(party.position.at(0)) or game.rules.unseen
        usual = navigation_dc(game.rules, terrain, game.sky)
        target = usual if dc is None else Quote(dc, (Reason(f"The GM's choice: DC {dc}"),))
        rolled = turn.check("navigation", skill_check(game.pace, who, "survival", target))
        verb = "takes" if rolled.passed else "fails to take"
        turn.tell("bearings", f"{who.name} {verb} the party's bearings ({rolled}).", target.reasons)
        if not rolled.passed:
            return False
    regain_bearings(turn)
    return True


def regain_bearings(turn: Turn) -> None:
    """End being lost. The players hear of it only if their map or their token moves."""
    party = turn.party
    if party.lost:
        thought = party.believed_here
        party.lost, party.believed = False, party.position
        _put_map_right(turn, thought, party.here)


@at_the_table
def _put_map_right(turn: Turn, thought: Hex, here: Hex) -> None:
    game = turn.game
    if not knowledge_of(game).restore_bearings(turn.clock.now, thought, here):
        turn.tell("found", "The party is no longer lost, and was where it believed.")
    elif thought == here:
        turn.announce("found", "The party had been lost. Its map is put right.")
    else:
        text = f"The party had been lost! It is in {game.name(here)}, not {game.name(thought)}."
        turn.announce("found", text)
    look(turn)
