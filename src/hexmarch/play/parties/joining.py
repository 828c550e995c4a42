"""Two parties that stand in one hex sharing their maps, or becoming one (P4, P5)."""

from copy import copy

from hexmarch import words
from hexmarch.errors import ForbiddenError
from hexmarch.play.encounter.state import is_under_way
from hexmarch.play.game import Game
from hexmarch.play.inventory.moving import say_if_stuck
from hexmarch.play.knowledge.merging import News, copy_known_caches, copy_map
from hexmarch.play.parties import companies, founding, meetings, reinforcing
from hexmarch.play.parties.retelling import hear_story_of
from hexmarch.play.parties.waiting import require_free, wait_for
from hexmarch.play.party import Party
from hexmarch.play.subjects import all_subjects
from hexmarch.play.travel.part_way import find_itself
from hexmarch.play.turn import Turn

_PLACES_TOLD = 12


def _require_together(game: Game, other: Game) -> None:
    for one in (game, other):
        require_free(one)
    here, there = game.party.position.at(0), other.party.position.at(0)
    if here == there:
        return
    mistaken = [
        f" {one.party_name} believes that it is in {one.name(hex)}, and finds nobody."
        for one, hex in ((other, here), (game, there))
        if one.party.believed.at(0) == hex
    ]
    raise ForbiddenError(
        f"{other.party_name} is in {game.name(there)}, and {game.party_name} in {game.name(here)}. "
        f"They must be in the same hex.{''.join(mistaken)}"
    )


def _come_together(turn: Turn, theirs: Turn) -> bool:
    """The earlier waits for the later, and bearings pass between them. False if interrupted."""
    for one, other in ((turn, theirs), (theirs, turn)):
        if not wait_for(one, other.game):
            turn.halt(f"{one.game.party_name}: {one.halted} The two have not yet met.")
            return False
    if turn.party.astray != theirs.party.astray:
        find_itself(turn if turn.party.astray else theirs)
    return True


def tell_of_news(turn: Turn, whose: str, news: News) -> None:
    """`whose` names the map that was copied, to begin a sentence."""
    if not news.hexes:
        return
    gain = f"adds {words.count(news.blank, 'hex', 'hexes')} to" if news.blank else "adds detail to"
    places = [f"{place.name} ({turn.game.name(hex)})" for hex, place in news.places]
    if len(places) > _PLACES_TOLD:
        places[_PLACES_TOLD:] = [words.count(len(places) - _PLACES_TOLD, "more place")]
    showing = f", with {words.listed(places)}" if places else ""
    turn.announce("shared map", f"{whose} {gain} the party's{showing}.")


def _read_map_of(turn: Turn, other: Game, *, in_person: bool = False) -> None:
    news = copy_map(other, turn.game, in_person=in_person)
    copy_known_caches(other, turn.game)
    tell_of_news(turn, f"The map of {other.party_name}", news)


def share_maps(turn: Turn, other: Game) -> None:
    _require_together(turn.game, other)
    theirs = turn.for_party(other)
    if _come_together(turn, theirs):
        meetings.note_together(turn.game, other)
        turn.announce("party", f"The party shares maps with {other.party_name}.")
        theirs.tell_players("party", f"The party shares maps with {turn.game.party_name}.")
        _read_map_of(turn, other)
        _read_map_of(theirs, turn.game)


def join(turn: Turn, other: Game) -> None:
    """`other` joins the party whose turn it is, and ends."""
    game, in_an_encounter = turn.game, is_under_way(turn.game)
    if in_an_encounter:
        require_free(other)
        reinforcing.require_at_hand(game, other)
    else:
        _require_together(game, other)
    theirs = turn.for_party(other)
    if _come_together(turn, theirs):
        if in_an_encounter:
            reinforcing.bring_on(game, other)
        _unite(turn, theirs)


def _unite(turn: Turn, theirs: Turn) -> None:
    """They are together at one time, and both or neither are lost."""
    game, other = turn.game, theirs.game
    turn.party.company = companies.united(game, other)
    _share_the_day(turn.party, other.party)
    hear_story_of(turn, other)
    names = words.listed(member.name for member in other.party.company.members)
    turn.announce("party", f"{other.party_name} ({names}) joins {game.party_name}.")
    theirs.tell_players("party", f"The party joins {game.party_name}.")
    _read_map_of(turn, other, in_person=True)
    for subject in all_subjects().values():
        subject.on_join(turn, theirs)
    meetings.forget(other)
    founding.end(other, into=game.books.party)
    say_if_stuck(turn)


def _share_the_day(ours: Party, theirs: Party) -> None:
    """All are as tired as the more tired."""
    if theirs.travelled > ours.travelled:
        ours.travelled, ours.today = theirs.travelled, [copy(stint) for stint in theirs.today]
        ours.renewal_owed = theirs.renewal_owed
    moved = [party.last_moved for party in (ours, theirs) if party.last_moved is not None]
    ours.last_moved = max(moved, default=None)
    ours.camped = min(ours.camped, theirs.camped)
    ours.day_counts = max(ours.day_counts, theirs.day_counts)
    ours.exhaustion_days = max(ours.exhaustion_days, theirs.exhaustion_days)
    ours.days_unrested = max(ours.days_unrested, theirs.days_unrested)
    ours.pushed_yesterday = ours.pushed_yesterday or theirs.pushed_yesterday
    ours.steered_on = max(ours.steered_on, theirs.steered_on)
    ours.believed_steered_on = max(ours.believed_steered_on, theirs.believed_steered_on)
    ours.bearings_tried = ours.bearings_tried or theirs.bearings_tried
