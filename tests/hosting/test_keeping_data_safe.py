"""What guards an installation's data and secrets when its owner follows the docs and changes no default."""

import logging
import os
import sqlite3
import time
from contextlib import closing
from io import StringIO

import psycopg
import pytest
import redis as redis_client
import yaml
from django.core.management import call_command
from django.db import connection

from accounts import address
from accounts.models import User
from hosting import backups, logs, monitoring, sqlite
from rooms.cluster.bus import Bus
from rooms.live import runtime
from tests.harness.machine import PATIENCE, ROOT, wait_until


def test_a_second_server_on_one_postgresql_is_refused_also_after_an_outage(postgresql, new_server):
    url = postgresql.new_database()
    first = new_server(DATABASE_URL=url).start()
    holders = (
        "SELECT pid, backend_xmin FROM pg_locks JOIN pg_stat_activity USING (pid) "
        "WHERE locktype = 'advisory' AND datname = current_database()"
    )
    with psycopg.connect(url, autocommit=True) as database:
        [(lost, _)] = database.execute(holders)
        database.execute("SELECT pg_terminate_backend(%s)", [lost])
        wait_until(
            lambda: any(pid != lost and snapshot is None for pid, snapshot in database.execute(holders)),
            "the lock to be taken again, holding up no vacuum",
        )
    second = new_server(DATABASE_URL=url).launch()
    assert second.process.wait(PATIENCE) == 1
    assert "already using the database" in second.log and "Traceback" not in second.log
    assert first.api.guest("Ana").token


def test_a_backup_makes_its_folder(settings, tmp_path):
    settings.USES_POSTGRESQL, settings.SQLITE_FILE = False, tmp_path / "live.sqlite3"
    with closing(sqlite3.connect(settings.SQLITE_FILE)) as live:
        live.execute("CREATE TABLE moves (card)")
    call_command("backup", f"{tmp_path}/backups/gamehall/", stdout=StringIO())
    assert [file.suffix for file in (tmp_path / "backups" / "gamehall").iterdir()] == [".sqlite3"]


def test_only_the_backups_that_nobody_asked_for_expire(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (folder := tmp_path / "backups").mkdir()
    (folder / backups.dated_name("damaged")).mkdir()
    for stem in ("before-upgrade", "gamehall"):
        (folder / backups.dated_name(stem)).touch()
    for old in folder.iterdir():
        os.utime(old, (time.time() - (backups.KEPT_DAYS + 1) * 86400,) * 2)
    (folder / backups.dated_name("before-restore")).touch()

    backups.expire()

    assert sorted(file.name.partition("-2")[0] for file in folder.iterdir()) == ["before-restore", "gamehall"]


def test_no_commit_can_cross_a_checkpoint(tmp_path, monkeypatch):
    path, outcomes = tmp_path / "hall.sqlite3", []
    with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as writer:
        writer.executescript(f"{sqlite.PRAGMAS}; CREATE TABLE moves (card)")
        writer.execute("INSERT INTO moves VALUES (zeroblob(?))", [sqlite.LOG_BYTES + 10**6])
        assert path.stat().st_size < sqlite.LOG_BYTES  # the commit made no checkpoint of its own

        def write_meanwhile(statement):
            if "wal_checkpoint" in statement:
                try:
                    writer.execute("INSERT INTO moves VALUES (3)")
                except sqlite3.OperationalError as error:
                    outcomes.append(str(error))

        def traced(database, connect=sqlite._connect):
            (opened := connect(database)).set_trace_callback(write_meanwhile)
            return opened

        monkeypatch.setattr(sqlite, "_connect", traced)
        sqlite.checkpoint(path)
        writer.execute("INSERT INTO moves VALUES (4)")

        assert outcomes == ["database is locked"]
        assert path.stat().st_size > sqlite.LOG_BYTES >= (tmp_path / "hall.sqlite3-wal").stat().st_size


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL alters a table in place")
def test_an_upgrade_that_rebuilds_a_table_reuses_no_id(transactional_db):
    gone = User.objects.create_user("gone").pk
    User.objects.all().delete()
    with sqlite.keeping_last_ids(connection), connection.schema_editor() as editor:
        editor._remake_table(User)
    assert User.objects.create_user("next").pk > gone


@pytest.mark.parametrize(
    "spoil", ["REPLICAOF 127.0.0.1 {port}", "CONFIG SET maxmemory 1", "ACL SETUSER default -@scripting"]
)
async def test_a_redis_that_answers_but_cannot_count_fails_readiness(redis, settings, monkeypatch, spoil):
    settings.REDIS_URL = redis.url
    monkeypatch.setattr(monitoring._Redis, "error", None)
    monkeypatch.setattr(runtime, "is_ready", lambda: False)
    await monitoring.probe_redis()
    assert "Redis" not in monitoring.trouble()
    with redis_client.from_url(redis.url) as client:
        client.execute_command(*spoil.format(port=redis.port).split())
        assert client.ping()
    await monitoring.probe_redis()
    assert "Redis" in monitoring.trouble()


async def test_a_redis_that_refuses_pubsub_is_named_once(redis, settings, caplog):
    layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [redis.url]}}
    settings.CHANNEL_LAYERS = {"default": layer}
    bus = Bus("here", pytest.fail)
    assert await bus.hung_up(["gone"]) == ["gone"]
    with redis_client.from_url(redis.url) as client:
        client.execute_command("ACL", "SETUSER", "default", "-pubsub")
    assert [await bus.hung_up(["gone"]) for _ in range(2)] == [[], []]
    assert caplog.text.count("refuses PUBSUB") == 1


@pytest.mark.parametrize(
    "path", ["/setup/hush/", "/accounts/reset/7/hush/", "/api/ws?roomId=1&playerId=hush"]
)
def test_the_log_drops_the_secret_of_an_address(path):
    record = logging.makeLogRecord({"msg": "Forbidden (%s): %s", "args": ("CSRF cookie not set.", path)})
    assert logs.WithoutSecrets().format(record).endswith(("/setup/...", "/reset/...", "/ws?..."))


def test_compose_passes_every_setting_on_and_trusts_only_the_hosts_proxy(settings):
    compose = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())
    service, [network] = compose["services"]["gamehall"], compose["networks"]["default"]["ipam"]["config"]
    assert service["env_file"] == ".env"
    settings.TRUSTED_PROXIES = [service["environment"]["GAMEHALL_TRUSTED_PROXIES"].partition("-")[2][:-1]]
    forwarded = [(b"x-forwarded-for", b"203.0.113.7")]
    assert address.of_scope({"client": (network["gateway"], 1), "headers": forwarded}) == "203.0.113.7"
    assert address.of_scope({"client": ("192.168.1.9", 1), "headers": forwarded}) == "192.168.1.9"
