import os
from pathlib import Path

import pytest
from hypothesis import settings

from hexmarch.play.expedition.views import report
from hexmarch.rules.loading import from_tables, preset, to_tables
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


@pytest.fixture
def seen():
    """What the GM is shown of a campaign's expedition."""

    def read(campaign):
        with campaign.reading() as game:
            return report(game)

    return read


@pytest.fixture
def house():
    """A rule set with some of its `[expedition]` values changed, each named by its path."""

    def change(changes, base="bleak-forest"):
        tables = to_tables(preset(base))
        for path, value in changes.items():
            *above, key = path.split(".")
            table = tables["expedition"]
            for step in above:
                table = table[step]
            table[key] = value
        return from_tables(tables, "the test's rules")

    return change
