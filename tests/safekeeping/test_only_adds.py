"""Safekeeping only adds: whatever Hexmarch replaces, or loses from under it, can be got back."""

import os
import random
import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import count

import pytest

from hexmarch import Campaign, HexmarchError
from hexmarch.campaign.restoring import copy_backup, restore_backup
from hexmarch.campaign.safekeeping import check
from hexmarch.store.backups import Backups
from hexmarch.subjects import PARTS
from tests.commands import run
from tests.support import HOUR, all_of, start_campaign, state_of

pytestmark = pytest.mark.skipif(os.name != "posix", reason="an open file cannot be deleted here")

PLAY = (
    "wait F 1h",
    "travel F N --ask",
    "travel F S --ask",
    "answer F --roll pass",
    "answer F --roll pass",
    "undo F",
    "redo F",
    "restore F 2",
    "restore F 4",
    "hold F",
    "release F",
    "save F Here",
    "pins add F 0505 Beware",
    "reminder add F Bell --after 90m",
)


def play(path, luck):
    run(*(path if word == "F" else word for word in luck.choice(PLAY).split()))


def tables_of(path):
    with closing(sqlite3.connect(path)) as database:
        names = ("rows", "orders", "writes", "head", "held", "save_points", "attachments")
        return [database.execute(f"SELECT * FROM {name}").fetchall() for name in names]


class Evening:
    """A campaign open in the app, and all that may befall it. `owed` is what it must not lose."""

    def __init__(self, folder, luck, quarter_hour):
        self.path, self.luck, self.quarter_hour = folder / "ours", luck, quarter_hour
        self.spare = (folder / f"spare {number}" for number in count())
        self.owed, self.synced = [], []
        self.begin(self.path)
        self.open()
        self.sync_out()

    def begin(self, path):
        start_campaign(
            path, all_of("f"), start="0505", parts=PARTS, seed=self.luck.randrange(99)
        ).close()
        return path

    def open(self):
        self.app = Campaign.open(self.path)
        self.app.safekeeping.watch()

    def owe(self):
        self.owed.append(state_of(self.app))

    def any_backup(self):
        return self.luck.choice(Backups(self.path).all()).name

    def play_in_the_app(self):
        with suppress(HexmarchError):
            self.app.wait("1h")

    def play_by_command(self):
        play(self.path, self.luck)

    def rotate(self):
        for _ in range(6):
            self.quarter_hour()
            self.play_in_the_app()
            self.app.safekeeping.back_up()

    def reopen(self):
        self.app.close()
        self.open()

    def restore(self):
        self.owe()
        self.app.safekeeping.restore_backup(self.any_backup())

    def restore_by_command(self):
        self.owe()
        restore_backup(self.path, self.any_backup())

    def sync_out(self):
        self.synced.append(shutil.copy(self.path, next(self.spare)))

    def sync_in(self):
        self.owe()
        older = shutil.copy(self.luck.choice(self.synced), next(self.spare))
        self.luck.choice((os.replace, shutil.copyfile))(older, self.path)

    def delete_and_recover(self):
        self.owe()
        self.path.unlink()
        self.app.close()
        restore_backup(self.path, self.any_backup())
        self.open()

    def put_another_campaign_there(self):
        self.owe()
        shutil.copyfile(self.begin(next(self.spare)), self.path)

    def can_be_got_back(self):
        """The state of the file itself and of each backup, then each moment of their history."""
        self.app.close()
        copies = [self.path]
        for backup in Backups(self.path).all():
            copy_backup(self.path, backup.name, copy := next(self.spare))
            copies.append(copy)
        for copy in copies:
            with Campaign.open(copy) as campaign:
                yield state_of(campaign)
        for copy in copies:
            with Campaign.open(copy) as campaign:
                for number, *_ in tables_of(copy)[1]:
                    campaign.safekeeping.restore(number)
                    yield state_of(campaign)


MISHAPS = ["play_in_the_app", "play_by_command", "play_by_command"] * 2 + [
    *("rotate", "reopen", "restore", "restore_by_command", "sync_out", "sync_in", "sync_in"),
    *("delete_and_recover", "put_another_campaign_there"),
]


@pytest.mark.parametrize("seed", range(6))
def test_every_state_that_was_replaced_or_deleted_can_be_got_back(tmp_path, quarter_hour, seed):
    luck = random.Random(seed)
    evening = Evening(tmp_path, luck, quarter_hour)
    for mishap in [*luck.sample(MISHAPS, len(MISHAPS)), *luck.sample(MISHAPS, 8), "rotate"]:
        getattr(evening, mishap)()
        assert evening.app.revision  # The app looks at the file ten times a second.
    owed = dict(enumerate(evening.owed))
    for found in evening.can_be_got_back():
        owed = {number: state for number, state in owed.items() if state != found}
        if not owed:
            break
    assert list(owed) == []


@pytest.mark.parametrize("seed", range(3))
def test_what_is_rescued_is_the_whole_file_as_it_last_was(begin, seed):
    luck, campaign = random.Random(seed), begin(all_of("f"), start="0505")
    campaign.safekeeping.watch()
    for _ in range(60):
        play(campaign.path, luck)
        assert campaign.revision
    last = tables_of(campaign.path)
    campaign.path.write_bytes(b"")
    campaign.close()
    rescued = Backups(campaign.path).all()[0]
    assert tables_of(rescued.path) == last
    assert check(rescued.path)


@pytest.mark.parametrize("replace", [os.replace, shutil.copyfile])
def test_the_gm_is_told_when_play_goes_backwards_and_can_have_it_back(begin, tmp_path, replace):
    campaign = begin("p")
    keeping = campaign.safekeeping
    keeping.watch()
    older = shutil.copy(campaign.path, tmp_path / "older")
    campaign.players.pin("0101", "Home")
    for _ in range(21):
        campaign.wait("1h")
    replace(older, campaign.path)
    assert campaign.status().elapsed_s == 0
    assert "gone backwards" in keeping.alarm().text
    keeping.restore_backup(keeping.alarm().backup)
    assert (campaign.status().elapsed_s, keeping.alarm()) == (21 * HOUR, None)
    assert len(campaign.players.pins()) == 1


def test_play_that_went_backwards_between_evenings_is_told_of_too(
    begin, tmp_path, quarter_hour, caplog
):
    campaign = begin("p")
    campaign.safekeeping.watch()
    older = shutil.copy(campaign.path, tmp_path / "older")
    campaign.wait("1h")
    campaign.close()
    shutil.copy(older, campaign.path)
    with Campaign.open(campaign.path) as again:
        again.safekeeping.watch()
        later = again.safekeeping.alarm().backup
        again.session.automatic.watching = False
    quarter_hour()
    run("wait", campaign.path, "1m")
    assert later in caplog.text


def test_a_restore_that_the_gm_asked_for_raises_no_alarm(begin):
    campaign = begin("p")
    campaign.safekeeping.watch()
    campaign.wait("1h")
    run("backup", "restore", campaign.path, 1)
    assert (campaign.status().elapsed_s, campaign.safekeeping.alarm()) == (0, None)
    assert [x.occasion for x in campaign.safekeeping.backups.all()] == ["restore", "made"]
