"""Throwaway PostgreSQL and Redis servers on loopback, which a test may stop and start again."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from tests.harness.machine import PATIENCE, free_port, is_listening, program, wait_until


class Service:
    process = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="gamehall-service-"))
        self.as_user = {}

    def start(self):
        """Does nothing if it is running."""
        if self.process is None or self.process.poll() is not None:
            with (self.folder / "log").open("ab") as log:
                self.process = subprocess.Popen(
                    self.command(), stdout=log, stderr=log, cwd=self.folder, **self.as_user
                )
            wait_until(self._is_up, f"{type(self).__name__} to start")
        return self

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def answers(self):
        return is_listening(self.port)

    def _is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        return self.answers()


class Redis(Service):
    def __init__(self):
        self.program = program("redis-server", "valkey-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class PostgreSQL(Service):
    stop_signal = signal.SIGINT  # a fast shutdown, which does not wait for clients

    def __init__(self):
        versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.program = Path(program("postgres", also_in=versions)).resolve()  # its tools lie beside it
        super().__init__()
        if os.geteuid() == 0:  # it refuses to run as root
            self.as_user = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")
        options = ["--auth=trust", "--username=gamehall", "--encoding=UTF8", "--no-locale", "--no-sync"]
        initdb = [self.program.with_name("initdb"), *options, "data"]
        subprocess.run(initdb, cwd=self.folder, check=True, capture_output=True, **self.as_user)

    def command(self):
        options = ["fsync=off", "max_connections=300", "unix_socket_directories="]
        return [
            self.program,
            "-Ddata",
            "-h127.0.0.1",
            f"-p{self.port}",
            *(f"-c{option}" for option in options),
        ]

    def url_of(self, database):
        return f"postgres://gamehall@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        import psycopg  # noqa: PLC0415 (slow to import, and most runs never need it)

        name = f"hall_{secrets.token_hex(4)}"
        with psycopg.connect(self.url_of("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url_of(name)

    def answers(self):
        ask = [self.program.with_name("pg_isready"), "-q", "-h127.0.0.1", f"-p{self.port}", "-Ugamehall"]
        return subprocess.run(ask, check=False).returncode == 0
