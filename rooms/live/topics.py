"""Messages that belong to no room: to one user, to a party, or to the whole hall."""

import logging
from collections.abc import Callable
from typing import Any

logger = logging.getLogger(__name__)

LOBBY = "lobby"
"""The list of rooms has changed."""

Subscriber = Callable[[Any], object]
"""Is given a message's data, or None if one may have been lost and it should read the database again."""


def user(user_id: int) -> str:
    return f"user.{user_id}"


class Topics:
    """This process's subscribers. `rooms.live.runtime.publish` reaches those of every worker."""

    def __init__(self) -> None:
        self._subscribers: dict[str, dict[Subscriber, None]] = {}

    def subscribe(self, topic: str, subscriber: Subscriber) -> None:
        self._subscribers.setdefault(topic, {})[subscriber] = None

    def unsubscribe(self, topic: str, subscriber: Subscriber) -> None:
        subscribers = self._subscribers.get(topic, {})
        subscribers.pop(subscriber, None)
        if not subscribers:
            self._subscribers.pop(topic, None)

    def deliver(self, topic: str, data: object) -> None:
        for subscriber in list(self._subscribers.get(topic, ())):
            try:
                subscriber(data)
            except Exception:
                logger.exception("A subscriber to %s failed", topic)

    def report_loss(self) -> None:
        for topic in list(self._subscribers):
            self.deliver(topic, None)
