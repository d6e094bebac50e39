"""A real Gamehall server in a subprocess, with its own port, data and log."""

import os
import signal
import subprocess
import sys
from urllib.parse import urlencode

import httpx

from tests.harness import environment
from tests.harness.api import Api
from tests.harness.machine import PATIENCE, ROOT, free_port, wait_until
from tests.harness.sockets import Socket

MANAGE = (sys.executable, str(ROOT / "manage.py"))
TAMPERED = (sys.executable, str(ROOT / "tests/harness/tampered.py"))


class Server:
    def __init__(self, folder, *arguments, command=None, cwd=ROOT, **env):
        """``arguments`` are added to `serve`; a ``command`` replaces it, with "{port}" filled in.

        With TAMPERING among ``env``, it is served through `tampered.py`.
        """
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.api = Api(self.url)
        self.http = self.api.http
        self.data_dir = env.get("GAMEHALL_DATA_DIR", folder / "data")
        inherited = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
        unlimited = {"GAMEHALL_RATE_LIMITS": "off", "GAMEHALL_MAX_LAG_MS": "off"}  # tests share the machine
        local = {"DATABASE_URL": "", "GAMEHALL_PUSH_HOSTS": "127.0.0.1"}  # no push leaves the machine
        ours = {"GAMEHALL_DATA_DIR": self.data_dir, **local, **unlimited, **env}
        self.env = inherited | {"PYTHONUNBUFFERED": "1"} | {name: str(value) for name, value in ours.items()}
        manage = TAMPERED if "TAMPERING" in env else MANAGE
        serve = [*manage, "serve", "--port", "{port}", "--server", environment.SERVER, *arguments]
        self.command = [str(word).replace("{port}", str(self.port)) for word in command or serve]
        self.process = None
        self._cwd = cwd
        self._log_file = folder / "server.log"
        self._sockets = []

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self._log_file.read_text()

    def launch(self):
        """Start without waiting."""
        with self._log_file.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, env=self.env, cwd=self._cwd, stdout=log, stderr=log, start_new_session=True
            )
        return self

    def start(self):
        return self.launch().wait_ready()

    def wait_ready(self):
        wait_until(self._is_ready, "the server to be ready")
        return self

    def stop(self):
        """SIGTERM. Returns the exit code."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self):
        """SIGKILL, for its workers too."""
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait(PATIENCE)

    def manage(self, *arguments, check=True, **env):
        """Run a management command on this server's data, and return the CompletedProcess."""
        done = subprocess.run(
            [*MANAGE, *map(str, arguments)],
            env=self.env | env,
            capture_output=True,
            text=True,
            check=False,
            timeout=3 * PATIENCE,
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def socket(self, path, options=None, **query):
        """A Socket on ``path?query``, closed when the test ends. ``options`` go to ``connect``."""
        url = f"{self.ws_url}{path}?{urlencode(query)}" if query else f"{self.ws_url}{path}"
        self._sockets.append(socket := Socket(url, **options or {}))
        return socket

    def drop_sockets(self):
        while self._sockets:
            self._sockets.pop().drop()

    def close(self):
        self.kill()
        self.drop_sockets()
        self.http.close()

    def _is_ready(self):
        assert self.process.poll() is None, f"the server ended:\n{self.log}"
        try:
            return self.http.get("/readyz").status_code == 200
        except httpx.TransportError:
            return False
