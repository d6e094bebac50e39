"""`serve`: migrate, then serve pages, static files, REST and sockets on one port."""

import errno
import socket
from importlib.util import find_spec
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from accounts import links
from club import first_admin
from hosting import open_files
from hosting.network import network_address
from hosting.server import preparation, workers

STALLED_SECONDS = 60


class Command(BaseCommand):
    help = "Migrate the database, then serve pages, static files, REST and sockets on one port."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices join (default: %(default)s)"
        )
        parser.add_argument(
            "--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)"
        )
        parser.add_argument(
            "--server",
            type=str.lower,
            choices=["daphne", "uvicorn"],
            default="daphne",
            help="uvicorn is faster (default: %(default)s)",
        )
        parser.add_argument(
            "--workers",
            type=int,
            default=1,
            help="more than one needs DATABASE_URL and REDIS_URL (default: 1)",
        )

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        count = options["workers"]
        if count < 1:
            raise CommandError("--workers must be at least 1.")
        if count > 1 and not settings.CLUSTERED:
            raise CommandError(
                "More than one worker needs both PostgreSQL and Redis: set DATABASE_URL and REDIS_URL."
            )
        if not find_spec(server):
            raise CommandError(f"{server} is not installed: run `pip install uvicorn uvloop`.")

        with _listen(host, port) as listener:
            preparation.claim_data()
            open_files.raise_limit()
            preparation.migrate()
            self._announce(listener)
            if count == 1:
                workers.work(server, listener)
            else:
                workers.supervise(server, listener, count)

    def _announce(self, listener: socket.socket) -> None:
        host, port = listener.getsockname()[:2]
        listening = ip_address(host)
        here = "127.0.0.1" if listening.is_unspecified else f"[{host}]" if listening.version == 6 else host
        self.stdout.write(f"Gamehall is at http://{here}:{port}/", self.style.SUCCESS)
        for_others = settings.PUBLIC_URL or f"http://{here}:{port}"
        if settings.PUBLIC_URL:
            self.stdout.write(f"Players join at {settings.PUBLIC_URL}/")
        elif listening.is_loopback:
            self.stdout.write(
                "Only this machine can join. For phones: --host 0.0.0.0, or make run HOST=0.0.0.0"
            )
        elif address := network_address(listening):
            for_others = f"http://{address}:{port}"
            self.stdout.write(f"Other devices on this network join at {for_others}/")
        links.remember(for_others)
        if link := first_admin.link(for_others):
            self.stdout.write(f"This hall has no admin yet. To become it, open {link}")
        connection.close()
        self.stdout.write(f"Data is kept in {settings.DATA_DIR}. Stop with Ctrl-C.")
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError("--port must be between 0 and 65535.")
    host = host.strip().strip("[]") or "127.0.0.1"  # to the system, a blank host means every interface
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=socket.SOMAXCONN,
            dualstack_ipv6=host == "::",
        )
    except (OSError, TypeError, ValueError) as error:
        reasons: dict[object, str] = {
            errno.EADDRINUSE: f"Port {port} is already in use. Free it, or choose another with --port.",
            errno.EACCES: f"This user may not listen on port {port}. Choose one above 1023 with --port.",
        }
        otherwise = f"{host} is not an address of this machine. Use --host 127.0.0.1, or 0.0.0.0 for all."
        raise CommandError(reasons.get(getattr(error, "errno", None), otherwise)) from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # or closing waits for ever on a client that has stopped reading
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    listener.setblocking(False)
    return listener
