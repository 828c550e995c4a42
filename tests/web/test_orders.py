import json
import os

import pytest

from hexmarch import limits
from tests.commands import answer
from tests.support import HOUR, all_of
from tests.web.serving import updates

WAIT = {"type": "wait", "duration": "1h"}


@pytest.fixture
def campaign(begin):
    return begin(all_of("f"), start="0505")


@pytest.fixture
def client(serve, campaign):
    return serve(campaign).client


def test_the_status_is_the_one_that_the_command_line_gives(client, campaign):
    campaign.travel("N", rolls=[20])
    assert client.get("/api/status").json() == answer("status", campaign.path)


def test_an_order_is_carried_out_undone_and_redone(client, campaign):
    order = {"order": {"type": "travel", "to": "N"}, "rolls": [20]}
    assert client.post("/api/orders", json=order).json()["status"]["position"] == "0504"
    assert client.post("/api/history/undo", json={}).json()["status"]["position"] == "0505"
    client.post("/api/history/redo", json={})
    assert campaign.status().position == "0504"


def test_a_request_that_is_sent_twice_is_one_order(client, campaign):
    sent = {"order": WAIT, "id": "once", "revision": campaign.revision}
    assert [client.post("/api/orders", json=sent).status_code for _ in range(2)] == [200, 200]
    assert campaign.status().elapsed_s == HOUR


def test_an_order_from_a_screen_that_is_behind_is_refused(client, campaign):
    seen = campaign.revision
    campaign.wait("2h")
    reply = client.post("/api/orders", json={"order": WAIT, "revision": seen})
    assert (reply.status_code, reply.json()["stale"]) == (409, True)
    assert campaign.status().elapsed_s == 2 * HOUR


def test_an_order_can_wait_for_a_real_die(client):
    order = {"order": {"type": "travel", "to": "N"}, "asks": "dice"}
    question = client.post("/api/orders", json=order).json()["status"]["question"]
    assert (question["dice"], question["sides"]) == (1, 20)
    assert client.post("/api/answer", json={"rolls": [1]}).json()["status"]["lost"]


def test_bad_requests_get_one_sentence_and_change_nothing(client, campaign):
    before = campaign.revision
    bodies = [
        b"",
        b"not json",
        b"\xff\xfe",
        b"[]",
        b'{"order": ' + b"[" * 100_000,
        b'{"order": {"type": "wait", "duration": ' + b"[" * 5000 + b"]" * 5000 + b"}}",
        b'{"order": {"type": "wait", "duration": "\\ud800"}}',
        b'{"order": {"type": "camp", "hours": 1e999}}',
        b" " * (40 * limits.BRUSH_HEXES),
        *(
            json.dumps(body).encode()
            for body in (
                {"order": {"type": "fly"}},
                {"order": {"type": "travel", "to": "9999"}},
                {"order": {"type": "travel", "to": [10**30, 0, 0]}},
                {"order": {"type": "wait", "duration": "for ever"}},
                {"order": WAIT, "rolls": [-3]},
                {"order": WAIT, "revision": 10**30},
                {"order": WAIT, "surprise": 1},
            )
        ),
    ]
    for body in bodies:
        reply = client.post("/api/orders", content=body)
        assert reply.status_code in (400, 409, 413), body[:80]
        assert "\n" not in reply.json()["error"]
    assert campaign.revision == before


def test_the_stream_gives_the_whole_campaign_and_then_only_what_changes(client, campaign):
    with updates(client) as stream:
        whole = next(stream)
        assert whole["whole"]
        assert {"ground", "legend"} <= whole["rows"].keys()
        campaign.wait("1h")
        update = next(stream)
    assert update["revision"] == campaign.revision
    assert update["parts"]["status"]["time"] == "07:00"
    assert not {"rules", "map", "weather"} & update["parts"].keys()
    assert "ground" not in update.get("rows", {})


def test_the_size_of_an_update_does_not_grow_with_the_map_or_the_history(begin, serve):
    sizes = []
    for side, waits in ((9, 10), (90, 200)):
        campaign = begin(all_of("p", side, side), start="0505")
        for _ in range(waits):
            campaign.wait("1 day")
        with updates(serve(campaign).client) as stream:
            next(stream)
            campaign.travel("N", rolls=[20])
            sizes.append(len(json.dumps(next(stream))))
    assert sizes[1] < 1.1 * sizes[0]


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be moved here")
def test_the_stream_tells_of_a_file_that_is_moved_and_recovers_when_it_is_back(client, campaign):
    campaign.close()
    elsewhere = campaign.path.with_name("elsewhere")
    with updates(client) as stream:
        next(stream)
        campaign.path.rename(elsewhere)
        assert "moved or deleted" in next(stream)["trouble"]
        assert client.post("/api/orders", json={"order": WAIT}).status_code == 409
        elsewhere.rename(campaign.path)
        assert next(update for update in stream if "trouble" not in update)["whole"]


def test_the_journal_comes_in_pages(client, campaign):
    for _ in range(5):
        campaign.wait("1h")
    newest = client.get("/api/journal", params={"limit": 2}).json()
    earlier = client.get("/api/journal", params={"limit": 2, "before": newest[0][0]}).json()
    assert [entry["time"] for _, entry in earlier + newest] == ["07:00", "08:00", "09:00", "10:00"]
