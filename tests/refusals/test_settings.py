"""Every setting refuses a bad value by its name on the Rules tab."""

import pytest

from hexmarch.errors import FieldError
from hexmarch.play.orders.house_rules import SetRules
from hexmarch.rules.loading import preset_names
from tests.house_rules.test_every_setting import drawn
from tests.refusals.plain import NONSENSE, assert_names


@pytest.mark.parametrize("rules", preset_names())
def test_a_bad_value_is_refused_by_the_settings_label(begin, rules):
    campaign = begin("p", rules=rules)
    settings = {one.name: one for one in campaign.house_rules.settings()}
    for name in drawn(rules):
        for bad in (NONSENSE, "-1000000", "1/0"):
            with pytest.raises(FieldError) as refused:
                campaign.order(SetRules({name: bad}))
            assert refused.value.field == f"values.{name}"
            assert_names(str(refused.value), " › ".join(settings[name].labels))
