import pytest

from hexmarch.errors import InputError
from hexmarch.play.orders.expedition import (
    DropReminder,
    Remind,
)


def test_a_reminder_stops_a_step_in_the_middle_and_the_step_resumes(begin, seen):
    campaign = begin("pp", rules="bleak-forest")
    campaign.order(Remind("The poison bites", after="45m"))
    outcome = campaign.travel("0201")
    assert (outcome.status.position, outcome.status.time) == ("0101", "06:45")
    assert seen(campaign).fallen_due == ["The poison bites"]
    assert campaign.travel("0201").status.time == "08:00"
    assert "poison" not in repr(campaign.journal(player=True))


@pytest.mark.parametrize(
    ("when", "moment"),
    [
        ({"on": "3 Seedfall"}, (3, "06:00")),
        ({"on": "day 2", "time": "2:30"}, (2, "02:30")),
        ({"time": "6:00"}, (2, "06:00")),
        ({"time": "18:15"}, (1, "18:15")),
    ],
)
def test_a_reminder_falls_due_at_its_date_and_time(begin, when, moment):
    campaign = begin("pp", parts=["calendar"])
    campaign.order(Remind("Rent", **when))
    status = campaign.wait("9 days").status
    assert (status.day, status.time) == moment


def test_a_reminder_repeats_until_it_is_dropped(begin):
    campaign = begin("pp")
    campaign.order(Remind("Rent", after="1h", every="2h"))
    assert [campaign.wait("1 day").status.time for _ in range(2)] == ["07:00", "09:00"]
    campaign.order(DropReminder(1))
    assert campaign.wait("1 day").halted is None


def test_a_reminder_for_the_past_is_refused(begin):
    campaign = begin("pp")
    campaign.camp()
    with pytest.raises(InputError, match="has already come"):
        campaign.order(Remind("Rent", on="day 1"))
