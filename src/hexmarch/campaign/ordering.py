"""Giving orders, answering their questions, and taking them back."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from hexmarch import fields, words
from hexmarch.books import Change, to_json
from hexmarch.campaign.catalogue import checked, own_kind, waiting_order
from hexmarch.campaign.following import follow_parties
from hexmarch.campaign.marking_evenings import EveningWatch
from hexmarch.campaign.session import Session
from hexmarch.campaign.waiting import effect_of
from hexmarch.errors import ForbiddenError, InputError
from hexmarch.play.game import Game
from hexmarch.play.journal import Entry, as_read
from hexmarch.play.key.entries import HexEntry, show_on_arrival
from hexmarch.play.knowledge.visits import hexes_stood_in
from hexmarch.play.order import Order, with_hexes_apart
from hexmarch.play.overview.status import Status, status_of
from hexmarch.play.party.listing import ever_several, party_name, party_played, successor
from hexmarch.play.rolls import Asks, Given, TerrainQuestion, Unanswered, Waiting, parse_rolls
from hexmarch.play.subjects import require_unoccupied, watchers_of
from hexmarch.play.turn import Turn
from hexmarch.play.validity import require_valid

_MINOR_KINDS = ("roll", "check", "discovery", "strain", "rest")
"""Journal entries that come with an order, and do not sum it up."""
_SUMMARY_LENGTH = 160


class Outcome(msgspec.Struct, frozen=True):
    """What came of an order. If it waits for an answer, that is in `status.question`."""

    status: Status
    revision: int
    changed: bool = True
    entries: tuple[Entry, ...] = ()
    """What it added to the GM's journal."""
    remarks: tuple[str, ...] = ()
    halted: str | None = None
    """Why it stopped early."""
    unused_rolls: tuple[Given, ...] = ()
    arrived: tuple[HexEntry, ...] = ()
    """The key's entries for the true hexes that it has brought the party into."""


class Request(msgspec.Struct, frozen=True):
    """How a screen keeps from giving an order twice, or on an old picture of the game."""

    id: str | None = None
    revision: int | None = None


ANY_TIME = Request()


class ClashError(ForbiddenError):
    """Prep that cannot be slipped in beneath the order that is waiting."""


def give(
    session: Session,
    order: Order,
    rolls: Iterable[int | str] = (),
    asks: Asks = "nothing",
    request: Request = ANY_TIME,
) -> Outcome:
    order = checked(order)
    return _give(session, lambda _: order, rolls, asks, request)


def give_chosen(
    session: Session, choose: Callable[[Game], Order], rolls: Iterable[int | str], asks: Asks
) -> Outcome:
    """For an order that depends on how the game stands."""
    return _give(session, lambda game: checked(choose(game)), rolls, asks, ANY_TIME)


def _give(
    session: Session,
    choose: Callable[[Game], Order],
    rolls: Iterable[int | str],
    asks: Asks,
    request: Request,
) -> Outcome:
    given = tuple(parse_rolls(rolls))

    def act(game: Game) -> Outcome:
        order = choose(game)
        apart = with_hexes_apart(order, game.world.grid)
        whole = order if apart is order else checked(apart)
        if game.waiting.value.question:
            return _slip_beneath(session, game, whole, given, request)
        return _play(session, game, whole, Waiting(rolls=given, asks=asks), request)

    return _once(session, request, act)


def answer(
    session: Session, rolls: Iterable[int | str], terrain: str | None, request: Request
) -> Outcome:
    given = tuple(parse_rolls(rolls))

    def act(game: Game) -> Outcome:
        waiting = game.waiting.value
        if waiting.question is None:
            raise ForbiddenError("Nothing is waiting for an answer.")
        if isinstance(waiting.question, TerrainQuestion) == (terrain is None):
            raise InputError(f"That does not answer the question. {waiting.question.text}")
        more = given if terrain is not None else given or ("auto",)
        terrains = waiting.terrains if terrain is None else (*waiting.terrains, terrain)
        answers = Waiting(None, "", (*waiting.rolls, *more), terrains, waiting.asks)
        return _play(
            session, _retract(session, waiting.party), waiting_order(waiting), answers, request
        )

    return _once(session, request, act)


def rewind(session: Session, move: Callable[[], str], request: Request) -> Outcome:
    """Move about in the history. `move` does so, and says what it did."""

    def act(_: Game) -> Outcome:
        session.file.revise(request.id)
        remark = move()
        for game in session.catch_up().of_each_party():
            require_valid(game)  # There would be no way back from a spoilt moment.
        return Outcome(_status_after(session), session.file.head.revision, remarks=(remark,))

    return _once(session, request, act)


def _once(session: Session, request: Request, act: Callable[[Game], Outcome]) -> Outcome:
    with session.writing() as game:
        if request.id and session.file.has_seen(request.id):
            return Outcome(status_of(game), session.file.head.revision, changed=False)
        session.require_fresh(request.revision)
        outcome = act(game)
        follow_parties(session)
        backup_due = session.automatic.claim_if_due()
    if backup_due:
        session.automatic.make_soon()
    return outcome


def _retract(session: Session, party: int) -> Game:
    """The game as it was before the order that is waiting."""
    session.file.revise()
    session.history.retract()
    return session.catch_up().of_party(party)


def _status_after(session: Session) -> Status:
    """An undo may have taken back the making of the very party that it was given for."""
    with suppress(InputError, ForbiddenError), session.reading() as game:
        return status_of(game)
    game = session.catch_up()
    return status_of(game.of_party(party_played(game)))


def _slip_beneath(
    session: Session, game: Game, prep: Order, rolls: tuple[Given, ...], request: Request
) -> Outcome:
    """Save `prep` as if given just before the waiting order, if that comes to the same thing."""
    waiting, history = game.waiting.value, session.history
    assert waiting.question
    whose = "" if waiting.party == game.books.party else f" of {party_name(game, waiting.party)}"
    wait = f"An order{whose} is waiting: answer it, or undo it. {waiting.question.text}"
    # An order that rolls is play, and might take the very die that is waiting.
    if prep.moves_party or prep.is_play or _carry_out(game, prep, Waiting(rolls=rolls)).tape:
        raise ForbiddenError(wait)
    wanted = effect_of([*history.changes(history.latest.id), *_taken_back(game)])
    clash = ClashError(f"That would change an order that is under way. {wait}")
    try:
        done = _play(
            session, _retract(session, game.books.party), prep, Waiting(rolls=rolls), request
        )
        slipped = history.changes(history.latest.id) if done.changed else []
        order = waiting_order(waiting)
        theirs = session.catch_up().of_party(waiting.party)
        again = _play(session, theirs, order, waiting, ANY_TIME, after_prep=True)
        game = session.catch_up().of_party(game.books.party)
        Turn(game, watchers_of).settle()  # As they did above, at the end of `prep`.
        came = effect_of([*slipped, *history.changes(history.latest.id), *_taken_back(game)])
    except (ForbiddenError, InputError, Unanswered) as error:
        raise clash from error
    if came != wanted:
        raise clash
    return replace(done, status=status_of(game), revision=again.revision)


def _taken_back(game: Game) -> list[Change]:
    """What has been done to the game since it was saved, which is then forgotten."""
    changes = game.books.changes()
    game.books.discard()
    return changes


def _play(
    session: Session,
    game: Game,
    order: Order,
    answers: Waiting,
    request: Request,
    *,
    after_prep: bool = False,
) -> Outcome:
    evening = EveningWatch(session, game, after_prep=after_prep)
    stood_in = hexes_stood_in(game)
    turn = _carry_out(game, order, answers)
    evening.mark(turn)
    if (number := successor(game, game.books.party)) != game.books.party:
        game = game.of_party(party_played(game) if number is None else number)
    arrived = () if game.waiting.value.question else show_on_arrival(game, stood_in)
    status = status_of(game)
    changed = session.record(_summary(game, order, turn.entries), request.id, game.books.party)
    evening.save()
    entries, remarks, unused = tuple(turn.entries), tuple(turn.remarks), tuple(turn.unused)
    return Outcome(
        status, session.file.head.revision, changed, entries, remarks, turn.halted, unused, arrived
    )


def _carry_out(game: Game, order: Order, answers: Waiting) -> Turn:
    if order.moves_party:
        require_unoccupied(game)
    turn = Turn(
        game,
        watchers_of,
        order=order,
        rolls=answers.rolls,
        terrains=answers.terrains,
        asks=answers.asks == "dice",
    )
    try:
        with fields.blaming(order):
            order.carry_out(turn)
        turn.settle()
    except Unanswered as pause:
        if answers.asks == "nothing":
            kinds = words.listed(game.rules.terrain, "or")
            advice = f"Assign it in the legend first, as {kinds}."
            raise ForbiddenError(f"{pause.question.text} {advice}") from None
        rolls = (*turn.tape, *turn.unused)
        game.waiting.value = Waiting(
            pause.question,
            to_json(order),
            rolls,
            answers.terrains,
            answers.asks,
            own_kind(order),
            game.books.party,
        )
        turn.unused.clear()
    return turn


def _summary(game: Game, order: Order, entries: list[Entry]) -> str:
    """A line for the history, and for the undo button."""
    name = f"{words.sentence(str(order.__struct_config__.tag).replace('-', ' '))}."
    if order.summed_up_by:
        chief = next((x for x in reversed(entries) if x.kind in order.summed_up_by), None)
    else:
        chief = next((x for x in entries if x.kind not in _MINOR_KINDS), None)
    party = party_name(game, chief.party) if chief else game.party_name
    whose = f"{party}: " if ever_several(game) else ""
    return words.shortened(whose + (as_read(chief) if chief else name), _SUMMARY_LENGTH)
