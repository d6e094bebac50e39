"""When a late event loop closes the hall to new games, and when it opens again."""

from hosting.admission import Governor


def after(governor, lags, sockets=100):
    for lag in lags:
        governor.note(lag, sockets)
    return governor.is_full


def test_one_stall_closes_nothing_steady_lag_does_and_calm_opens_again():
    governor = Governor(most_lag=0.05)
    assert not after(governor, [0.001] * 20 + [3] + [0.001] * 5)
    assert after(governor, [0.2] * 40)
    assert after(governor, [0.04] * 40)
    assert after(governor, [0.001] * 5)
    assert not after(governor, [0.001] * 60)


def test_a_small_hall_on_a_slow_machine_is_never_full():
    assert not after(Governor(most_lag=0.05), [0.2] * 40, sockets=99)
