"""Budgets per minute, shared through Redis when there is one. Every function here blocks."""

import hashlib
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from limits import RateLimitItem, RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter

from gamehall.refusal import Refusal

logger = logging.getLogger(__name__)

NEW_USERS = RateLimitItemPerMinute(120, namespace="users")
NEW_ROOMS = RateLimitItemPerMinute(120, namespace="rooms")
FORMS = RateLimitItemPerMinute(1200, namespace="forms")
SOLVES = RateLimitItemPerMinute(30, namespace="solves")
REVIEWS = RateLimitItemPerMinute(30, namespace="reviews")
PUZZLE_STEPS = RateLimitItemPerMinute(240, namespace="puzzles")
_GUESSES_BY_ONE = RateLimitItemPerMinute(10, namespace="guesser")
_GUESSES_BY_ADDRESS = RateLimitItemPerMinute(60, namespace="guesses")
_PROBES = RateLimitItemPerSecond(1000, namespace="probes")

_REDIS_TIMEOUT_SECONDS = 1
_GUESS_LOCKS = [threading.Lock() for _ in range(64)]
_OPENING = threading.Lock()


def spend(budget: RateLimitItem, spender: str, refusal: Refusal | None = None) -> None:
    """Take one from a budget, or refuse. The spender is an address, unless ``refusal`` says otherwise."""
    if not settings.RATE_LIMITS:
        return
    with _limiter() as limiter:
        if not limiter.hit(budget, spender):
            raise refusal or Refusal("rate_limited", "too many requests from this address: wait a minute")


def storage_error() -> str | None:
    """Why Redis cannot count a request now. A read-only, full or scriptless Redis still answers a ping."""
    try:
        with _OPENING:
            limiter = _open(settings.REDIS_URL)
        limiter.hit(_PROBES, "readiness")
    except StorageError as error:
        return str(error.storage_error)
    return None


@contextmanager
def guessing(target: str, who: str, address: str) -> Iterator[None]:
    """Guard one password check, which raises ``Refusal("wrong_password")`` and changes nothing.

    Only wrong passwords count. The budget is looked at again after the check, so that guesses racing
    through several processes learn nothing once it is spent, not even the right one.
    """
    if not settings.RATE_LIMITS:
        yield
        return
    budgets = [(_GUESSES_BY_ONE, _key(target, who)), (_GUESSES_BY_ADDRESS, _key(target, address))]
    _require_guesses_left(budgets)
    # One at a time, so that a burst of guesses stops costing hashes as soon as the budget is spent.
    with _GUESS_LOCKS[hash((target, address)) % len(_GUESS_LOCKS)]:
        _require_guesses_left(budgets)
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "wrong_password":
                with _limiter() as limiter:
                    if not all(limiter.hit(budget, key) for budget, key in budgets):
                        raise too_many_guesses() from None
            raise
        _require_guesses_left(budgets)


def too_many_guesses() -> Refusal:
    return Refusal("rate_limited", "too many wrong passwords: try again in a few minutes")


def _require_guesses_left(budgets: list[tuple[RateLimitItemPerMinute, str]]) -> None:
    with _limiter() as limiter:
        if not all(limiter.test(budget, key) for budget, key in budgets):
            raise too_many_guesses()


def _key(*parts: str) -> str:
    """A key of fixed length that keeps what people typed out of Redis."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


@contextmanager
def _limiter() -> Iterator[MovingWindowRateLimiter]:
    with _OPENING:
        limiter = _open(settings.REDIS_URL)
    try:
        yield limiter
    except StorageError as error:
        logger.warning("Redis did not count a rate limit: %s", error.storage_error)
        raise Refusal("unavailable", "the server cannot do that right now: try again shortly") from error


@cache
def _open(redis_url: str | None) -> MovingWindowRateLimiter:
    if not redis_url:
        return MovingWindowRateLimiter(MemoryStorage())
    return MovingWindowRateLimiter(
        RedisStorage(
            redis_url,
            key_prefix="gamehall:limits",
            wrap_exceptions=True,
            socket_timeout=_REDIS_TIMEOUT_SECONDS,
            socket_connect_timeout=_REDIS_TIMEOUT_SECONDS,
            max_connections=10_000,  # a request's thread must never be refused for want of one
        )
    )
