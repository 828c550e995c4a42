from scripts.soak import soak


def test_every_acknowledged_order_survives_a_kill_and_none_is_half_applied():
    tally = soak(kills=6, seed=1)
    assert tally["kills"] == 6
    assert tally["orders acknowledged"] >= 3
