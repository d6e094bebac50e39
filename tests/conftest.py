"""Fixtures for every test: real servers, services and browsers."""

import gc
import hashlib
import shutil
from contextlib import ExitStack

import pytest
from filelock import FileLock
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from tests.harness import environment
from tests.harness.machine import ROOT
from tests.harness.servers import Server
from tests.harness.services import PostgreSQL, Redis

pytest_plugins = ["tests.harness.browsers", "tests.harness.firefox", "tests.harness.room_server"]

hypothesis_settings.register_profile(
    "quick", max_examples=50, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(item.fixturenames)
        if fixtures & {"browser", "firefox"}:
            item.add_marker("browser")
        elif fixtures & {"shared_server", "db", "transactional_db"} or item.get_closest_marker("django_db"):
            item.add_marker("portable")
    # Files that wait for browsers or servers go first, so that no worker is left with one at the end.
    slow = {item.path for item in items if {"browser", "firefox", "new_server"} & set(item.fixturenames)}
    items.sort(key=lambda item: item.path not in slow)


def pytest_collection_finish():
    """Or every full collection of garbage would walk through all the modules and tests again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _quick_hashing():
    """In this process. A test's own server hashes as in production."""
    from django.test import override_settings  # noqa: PLC0415

    with override_settings(PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"]):
        yield


@pytest.fixture(scope="session")
def _migrated_sqlite(tmp_path_factory):
    """Copying this is much quicker than migrating for each server. It is kept between runs."""
    migrations = b"".join(
        path.read_bytes()
        for path in sorted([*ROOT.glob("*/migrations/*.py"), *ROOT.glob("*/*/migrations/*.py")])
    )
    kept = ROOT / ".pytest_cache" / f"{hashlib.sha256(migrations).hexdigest()[:16]}.sqlite3"
    kept.parent.mkdir(exist_ok=True)
    with FileLock(kept.with_suffix(".lock")):
        if not kept.exists():
            server = Server(tmp_path_factory.mktemp("template"))
            server.manage("migrate")
            shutil.move(server.data_dir / "gamehall.sqlite3", kept)
    return kept


@pytest.fixture(scope="session")
def _new_server(tmp_path_factory, _migrated_sqlite):
    def new_server(*arguments, **options):
        if environment.POSTGRESQL and not options.keys() & {"DATABASE_URL", "GAMEHALL_DATA_DIR"}:
            options["DATABASE_URL"] = environment.POSTGRESQL.new_database()
        server = Server(tmp_path_factory.mktemp("server"), *arguments, **options)
        if "GAMEHALL_DATA_DIR" not in options:
            server.data_dir.mkdir()
            shutil.copy(_migrated_sqlite, server.data_dir / "gamehall.sqlite3")
        return server

    return new_server


@pytest.fixture(scope="session")
def shared_server(_new_server):
    """The server behind ``server``, for fixtures of a wider scope."""
    quick = ("--settings", "tests.harness.quick_hashing")
    with ExitStack() as cleanup:
        if environment.WORKERS:
            cleanup.callback((redis := Redis()).remove)
            server = _new_server(*quick, "--workers", environment.WORKERS, REDIS_URL=redis.start().url)
        else:
            server = _new_server(*quick)
        cleanup.callback(server.close)
        yield server.start()


@pytest.fixture
def server(shared_server):
    """A server that other tests use too, with rate limits off. A traceback in its log fails the test."""
    before = len(shared_server.log)
    yield shared_server
    shared_server.drop_sockets()
    assert "Traceback" not in (log := shared_server.log[before:]), log


@pytest.fixture
def new_server(_new_server):
    """``new_server(*serve_arguments, **env)``: a server of the test's own, not yet started."""
    with ExitStack() as cleanup:

        def new_server(*arguments, **options):
            server = _new_server(*arguments, **options)
            cleanup.callback(server.close)
            cleanup.callback(lambda: server.process and print(server.log))  # noqa: T201 (shown on failure)
            return server

        yield new_server


@pytest.fixture
def start_server(new_server):
    """``start_server(*serve_arguments, **env)``: a running server of the test's own, with rate limits off."""
    return lambda *arguments, **options: new_server(*arguments, **options).start()


@pytest.fixture(scope="session")
def _postgresql():
    service = PostgreSQL()
    yield service
    service.remove()


@pytest.fixture
def postgresql(_postgresql):
    """A running PostgreSQL. ``new_database()`` gives a URL; it may be stopped and started."""
    return _postgresql.start()


@pytest.fixture
def redis():
    """An empty, running Redis at ``url``. It may be stopped and started."""
    service = Redis()
    yield service.start()
    service.remove()


@pytest.fixture
async def hall(transactional_db, settings, monkeypatch):
    """A whole hall in the test's own process, on a fake clock, with no periodic jobs."""
    from tests.harness.hall import Hall  # noqa: PLC0415 (it needs Django to be set up)

    settings.RATE_LIMITS = False
    monkeypatch.setattr("rooms.hooks.jobs", [])
    hall = await Hall().start()
    yield hall
    await hall.stop()
