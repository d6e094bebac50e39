"""Carries messages between workers over the channel layer's Pub/Sub: in order, and at most once."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import msgspec
from redis import ResponseError

from rooms.cluster.messages import Echo, Message
from rooms.cluster.redis_link import FAILURES, RedisLink
from rooms.live.clock import STALL_MS
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)

MAX_UNSENT_BYTES = 16 * 1024 * 1024
"""Beyond this backlog, new messages are dropped, as Redis itself drops a subscriber that does not read."""
ECHO_TRIES = 10
ECHO_SECONDS = 0.2
FRESH_SECONDS = 0.2
"""A message that came this recently shows that Redis works."""

_EVERYONE = "everyone"
_SILENCE = "no message came back"
_encoder = msgspec.json.Encoder()
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class Bus:
    def __init__(
        self,
        worker: str,
        receive: Callable[[str, Message], None],
        on_return: Callable[[], None] = lambda: None,
    ) -> None:
        self.worker = worker
        self.is_up = False
        self.trouble = _SILENCE
        """Why it is not up, for the log."""
        self.heard_at = float("-inf")
        """When a message last arrived while sending was known to work too."""
        self._receive = receive
        self._has_warned_of_pubsub = False
        self._on_return = on_return  # after a silence that took time from players
        self._probed_at = float("-inf")
        self._link = RedisLink()
        self._unsent: dict[str, list[bytes]] = defaultdict(list)
        self._unsent_bytes = 0
        self._sending: asyncio.Task[None] | None = None
        self._readers: list[asyncio.Task[None]] = []
        self._echo = Echo(0)
        self._echoed = asyncio.Event()

    def send(self, worker: str, message: Message) -> None:
        if worker == self.worker:
            self._receive(worker, message)
        else:
            self._queue(worker, message)

    def broadcast(self, message: Message) -> None:
        """To every worker, this one too."""
        self._queue(_EVERYONE, message)

    async def check(self) -> bool:
        """Whether a message comes back. After a failure it starts over: a dead connection can look alive."""
        if not self.is_up:
            self.close()
            self._link = RedisLink()
            self._readers = [spawn(self._read(name)) for name in (self.worker, _EVERYONE)]
        self._echo = Echo(self._echo.number + 1)
        self._echoed.clear()
        for _ in range(ECHO_TRIES):
            self._queue(self.worker, self._echo)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._echoed.wait(), ECHO_SECONDS)
                break
        self.is_up = self._echoed.is_set() and not any(reader.done() for reader in self._readers)
        if self.is_up:
            self.trouble = _SILENCE
        self._note_traffic()
        return self.is_up

    def confirm(self) -> bool:
        """Whether Redis works just now. If that is not known, an echo is sent: ask again shortly."""
        now = time.monotonic()
        if now - self.heard_at < FRESH_SECONDS:
            return True
        if self.is_up and now - self._probed_at > FRESH_SECONDS / 2:
            self._probed_at = now
            self._queue(self.worker, Echo(0))
        return False

    async def hung_up(self, workers: Sequence[str]) -> list[str]:
        """The workers whose connection to Redis is known to have closed. A paused process's stays open."""
        with suppress(*FAILURES):
            try:
                return await self._link.without_subscriber(workers)
            except ResponseError as error:
                if not self._has_warned_of_pubsub:
                    logger.warning("Redis refuses PUBSUB NUMSUB, so failover waits for leases: %s", error)
                self._has_warned_of_pubsub = True
        return []

    def close(self) -> asyncio.Task[None]:
        closing = spawn(self._link.close())
        for reader in self._readers:
            reader.cancel()
        return closing

    def _queue(self, to: str, message: Message) -> None:
        if self._unsent_bytes < MAX_UNSENT_BYTES:
            self._unsent[to].append(data := _encoder.encode(message))
            self._unsent_bytes += len(data)
            self._sending = self._sending or spawn(self._flush())

    async def _flush(self) -> None:
        """Whatever has gathered for one worker goes to it together."""
        try:
            while self._unsent:
                unsent, self._unsent, self._unsent_bytes = self._unsent, defaultdict(list), 0
                with self._noting_trouble():
                    for to, messages in unsent.items():
                        await self._link.send(to, {"from": self.worker, "messages": messages})
        finally:
            self._sending = None

    async def _read(self, name: str) -> None:
        """Nothing here waits but for the next packet, so the layer's unbounded queue never grows."""
        link = self._link
        with self._noting_trouble():
            while True:
                packet = await link.receive(name)
                self._note_traffic()
                for data in packet["messages"]:
                    try:
                        self._take(packet["from"], _decoder.decode(data))
                    except Exception:
                        logger.exception("A message from worker %s could not be used", packet["from"])

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            self.trouble = f"{type(error).__name__}: {error}"

    def _note_traffic(self) -> None:
        if self.is_up:
            before, self.heard_at = self.heard_at, time.monotonic()
            if self.heard_at - before > STALL_MS / 1000:
                self._on_return()

    def _take(self, sender: str, message: Message) -> None:
        if not isinstance(message, Echo):
            self._receive(sender, message)
        elif message == self._echo:
            self._echoed.set()
