import pytest

from hexmarch.errors import ForbiddenError
from hexmarch.play.orders.expedition import (
    RollWeather,
)


def test_every_part_is_off_in_a_new_campaign(begin, seen):
    campaign = begin("pp")
    campaign.wait("30 days")
    state = seen(campaign)
    assert (state.calendar, state.weather, state.encounters, state.supplies) == (None,) * 4
    assert (campaign.status().weather, campaign.status().party[0].carried) == ("clear", 6)
    with pytest.raises(ForbiddenError, match="weather are off"):
        campaign.order(RollWeather())
