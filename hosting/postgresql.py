"""Connect to PostgreSQL: read its address as libpq does, and give up on a statement that takes too long."""

import getpass
import os
import re
from contextlib import suppress
from typing import Any, ClassVar

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus

CANCEL_SECONDS = 1


class ImpatientConnection(psycopg.Connection[Any]):
    """Times statements here, since `statement_timeout` is no use on a frozen server or through PgBouncer."""

    patience: ClassVar[float | None] = None
    """Seconds for one statement. A running server sets it: migrations and commands may take their time."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:  # the statement is still running
                # A statement that waits for a lock does not notice that its client has gone.
                with suppress(psycopg.OperationalError):
                    self.cancel_safe(timeout=CANCEL_SECONDS)
                self.pgconn.finish()
            raise


def database(address: str) -> dict[str, Any]:
    """Django's settings for a libpq URL or `keyword=value` string."""
    try:
        given = {key: str(value) for key, value in conninfo_to_dict(_escaped(address)).items()}
    except psycopg.ProgrammingError:
        raise ValueError from None  # its message may quote the password
    if not re.fullmatch(r"[\d,]*", given.get("port", "")):
        raise ValueError
    name = given.pop("dbname", "") or ("" if "service" in given else _default_name(given))
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": name,
        **{key.upper(): given.pop(key, "") for key in ("user", "password", "host", "port")},
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,  # they outlive their transaction, which PgBouncer forbids
        "OPTIONS": {
            "connect_timeout": 5,
            # Without these, a database host that vanishes holds its callers for a quarter of an hour.
            "keepalives_idle": 5,
            "keepalives_interval": 1,
            "tcp_user_timeout": 10_000,
            **given,
            "pool": {
                "connection_class": ImpatientConnection,
                "min_size": 2,
                "max_size": 16,
                "timeout": 3,
                "reconnect_timeout": 1,  # later it reconnects on demand: its back-off would outlast an outage
            },
        },
    }


def _escaped(address: str) -> str:
    """People paste a password into a URL with its `@`, `%` and spaces as they are."""
    if not (url := re.fullmatch(r"(postgres(?:ql)?)://(?:([^/?]*)@)?(.*)", address, re.IGNORECASE)):
        return address
    scheme, user, rest = url.groups("")
    user = re.sub(r"[@ ]|%(?![0-9a-fA-F]{2})", lambda sign: f"%{ord(sign[0]):02X}", user)
    return f"{scheme.lower()}://{user}@{rest}"


def _default_name(given: dict[str, str]) -> str:
    """Django wants the name that libpq would have chosen by itself."""
    return os.environ.get("PGDATABASE") or given.get("user") or os.environ.get("PGUSER") or getpass.getuser()
