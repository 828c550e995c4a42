import json
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from hexmarch.campaign.safekeeping import check
from tests.commands import refusal
from tests.web.serving import updates

HEXMARCH = [sys.executable, "-c", "import sys; from hexmarch.cli import main; sys.exit(main())"]


@contextmanager
def running(*arguments):
    """The real command, as a process, and a client that has followed its link."""
    options = ["--port", "0", "--no-browser", "--json"]
    command = [*HEXMARCH, *map(str, arguments), *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            links = json.loads(process.stdout.readline())
            origin = links["gm_url"].partition("/?")[0]
            with httpx.Client(base_url=origin, trust_env=False, timeout=30) as client:
                client.get(links["gm_url"])
                yield process, links, client
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="A test cannot send Ctrl-C to one process.")
def test_serve_prints_its_links_and_stops_on_ctrl_c_with_a_screen_open(begin):
    with running("serve", begin("pp").path) as (process, links, client), updates(client) as stream:
        assert all(link.startswith("http://127.0.0.1:") for link in links.values())
        assert links.keys() == {"gm_url", "player_url"}
        assert next(stream)["parts"]["status"]["position"] == "0101"
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=20) == ("", "")
        assert process.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="A test cannot send Ctrl-C to one process.")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_closing_the_app_leaves_a_sound_backup_of_the_last_order(begin, stop):
    campaign = begin("pp")
    with running("serve", campaign.path) as (process, _, client):
        client.post("/api/orders", json={"order": {"type": "wait", "duration": "1h"}})
        process.send_signal(getattr(signal, stop))
        assert process.wait(20) == 0
    last = campaign.safekeeping.backups.all()[0]
    assert (last.label, check(last.path)) == ("On closing the app", 2)


def test_quitting_backs_up_before_it_answers_and_ends_the_process(begin):
    campaign = begin("pp")
    with running("serve", campaign.path) as (process, _, client), updates(client):
        client.post("/api/orders", json={"order": {"type": "wait", "duration": "1h"}})
        assert client.post("/api/quit").status_code == 200
        last = campaign.safekeeping.backups.all()[0]
        assert (last.label, check(last.path)) == ("On closing the app", 2)
        assert process.communicate(timeout=20) == ("", "")
        assert process.returncode == 0


def test_demo_goes_straight_into_the_demo(tmp_path, monkeypatch):
    monkeypatch.setenv("HEXMARCH_HOME", str(tmp_path))
    with running("demo") as (_, _, client):
        assert len(client.get("/api/status").json()["party"]) == 4


@pytest.mark.skipif(sys.platform == "win32", reason="BROWSER names a POSIX command.")
def test_the_command_alone_opens_a_browser_on_the_start_page(monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    with subprocess.Popen(HEXMARCH, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = next(line for line in process.stdout if line.startswith("opened")).split()[1]
            with httpx.Client(follow_redirects=True, trust_env=False) as client:
                assert "start/all.js" in client.get(link).text
        finally:
            process.kill()


def test_a_port_that_is_taken_is_named(begin):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in refusal("serve", begin("pp").path, "--port", port, "--no-browser")


def test_no_browser_is_sent_to_a_server_that_the_players_port_will_stop(begin, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("hexmarch.web.server.Server.stop_on_signals", lambda _: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        options = "--port", 0, "--public-url", "https://localhost", "--player-port", port
        assert f"port {port}" in refusal("serve", begin("pp").path, *options)
    assert not opened


@pytest.mark.skipif(sys.platform == "win32", reason="BROWSER names a POSIX command.")
def test_a_browser_opens_once_the_players_port_is_had(begin, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    options = "--port", "0", "--public-url", "https://localhost", "--player-port", port
    command = [*HEXMARCH, "serve", begin("pp").path, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = next(line for line in process.stdout if line.startswith("opened")).split()[1]
            assert httpx.get(link, follow_redirects=True, trust_env=False).status_code == 200
        finally:
            process.kill()


def test_ctrl_c_while_the_command_loads_ends_it_quietly():
    program = """if True:
        import sys
        from hexmarch.__main__ import run

        class Impatient:
            def find_spec(self, *_):
                raise KeyboardInterrupt

        sys.meta_path.insert(0, Impatient())
        sys.exit(run())
    """
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert (ran.returncode, ran.stderr) == (130, b"")


def test_a_missing_campaign_is_refused_before_anything_listens(tmp_path):
    assert "nowhere.hexmarch" in refusal("serve", tmp_path / "nowhere.hexmarch", "--no-browser")
