"""Corpus checks and damage, for the party and for foes (B10 to B13)."""

from msgspec.structs import replace

from hexmarch.exact import Exact
from hexmarch.play.encounter.state import ENCOUNTER, Token, current, is_under_way
from hexmarch.play.game import Game
from hexmarch.play.party import Member
from hexmarch.play.rolls import Check
from hexmarch.play.turn import SECRET, Turn
from hexmarch.rules import Reason
from hexmarch.rules.dice import Formula
from hexmarch.rules.tactics import fall_damage, tactics_of, wound


def victims(game: Game, names: tuple[str, ...]) -> list[Token]:
    """Tokens in an encounter; outside one, members of the party."""
    tactics_of(game.rules)
    if is_under_way(game):
        return current(game).picked(names)
    company = game.party.company
    everyone = [Token(member.name) for member in company.members]
    if [name.casefold() for name in names] == ["party"]:
        return everyone
    return [Token(name) for name in dict.fromkeys(company.member(x).name for x in names)]


def report(
    turn: Turn, token: Token, kind: str, deed: str, detail: str = "", *reasons: Reason
) -> None:
    """Tell the GM all of it, and the players the deed of anyone whom they can see."""
    turn.tell(kind, f"{token.name} {deed}{detail}.", reasons)
    if not token.hidden:
        turn.tell_players(kind, f"{token.known_as or token.name} {deed}.")


def corpus_check(
    turn: Turn, token: Token, skill: str, target: int, deeds: tuple[str, str], *reasons: Reason
) -> bool:
    """`deeds` say what success and failure look like. A hidden foe rolls in secret."""
    sheet = token.foes or turn.party.company.member(token.name)
    if isinstance(sheet, Member) and sheet.down:
        report(turn, token, "hazard", deeds[True], ", being down", *reasons)
        return False
    check = Check(token.name, skill, sheet.corpus, target, reasons=reasons)
    rolled = turn.check("hazards", check, aloud=0 if token.hidden else None)
    report(turn, token, "hazard", deeds[not rolled.passed], f" ({rolled})", *reasons)
    return rolled.passed


def fall(turn: Turn, token: Token, metres: Exact, *reasons: Reason) -> None:
    tactics = tactics_of(turn.game.rules)
    height = turn.game.rules.measures.upright.distance
    dice, deed = fall_damage(tactics, metres), f"falls {height(metres)}"
    reasons += (Reason(f"Only each full {height(tactics.fall_metres)} counts", house=True),)
    if dice.dice:
        hurt(turn, token, dice, deed, *reasons)
    else:
        report(turn, token, "hazard", f"{deed} unhurt", "", *reasons)


def hurt(turn: Turn, token: Token, dice: Formula, deed: str, *reasons: Reason) -> bool:
    """Roll damage, and take it off Vitality and then Corpus. True if no Corpus is left."""
    if token.hidden:
        damage = dice.roll(lambda sides: turn.die(SECRET, sides))
    else:
        damage = turn.roll("damage", dice, f"{token.name} {deed}")
    damage, rolled = max(damage, 0), f" ({dice})" if dice.dice else ""
    sheet = token.foes or turn.party.company.member(token.name)
    deed = f"{deed} for {damage} damage"
    if sheet.vitality is None:
        report(turn, token, "wound", deed, rolled, *reasons)
        return False
    lost = wound(damage, sheet.vitality)
    vitality = sheet.vitality - lost.vitality_lost
    corpus = max(sheet.corpus_score - lost.corpus_lost, 0)
    if token.foes:
        foes = replace(token.foes, vitality=vitality, corpus_score=corpus)
        ENCOUNTER.of(turn.game).value = current(turn.game).updated(replace(token, foes=foes))
    else:
        member = turn.party.company.member(token.name)
        turn.party.company = turn.party.company.updated(member.wounded(vitality, corpus))
    taken = lost._replace(corpus_lost=sheet.corpus_score - corpus)
    left = f"{rolled}: {taken} lost, leaving Vitality {vitality} and Corpus {corpus}"
    report(turn, token, "wound", deed, left, *reasons)
    if not token.foes and sheet.corpus_score and not corpus:
        turn.announce("party", f"{token.name} is down.")
    return bool(lost.corpus_lost) and not corpus
