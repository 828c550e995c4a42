"""Backups, and the campaign as JSON."""

import json
import time

import pytest

from hexmarch import Campaign
from hexmarch.store.backups import DAYS_KEPT, EVERY_MINUTES, NEWEST_KEPT
from tests.commands import answer, refusal, said
from tests.support import HOUR, all_of, state_of


def test_a_backup_is_made_by_itself_once_one_is_due(begin, monkeypatch):
    campaign = begin("p")
    campaign.wait("1h")
    later = time.time_ns() + EVERY_MINUTES * 60 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: later)
    said("wait", campaign.path, "1h")
    said("wait", campaign.path, "1h")
    (backup,) = campaign.safekeeping.backups.all()
    with Campaign.open(backup.path) as kept:
        assert kept.status().elapsed_s == 2 * HOUR


def test_rotation_keeps_the_newest_and_the_last_of_each_recent_day(begin):
    keeping = begin("p").safekeeping
    keeping.back_up()
    for day in range(1, 21):
        for hour in (10, 22):
            (keeping.backups.folder / f"2020-03-{day:02}-{hour}0000-000000-day-1.hexmarch").touch()
    for _ in range(NEWEST_KEPT + 2):
        keeping.back_up()
    old = [(x.made.day, x.made.hour) for x in keeping.backups.all()[NEWEST_KEPT:]]
    assert old == [(20 - days, 22) for days in range(DAYS_KEPT - 1)]


def test_restoring_a_backup_first_backs_up_what_it_replaces(begin):
    campaign = begin("p")
    for _ in range(NEWEST_KEPT):
        campaign.safekeeping.back_up()
        campaign.wait("1h")
    said("backup", "restore", campaign.path, NEWEST_KEPT)
    assert campaign.status().elapsed_s == 0
    campaign.safekeeping.restore_backup("1")
    assert campaign.status().elapsed_s == NEWEST_KEPT * HOUR


def test_a_damaged_campaign_still_finds_its_backups(begin, tmp_path):
    campaign = begin("p")
    campaign.wait("1h")
    said("backup", "make", campaign.path)
    campaign.close()
    campaign.path.write_bytes(b"oh no")
    said("backup", "restore", campaign.path, "1", "--to", tmp_path / "rescued")
    assert answer("status", tmp_path / "rescued")["elapsed_s"] == HOUR
    assert campaign.path.read_bytes() == b"oh no"


@pytest.fixture
def dumped(begin, tmp_path):
    campaign = begin(all_of("f"), start="0505")
    campaign.travel("N", rolls=[1, 3])
    campaign.safekeeping.save("Égarés")
    campaign.camp()
    campaign.undo()
    campaign.hold()
    campaign.weather("fog")
    said("dump", campaign.path, tmp_path / "out.json")
    return campaign, json.loads((tmp_path / "out.json").read_bytes())


def test_a_campaign_comes_back_whole_from_json_even_if_reformatted(dumped, tmp_path):
    campaign, document = dumped
    (tmp_path / "pretty.json").write_text(json.dumps(document, indent=2))
    said("load", tmp_path / "back", tmp_path / "pretty.json")
    with Campaign.open(tmp_path / "back") as back:
        assert back.safekeeping.to_json() == campaign.safekeeping.to_json()
        assert back.view() == campaign.view()
        assert back.undo().status == campaign.undo().status
        assert state_of(back) == state_of(campaign)


def test_the_players_token_stays_out_of_the_json(begin):
    campaign = begin("p")
    assert campaign.players.token().encode() not in campaign.safekeeping.to_json()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"version": 99}, "newer"),
        ({"format": "other"}, "not a campaign"),
        ({"rows": []}, "damaged"),
        ({"latest": 77}, "damaged"),
    ],
)
def test_json_that_is_not_a_sound_campaign_makes_no_file(dumped, tmp_path, change, named):
    (tmp_path / "bad.json").write_text(json.dumps(dumped[1] | change))
    assert named in refusal("load", tmp_path / "back", tmp_path / "bad.json")
    assert not (tmp_path / "back").exists()
