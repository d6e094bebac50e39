"""Databases, proxies and clients that differ from the usual ones, each the real thing."""

import asyncio
import shutil
import socket
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import psutil
import psycopg
import pytest
import socketio

from tests.harness.machine import PATIENCE, program, wait_until
from tests.harness.play import play_out, seat_players, start
from tests.harness.services import PostgreSQL, Redis, Service


class PgBouncer(Service):
    def __init__(self, postgresql):
        self.program = program("pgbouncer", also_in=["/usr/sbin"])
        super().__init__()
        self.as_user = postgresql.as_user
        if self.as_user:
            shutil.chown(self.folder, "nobody")
        (self.folder / "users").write_text('"gamehall" ""')
        (self.folder / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgresql.port}\n[pgbouncer]\n"
            "listen_addr = 127.0.0.1\n"
            f"listen_port = {self.port}\nunix_socket_dir =\nauth_type = trust\nauth_file = users\n"
            "pool_mode = transaction\n"
        )

    def command(self):
        return [self.program, "ini"]


class PostgreSQLOverTLS(PostgreSQL):
    def command(self):
        files = "-keyout data/server.key -out data/server.crt"
        make = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost {files}"
        subprocess.run(
            [program("openssl"), *make.split()],
            cwd=self.folder,
            check=True,
            capture_output=True,
            **self.as_user,
        )
        return [*super().command(), "-cssl=on"]


class LockedRedis(Redis):
    def command(self):
        return [*super().command(), "--requirepass", "s3cret"]


@pytest.fixture
def running():
    with ExitStack() as cleanup:
        yield lambda service: cleanup.callback(service.remove) and service.start()


def plays_a_game(server):
    return play_out(start(seat_players(server, "doudizhu", 2, handSize=2)))["reason"] == "won"


def test_behind_pgbouncer_it_starts_twice_and_plays(postgresql, running, start_server):
    bouncer = running(PgBouncer(postgresql))
    server = start_server(
        DATABASE_URL=postgresql.new_database().replace(str(postgresql.port), str(bouncer.port))
    )
    server.stop()
    assert plays_a_game(server.start())


def test_a_url_with_several_hosts_and_tls_is_passed_to_libpq_whole(running, start_server):
    database = running(PostgreSQLOverTLS())
    url = database.new_database().replace("127.0.0.1", "localhost:1,localhost")
    assert plays_a_game(
        start_server(DATABASE_URL=f"{url}?sslmode=verify-full&sslrootcert={database.folder}/data/server.crt")
    )


def test_an_sql_ascii_database_is_refused_with_the_cause(postgresql, new_server):
    with psycopg.connect(postgresql.url_of("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE bytes ENCODING SQL_ASCII TEMPLATE template0")
    server = new_server(DATABASE_URL=postgresql.url_of("bytes")).launch()
    assert (server.process.wait(PATIENCE), "SQL_ASCII" in server.log) == (1, True)


def test_a_locked_journal_piles_up_no_statements(postgresql, start_server):
    url = postgresql.new_database()
    ann, _ = players = seat_players(start_server(DATABASE_URL=url), "doudizhu", 2, handSize=2)
    with psycopg.connect(url) as holder:
        holder.execute("LOCK rooms_journalentry")
        assert {ann.refused("room.ready") for _ in range(4)} == {"unavailable"}
        assert holder.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone()[0] <= 2
    wait_until(lambda: ann.ask("room.ready")["type"] == "ok")
    assert play_out(start(players))["reason"] == "won"


def test_a_locked_sqlite_file_refuses_a_move_and_fails_readiness_until_it_is_free(start_server):
    server = start_server(DATABASE_URL="")
    ann, _ = seat_players(server, "doudizhu", 2)
    with closing(sqlite3.connect(server.data_dir / "gamehall.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert ann.refused("room.ready") == "unavailable"
        assert server.http.get("/readyz").status_code == 503
    server.wait_ready()


def test_a_wrong_redis_password_is_named_and_two_halls_on_one_redis_never_meet(
    postgresql, running, new_server
):
    redis = running(LockedRedis())

    def hall(password, number):
        url = f"redis://:{password}@127.0.0.1:{redis.port}/{number}"
        return new_server(
            DATABASE_URL=postgresql.new_database(), REDIS_URL=url, SECRET_KEY="shared" * 9
        ).launch()

    wrong, one, other = hall("guess", 0), hall("s3cret", 1), hall("s3cret", 2)
    wait_until(lambda: "password" in wrong.log)
    assert "guess" not in wrong.log
    lobby = other.wait_ready().socket("/ws/lobby")
    assert plays_a_game(one.wait_ready())
    lobby.send({"type": "ping"})
    assert lobby.receive()["type"] == "pong"


@pytest.mark.parametrize("name", ["daphne", "uvicorn"])
def test_the_log_names_the_limit_on_open_files(start_server, name):
    server = start_server("--server", name, DATABASE_URL="")
    process = psutil.Process(server.process.pid)
    process.rlimit(psutil.RLIMIT_NOFILE, (process.num_fds() + 20,) * 2)
    with ExitStack() as crowd:
        for _ in range(40):
            crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        wait_until(lambda: "limit on open files" in server.log)


async def test_the_python_socket_io_client_polls_a_burst_and_gets_its_callbacks(server):
    client, heard = socketio.AsyncClient(), asyncio.Queue()
    client.on("room-chat-notify", heard.put_nowait)
    await client.connect(server.url, auth={"token": server.api.guest().token}, transports=["polling"])
    made = await client.call("room-create-req", {"gameId": "chess"}, timeout=PATIENCE)
    assert made["response"]["success"] == "true"
    for number in range(60):
        await client.emit("room-chat-req", {"message": str(number)})
    async with asyncio.timeout(PATIENCE):
        assert {(await heard.get())["message"] for _ in range(60)} == set(map(str, range(60)))
    await client.eio.disconnect(abort=True)  # or this client may sit out its last poll
