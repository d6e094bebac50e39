"""An outbox sends at once while its client reads, and keeps the order when it has to wait."""

import asyncio

import pytest

from rooms.live.tasks import start_eagerly
from rooms.sockets.consumer import Outbox


class Client:
    def __init__(self):
        self.reading, self.got, self.waits_ended = asyncio.Event(), [], 0
        self.reading.set()
        self.outbox = Outbox(self.send, on_overflow=pytest.fail, start=start_eagerly)

    async def send(self, event):
        try:
            await self.reading.wait()
        finally:
            self.waits_ended += 1
        self.got.append(event.get("text") or event["code"])


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_client_that_pauses_gets_everything_in_order():
    client = Client()
    client.outbox.send("first")
    assert client.got == ["first"]

    client.reading.clear()
    client.outbox.send("second")
    client.reading.set()  # before the waiting send has had a turn
    client.outbox.send("third")
    client.outbox.close(1000)
    assert client.got == ["first"]

    await settle()
    assert client.got == ["first", "second", "third", 1000]


@pytest.mark.parametrize("has_had_a_turn", [True, False])
async def test_a_send_that_waits_ends_with_its_socket(has_had_a_turn):
    client = Client()
    client.reading.clear()
    client.outbox.send("never read")
    if has_had_a_turn:
        await settle()

    client.outbox.discard()
    await settle()
    client.reading.set()
    await settle()
    assert client.got == []
    assert client.waits_ended == 1


async def test_eager_work_meets_the_failure_that_it_waited_for():
    awaited, met = asyncio.get_running_loop().create_future(), []

    async def work():
        try:
            await awaited
        except OSError as error:
            met.append(error)

    task = start_eagerly(work())
    await settle()
    awaited.set_exception(error := OSError())
    await task
    assert met == [error]
