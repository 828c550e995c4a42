"""An encounter in words, for the theatre of the mind."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

from hexmarch import words
from hexmarch.cli.lengths import in_metres
from hexmarch.cli.options import ask_option, json_option, opened, roll_option
from hexmarch.cli.printing import say, say_outcome, say_table
from hexmarch.play.encounter.views import EncounterView, TokenView
from hexmarch.play.order import Order
from hexmarch.play.rolls import Asks
from hexmarch.rules.units import Measures


def say_field(view: EncounterView, measures: Measures) -> None:
    """The party, and then the foes band by band."""
    unseen = "" if view.shown else " The players do not know of it yet."
    say(f"Round {view.round} is next.{unseen}", bold=True)
    party = [("party", *_line(token, measures)) for token in view.tokens if not token.foe]
    foes = [(token.range, token) for token in view.tokens if token.foe and token.range]
    nearest_first = sorted(foes, key=lambda foe: foe[0].metres)
    say_table([*party, *((away.band, *_line(token, measures)) for away, token in nearest_first)])


def _line(token: TokenView, measures: Measures) -> tuple[str, ...]:
    footing = "" if token.footing == "ground" else f" ({token.footing})"
    gap = f"{measures.distance(token.range.metres)} from {token.range.to}" if token.range else ""
    notes = {
        _course(token): token.course,
        f"on {token.borne_by}": token.borne_by,
        "hidden": token.hidden,
        "surprised": token.surprised,
        "may be heard": token.may_be_heard,
        "has an action": token.action_left,
        "drowning": token.drowning,
        f"Vitality {token.vitality}, Corpus {token.corpus_score}": token.vitality is not None,
    }
    return (
        token.name + f" ×{token.number}" * (token.number > 1),
        f"{token.mode}{footing} {measures.distance(token.reach_m)}",
        gap,
        "; ".join(note for note, holds in notes.items() if holds),
    )


def _course(token: TokenView) -> str:
    if not (course := token.course):
        return ""
    way = {"to": "to a spot", "away": f"away from {course.token}"}.get(course.way)
    rounds = "" if course.rounds is None else f" ({words.count(course.rounds, 'round')})"
    return f"{way or f'toward {course.token}'}{rounds}"


def changes_the_field(make: Callable[..., Order]) -> Callable[..., None]:
    """Like `gives_order`, with the dice options, and showing the encounter afterwards."""

    @roll_option
    @ask_option
    @json_option
    @wraps(make)
    def command(file: Path, as_json: bool, rolls: Sequence[str], asks: Asks, **more: Any) -> None:
        with opened(file) as campaign:
            order = make(**in_metres(more, lambda: campaign.rules))
            outcome = campaign.order(order, rolls=rolls, asks=asks)
            view, measures = campaign.encounter(), campaign.rules.measures
        say_outcome(outcome, as_json, encounter=view)
        if view and not as_json:
            say_field(view, measures)

    return command
