"""What happens to a campaign file when the world around it misbehaves."""

import os
import shutil
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from hexmarch import Campaign, CampaignFileError, Member
from hexmarch.campaign import Request
from hexmarch.campaign.safekeeping import check
from hexmarch.errors import StaleError
from hexmarch.play.orders.party import ReplaceMembers
from hexmarch.play.orders.time import Wait
from tests.commands import refusal
from tests.support import HOUR, start_campaign, state_of


def tamper(path, *statements):
    with closing(sqlite3.connect(path)) as database, database:
        for statement in statements:
            database.execute(statement)


def swap(book, old, new):
    return f"UPDATE rows SET value = replace(value, '{old}', '{new}') WHERE book = '{book}'"


def test_between_orders_the_one_file_is_the_whole_campaign(begin, tmp_path):
    campaign = begin("p")
    campaign.wait("1h")
    assert list(tmp_path.iterdir()) == [campaign.path]
    with Campaign.open(shutil.copy(campaign.path, tmp_path / "a copy #1 100%.hexmarch")) as copy:
        assert state_of(copy) == state_of(campaign)


def test_a_campaign_is_never_made_over_an_existing_file(tmp_path):
    (path := tmp_path / "notes.hexmarch").write_text("two years of notes")
    with pytest.raises(CampaignFileError, match="already exists"):
        start_campaign(path, "p")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "two years of notes")


def test_a_full_disk_is_named_and_loses_nothing(begin):
    campaign = begin("p")
    database = campaign.session.file.database
    database.execute("PRAGMA max_page_count = 1")
    crowd = tuple(Member(f"{number} {'x' * 150}") for number in range(99))
    with pytest.raises(CampaignFileError, match="disk is full"):
        campaign.order(ReplaceMembers(crowd))
    assert len(campaign.status().party) == check(campaign.path) == 1
    database.execute("PRAGMA max_page_count = 100000")
    assert campaign.wait("1h").status.elapsed_s == HOUR


@contextmanager
def as_an_ordinary_user():
    root = os.geteuid() == 0
    os.seteuid(65534 if root else os.geteuid())
    try:
        yield
    finally:
        os.seteuid(0 if root else os.geteuid())


@pytest.mark.skipif(os.name != "posix", reason="folders have no such permission here")
def test_a_read_only_folder_can_be_read_and_refuses_orders():
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "kept.hexmarch"
        start_campaign(path, "p").close()
        path.chmod(0o666)
        path.parent.chmod(0o555)
        with as_an_ordinary_user(), Campaign.open(path) as campaign:
            with pytest.raises(CampaignFileError, match=r"read-only|written to"):
                campaign.wait("1h")
            assert campaign.status().elapsed_s == 0


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be moved here")
def test_a_file_moved_away_takes_no_orders_until_it_is_back(begin, tmp_path):
    campaign = begin("p")
    moved = campaign.path.rename(tmp_path / "elsewhere")
    with pytest.raises(CampaignFileError, match="moved or deleted"):
        campaign.wait("1h")
    moved.rename(campaign.path)
    assert campaign.wait("2h").status.elapsed_s == 2 * HOUR


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be replaced here")
@pytest.mark.parametrize("replace", [os.replace, shutil.copyfile])
def test_a_file_replaced_is_followed_and_a_screen_of_the_old_one_is_stale(begin, replace):
    campaign, other = begin("p"), begin("h h")
    revision = campaign.wait("1h").revision
    other.wait("5h")
    expected = state_of(other)
    replace(other.path, campaign.path)
    assert (state_of(campaign), campaign.changed_since(revision)) == (expected, None)
    with pytest.raises(StaleError):
        campaign.order(Wait("1h"), request=Request("a", revision))
    assert campaign.wait("1h").status.elapsed_s == 6 * HOUR
    assert check(campaign.path) == 3


def test_orders_from_several_programs_at_once_are_all_kept(begin):
    campaign = begin("p")

    def give_orders(shared):
        with Campaign.open(campaign.path) as own:
            for _ in range(15):
                (campaign if shared else own).wait("1m")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(give_orders, (True, True, False, False)))
    assert (campaign.status().elapsed_s, check(campaign.path)) == (HOUR, 61)


def test_a_resent_request_is_one_order_and_a_stale_one_is_none(begin):
    campaign = begin("p")
    seen = campaign.revision
    outcomes = [campaign.order(Wait("1h"), request=Request("click", seen)) for _ in range(2)]
    assert [outcome.changed for outcome in outcomes] == [True, False]
    with pytest.raises(StaleError):
        campaign.undo(request=Request("other tab", seen))
    assert campaign.status().elapsed_s == HOUR


def spoil(path, how):
    data = path.read_bytes()
    if how == "cut short":
        path.write_bytes(data[: len(data) // 2])
    elif how == "scrambled":
        path.write_bytes(data[:4096] + b"\xa5" * (len(data) - 4096))
    elif isinstance(how, bytes):
        path.write_bytes(how)
    else:
        tamper(path, how)


@pytest.mark.parametrize(
    ("how", "named"),
    [
        (b"", "not a Hexmarch campaign"),
        (b"hex,terrain\n" * 99, "not a Hexmarch campaign"),
        ("cut short", "damaged"),
        ("scrambled", "damaged"),
        ("PRAGMA user_version = 99", "newer Hexmarch"),
        ("CREATE TRIGGER t AFTER INSERT ON rows BEGIN DELETE FROM orders; END", "damaged"),
        ("DELETE FROM head", "damaged"),
        ("DELETE FROM rows WHERE book = 'clock'", "damaged"),
        ("UPDATE rows SET value = '[' WHERE book = 'party'", "damaged"),
        ("UPDATE rows SET value = 7 WHERE book = 'ground'", "damaged"),
        (
            swap("legend", "plains", "lava"),
            "legend",
        ),
        (
            swap("party", '"depth":0', '"depth":9'),
            "tier",
        ),
        (
            swap("map", "[1,1,1,1]", "[1,1,9999999,9999999]"),
            "map",
        ),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_left_untouched(begin, how, named):
    campaign = begin("p")
    campaign.close()
    spoil(campaign.path, how)
    before = campaign.path.read_bytes()
    assert named in refusal("wait", campaign.path, "1h")
    assert refusal("check", campaign.path)
    assert campaign.path.read_bytes() == before


@pytest.mark.parametrize(
    "statement",
    [
        swap("journal", "waits", "naps"),
        "UPDATE orders SET changes = x'00' WHERE id = 2",
        "UPDATE orders SET parent = 3 WHERE id = 2",
        "DELETE FROM orders WHERE id = 2",
    ],
)
def test_check_finds_damage_that_play_would_not_meet(begin, statement):
    campaign = begin("p")
    campaign.wait("1h")
    campaign.wait("1h")
    tamper(campaign.path, statement)
    assert "damaged" in refusal("check", campaign.path)


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be replaced here")
@pytest.mark.parametrize("looks_first", [True, False])
def test_a_held_screen_stays_held_when_an_older_copy_takes_the_files_place(
    begin, tmp_path, looks_first
):
    campaign = begin("pp")
    shutil.copy(campaign.path, tmp_path / "older")
    campaign.hold()
    shown = campaign.view()
    (tmp_path / "older").replace(campaign.path)
    if looks_first:
        assert campaign.view() == shown
    campaign.wait("1h")
    assert (campaign.held, campaign.view()) == (True, shown)
    campaign.hold(False)
    assert not campaign.held
