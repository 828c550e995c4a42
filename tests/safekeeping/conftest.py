import time

import pytest

from hexmarch.campaign.backing_up import EVERY_MINUTES


@pytest.fixture
def quarter_hour(monkeypatch):
    """Call it to put the clock forward until the next backup is due."""

    def pass_by():
        clock = time.time_ns
        monkeypatch.setattr(time, "time_ns", lambda: clock() + EVERY_MINUTES * 60 * 10**9)

    return pass_by
