"""When a late event loop closes the hall to new games, and when it opens again."""

from hosting.admission import Governor


def after(governor, lags):
    for lag in lags:
        governor.note(lag)
    return governor.is_full


def test_one_stall_closes_nothing_steady_lag_does_and_calm_opens_again():
    governor = Governor(most_lag=0.05)
    assert not after(governor, [0.001] * 20 + [3] + [0.001] * 5)
    assert after(governor, [0.2] * 40)
    assert after(governor, [0.04] * 40)
    assert after(governor, [0.001] * 5)
    assert not after(governor, [0.001] * 60)
