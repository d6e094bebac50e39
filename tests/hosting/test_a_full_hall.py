"""When a late event loop closes the hall to new games, and when it opens again."""

from dataclasses import replace

from accounts import metrics
from hosting import environment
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


async def test_with_the_limit_off_nothing_is_refused_or_paced(hall, settings):
    settings.MAX_LAG_SECONDS = environment.milliseconds_or_off("off")
    admission, hall.hub.thinker.backlog_ms = Admission(), 60_000
    for _ in range(70):
        admission.sample(60, 1000, hall.hub.thinker)
    assert not hall.hub.environment.is_full and not hall.hub.environment.are_bots_full
    afresh = replace(hall.hub.environment)
    assert afresh.realtime_openings is afresh.realtime_starts is None
