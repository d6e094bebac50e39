"""Announcements, maintenance, blocks and restoring, beside a running server."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.models import User
from club import hall as hall_settings
from club import jobs
from rooms import hooks
from rooms.live.blocking import query
from tests.harness.api import PASSWORD, data_of
from tests.harness.hall import Hall, Phone
from tests.harness.machine import ROOT, wait_until
from tests.harness.play import play_out, seat_players, start


@pytest.fixture
async def hall(transactional_db, settings, monkeypatch):
    settings.RATE_LIMITS = False
    monkeypatch.setattr(hooks, "jobs", [])
    monkeypatch.setattr(hall_settings._Cache, "settings", hall_settings.Settings())
    hall = await Hall().start()
    yield hall
    await hall.stop()


async def command(*arguments):
    """Run a command, and then the job by which a server learns of it."""
    await query(call_command, *arguments)
    await jobs.follow_the_database()


def announcements(phone):
    return [frame["data"]["text"] for frame in phone.frames if frame["type"] == "announcement"]


async def test_an_announcement_reaches_open_tables_new_sockets_and_pages(hall, client):
    ann, bo = await Phone().sign_in("Ann"), await Phone().sign_in("Bo")
    await ann.connect()
    await command("announce", "Closing at <b>ten</b>")
    await bo.connect()
    assert announcements(ann) == announcements(bo) == ["Closing at <b>ten</b>"]
    assert "Closing at &lt;b&gt;ten" in (await query(client.get, "/accounts/login/")).text
    await command("announce", "--clear")
    assert announcements(ann)[1:] == [""]


@pytest.mark.parametrize("state", ["banned", "muted"])
async def test_the_server_lifts_a_sanction_when_its_time_is_up_and_no_sooner(hall, state):
    for name, minutes in [("ann", -1), ("bo", 1)]:
        terms = {f"is_{state}": True, f"{state}_until": timezone.now() + timedelta(minutes=minutes)}
        await query(User(username=name, name=name, **terms).save)
    await jobs.follow_the_database()
    remaining = User.objects.filter(**{f"is_{state}": True}).values_list("username", flat=True)
    assert await query(list, remaining) == ["bo"]


def test_maintenance_lets_a_game_finish_and_starts_no_other(start_server):
    server = start_server()
    ann, bo = players = start(seat_players(server, "doudizhu", 2, handSize=2))
    server.manage("maintenance", "ON")
    wait_until(lambda: server.api.post("rooms", playerName="Cy").get("reason") == "maintenance")
    assert play_out(players)["reason"] == "won"
    assert "maintenance" in [each.ask("room.rematch")["data"].get("code") for each in players]
    assert server.api.post("parties", playerName="Cy")["reason"] == "maintenance"
    server.manage("maintenance", "off")
    wait_until(lambda: server.api.post("rooms", playerName="Cy")["status"] == 200)
    assert start([ann, bo])[0].room["gamesStarted"] == 2


def test_a_blocked_player_is_not_heard_and_cannot_join_the_blockers_table(server):
    ann, bo, cy = seat_players(server, "doudizhu", 3)
    data_of(server.api.post("blocks", ann.token, username=bo.account.username.upper()))
    bo.do("room.chat", message="boo")
    cy.do("room.chat", message="hello")
    assert (ann.hear("chat")["message"], cy.heard("chat")[0]["message"]) == ("hello", "boo")
    bo.do("room.leave")
    assert bo.refused("room.enter", room=ann.room["roomId"]) == "blocked"
    server.api.delete("blocks", ann.token, username=bo.account.username)
    bo.enter(ann.room["roomId"])


def test_a_backup_is_restored_with_its_key_and_a_damaged_one_touches_nothing(start_server, tmp_path):
    server = start_server(DATABASE_URL="")
    ana, backup = server.api.user("ana"), tmp_path / "backup.sqlite3"
    server.manage("backup", backup)
    server.api.user("ben")
    assert "running" in server.manage("restore", backup, check=False).stderr
    server.stop()
    key = server.data_dir / "secret-key"
    secret = key.read_text()
    (damaged := tmp_path / "damaged").write_bytes(backup.read_bytes()[:9000])
    before = (server.data_dir / "gamehall.sqlite3").read_bytes()
    assert server.manage("restore", damaged, check=False).returncode == 1
    assert (server.data_dir / "gamehall.sqlite3").read_bytes() == before

    key.unlink()
    server.manage("restore", backup)
    server.start()
    assert key.read_text() == secret
    assert data_of(server.api.get("auth/me", ana))["username"] == "ana"
    assert server.api.post("auth/login", username="ben", password=PASSWORD)["reason"] == "wrong_password"


def test_a_backup_of_the_first_release_is_restored_and_one_from_the_future_is_refused(new_server, tmp_path):
    server, backup = new_server(DATABASE_URL=""), tmp_path / "old.sqlite3"
    with closing(sqlite3.connect(backup)) as database:
        database.executescript((ROOT / "tests/releases/0.1.0/database.sql").read_text())
    server.manage("restore", backup)
    assert data_of(server.start().api.get("matches"))["matches"]
    assert "before-upgrade" in server.log
    server.stop()

    with closing(sqlite3.connect(backup)) as database, database:
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('rooms', '9999_x', '2030-01-01')"
        )
    assert "newer" in server.manage("restore", backup, check=False).stderr
