"""When a late event loop closes the hall to new games, and when it opens again."""

from accounts import metrics
from hosting.admission import Admission, Governor


def after(governor, lags):
    for lag in lags:
        governor.note(lag)
    return governor.is_full


def test_one_stall_closes_nothing_steady_lag_does_and_calm_opens_again():
    governor = Governor(0.05)
    assert not after(governor, [0.001] * 20 + [3] + [0.001] * 5)
    assert after(governor, [0.2] * 40)
    assert after(governor, [0.04] * 40)
    assert after(governor, [0.001] * 5)
    assert not after(governor, [0.001] * 60)


async def test_a_small_hall_on_a_slow_machine_is_never_full(hall):
    admission = Admission()
    for lag, sockets, is_full in [(0.2, 99, False), (0.2, 100, True), (0, 100, False)]:
        for _ in range(70):
            admission.sample(lag, sockets, hall.hub.thinker)
        assert hall.hub.environment.is_full == metrics.is_on(metrics.FULL) == is_full
