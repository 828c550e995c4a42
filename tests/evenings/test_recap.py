"""An evening told as a story."""

import random

import pytest

from hexmarch.formats.recap.pieces import in_pieces
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.encounter import EndEncounter, StartEncounter
from hexmarch.play.orders.places import AddPlace, SetNotes
from hexmarch.play.orders.rounds import PlayRounds
from hexmarch.play.orders.time import SetWeather
from hexmarch.play.orders.wandering import KeepEncounter, RollEncounter, SetTables
from tests.support import all_of, world_of

WELL = [20] * 30


def test_it_tells_a_day_in_sentences_with_what_was_read_aloud(begin):
    campaign = begin("ppp ppp ppp hhh ppp")
    campaign.order(AddPlace("0104", "Old Mill", text="The wheel still turns.", notes="A ghost."))
    campaign.evenings.start("The mill")
    for _ in range(3):
        campaign.travel("S", rolls=WELL)
    campaign.write("Mira **knocks**.", player=True)
    campaign.camp()
    assert campaign.evenings.recap(player=True).markdown.split("\n\n") == [
        "# Evening 1: The mill",
        "*Day 1 · 3 hexes, 24 km*",
        "**Day 1.** The journey of Mira begins in hex 0101. They travel three hexes south through "
        "plains and hills, and in the afternoon come to **Old Mill** (0104).",
        "> The wheel still turns.",
        "Mira **knocks**.",
        "*We leave them camped at Old Mill (0104).*\n",
    ]


def test_a_day_is_headed_once(begin):
    campaign = begin(all_of("p"))
    campaign.travel("S", rolls=WELL)
    assert campaign.evenings.recap().markdown.count("**Day 1.**") == 1


def test_quiet_days_are_told_together_without_their_bookkeeping(begin):
    campaign = begin(all_of("p", 3, 20))
    campaign.wait("1h")
    campaign.evenings.start()
    campaign.order(SetNotes("0202", "Ogres."))
    campaign.order(SetWeather("rain"))
    campaign.order(SetWeather("clear"))
    campaign.travel("0111", camp=True, rolls=WELL)
    text = campaign.evenings.recap().markdown
    assert "**Days 1–3.**" in text
    assert "ten hexes south across the plains to hex 0111" in text
    assert not any(x in text for x in ("Survival", "notes", "against", "The party reach"))


def test_a_meeting_and_a_fight_are_told_without_their_numbers(begin):
    campaign = begin(all_of("p"), parts=["encounters"])
    campaign.order(SetTables({"plains": "1-5 3 ogres\n6 3 ogres"}))
    campaign.order(RollEncounter())
    campaign.order(KeepEncounter())
    for order in (StartEncounter((Foes("wolves", 3),), "40"), PlayRounds(), EndEncounter()):
        campaign.order(order)
    for player in (False, True):
        text = campaign.evenings.recap(player=player).markdown
        assert "They meet 3 ogres, and face 3 wolves. It is over in 1 round." in text


def test_the_gm_reads_that_they_strayed_and_the_players_what_they_believed(begin):
    campaign = begin(all_of("f"), start="0505")
    campaign.write("The wood is cursed.")
    status = campaign.travel("S", rolls=[1, 1]).status
    hers, theirs = (campaign.evenings.recap(player=x).markdown for x in (False, True))
    assert f"stray into the forest of hex {status.position}, which they take for 0506" in hers
    assert "*GM only:* The wood is cursed." in hers
    assert "south through the forest to hex 0506" in theirs
    assert not any(x in theirs for x in ("stray", "cursed", status.position))


@pytest.mark.parametrize("kind", [".md", ".html", ".svg", ".png"])
def test_the_players_recap_is_the_same_bytes_whatever_the_secrets(begin, later, kind):
    def played(secrets):
        world = world_of(all_of("f", 9 + secrets, 9))
        campaign = begin(world, start="0505", seed=secrets)
        campaign.wait("1h")
        later(100)
        for number in range(secrets):
            campaign.write(f"Secret {number}")
            campaign.order(AddPlace("0505", f"Tomb {number}", found="exploring"))
        campaign.travel("S", rolls=[1, 2] if secrets else [20])
        campaign.write("They rest near [[Tomb 1]].", player=True)
        campaign.evenings.end()
        return [campaign.evenings.render(kind, number, player=True) for number in (1, 2)]

    assert played(0) == played(3)


def test_its_map_shows_that_evenings_country_alone(begin):
    campaign = begin(all_of("p", 3, 30))
    campaign.order(AddPlace("0101", "Ashford", "town"))
    campaign.travel("0120", camp=True, rolls=WELL)
    campaign.evenings.start()
    campaign.travel("S", rolls=WELL)
    first, second = (campaign.evenings.render(".svg", number) for number in (1, 2))
    assert b"Ashford" in first
    assert b"Ashford" not in second


@pytest.mark.parametrize("seed", range(20))
def test_pieces_fit_a_chat_message_and_lose_nothing(seed):
    luck = random.Random(seed)
    bits = ["word ", "End. ", "\n", "\n\n", "🐉" * 90, "x" * luck.choice([5, 2500])]
    text = "".join(luck.choices(bits, [200, 20, 2, 1, 1, 1], k=2500))
    pieces = in_pieces(text)
    assert all(0 < len(piece.encode("utf-16-le")) <= 4000 for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_piece_ends_between_paragraphs_and_a_cut_quotation_goes_on_as_one():
    assert in_pieces("One two.\n\nThree four.\n\nFive.", 22) == ["One two.\n\nThree four.", "Five."]
    assert in_pieces("> One two. Three four.", 16) == ["> One two.", "> Three four."]
