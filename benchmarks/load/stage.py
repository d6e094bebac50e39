"""The servers that a measurement starts on loopback, and what the system says that they use."""

import shutil
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from benchmarks.load.peers import BoardgameTable, ColyseusTable
from hosting.loadtest.older.doudizhu import DouDizhuTable
from hosting.loadtest.target import Target
from tests.harness.machine import ROOT, is_listening, program, wait_until
from tests.harness.servers import Server
from tests.harness.services import PostgreSQL, Redis

OURS = ("daphne", "uvicorn")
AGAINST = "_against"
"""Ends the name of a server that runs an earlier checkout."""
AS_SHIPPED = {"GAMEHALL_MAX_LAG_MS": ""}
PEERS = {"boardgame.io": ("boardgame.js", BoardgameTable), "Colyseus": ("colyseus.js", ColyseusTable)}


class DurablePostgreSQL(PostgreSQL):
    def command(self):
        return [word for word in super().command() if word != "-cfsync=off"]


class Stage(ExitStack):
    """Whatever it starts ends with it."""

    def gamehall(self, name, *, sync_ms=0, counts_file="", copy_of=None, checkout=None, **env):
        """Not started yet. ``copy_of`` is a data directory to begin from."""
        launcher = [Path(__file__).with_name("launcher.py"), sync_ms, counts_file]
        server = name.removesuffix(AGAINST)
        program_ = launcher if sync_ms or counts_file else ["manage.py"]
        command = [sys.executable, *program_, "serve", "--port", "{port}", "--server", server]
        hall = self._server(command, cwd=checkout or ROOT, **{"GAMEHALL_GRACE_SECONDS": 600, **env})
        if copy_of:
            shutil.copytree(copy_of, hall.data_dir)
        return hall

    def contender(self, name, tables):
        """A started server of that name, and tables of clients that have yet to sit down at it."""
        if name in OURS:
            server = self.gamehall(name).start()
            return server, card_tables(server, tables)
        script, kind = PEERS[name]
        command = [program("node"), ROOT / "benchmarks/peers" / script, "{port}"]
        server = self._server(command, NODE_ENV="production").launch()
        wait_until(lambda: server.process.poll() is not None or is_listening(server.port), name)
        assert server.process.poll() is None, server.log
        return server, [kind(Target(server.url)) for _ in range(tables)]

    def services(self):
        database, redis = DurablePostgreSQL(), Redis()
        for service in (database, redis):
            self.callback(service.remove)
            service.start()
        return database, redis

    def folder(self):
        return Path(self.enter_context(tempfile.TemporaryDirectory(prefix="gamehall-bench-")))

    def _server(self, command, **env):
        server = Server(self.folder(), command=command, **env)
        self.callback(server.close)
        return server


def card_tables(server, count, kind=DouDizhuTable):
    # The turn clock runs, but never out while a table waits for another contender's round.
    return [kind(Target(server.url), turnSeconds=600) for _ in range(count)]


def cpu_seconds(*servers):
    """User and system time of these servers, with all their threads and children."""
    total = 0
    for server in servers:
        parent = psutil.Process(server.process.pid)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return total


def resident_bytes(server):
    return psutil.Process(server.process.pid).memory_info().rss
