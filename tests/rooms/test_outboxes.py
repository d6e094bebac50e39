"""An outbox keeps the order, and never makes its sender wait."""

import asyncio

import pytest

from rooms.sockets.outbox import MOST_IN_A_WRITE, DirectOutbox, Outbox


class Client:
    def __init__(self):
        self.reading, self.got = asyncio.Event(), []
        self.reading.set()

    async def send(self, event):
        await self.reading.wait()
        self.got.append(event.get("text") or event["code"])


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_client_that_pauses_gets_everything_in_order():
    client = Client()
    outbox = Outbox(client.send, on_overflow=pytest.fail)
    client.reading.clear()
    outbox.send("first")
    await settle()
    outbox.send({"second": 2})
    outbox.close(1000)
    outbox.send("too late")
    assert client.got == []

    client.reading.set()
    await settle()
    assert client.got == ["first", '{"second":2}', 1000]


@pytest.mark.parametrize("has_had_a_turn", [True, False])
async def test_a_send_that_waits_ends_with_its_socket(has_had_a_turn):
    client = Client()
    outbox = Outbox(client.send, on_overflow=pytest.fail)
    client.reading.clear()
    outbox.send("never read")
    if has_had_a_turn:
        await settle()

    outbox.discard()
    client.reading.set()
    await settle()
    assert client.got == []


async def test_what_one_command_causes_shares_a_write_and_the_close_comes_last():
    client = Client()
    outbox = DirectOutbox(client.send, client.got.append)
    outbox.send("state")
    await asyncio.sleep(0)
    outbox.send("ok")
    await settle()
    outbox.send("removed")
    outbox.close(1000)
    outbox.send("too late")
    await settle()
    assert client.got == [[b"state", b"ok"], [b"removed"], 1000]


async def test_a_burst_is_written_in_bounded_pieces():
    client = Client()
    outbox = DirectOutbox(client.send, client.got.append)
    for _ in range(MOST_IN_A_WRITE + 1):
        outbox.send("line")
    await settle()
    assert [len(write) for write in client.got] == [MOST_IN_A_WRITE, 1]


async def test_a_socket_that_cannot_be_written_to_holds_up_no_other():
    def fail(texts):
        raise OSError

    client = Client()
    DirectOutbox(client.send, fail).send("lost")
    DirectOutbox(client.send, client.got.append).send("heard")
    await settle()
    assert client.got == [[b"heard"]]
