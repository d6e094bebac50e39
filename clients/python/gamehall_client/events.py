"""Listening to the server's events, and following a value that it sends whole."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from typing import Any, Generic, TypeVar

from gamehall_client.refusal import Refusal

logger = logging.getLogger("gamehall_client")

T = TypeVar("T")
Listener = Callable[[Any], object]


class Emitter:
    def __init__(self) -> None:
        self._listeners: dict[str, list[Listener]] = defaultdict(list)

    def on(self, event: str, listener: Listener) -> Callable[[], None]:
        """Call a plain function with the data of each such event. Returns a function that stops this."""
        self._listeners[event].append(listener)
        return lambda: self._listeners[event].remove(listener)

    def emit(self, event: str, data: Any) -> None:
        for listener in list(self._listeners.get(event, ())):
            try:
                listener(data)
            except Exception:
                logger.exception("A listener for %s has failed", event)


class Followed(Emitter, Generic[T]):
    """A table or a party. A slow reader skips to the latest state, so states never pile up."""

    state: T

    def __init__(self) -> None:
        super().__init__()
        self.ending: Refusal | None = None
        """Why no more states will come."""
        self._count = 0
        self._changed = asyncio.Event()

    async def states(self) -> AsyncIterator[T]:
        """The current state, then each latest one. Raises a refusal once no more can come."""
        seen = 0
        while True:
            if seen != self._count:
                seen = self._count
                yield self.state
            elif self.ending:
                raise self.ending
            else:
                self._changed.clear()
                await self._changed.wait()

    async def until(self, wanted: Callable[[T], object]) -> T:
        """The current state, or the first to come, that passes this test."""
        return await anext(state async for state in self.states() if wanted(state))

    def update(self, state: T) -> None:
        self.state = state
        self._count += 1
        self._changed.set()

    def end(self, ending: Refusal) -> None:
        self.ending = self.ending or ending
        self._changed.set()
