"""What is added one thing at a time takes room in proportion."""

import pytest

from hexmarch import Campaign
from hexmarch.campaign.safekeeping import check
from tests.commands import answer, said
from tests.safekeeping import format_1

ADDITIONS = {
    "reminders": ["reminder add F Bell{n} --after {n}d"],
    "caches": ["supplies hide F 0101 food={n}"],
    "mounts left behind": ["mount buy F donkey --name Ned{n}", "mount leave F Ned{n}"],
}


def saved_bytes(campaign):
    with campaign.reading():
        return len(campaign.safekeeping.to_json())


@pytest.mark.parametrize("things", ADDITIONS)
def test_ten_times_the_things_take_about_ten_times_the_room(begin, things):
    campaign = begin("p", parts=["supplies"])
    sizes = [saved_bytes(campaign)]
    for n in range(1, 41):
        for line in ADDITIONS[things]:
            said(*(campaign.path if word == "F" else word for word in line.format(n=n).split()))
        if n in (4, 40):
            sizes.append(saved_bytes(campaign))
    assert 8 < (sizes[2] - sizes[0]) / (sizes[1] - sizes[0]) < 11


def test_lists_of_the_first_release_go_on_as_rows(tmp_path):
    path = format_1.unpack(tmp_path)
    with Campaign.open(path) as campaign:
        campaign.undo()
        assert [left.name for left in campaign.left_behind()] == ["Dobbin"]
        with campaign.as_shown() as shown:
            held = shown.books.ledger("reminders", int, dict).items()
        assert sorted(reminder["text"] for _, reminder in held) == ["Rent", "The tide"]
        assert campaign.expedition.report().fallen_due == ["The tide"]
        said("reminder", "add", path, "Soon", "--after", "1h")
        assert [x.number for x in campaign.expedition.reminders()] == [5, 4, 2]
        assert campaign.wait("2h").status.time == "10:00"
        said("mount", "collect", path)
        assert "takes 2 rations" in said("supplies", "collect", path)
        assert (campaign.left_behind(), campaign.expedition.report().supplies.caches) == ([], [])
        campaign.safekeeping.restore("The bell rings")
        assert campaign.expedition.report().fallen_due == ["The bell"]
        assert answer("wait", path, "5h")["time"] == "09:00"
    assert check(path)
