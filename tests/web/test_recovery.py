"""What the start page offers to recover."""

import shutil

import pytest

from tests.commands import said
from tests.support import HOUR


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEXMARCH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def path(tmp_path):
    """Of a campaign that the app has never opened."""
    (tmp_path / "stick").mkdir()
    said("new", path := tmp_path / "stick" / "march.hexmarch")
    said("wait", path, "1h")
    said("backup", "make", path)
    return path


def lost(client):
    return client.get("/api/start/lost").json()


def test_a_campaign_whose_folder_is_gone_comes_back_among_the_others(serve, path, home):
    client = serve().client
    assert lost(client) == []
    shutil.rmtree(path.parent)
    (one,) = lost(client)
    newest = one["backups"][0]["name"]
    client.post("/api/start/recover", json={"path": one["path"], "backup": newest})
    assert client.get("/api/status").json()["elapsed_s"] == HOUR
    assert (lost(client), (home / "march.hexmarch").exists()) == ([], True)


def test_a_moved_campaign_is_not_lost_once_it_has_been_opened_where_it_is(serve, path):
    client = serve().client
    moved = path.rename(path.with_name("renamed.hexmarch"))
    assert [one["is_missing"] for one in lost(client)] == [True]
    client.post("/api/start/open", json={"path": str(moved)})
    assert lost(client) == []
    assert len(client.get("/api/backups").json()["backups"]) == 2


def test_a_campaign_taken_off_the_list_keeps_its_backups(serve, path):
    client = serve().client
    path.unlink()
    client.post("/api/start/forget", json={"path": str(path)})
    assert lost(client) == []
    said("backup", "restore", path, 1)
