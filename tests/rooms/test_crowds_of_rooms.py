"""A running game never waits behind a crowd of other rooms."""

import asyncio

import pytest

from accounts.actions import create_guest
from gamehall.refusal import Refusal
from rooms import actions, catalog
from rooms.live import transactions, writer
from rooms.live.blocking import query
from rooms.live.turnstile import Turnstile
from rooms.models import Room
from rooms.rules import commands
from tests.harness.hall import Phone

CROWD = 50


@pytest.fixture
def batches(monkeypatch):
    """The rooms in each transaction."""
    saved, save = [], transactions.save

    def noting(changes, write):
        saved.append([draft.table.id for change in changes for draft in change.drafts])
        return save(changes, write)

    monkeypatch.setattr(transactions, "save", noting)
    return saved


async def idle_rooms(count):
    users = [await query(create_guest, "Idle", "") for _ in range(count)]
    return [await actions.create_room(user, actions.NewRoom("doudizhu"), "") for user in users]


async def test_a_move_is_in_the_next_transaction_however_many_rooms_wait(hall, batches):
    table = (await hall.seat("doudizhu", 2))[0].peer.table
    game = catalog.game_for("doudizhu")
    [mover], idle = game.to_move(table), await idle_rooms(CROWD)
    batches.clear()
    await asyncio.gather(
        *(actions.ask(each.table.id, commands.Leave(), each.seat.id) for each in idle),
        actions.ask(table.id, next(iter(game.legal(table, mover))), mover),
    )
    assert batches[0][0] == table.id
    assert [len(each) for each in batches] == [1 + writer.MOST_OTHERS, 16, 16, 2]


async def test_after_a_restart_idle_rooms_take_turns_but_whoever_returns_does_not_wait(
    hall, batches, settings
):
    settings.GRACE_SECONDS = 0.5
    await idle_rooms(CROWD)
    phone = await Phone().sign_in("Ana")
    room = await actions.create_room(phone.user, actions.NewRoom("doudizhu"), "")
    await hall.stop()
    await hall.start()
    hall.hub.environment.unattended_upkeep._allowance = 1
    batches.clear()
    await hall.jump(0.002)
    await phone.connect()
    await phone.do("room.enter", room=room.table.id)
    assert len({each for batch in batches for each in batch}) <= 2
    await hall.wait(30)
    assert await query(list, Room.objects.open().values_list("id", flat=True)) == [room.table.id]


async def test_real_time_matches_start_at_a_pace_that_lets_the_hall_notice_that_it_is_full(hall):
    hall.hub.environment.realtime_starts = Turnstile(burst=1, each_step=1, seconds=1, most_waiting=3)
    starts = []
    for _ in range(5):
        phone = await Phone().sign_in("Host")
        room = await actions.create_room(phone.user, actions.NewRoom("arena", with_bots=True), "")
        await phone.connect()
        await phone.do("room.enter", room=room.table.id)
        for number, seat in enumerate(room.table.seats):
            await phone.do("room.team", seat=seat.id, team=1 + number % 2)
        starts.append(asyncio.create_task(phone.ask("room.start")))
    await hall.wait(0.5)
    assert starts.pop().result()["data"]["code"] == "capacity"  # the line is full, so it is told at once
    assert [each.done() for each in starts] == [True, False, False, False]
    await hall.wait(1)
    assert [each.done() for each in starts] == [True, True, False, False]
    hall.hub.set_embargo("capacity", Refusal("capacity", "the hall is full"))
    await hall.wait(1)
    assert [each.result()["data"].get("code") for each in starts] == [None, None, "capacity", "capacity"]


async def test_real_time_rooms_open_at_a_pace_too_and_a_card_table_does_not_wait_for_them(hall):
    hall.hub.environment.realtime_openings = Turnstile(burst=1, each_step=1, seconds=1, most_waiting=1)

    async def open_room(game_id):
        try:
            await actions.create_room(await query(create_guest, "Host", ""), actions.NewRoom(game_id), "")
        except Refusal as refusal:
            return refusal.code
        return "opened"

    arenas = asyncio.as_completed([open_room("arena") for _ in range(3)])
    assert {await next(arenas), await next(arenas)} == {"opened", "capacity"}
    assert (await open_room("hearts"), hall.hub.room_count) == ("opened", 2)
    await hall.wait(1.25)
    assert await next(arenas) == "opened"
