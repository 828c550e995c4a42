"""A change to the rules records only the part that changed."""

import pytest

from hexmarch import Campaign
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.play.orders.terrain_kinds import DefineTerrain
from hexmarch.play.orders.wandering import RemoveTable, SetTables
from hexmarch.rules.loading import to_toml
from hexmarch.store.history import History
from tests.commands import answer, said
from tests.safekeeping import format_1


def recorded(campaign, order):
    """The characters of the rules that an order puts in the history."""
    campaign.order(order)
    file = campaign.session.file
    changes = [x for x in History(file).changes(file.head.latest) if x.book == "rules"]
    return sum(len(x.before or "") + len(x.after or "") for x in changes)


@pytest.mark.parametrize(
    "order",
    [
        lambda n: SetTables({f"table {n}": "1 a stoat\n2 a crow"}),
        lambda n: DefineTerrain(f"land {n}", like="forest"),
        lambda n: SetRules({"terrain.forest.dc": str(n)}),
    ],
    ids=["table", "terrain", "house rule"],
)
def test_the_twentieth_change_is_recorded_as_briefly_as_the_second(begin, order):
    campaign = begin("pp")
    sizes = [recorded(campaign, order(n)) for n in range(20, 40)]
    assert 0 < sizes[-1] <= sizes[1] < 1_000


def test_the_rules_come_back_whole_after_reopening_and_undoing(begin):
    def rules_of(path):
        with Campaign.open(path) as again, again.reading() as game:
            return to_toml(game.rules)

    campaign = begin("pp")
    seen = [rules_of(campaign.path)]
    for order in (
        SetTables({"omens": "a crow", "forest": "[omens]"}),
        DefineTerrain("jungle", like="forest"),
        SetRules({"terrain.jungle.dc": "19"}),
        RemoveTable("night"),
    ):
        campaign.order(order)
        seen.append(rules_of(campaign.path))
    assert len(set(seen)) == len(seen)
    for earlier in reversed(seen[:-1]):
        campaign.undo()
        assert rules_of(campaign.path) == earlier


def test_each_moment_of_a_first_format_campaign_has_the_tables_that_it_had(tmp_path):
    path = format_1.unpack(tmp_path)
    for number, then in sorted(format_1.reported()["orders"].items()):
        said("restore", path, number)
        assert answer("table", "show", path) == then["tables"]
