import pytest

from hexmarch.play.expedition.views import report
from hexmarch.rules.loading import from_tables, preset, to_tables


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
