"""Encounters for tests."""

from hexmarch import Member
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.encounter import StartEncounter
from tests.support import all_of

MIRA = Member("Mira", filled=6, corpus=1, vitality=9, corpus_score=12, traits=frozenset({"guide"}))
OSK = Member("Osk", slots=100, filled=95)
"""Encumbered, at Base 3."""
WOLVES = Foes("Wolves", 4, 12)


def meet(begin, *foes, distance=125, party=(MIRA,), **options):
    campaign = begin(all_of("p"), start="0505", party=party)
    campaign.order(StartEncounter(foes, str(distance), **options))
    return campaign


def field(campaign):
    return campaign.encounter()


def token(campaign, name):
    return next(one for one in field(campaign).tokens if one.name == name)


def gap(campaign, one="Mira", other="Wolves"):
    return campaign.between(one, other)
