from importlib.resources import files
from pathlib import Path

import pytest

from hexmarch import Campaign


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEXMARCH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def client(serve):
    return serve().client


def make(client, **choices):
    draft = client.post("/api/start/demo-map").json()["draft"]
    return client.post("/api/start/new", json={"name": "Thursdays", "draft": draft, **choices})


def listed(client):
    return [saved["name"] for saved in client.get("/api/start").json()["campaigns"]]


def test_with_no_campaign_open_the_api_says_so(client):
    reply = client.get("/api/status")
    assert (reply.status_code, reply.json()) == (409, {"error": "No campaign is open."})


def test_a_new_campaign_has_what_was_chosen(client, home):
    own = files("hexmarch.rules").joinpath("presets/three-mile.toml").read_text("utf-8")
    upload = own.replace("travel_hours = 8", "travel_hours = 6").encode()
    rules = client.post("/api/start/rules?name=ours.toml", content=upload).json()
    party = client.post("/api/start/party?name=us.csv", content=b"name\nAda\nBo\n").json()
    make(client, own_rules=rules["toml"], party=party["members"], parts=["weather"])
    with Campaign.open(home / "Thursdays.hexmarch") as campaign, campaign.reading() as game:
        assert [member.name for member in campaign.status().party] == ["Ada", "Bo"]
        assert (game.rules.day.travel_hours, game.parts.value) == (6, {"weather"})


def test_a_name_that_is_taken_never_replaces_that_campaign(client):
    make(client)
    make(client)
    assert sorted(listed(client)) == ["Thursdays", "Thursdays 2"]


@pytest.mark.parametrize("name", ["../up", "a/b\\c:d*", "<i>é</i>", "ü" * 200])
def test_any_name_makes_a_file_inside_the_folder(client, home, name):
    assert make(client, name=name).status_code == 200
    (saved,) = client.get("/api/start").json()["campaigns"]
    assert Path(saved["path"]).parent == home.resolve()


@pytest.mark.parametrize(
    "choices",
    [{"name": "..."}, {"name": "NUL"}, {"draft": "gone"}, {"rules": "/etc/hosts"}, {"party": []}],
    ids=str,
)
def test_a_refused_campaign_leaves_no_file(client, choices):
    assert make(client, **choices).status_code == 400
    assert listed(client) == []


def test_the_demo_goes_on_where_it_was_left_unless_it_is_begun_again(client):
    client.post("/api/start/demo")
    client.post("/api/start/demo?afresh=true")
    assert len(listed(client)) == 1
    client.post("/api/orders", json={"order": {"type": "wait", "duration": "10m"}})
    client.post("/api/start/demo")
    assert (len(listed(client)), client.get("/api/status").json()["elapsed_s"]) == (1, 600)
    client.post("/api/start/demo?afresh=true")
    assert len(listed(client)) == 2
    assert client.get("/api/status").json()["elapsed_s"] == 0


def test_a_campaign_opened_from_elsewhere_is_remembered_while_it_exists(client, begin):
    far = begin("pp")
    far.close()
    assert client.post("/api/start/open", json={"path": f'"{far.path}"'}).status_code == 200
    client.post("/api/start/demo")
    assert far.path.stem in listed(client)
    far.path.unlink()
    assert far.path.stem not in listed(client)


def test_a_file_that_is_no_campaign_is_refused_and_left_alone(client, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy rope.")
    for path in (notes, tmp_path, tmp_path / "missing", "relative", "/" + "x" * 3000):
        assert client.post("/api/start/open", json={"path": str(path)}).status_code in (400, 409)
    assert notes.read_text() == "Buy rope."
    assert not (tmp_path / "missing").exists()
