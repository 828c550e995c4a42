"""Kill the command and the server at random moments, and see that no order is lost or halved.

    python scripts/soak.py [KILLS]

Half of the kills are of each. Every order waits one minute, so the clock counts those that took.
"""

import json
import random
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import httpx

from hexmarch import Campaign
from hexmarch.campaign.safekeeping import check
from hexmarch.world.demo import demo_world

HEXMARCH = str(Path(sysconfig.get_path("scripts")) / "hexmarch")
MOST_ORDERS = 500
"""Sent to one server, should its kill somehow never come."""


def journal_of(path: Path) -> Path:
    """SQLite keeps this beside the campaign only while it is writing."""
    return path.with_name(f"{path.name}-journal")


def kill_command(path: Path, luck: random.Random) -> int:
    """Gives the orders acknowledged. Most kills are aimed at the moment of writing."""
    aimed = luck.random() < 0.75
    with subprocess.Popen([HEXMARCH, "wait", path, "1m"], stdout=subprocess.PIPE) as command:
        while aimed and command.poll() is None and not journal_of(path).exists():
            pass
        time.sleep(luck.uniform(0, 0.002 if aimed else 0.25))
        command.kill()
        return int(b"waits" in command.communicate()[0])


def kill_server(path: Path, luck: random.Random) -> int:
    serve = [HEXMARCH, "serve", str(path), "--port", "0", "--no-browser", "--json"]
    acknowledged = 0
    with (
        subprocess.Popen(serve, stdout=subprocess.PIPE) as server,
        httpx.Client(trust_env=False) as gm,
    ):
        try:
            assert server.stdout
            link = httpx.URL(json.loads(server.stdout.readline())["gm_url"])
            gm.get(link)
            order = {"order": {"type": "wait", "duration": "1m"}}
            killer = threading.Timer(luck.uniform(0, 0.05), server.kill)
            while acknowledged < MOST_ORDERS:
                gm.post(link.join("/api/orders"), json=order).raise_for_status()
                acknowledged += 1
                if acknowledged == 1:
                    killer.start()
        except httpx.TransportError:
            pass
        finally:
            server.kill()
    return acknowledged


def minutes_in(path: Path) -> int:
    """The orders in the file, by three counts that must agree."""
    with Campaign.open(path) as campaign:
        minutes = campaign.status().elapsed_s / 60
        told = sum(entry.kind == "wait" for _, entry in campaign.journal())
    assert minutes == told == check(path) - 1, "an order is half applied"
    return told


def soak(kills: int, seed: int) -> Counter[str]:
    luck, tally = random.Random(seed), Counter[str]()
    killers: list[Callable[[Path, random.Random], int]] = [kill_command, kill_server]
    with tempfile.TemporaryDirectory() as folder:
        path, kept = Path(folder) / "soak.hexmarch", 0
        Campaign.create(path, demo_world()).close()
        for number in range(kills):
            acknowledged = killers[number % 2](path, luck)
            tally["kills"] += 1
            tally["kills in mid-write"] += journal_of(path).exists()
            tally["orders acknowledged"] += acknowledged
            before, kept = kept, minutes_in(path)
            assert kept - before in (acknowledged, acknowledged + 1), "an order is lost or doubled"
            journal_of(path).unlink(missing_ok=True)  # Any that is left was empty, and so ignored.
    return tally


if __name__ == "__main__":
    counts = soak(int(sys.argv[1]) if sys.argv[1:] else 1000, random.randrange(2**32))
    print(", ".join(f"{count:,} {what}" for what, count in counts.items()) + "; none lost.")
