"""Hash passwords without starving the games of processor time or database connections."""

import os
import threading

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection

_CORES = threading.BoundedSemaphore(os.cpu_count() or 1)


class Hasher(PBKDF2PasswordHasher):
    """Django's default hash, with no more running at once than there are cores."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        # A crowd signing in would otherwise hold the whole pool while it waits its turn.
        if connection.connection is not None and not connection.in_atomic_block:
            connection.close()
        with _CORES:
            return super().encode(password, salt, iterations)
