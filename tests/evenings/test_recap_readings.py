"""The recap takes the journal's sentences apart, so each is played here as it is really worded."""

import shlex

import pytest

from hexmarch.formats.recap.readings import READINGS, reading_of
from tests.commands import said
from tests.support import all_of

TRAVEL = """
    place add FILE 0506 Tower --found landmark
    place add FILE 0506 Cellar --found exploring
    weather FILE rain
    travel FILE S --roll pass
    explore FILE
    explore FILE --push --roll 1,1,1,1,1,1,1,1,1,1,1,1
    camp FILE
    wait FILE 2h
    travel FILE S --roll fail
    camp FILE
    explore FILE --roll fail
    camp FILE
    weather FILE clear
    travel FILE S --roll pass
    travel FILE N --roll pass
    travel FILE N --roll pass
    explore FILE --roll pass
    camp FILE
    travel FILE N --roll pass
    weather FILE storm
    travel FILE N --roll pass
    travel FILE N --roll pass
"""
ASTRAY = """
    travel FILE S --roll 1,1
    reorient FILE --anywhere --roll pass
    travel FILE S --roll pass
    camp FILE
    party edit FILE Mira --filled 9
    travel FILE S --roll pass
    travel FILE S --push --roll pass,1,1,1,1
"""
A_LAKE = """
    travel FILE 0106 --camp --roll 1,3,20,20,20,20,20,20,20,20,20
    rules use FILE fifth-edition
    party pace FILE fast
"""
FIELDCRAFT = """
    place add FILE 0505/b "Grey Scar" --symbol cliff
    trail add FILE "six riders" 0505 N --ago 5h
    zoom FILE exploration
    activity FILE searching
    activity FILE searching
    activity FILE tracking --roll 20
    zoom FILE operational
    travel FILE N
    hazard chance FILE --roll 1,3,3
    activity FILE "hiding the trail"
    activity FILE "building a raft" 1h --dc 5 --roll 20
    activity FILE repairs
    item add FILE Mira rope
    item drop FILE Mira rope
    activity FILE "making camp"
"""
SECOND_THOUGHTS = """
    item take FILE Mira rope
    travel FILE S
    travel FILE N
    hazard chance FILE --roll 20
    travel FILE S
    travel FILE N
    hazard delay FILE
    party add FILE Osk
    party guide FILE Osk
"""
HUNGER = """
    supplies set FILE food=0
    supplies forage FILE hunt --roll 1
    wait FILE 5d
"""
MEETINGS = """
    table set FILE met "1 3 ogres" "2 Sign: a print" "3 Hazard: a pit" "4-6 3 ogres"
    wandering roll FILE --table met --roll 2
    wandering keep FILE
    wandering roll FILE --table met --roll 3
    wandering keep FILE
    wandering roll FILE --table met --roll 1
    wandering dismiss FILE
    wandering roll FILE --table met --roll 1
    wandering keep FILE
    stealth FILE on
    wandering roll FILE --table met --roll 1,3,3,6,6
    wandering slip FILE --roll 20
    encounter start FILE --foe Wolves:4:12 --distance 40
    encounter end FILE
    encounter start FILE --distance 40 --hidden Troll:1:6
    encounter next FILE
    encounter end FILE
"""
SCOUTING = """
    party add FILE Osk --filled 6
    party split FILE Scouts Osk
    travel FILE N --roll pass --party Scouts
    travel FILE N --roll pass
    travel FILE N --roll pass
    travel FILE S --roll pass
"""
FROM_HOME = """
    place add FILE 0505 Ashford --found landmark
    home set FILE 0505
    roster add FILE Aldo
    party new FILE Thursday Aldo
    travel FILE N --roll pass --party Thursday
"""


def play(campaign, script):
    for line in script.strip().split("\n"):
        said(*(campaign.path if word == "FILE" else word for word in shlex.split(line)))
    return campaign


def test_every_sentence_that_the_recap_looks_for_is_one_that_the_journal_writes(begin):
    plains = {"world": all_of("p"), "start": "0505"}
    played = [
        play(begin(**plains), TRAVEL),
        play(begin(all_of("f"), start="0505"), ASTRAY),
        play(begin("fff fff fff fwf fwf fwf", start="0102"), A_LAKE),
        play(begin(**plains), FIELDCRAFT + SECOND_THOUGHTS.lstrip()),
        play(begin(**plains, parts=["supplies"]), HUNGER),
        play(begin(**plains, parts=["encounters"]), MEETINGS),
        play(begin(**plains), SCOUTING),
        play(begin(**plains), FROM_HOME).for_party("Thursday"),
    ]
    journals = (x.journal(player=player) for x in played for player in (False, True))
    used = {reading_of(entry)[0] for journal in journals for _, entry in journal}
    unused = [x.pattern for some in READINGS.values() for x in some if x not in used]
    assert not unused, "\n".join(unused)


def test_close_work_is_told_once_and_without_its_bookkeeping(begin):
    campaign = play(begin(all_of("p"), start="0505"), FIELDCRAFT)
    assert campaign.evenings.recap(player=True).markdown.split("\n\n")[2] == (
        "**Day 1.** The journey of Mira begins in hex 0505. They search the ground. Mira finds "
        "the trail of six riders, about 6 hours old. It begins here, and leads north. They range "
        "about hex 0505. **Grey Scar** bars the way. They chance the climb. Mira slips. Mira falls "
        "6 m for 6 damage. They get past, and hide their trail. Mira succeeds at building a raft. "
        "They stop for repairs. Mira gains rope. Mira leaves rope in a cache in hex 0505."
    )


def test_a_meeting_is_told_but_not_the_advice_on_how_to_bring_one_about(begin):
    campaign = play(begin(all_of("p"), start="0505"), SCOUTING)
    assert "They meet if" in campaign.story()
    recap = campaign.evenings.recap(player=False).markdown
    assert "Scouts is in this hex too." in recap
    assert "They meet if" not in recap


@pytest.mark.parametrize("player", [False, True])
def test_a_party_from_home_begins_there_with_no_word_of_its_map(begin, player):
    campaign = play(begin(all_of("p"), start="0505"), FROM_HOME)
    recap = campaign.for_party("Thursday").evenings.recap(player=player).markdown
    assert "The journey of Aldo begins at " in recap
    assert "Ashford" in recap
    assert "home map" not in recap
