"""An order stopped by a reminder or a dismissed encounter, and given again, loses nothing."""

from random import Random

import pytest

from hexmarch import HexmarchError
from hexmarch.play.orders.expedition import Remind
from hexmarch.subjects import PARTS
from tests.properties.expeditions import expedition, see_through, some_order


def _ending(campaign, order):
    """How things stand after an order, for the GM and for the players."""
    try:
        status = see_through(campaign, order)
    except HexmarchError as refusal:
        return str(refusal)
    view = campaign.view()
    report = campaign.expedition.report()
    return status, view, report.supplies, report.weather


@pytest.mark.parametrize("seed", [*range(12), 102, 106, 113, 120])
def test_an_interrupted_order_ends_as_if_it_had_never_stopped(tmp_path, seed):
    luck = Random(seed)
    quiet = [part for part in PARTS if part != "encounters"]
    with (
        expedition(tmp_path / "calm", seed, parts=quiet) as calm,
        expedition(tmp_path / "pestered", seed) as pestered,
    ):
        pestered.order(Remind("Ping", after="4001s", every=f"{luck.randint(3000, 30000)}s"))
        for _ in range(14):
            order = some_order(luck)
            assert _ending(pestered, order) == _ending(calm, order), order
        assert any(entry.kind == "reminder" for _, entry in pestered.journal())
