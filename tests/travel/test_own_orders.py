"""A program's own orders, and the dice that any order may ask for."""

import subprocess
import sys

import pytest

from hexmarch.play.order import Order
from hexmarch.rules.dice import Formula


class Camp(Order, frozen=True):
    """It bears the name of one of Hexmarch's own."""

    songs: int = 1

    def carry_out(self, turn):
        cheer = turn.roll("songs", Formula(self.songs, 6), "Cheer")
        turn.announce("activity", f"The songs bring {cheer} cheer.")


def test_an_order_of_ones_own_can_be_answered(begin):
    campaign = begin("pp")
    assert campaign.order(Camp(2), asks="dice").status.question.text == "Cheer: 2d6"
    assert campaign.answer([3, 4]).entries[-1].text == "The songs bring 7 cheer."


def test_a_program_that_lacks_the_order_says_so(begin):
    campaign = begin("pp")
    campaign.order(Camp(), asks="dice")
    answer = [sys.executable, "-m", "hexmarch", "answer", campaign.path, "--roll", "3"]
    refused = subprocess.run(answer, capture_output=True, text=True, check=False)
    assert "Another program gave that order" in refused.stderr


@pytest.mark.parametrize("order", ["explore", "chart", "reorient"])
def test_each_order_with_a_check_can_ask_for_its_die(begin, order):
    campaign = begin("hh")
    if order == "chart":
        campaign.explore(rolls=["pass"])
    assert getattr(campaign, order)(asks="dice").status.question.sides == 20
    assert campaign.answer([20]).status.question is None
