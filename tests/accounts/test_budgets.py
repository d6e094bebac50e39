"""Budgets hold in memory and in Redis, also when many spend at once."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts import limits
from gamehall.refusal import Refusal


@pytest.fixture
def redis_server(settings, redis):
    settings.REDIS_URL = redis.url
    return redis


@pytest.fixture(autouse=True)
def limits_on(settings):
    settings.RATE_LIMITS, settings.REDIS_URL = True, None


@pytest.fixture(params=["memory", "redis"])
def fresh(request):
    """A name that no budget has seen, in each kind of storage."""
    if request.param == "redis":
        request.getfixturevalue("redis_server")
    return uuid.uuid4().hex


def spend(address):
    try:
        limits.spend(limits.SOLVES, address)
    except Refusal as refusal:
        return refusal.code
    return "ok"


def guess(target, who="ana", address="192.0.2.1", right=False, meanwhile=lambda: None):
    try:
        with limits.guessing(target, who, address):
            meanwhile()
            if not right:
                raise Refusal("wrong_password", "wrong password")
    except Refusal as refusal:
        return refusal.code
    return "ok"


def at_once(times, attempt):
    with ThreadPoolExecutor(20) as crowd:
        return list(crowd.map(attempt, range(times)))


def test_a_crowd_at_one_address_gets_exactly_its_budget(fresh):
    outcomes = at_once(50, lambda _: spend(fresh))
    assert (outcomes.count("ok"), outcomes.count("rate_limited")) == (30, 20)
    assert spend(f"{fresh}-neighbour") == "ok"
    limits.spend(limits.NEW_ROOMS, fresh)


def test_one_guesser_gets_ten_answers_from_any_number_of_addresses(fresh):
    outcomes = at_once(40, lambda n: guess(fresh, address=f"192.0.2.{n}"))
    assert (outcomes.count("wrong_password"), outcomes.count("rate_limited")) == (10, 30)
    assert guess(fresh, right=True) == "rate_limited"
    assert guess(fresh, who="bo", right=True) == guess(f"{fresh}-other", right=True) == "ok"


def test_an_address_gets_sixty_checks_from_any_number_of_sockets(fresh):
    checks = []
    outcomes = at_once(80, lambda n: guess(fresh, who=f"socket {n}", meanwhile=lambda: checks.append(n)))
    assert outcomes.count("wrong_password") == len(checks) == 60


def test_right_passwords_cost_nothing(fresh):
    assert set(at_once(80, lambda _: guess(fresh, right=True))) == {"ok"}


def test_a_right_guess_that_ends_after_the_budget_is_spent_learns_nothing(fresh, monkeypatch):
    def spend_it_in_another_process():
        monkeypatch.setattr(limits, "_GUESS_LOCKS", [limits.threading.Lock()])
        assert [guess(fresh) for _ in range(10)] == ["wrong_password"] * 10

    assert guess(fresh, right=True, meanwhile=spend_it_in_another_process) == "rate_limited"


def test_nothing_is_counted_with_limits_off(settings):
    settings.RATE_LIMITS = False
    assert {spend("192.0.2.1") for _ in range(40)} == {"ok"}
    assert {guess("room") for _ in range(70)} == {"wrong_password"}


def test_without_redis_the_answer_is_unavailable_until_it_is_back(redis_server):
    assert spend("192.0.2.1") == "ok"
    redis_server.stop()
    assert spend("192.0.2.1") == guess("room", right=True) == "unavailable"
    redis_server.start()
    assert spend("192.0.2.1") == "ok"
