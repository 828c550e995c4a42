import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support import start_campaign

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def samples():
    """A folder of other people's maps, which the project does not ship."""
    folder = os.environ.get("HEXMARCH_SAMPLES")
    if not folder:
        pytest.skip("HEXMARCH_SAMPLES names no folder of sample maps")
    return Path(folder)


@pytest.fixture
def begin(tmp_path):
    """Start campaigns, as `start_campaign` does, in a folder of the test's own."""
    opened = []

    def start(world, **options):
        opened.append(start_campaign(tmp_path / f"{len(opened)}.hexmarch", world, **options))
        return opened[-1]

    yield start
    for campaign in opened:
        campaign.close()


@pytest.fixture(autouse=True, scope="session")
def _home_of_its_own(tmp_path_factory):
    """Keep backups and recent campaigns out of the real user's folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEXMARCH_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("HEXMARCH_DEBUG", "1")  # A bug must never pass for a refusal.
        yield


@pytest.fixture(autouse=True)
def _backups_of_its_own(monkeypatch):
    """One test's campaigns would otherwise be offered for recovery in the next."""
    monkeypatch.setenv("HEXMARCH_HOME", str(Path(os.environ["HEXMARCH_HOME"], os.urandom(8).hex())))
