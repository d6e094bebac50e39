"""A socket that stays connected, and loses no command on the way."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random
from typing import Any

from gamehall_client.refusal import Refusal
from gamehall_client.shapes import Json
from gamehall_client.transport import Dropped, Socket, Transport, unreachable

logger = logging.getLogger("gamehall_client")

FIRST_RETRY_SECONDS = 0.2
SLOWEST_RETRY_SECONDS = 3
ASK_AGAIN_SECONDS = 0.5
ANSWER_WITHIN_SECONDS = 20
NOT_NOW = ("unavailable", "rate_limited")

# After these, connecting again would be useless, or would fight another client for the seat.
FINAL_CLOSES = {
    4401: ("unauthorized", "the server does not accept this token"),
    4403: ("banned", "this account is banned"),
    4409: ("replaced", "another client of this account has taken its seat"),
}


class Link:
    """One socket, with the commands that await their answers on it."""

    def __init__(self, socket: Socket, new_id: Callable[[], str]) -> None:
        self.socket = socket
        self.last_error: Json | None = None
        """The last error that answered no command, which explains a close."""
        self._new_id = new_id
        self._waiting: dict[str, asyncio.Future[Json | None]] = {}
        self._is_dropped = False

    async def ask(self, command: str, data: Json, request_id: str | None = None) -> Any:
        frame = {"type": command, "requestId": request_id or self._new_id(), "data": data}
        while (answer := await self._exchange(frame))["type"] == "error":
            if answer["data"]["code"] not in NOT_NOW:
                raise Refusal(answer["data"]["code"], answer["data"]["message"])
            await asyncio.sleep(ASK_AGAIN_SECONDS)
        return answer.get("data")

    async def read(self, deliver: Callable[[str, Any], None]) -> None:
        try:
            while True:
                frame = await self.socket.receive()
                if (waiting := self._waiting.get(frame.get("requestId", ""))) and not waiting.done():
                    waiting.set_result(frame)
                    continue
                if frame["type"] == "error":
                    self.last_error = frame["data"]
                deliver(frame["type"], frame.get("data"))
        finally:
            self._is_dropped = True
            for waiting in self._waiting.values():
                if not waiting.done():
                    waiting.set_result(None)

    async def _exchange(self, frame: Json) -> Json:
        if self._is_dropped:
            raise Dropped
        waiting: asyncio.Future[Json | None] = asyncio.Future()
        self._waiting[frame["requestId"]] = waiting
        try:
            async with asyncio.timeout(ANSWER_WITHIN_SECONDS):
                await self.socket.send(frame)
                answer = await waiting
        except TimeoutError:
            await self.socket.close()
            answer = None
        finally:
            del self._waiting[frame["requestId"]]
        if answer is None:
            raise Dropped
        return answer


class Connection:
    """`prepare` brings each new socket to where the last one was, before any command is sent on it."""

    def __init__(
        self,
        transport: Transport,
        token: str | None,
        *,
        prepare: Callable[[Link], Awaitable[None]],
        deliver: Callable[[str, Any], None],
        ended: Callable[[Refusal], None],
        patience: float,
        rng: Random,
    ) -> None:
        self._transport, self._token, self._patience, self._rng = transport, token, patience, rng
        self._prepare, self._deliver, self._ended = prepare, deliver, ended
        self._link: Link | None = None
        self._ending: Refusal | None = None
        self._changed = asyncio.Event()
        self._failures = 0
        self._lost_at = asyncio.get_running_loop().time()
        self._task = asyncio.create_task(self._stay_connected())

    async def link(self, other_than: Link | None = None) -> Link:
        while self._ending is None:
            if self._link and self._link is not other_than:
                return self._link
            self._changed.clear()
            await self._changed.wait()
        raise self._ending

    async def request(self, command: str, data: Json) -> Any:
        """Send until answered. The server applies a repeated requestId only once."""
        request_id, link = self._new_id(), None
        while True:
            link = await self.link(other_than=link)
            with suppress(Dropped):
                return await link.ask(command, data, request_id)

    async def send(self, command: str, data: Json) -> None:
        """Send once, if connected. For what is worthless when late, such as a position."""
        if self._link:
            with suppress(Dropped):
                await self._link.socket.send({"type": command, "data": data})

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        self._end(Refusal("closed", "the connection has been closed"))

    def _new_id(self) -> str:
        return f"{self._rng.getrandbits(64):x}"

    async def _stay_connected(self) -> None:
        try:
            while True:
                with suppress(Dropped):
                    await self._use(Link(await self._transport.open(self._token), self._new_id))
                if asyncio.get_running_loop().time() - self._lost_at > self._patience:
                    raise unreachable(self._transport.url)
                self._failures += 1
                delay = min(SLOWEST_RETRY_SECONDS, FIRST_RETRY_SECONDS * self._failures)
                # The jitter keeps a restarted server from meeting all its players in one instant.
                await asyncio.sleep(delay * self._rng.uniform(0.5, 1))
        except Refusal as refusal:
            self._end(refusal)
        except Exception as error:
            logger.exception("The connection has failed")
            self._end(Refusal("closed", f"the connection has failed: {error!r}"))

    async def _use(self, link: Link) -> None:
        preparing: asyncio.Task[None] | None = None

        def deliver(event: str, data: Any) -> None:
            nonlocal preparing
            self._deliver(event, data)
            if event == "hello":
                preparing = asyncio.create_task(self._release(link))

        try:
            await link.read(deliver)
        except Dropped as dropped:
            if dropped.close_code in FINAL_CLOSES:
                code, message = FINAL_CLOSES[dropped.close_code]
                said = link.last_error if link.last_error and link.last_error["code"] not in NOT_NOW else {}
                raise Refusal(said.get("code", code), said.get("message", message)) from None
            if self._link:
                logger.info("The connection was lost: reconnecting")
                self._lost_at = asyncio.get_running_loop().time()
        finally:
            self._link = None
            if preparing:
                preparing.cancel()
            await link.socket.close()

    async def _release(self, link: Link) -> None:
        with suppress(Dropped):
            await self._prepare(link)
            self._link, self._failures = link, 0
            self._changed.set()

    def _end(self, ending: Refusal) -> None:
        if self._ending is None:
            self._ending = ending
            self._changed.set()
            self._ended(ending)
