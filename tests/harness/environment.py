"""Loaded before the settings are: keep the tests away from the developer's own data and configuration.

GAMEHALL_TEST_SERVER=uvicorn runs every server on uvicorn. GAMEHALL_TEST_DATABASE=postgresql puts the
in-process database and every server on a throwaway PostgreSQL. GAMEHALL_TEST_WORKERS=2 also makes the shared
server a cluster.
"""

import atexit
import gc
import os
import shutil
import tempfile

from tests.harness.services import PostgreSQL

gc.set_threshold(20_000)  # tests make many objects and little garbage

for name in list(os.environ):
    is_ours = name.startswith("GAMEHALL_") and not name.startswith("GAMEHALL_TEST_")
    if is_ours or name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "ALLOWED_HOSTS", "DEBUG"):
        del os.environ[name]

os.environ["GAMEHALL_DATA_DIR"] = tempfile.mkdtemp(prefix="gamehall-test-")
atexit.register(shutil.rmtree, os.environ["GAMEHALL_DATA_DIR"], ignore_errors=True)

SERVER = os.environ.get("GAMEHALL_TEST_SERVER") or "daphne"
WORKERS = os.environ.get("GAMEHALL_TEST_WORKERS")
POSTGRESQL = None
if os.environ.get("GAMEHALL_TEST_DATABASE") == "postgresql" or WORKERS:
    POSTGRESQL = PostgreSQL().start()
    atexit.register(POSTGRESQL.remove)
    os.environ["DATABASE_URL"] = POSTGRESQL.new_database()
