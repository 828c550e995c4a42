"""Backups, and the campaign as JSON."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hexmarch import Campaign
from hexmarch.campaign.safekeeping import check
from hexmarch.store.backups import DAYS_KEPT, NEWEST_KEPT, Backups
from tests.commands import answer, refusal, said
from tests.safekeeping import format_1
from tests.safekeeping.test_mishaps import spoil, swap, tamper
from tests.support import HOUR, all_of, state_of


def elapsed_in(backup):
    with Campaign.open(backup.path) as kept:
        return kept.status().elapsed_s


def spoil_old_history(path):
    """Zero a page that play never reads."""
    with closing(sqlite3.connect(path)) as database:
        (packed,) = database.execute("SELECT changes FROM orders WHERE id = 2").fetchone()
    data = path.read_bytes()
    page = data.index(packed[len(packed) // 2 :][:16]) // 4096 * 4096
    path.write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])


@pytest.fixture
def long_played(begin):
    campaign = begin("p")
    said("note", campaign.path, "0101", random.Random(1).randbytes(20_000).hex())
    said("note", campaign.path, "0101", "Short")
    for _ in range(30):
        campaign.wait("1m")
    return campaign


def test_making_a_campaign_leaves_a_sound_backup(begin):
    (backup,) = begin("p").safekeeping.backups.all()
    assert (backup.label, check(backup.path)) == ("When the campaign was made", 1)


def test_a_backup_is_made_by_itself_once_one_is_due(begin, quarter_hour):
    campaign = begin("p")
    campaign.wait("1h")
    quarter_hour()
    said("wait", campaign.path, "1h")
    said("wait", campaign.path, "1h")
    assert list(map(elapsed_in, campaign.safekeeping.backups.all())) == [2 * HOUR, 0]


def test_rotation_keeps_the_newest_and_the_last_of_each_recent_day(begin):
    keeping = begin("p").safekeeping
    first = keeping.back_up().path
    for day in range(1, 21):
        for hour in (10, 22):
            shutil.copy(first, first.with_stem(f"2020-03-{day:02}-{hour}0000-000000-day-1"))
    for _ in range(NEWEST_KEPT + 2):
        keeping.back_up()
    old = [(x.made.day, x.made.hour) for x in keeping.backups.all()[NEWEST_KEPT:]]
    assert old == [(20 - days, 22) for days in range(DAYS_KEPT - 1)]


def test_hunting_through_the_backups_deletes_none_and_nor_does_playing_on(begin):
    campaign = begin("p")
    keeping = campaign.safekeeping
    for _ in range(NEWEST_KEPT):
        campaign.wait("1h")
        keeping.back_up()
    campaign.wait("1h")
    tonight, hunted = state_of(campaign), keeping.backups.all()
    replaced = [keeping.restore_backup(backup.name) for backup in hunted]
    assert {*hunted, *replaced} == set(keeping.backups.all())
    for _ in range(3 * NEWEST_KEPT):
        campaign.wait("1m")
        keeping.back_up()
    assert {*hunted[:-1], *replaced} <= set(keeping.backups.all())
    assert "What a restore replaced" in said("backup", "list", campaign.path)
    said("backup", "restore", campaign.path, replaced[0].name)
    assert state_of(campaign) == tonight
    said("backup", "delete", campaign.path, replaced[0].name)
    assert replaced[0] not in keeping.backups.all()


def test_a_copy_of_a_damaged_file_pushes_no_backup_out_and_is_told_of(
    long_played, quarter_hour, caplog
):
    backups = long_played.safekeeping.backups
    long_played.safekeeping.back_up()
    sound = backups.all()
    spoil_old_history(long_played.path)
    for _ in range(NEWEST_KEPT + 1):
        quarter_hour()
        long_played.wait("1m")
        assert "damaged" in refusal("backup", "make", long_played.path)
    long_played.session.automatic.finish()
    assert backups.all() == sound
    assert f"{long_played.path} is damaged" in caplog.text
    assert "damaged" in long_played.safekeeping.alarm().text


def test_damage_that_only_the_whole_check_finds_leaves_a_backup_that_passed_it(begin, quarter_hour):
    campaign = begin("p")
    campaign.wait("1h")
    checked = campaign.safekeeping.back_up()
    tamper(campaign.path, swap("journal", "waits", "naps"))
    for _ in range(NEWEST_KEPT + 1):
        quarter_hour()
        said("wait", campaign.path, "1m")
    assert checked in campaign.safekeeping.backups.all()


@pytest.mark.parametrize("mishap", ["deleted", b"", b"oh no", "cut short", "scrambled", "a page"])
def test_a_deleted_or_damaged_campaign_is_restored_in_place(long_played, mishap):
    path, backed_up = long_played.path, state_of(long_played)
    long_played.safekeeping.back_up()
    long_played.close()
    special = {"deleted": Path.unlink, "a page": spoil_old_history}
    special.get(mishap, lambda path: spoil(path, mishap))(path)
    was_there = path.exists() and path.stat().st_size > 0
    said("backup", "restore", path, 1)
    with Campaign.open(path) as campaign:
        assert (state_of(campaign), check(path)) == (backed_up, 33)
    assert ("damaged" in said("backup", "list", path).partition("\n")[2]) == was_there


def test_a_campaign_that_is_gone_points_to_its_backups(begin):
    campaign = begin("p")
    campaign.close()
    campaign.path.unlink()
    assert "backup restore" in refusal("status", campaign.path)


def test_opening_and_closing_with_no_play_between_pushes_no_backup_out(begin):
    campaign = begin("p")
    campaign.wait("1h")
    for _ in range(NEWEST_KEPT + 1):
        with Campaign.open(campaign.path) as opened:
            opened.safekeeping.watch()
    assert [x.occasion for x in campaign.safekeeping.backups.all()] == ["closed", "made"]


def test_a_backup_can_be_made_a_campaign_of_its_own(begin, tmp_path):
    campaign = begin("p")
    campaign.wait("1h")
    said("backup", "make", campaign.path)
    campaign.close()
    campaign.path.write_bytes(b"oh no")
    said("backup", "restore", campaign.path, "1", "--to", tmp_path / "rescued")
    assert answer("status", tmp_path / "rescued")["elapsed_s"] == HOUR
    assert campaign.path.read_bytes() == b"oh no"


def test_a_moved_campaign_keeps_its_backups_and_a_copy_does_not_share_them(begin, tmp_path):
    campaign = begin("p")
    campaign.wait("1h")
    campaign.close()
    assert Backups(Path(shutil.copy(campaign.path, tmp_path / "copy"))).all() == []
    said("backup", "restore", moved := campaign.path.rename(tmp_path / "moved"), 1)
    assert answer("status", moved)["elapsed_s"] == 0


def test_a_moved_campaign_finds_the_backups_of_the_first_release(tmp_path):
    path = format_1.unpack(tmp_path)
    assert set(Backups(path).at_this_path()) <= set(Backups(path.rename(tmp_path / "moved")).all())


def test_a_new_campaign_under_an_old_name_rotates_none_of_the_old_ones_away(begin):
    old = begin("p")
    old.wait("1h")
    last = old.safekeeping.back_up()
    old.close()
    old.path.unlink()
    said("new", old.path)
    for _ in range(NEWEST_KEPT + 1):
        said("backup", "make", old.path)
    assert last in Backups(old.path).all()


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_restore_leaves_the_held_screen_and_the_pins_as_they_are(begin, is_deleted):
    campaign = begin(all_of("p"), start="0505")
    campaign.players.pin("0505", "Before")
    said("place", "add", campaign.path, "0505", "Secret shrine")
    earlier = campaign.safekeeping.back_up()
    campaign.undo()
    campaign.travel("N", rolls=["pass"])
    campaign.players.pin("0504", "Since")
    campaign.hold()
    campaign.wait("1h")
    shown = campaign.view()
    if is_deleted:
        campaign.safekeeping.back_up()
        campaign.close()
        campaign.path.unlink()
    assert "screen is held" in said("backup", "restore", campaign.path, earlier.name)
    with Campaign.open(campaign.path) as restored:
        assert (restored.view(), restored.status().position) == (shown, "0505")
        restored.hold(False)
        assert [pin.text for pin in restored.players.pins().values()] == ["Before", "Since"]
        assert restored.view() != shown
    assert check(campaign.path) == 2


def test_a_backup_made_behind_a_held_screen_is_restored_behind_it(begin):
    campaign = begin("p")
    campaign.hold()
    campaign.wait("1h")
    shown = campaign.view()
    campaign.safekeeping.back_up()
    campaign.undo()
    campaign.hold(False)
    campaign.safekeeping.restore_backup("1")
    assert (campaign.held, campaign.view()) == (True, shown)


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


def test_backups_of_one_day_can_be_told_apart_and_tried_in_turn(begin):
    campaign = begin("p")
    for _ in range(2):
        campaign.wait("1h")
        campaign.safekeeping.back_up()
    listed = said("backup", "list", campaign.path)
    assert listed.index("day 1, 08:00") < listed.index("day 1, 07:00") < listed.index("1, 06:00")
    assert "The one restored is now backup 2." in said("backup", "restore", campaign.path, "1")
    assert "Restored to day 1, 07:00." in said("backup", "restore", campaign.path, "3")


def test_restoring_into_a_folder_that_is_gone_says_so(begin, tmp_path):
    path = tmp_path / "stick" / "march.hexmarch"
    path.parent.mkdir()
    shutil.copy(begin("p").path, path)
    said("backup", "make", path)
    shutil.rmtree(path.parent)
    assert "stick is gone" in refusal("backup", "restore", path, "1")
