"""The server as Windows runs it, with that system's ways imposed on this one."""

import asyncio
import socket
from contextlib import ExitStack
from types import SimpleNamespace
from unittest import mock

import pytest

from hexmarch.errors import InputError
from hexmarch.web import listeners, sockets


def test_the_systems_own_choice_of_event_loop_is_not_taken(serve):
    with mock.patch.object(asyncio.events, "new_event_loop") as systems_choice:
        assert serve().client.get("/api/start").is_success
    systems_choice.assert_not_called()


def test_a_caller_who_hangs_up_while_being_let_in_stops_nothing(serve, caplog):
    accept, aborts = socket.socket.accept, [ConnectionAbortedError()]

    def abort_once(listening):
        if aborts:
            raise aborts.pop()
        return accept(listening)

    client = serve().client
    with mock.patch.object(socket.socket, "accept", abort_once):
        assert client.get("/api/start", headers={"Connection": "close"}).is_success
        assert client.get("/api/start").is_success
    assert not aborts
    assert not [record for record in caplog.records if record.name == "asyncio"]


def test_more_callers_than_windows_can_watch_are_turned_away(serve, monkeypatch):
    monkeypatch.setattr(listeners, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(listeners, "_WINDOWS_CONNECTIONS", 3)
    client = serve().client
    address = client.base_url.host, client.base_url.port
    with ExitStack() as stack:
        callers = [stack.enter_context(socket.create_connection(address, 20)) for _ in range(4)]
        assert callers[-1].recv(1) == b""
        assert client.get("/api/start").is_success


def test_a_port_in_use_is_explained_in_the_systems_words():
    refusal = OSError(10048, "Only one usage is permitted (while attempting to bind on address)")
    with (
        mock.patch.object(socket, "create_server", side_effect=refusal),
        pytest.raises(InputError, match=r": only one usage is permitted\.$"),
    ):
        sockets.bind("127.0.0.1", 0)
