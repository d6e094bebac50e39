"""The Python library against a real server."""

import asyncio

import pytest

from gamehall_client import Refusal, connect
from tests.harness.machine import free_port


def first(state, legal):
    return legal[0]


async def test_two_programs_open_a_locked_room_chat_play_twice_and_read_the_record(server):
    async with connect(server.url, name="Ana") as ana, connect(server.url, name="Ben") as ben:
        hers = await ana.create("doudizhu", max_players=2, hand_size=3, password="sesame")
        with pytest.raises(Refusal, match="password") as refused:
            await ben.enter(hers.invite_code)
        assert refused.value.code == "wrong_password"
        his = await ben.enter(hers.invite_code.lower(), "sesame")

        heard = asyncio.Queue()
        his.on("chat", heard.put_nowait)
        await hers.chat("你好")
        assert (await heard.get())["message"] == (await his.chat_history())[0]["message"] == "你好"

        results = [await asyncio.gather(hers.play(first), his.play(first)) for _ in range(2)]
        assert all(mine == yours for mine, yours in results)
        listed = await ana.matches(username=ana.me["username"])
        assert [match["id"] for match in listed["matches"]] == [each[0]["matchId"] for each in results[::-1]]

        await hers.kick(his.seat)
        with pytest.raises(Refusal, match="kicked"):
            await his.play(first)


async def test_a_game_goes_on_through_a_killed_server_and_no_move_is_made_twice(start_server):
    server = start_server()
    turns = []

    async def choose(state, legal):
        turns.append(state["version"])
        if len(turns) == 3:
            server.kill()
            server.launch()
        return legal[0]

    async with connect(server.url, name="Ana") as ana, connect(server.url, name="Ben") as ben:
        hers = await ana.create("doudizhu", max_players=2, hand_size=8)
        his = await ben.enter(hers.id)
        result, _ = await asyncio.gather(hers.play(choose), his.play(choose))
    assert result["reason"] == "won"
    assert sum(each["stats"]["plays"] + each["stats"]["passes"] for each in result["standings"]) == len(turns)


async def test_a_seat_that_is_lost_just_after_the_greeting_is_not_taken_again(server):
    async with connect(server.url, name="Ana") as ana, connect(server.url, name="Ben") as ben:
        hers = await ana.create("doudizhu")
        his = await ben.enter(hers.id)
        his_seat = his.seat
        ben.on("hello", lambda _: server.api.post(f"rooms/{hers.id}/leave", ben.token))
        await (await ben.connection.link()).socket.close()
        with pytest.raises(Refusal, match="no longer have a seat"):
            await his.until(lambda state: state["you"]["seat"] != his_seat)
        assert (await ben.account())["seat"] is None


async def test_a_watcher_needs_no_name_and_sees_no_hand(server):
    async with connect(server.url, name="Ana") as ana, connect(server.url) as stranger:
        table = await ana.create("landlord")
        watched = await stranger.watch(table.id)
        for _ in range(2):
            await table.add_bot()
        await table.ready()
        state = await watched.until(lambda state: state["view"])
        assert (len(table.state["view"]["hand"]), state["view"]["hand"]) == (17, [])
        await table.leave()


async def test_an_account_is_made_and_returned_to_with_its_seat(server):
    account = {"username": f"robo{free_port()}", "password": "correct horse"}
    async with connect(server.url, register=True, is_program=True, **account) as hall:
        table = await hall.create("HOBULHO")
        assert table.state["room"]["seats"][0]["isProgram"]
    async with connect(server.url, **account) as again:
        assert again.me["seat"]["roomId"] == table.id
        seated = await again.enter(table.id)
        async with connect(server.url, token=again.token) as rival:
            await rival.enter(table.id)
            with pytest.raises(Refusal) as refused:
                await seated.until(lambda _: False)
    assert refused.value.code == "replaced"


@pytest.mark.parametrize("typed", ["127.0.0.1:{}", " HTTP://127.0.0.1:{}/ ", "ws://127.0.0.1:{}"])
async def test_an_address_is_taken_as_people_type_it(server, typed):
    async with connect(typed.format(server.port), token=f" {server.api.guest('Ana').token}\n") as hall:
        assert hall.me["name"] == "Ana"


@pytest.mark.parametrize("address", ["127.0.0.1:{closed}", "127.0.0.1:99999", "", "http://[", "{url}/static"])
async def test_an_address_with_no_hall_gets_one_sentence(server, address):
    with pytest.raises(Refusal, match=r"^no Gamehall server answers at") as refused:
        await connect(address.format(closed=free_port(), url=server.url), name="Ana")
    assert refused.value.code == "unreachable"


@pytest.mark.parametrize("token", ["0" * 40, "令牌", "two words"])
async def test_a_bad_token_gets_one_sentence(server, token):
    with pytest.raises(Refusal, match="token") as refused:
        await connect(server.url, token=token)
    assert refused.value.code == "unauthorized"
