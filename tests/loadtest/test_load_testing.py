"""`loadtest` plays real games on the server that it is given, and says plainly when it cannot."""

import asyncio
import json
import subprocess
from functools import partial
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from websockets.asyncio.server import serve

from hosting.loadtest import hall
from hosting.loadtest.client import Client
from hosting.loadtest.native import BotTable, NativeTable
from hosting.loadtest.native_arena import NativeArenaTable
from hosting.loadtest.older.arena import ArenaTable
from hosting.loadtest.older.doudizhu import DouDizhuTable
from hosting.loadtest.older.hobulho import HobulhoTable
from hosting.loadtest.tally import Tally
from hosting.loadtest.target import Failure, Target
from tests.harness.api import data_of
from tests.harness.machine import PATIENCE, free_port, wait_until
from tests.harness.servers import MANAGE


def load_test_rooms(server):
    return [
        room for room in data_of(server.api.get("/api/rooms"))["rooms"] if room["roomName"] == "Load test"
    ]


@pytest.fixture(autouse=True)
def _short_farewell(monkeypatch):
    monkeypatch.setattr(hall, "FAREWELL_SECONDS", 0.1)


def load_test(*arguments):
    call_command("loadtest", *arguments, "--tables=1", "--pace=0", "--json", stdout=(printed := StringIO()))
    return json.loads(printed.getvalue())


@pytest.mark.parametrize("protocol", [[], ["--protocol=older"]], ids=["native", "older"])
def test_it_plays_every_game_reports_and_leaves_no_room_open(server, protocol, monkeypatch):
    # A stall would bunch shots, which the rules refuse. The clients that finish games below do shoot.
    monkeypatch.setattr("hosting.loadtest.arena.STEPS_A_SHOT", 10**9)
    typed = f" {server.url.removeprefix('http://')}/ "

    def run_with_moves():
        run = load_test(typed, "--seconds=1.5", *protocol)
        return all(game["moves"] > 0 for game in run["games"].values()) and run

    run = wait_until(run_with_moves, "a run in which every game moves")

    assert run["errors"] == {}
    assert list(run["games"]) == ["doudizhu", "HOBULHO", "arena"]
    waits = run["games"]["doudizhu"]["milliseconds"]["move"]
    assert 0 < waits["p50"] <= waits["p99"] <= waits["max"]
    wait_until(lambda: not load_test_rooms(server), "its rooms to close")


def test_a_game_that_the_server_lacks_is_named(server, capsys):
    with pytest.raises(SystemExit):
        call_command("loadtest", server.url, "--game=chess", "--tables=1")
    assert "chess does not start" in capsys.readouterr().out


async def test_it_times_the_answers_of_the_servers_bots(server):
    table = BotTable(Target(server.url), "doudizhu", maxPlayers=2)
    async with asyncio.timeout(PATIENCE):
        await table.sit()
        await table.deal()
        while not table.tally.waits["bot"]:
            await table.wait_for_turn()
            await table.move()
    assert (len(table.clients), len(table.screens[0].room.seats)) == (1, 2)
    await hall.clear([table])


@pytest.mark.parametrize(
    "kind",
    [partial(NativeTable, game="landlord"), NativeArenaTable, DouDizhuTable, HobulhoTable, ArenaTable],
    ids=["landlord", "arena", "older-doudizhu", "older-hobulho", "older-arena"],
)
async def test_its_clients_finish_games_that_the_server_records(server, kind, monkeypatch):
    monkeypatch.setattr("hosting.loadtest.arena.SHOTS_A_HIT", 1)
    table = kind(Target(server.url))
    table.options["roundsToWin"] = 1

    async with asyncio.timeout(PATIENCE):
        await table.sit()
        playing = asyncio.create_task(hall.play([table], PATIENCE, pace=0))
        while not table.tally.games and not playing.done():  # noqa: ASYNC110 (a tally has no event)
            await asyncio.sleep(0.05)
    playing.cancel()
    games, errors = table.tally.games, table.tally.errors
    await hall.clear([table])

    assert games, errors
    latest = data_of(server.api.get(f"/api/matches?gameId={table.game}"))["matches"][:5]
    assert any(
        player["name"] == "Load test" and player["won"] for each in latest for player in each["players"]
    )


def test_it_names_the_rate_limits_and_counts_a_server_that_dies(start_server):
    limited = start_server(GAMEHALL_RATE_LIMITS="on")

    def playing():
        return any(room["state"] == 1 for room in load_test_rooms(limited))

    command = [*MANAGE, "loadtest", limited.url, "--game=doudizhu", "--tables=1", "--pace=1", "--seconds=200"]
    with subprocess.Popen(command, env=limited.env, stdout=subprocess.PIPE, text=True) as running:
        wait_until(playing, "its game to start")
        while limited.api.post("auth/guest", name="Ana")["status"] == 200:
            pass
        with pytest.raises(CommandError, match="GAMEHALL_RATE_LIMITS=off"):
            call_command("loadtest", limited.url, "--game=hobulho", "--tables=1")
        limited.kill()
        assert "1 × the connection was lost" in running.communicate(timeout=PATIENCE)[0]
    assert running.returncode == 1


def test_a_server_that_is_away_is_named():
    url = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(CommandError, match=f"nothing answers at {url} .*is the server running"):
        call_command("loadtest", url)


@pytest.mark.parametrize(
    "mistake", ["--tables=0", "--seconds=0", "--seconds=nan", "--seconds=inf", "--pace=-1"]
)
def test_a_senseless_number_is_refused_by_name(mistake):
    with pytest.raises(CommandError, match=mistake.partition("=")[0]):
        call_command("loadtest", f"http://127.0.0.1:{free_port()}", mistake)


@pytest.mark.parametrize("typed", ["", "ftp://127.0.0.1", "http://127.0.0.1:port"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(CommandError, match="is not a server's address"):
        call_command("loadtest", typed)


async def test_a_socket_that_is_refused_says_so(server):
    table = DouDizhuTable(Target(server.url))
    with pytest.raises(Failure, match="handshake was refused"):
        await table.connect(0, f"{server.ws_url}/no-such-socket")


async def test_its_socket_reads_every_size_of_frame_and_answers_pings():
    messages = [b"", b"x" * 125, b"y" * 126, b"z" * 300_000]

    async def talk(socket):
        for message in messages:
            await socket.send(message)
        await socket.send(["in ", "pieces"])
        await (await socket.ping())
        await socket.close(4503)

    received, closed = [], asyncio.get_running_loop().create_future()
    async with serve(talk, "127.0.0.1", 0) as talker:
        await Client(received.append, closed.set_result).open(
            f"ws://127.0.0.1:{talker.sockets[0].getsockname()[1]}"
        )
        assert "4503" in str(await closed)
    assert received == [*messages, b"in pieces"]


def test_percentiles_are_values_that_were_measured():
    tally = Tally()
    tally.waits["move"].extend(number / 1000 for number in range(200, 0, -1))
    assert tally.percentiles("move") == pytest.approx({"p50": 100, "p95": 190, "p99": 198, "max": 200})
