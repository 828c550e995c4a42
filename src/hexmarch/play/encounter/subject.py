"""Encounters by the round, as the game takes them in."""

from hexmarch.feeds import Value
from hexmarch.play.encounter.state import ENCOUNTER
from hexmarch.play.encounter.views import players_view
from hexmarch.play.subject import Subject

SUBJECT = Subject(
    books=(ENCOUNTER,),
    orders=("encounter", "hazards", "rounds"),
    while_occupied="An encounter is under way. End it first.",
    for_players=(Value("encounter", players_view),),
)
