"""Every way to start a server, and every reason not to."""

import os
import re
import signal
import socket
import sys

import pytest
from django.core.management import CommandError, call_command

from tests.harness.machine import PATIENCE, is_listening, wait_until
from tests.harness.servers import MANAGE

DAPHNE = [sys.executable, "-m", "daphne", "-p", "{port}", "config.asgi:application"]
RUNSERVER = [*MANAGE, "runserver", "{port}"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--workers", "2"], "set DATABASE_URL and REDIS_URL"),
        (["--workers", "0"], "at least 1"),
        (["--port", "70000"], "between 0 and 65535"),
    ],
)
def test_serve_explains_an_impossible_request(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("serve", *arguments)


def test_serve_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is already in use"):
            call_command("serve", port=port)


@pytest.mark.parametrize("command", [DAPHNE, RUNSERVER], ids=["daphne", "runserver"])
def test_djangos_usual_servers_work_from_nothing_and_log_no_secret(start_server, tmp_path, command):
    server = start_server(command=command, GAMEHALL_DATA_DIR=tmp_path / "new")
    assert server.http.get("/static/hall.js").status_code == 200
    room = server.api.create_room(playerName="Ana")
    server.socket("/api/ws", roomId=room["roomId"], playerId=room["playerId"]).wait_for("state")
    assert server.api.call("POST", "rooms", content=bytes(100_000))["status"] == 413
    server.http.get(f"/accounts/reset/1/{room['token']}/")
    server.http.get("/", params={"token": room["token"]})
    wait_until(lambda: "GET / " in server.log or 'GET /"' in server.log, "the access log")
    assert room["playerId"] not in server.log
    assert room["token"] not in server.log


def test_a_second_server_on_the_same_data_is_refused_however_it_is_started(server, new_server):
    rivals = [
        new_server(command=command, GAMEHALL_DATA_DIR=server.data_dir).launch()
        for command in (None, DAPHNE, RUNSERVER)
    ]
    for rival in rivals:
        assert rival.process.wait(PATIENCE) == 1
        assert "Another Gamehall server is already using" in rival.log
        assert "Traceback" not in rival.log
    assert server.http.get("/readyz").status_code == 200


def test_a_database_that_is_away_is_named(new_server, postgresql):
    server = new_server(DATABASE_URL=postgresql.url_of("no_such_database")).launch()
    assert server.process.wait(PATIENCE) == 1
    assert "DATABASE_URL" in server.log
    assert "Traceback" not in server.log


def test_servers_that_start_together_migrate_once_and_workers_are_kept_alive(new_server, postgresql, redis):
    cluster = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
    lone, pair = new_server(**cluster).launch(), new_server("--workers", "2", **cluster).launch()
    lone.wait_ready()
    pair.wait_ready()
    assert (lone.log + pair.log).count("Bringing the database up to date") == 1

    def workers():
        return [int(pid) for pid in re.findall(r"Worker (\d+) started", pair.log)]

    for pid in wait_until(lambda: len(workers()) == 2 and workers(), "two workers"):
        os.kill(pid, signal.SIGKILL)
    wait_until(lambda: len(workers()) == 4, "two new workers")
    assert pair.wait_ready().api.guest("Ana").token

    assert pair.stop() == 0
    assert not is_listening(pair.port)
    assert "Traceback" not in lone.log + pair.log


def test_a_thread_that_waits_for_the_stopped_loop_does_not_keep_the_process_alive(start_server):
    stuck = "import runpy, threading; threading.Thread(target=threading.Event().wait).start()"
    script = f"{stuck}; runpy.run_path('manage.py', run_name='__main__')"
    assert start_server(command=[sys.executable, "-c", script, "serve", "--port", "{port}"]).stop() == 0
