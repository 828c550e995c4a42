"""A real server on loopback, in a thread of the test's own process."""

import json
import os
import queue
import threading
from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from unittest import mock

import httpx
import pytest

from hexmarch import Campaign
from hexmarch.web.server import Server
from hexmarch.web.sockets import GmLink


class Served(NamedTuple):
    gm_url: str
    player_url: str
    origin: str
    client: httpx.Client
    """It holds the GM's cookie."""
    stop: object


@contextmanager
def serving(campaign=None, *, port=0, **options):
    """Serve a campaign or its path. The server opens the file for itself, as a process would."""
    opened = Campaign.open(getattr(campaign, "path", campaign)) if campaign else None
    server, links = Server(opened, GmLink(port), **options), queue.Queue()
    thread = threading.Thread(target=server.run, args=[links.put], daemon=True)
    thread.start()
    gm_url, player_url = links.get(timeout=30)
    origin = gm_url.partition("/?")[0]

    def stop():
        if thread.is_alive():
            server.stop()
            thread.join(30)
        assert not thread.is_alive()

    try:
        with httpx.Client(base_url=origin, trust_env=False, timeout=30) as client:
            client.get(gm_url)
            yield Served(gm_url, player_url, origin, client, stop)
    finally:
        stop()


@contextmanager
def updates(client):
    """The messages of the GM's event stream, as they come."""
    with client.stream("GET", "/api/events") as reply:
        lines = (line for line in reply.iter_lines() if line.startswith("data: "))
        yield (json.loads(line.removeprefix("data: ")) for line in lines)


@pytest.fixture
def serve():
    """`serve(campaign_or_path)` gives a `Served` that lasts as long as the test."""
    with ExitStack() as stack:
        # Sharing would otherwise open a port on the real network.
        stack.enter_context(mock.patch.dict(os.environ, HEXMARCH_ADDRESS="127.0.0.2"))
        yield lambda campaign=None, **options: stack.enter_context(serving(campaign, **options))
