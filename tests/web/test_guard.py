import re

import httpx
import pytest

from tests.support import all_of, start_campaign
from tests.web.serving import serving

WAIT = {"order": {"type": "wait", "duration": "1h"}}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    path = tmp_path_factory.mktemp("guard") / "march.hexmarch"
    with start_campaign(path, all_of("p")) as campaign, serving(campaign) as served:
        yield served
        assert campaign.status().elapsed_s == 0


@pytest.fixture
def stranger(served):
    with httpx.Client(base_url=served.origin, trust_env=False) as client:
        yield client


def every_request(served):
    """Each operation in the API's own description, and the pages and files beside them."""
    described = served.client.get("/api/openapi.json").json()["paths"]
    assert len(described) > 10
    operations = [
        (verb, re.sub(r"{.*?}", "undo", path)) for path in described for verb in described[path]
    ]
    pages = ("/", "/start", "/api/events", "/api/openapi.json", "/nowhere")
    return [*operations, *(("get", path) for path in pages)]


def statuses(client, requests, **headers):
    return {
        client.request(verb, path, json=WAIT, headers=headers).status_code
        for verb, path in requests
    }


def test_the_link_swaps_its_token_for_a_cookie_that_scripts_cannot_read(served, stranger):
    reply = stranger.get(served.gm_url)
    assert (reply.status_code, reply.headers["location"]) == (303, "/")
    cookie = reply.headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite" in cookie
    assert stranger.get("/api/status").json()["position"] == "0101"


def test_nothing_opens_without_the_token(served, stranger):
    files = [("get", path) for path in ("/static/gm/main.js", "/art.json")]
    assert statuses(stranger, every_request(served) + files) == {401}


@pytest.mark.parametrize("token", ["", "guess", "é"])
def test_a_wrong_token_sets_no_cookie(stranger, token):
    assert stranger.get("/", params={"token": token}).status_code == 401
    assert not stranger.cookies


def test_the_players_token_opens_nothing_of_the_gms(served, stranger):
    assert stranger.get(served.player_url, follow_redirects=True).status_code == 200
    assert statuses(stranger, every_request(served)) == {401}
    players_token = served.player_url.partition("token=")[2]
    assert stranger.get("/", params={"token": players_token}).status_code == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "rebound.example"},
        {"host": "127.0.0.1.rebound.example"},
        {"origin": "http://elsewhere.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site", "sec-fetch-dest": "iframe"},
    ],
    ids=str,
)
def test_even_the_cookie_is_refused_under_another_name_or_from_another_origin(served, headers):
    assert statuses(served.client, every_request(served), **headers) == {403}


def test_another_site_may_link_to_a_page_but_not_into_the_api(served):
    link = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    assert served.client.get("/", headers=link).status_code == 200
    assert served.client.get("/api/status", headers=link).status_code == 403


def test_a_person_without_the_link_is_told_so_in_plain_words(stranger):
    assert "<p>This page needs" in stranger.get("/", headers={"accept": "text/html"}).text


def test_two_servers_keep_their_own_cookies(served, stranger):
    with serving() as other:
        stranger.get(served.gm_url)
        stranger.get(other.gm_url)
        assert stranger.get("/api/start").status_code == 200
        assert stranger.get(f"{other.origin}/api/start").status_code == 200


def test_pages_may_load_nothing_from_elsewhere_and_run_no_inline_script(served):
    reply = served.client.get("/")
    policy = reply.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|https?:", policy)
    assert "//" not in reply.text


@pytest.mark.parametrize("path", ["/static/%2e%2e/server.py", "/static/kit", "/schema/swagger"])
def test_only_the_programs_own_listed_files_are_served(served, path):
    assert served.client.get(path).status_code == 404
