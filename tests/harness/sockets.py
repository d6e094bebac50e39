"""A synchronous socket client that speaks JSON and remembers all that it saw."""

import json
import time
from contextlib import ExitStack, suppress
from socket import SHUT_RDWR

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.harness.machine import PATIENCE


class Socket:
    def __init__(self, url, **options):
        """``options`` go to websockets' ``connect``: ``origin``, ``additional_headers``, ``max_queue``."""
        defaults = {"open_timeout": PATIENCE, "close_timeout": 2, "ping_interval": None, "max_queue": None}
        self._open = ExitStack()
        self.connection = self._open.enter_context(connect(url, proxy=None, **defaults | options))
        self.seen = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def send(self, message):
        """Text and bytes go as they are, anything else as JSON."""
        self.connection.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def receive(self, timeout=PATIENCE):
        self.seen.append(json.loads(self.connection.recv(timeout)))
        return self.seen[-1]

    def wait_for(self, wanted, where=lambda message: True, timeout=PATIENCE):
        """Read on to the next message that fits: ``wanted`` is its ``type`` or ``event``, or a predicate."""
        fits = wanted if callable(wanted) else lambda message: name_of(message) == wanted
        deadline = time.monotonic() + timeout
        try:
            while not (fits(message := self.receive(max(0, deadline - time.monotonic()))) and where(message)):
                pass
        except (TimeoutError, ConnectionClosed) as error:
            raise AssertionError(f"no {wanted} came ({error!r}); the last were {self.seen[-4:]}") from None
        return message

    def drain(self):
        """Read what has arrived already, and return it."""
        before = len(self.seen)
        with suppress(TimeoutError, ConnectionClosed):
            while True:
                self.receive(timeout=0)
        return self.seen[before:]

    def all(self, name):
        """The messages read so far with this ``type`` or ``event``."""
        return [message for message in self.seen if name_of(message) == name]

    def wait_closed(self, timeout=PATIENCE):
        """Read to the end, and return the close code: 1006 if the connection was just dropped."""
        deadline = time.monotonic() + timeout
        try:
            while True:
                self.receive(max(0, deadline - time.monotonic()))
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else 1006

    def close(self):
        self._open.close()

    def drop(self):
        """Vanish without a close frame, as a phone does."""
        with suppress(OSError):
            self.connection.socket.shutdown(SHUT_RDWR)
        self.close()


def name_of(message):
    return message.get("type") or message.get("event")
