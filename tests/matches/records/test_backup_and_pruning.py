"""The operator's commands copy everything, and delete only what they are told to."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.actions import issue_token
from accounts.models import User
from rooms import journal
from rooms.live.clock import now
from rooms.models import JournalEntry, Room
from tests.harness import environment
from tests.harness.doudizhu import Player, play_out, start_position, take_turn
from tests.harness.recorded import FOUR, RecordedSitting, played

LONG_AGO = 100 * 86_400_000


def run(*arguments):
    call_command(*arguments, stdout=(said := StringIO()))
    return said.getvalue()


@pytest.mark.skipif(bool(environment.POSTGRESQL), reason="the backup command is for SQLite")
def test_a_game_goes_on_from_a_backup_taken_while_it_ran(start_server, tmp_path):
    original = start_server()
    players = start_position(original, "345", "678")
    take_turn(players)

    original.manage("backup", tmp_path / "gamehall.sqlite3")

    assert (tmp_path / "gamehall.sqlite3").stat().st_mode & 0o777 == 0o600
    restored = start_server(GAMEHALL_DATA_DIR=tmp_path)
    again = [Player(restored, each.seated, each.name).connect() for each in players]
    assert [each["cardCount"] for each in again[0].state["players"]] == [2, 3]
    assert play_out(again)[0]["matchId"]


def test_a_backup_overwrites_nothing_unasked(settings, tmp_path):
    settings.USES_POSTGRESQL, settings.SQLITE_FILE = False, tmp_path / "live.sqlite3"
    with pytest.raises(CommandError, match="no database"):
        run("backup", tmp_path)
    with closing(sqlite3.connect(settings.SQLITE_FILE)) as live:
        live.execute("CREATE TABLE moves (card)")
    (precious := tmp_path / "old").write_text("precious")

    for arguments, cause in [
        ([precious], "--overwrite"),
        ([settings.SQLITE_FILE, "--overwrite"], "live database"),
        ([tmp_path / "missing" / "copy"], "No such file"),
    ]:
        with pytest.raises(CommandError, match=cause):
            run("backup", *arguments)

    assert precious.read_text() == "precious"
    run("backup", precious, "--overwrite")
    assert precious.read_bytes().startswith(b"SQLite")
    assert "gamehall-20" in run("backup", tmp_path)


def test_nothing_is_pruned_unless_asked(db):
    played("doudizhu", "ana", "ben", now=now() - LONG_AGO)
    entries = JournalEntry.objects.count()

    for arguments in ([], ["--journals=-1"], ["--guests=soon"]):
        with pytest.raises(CommandError, match=r"DAYS|days"):
            run("prune", *arguments)
    assert run("prune", "--journals=90d", "--dry-run") == "Journals that would be deleted: 1\n"
    assert run("prune", "--guests=0") == "Guests deleted: 0\n"

    assert JournalEntry.objects.count() == entries


def test_a_pruned_match_keeps_its_page_and_says_why_it_has_no_replay(client, staff):
    old = played("arena", *FOUR, now=now() - LONG_AGO)
    recent = played("doudizhu", "ana", "ben")
    still_open = RecordedSitting("doudizhu", "cho", "dev", now=now() - LONG_AGO).start().finish().match
    before = client.get(f"/api/matches/{old.id}").json()["data"]

    assert run("prune", "--journals=90") == "Journals deleted: 1\n"

    assert client.get(f"/api/matches/{old.id}").json()["data"] == before | {"hasReplay": False}
    assert client.get(f"/api/matches/{old.id}/replay").json()["reason"] == "replay_unavailable"
    for path, status in [
        (f"/matches/{old.id}", 200),
        (f"/matches/{old.id}/replay", 410),
        (f"/admin/matches/match/{old.id}/change/", 200),
    ]:
        page = staff().get(path)
        assert (page.status_code, "no longer kept" in page.text) == (status, True)
    assert journal.load(Room.objects.filter(id=old.room_id))[0].current.result.reason == old.reason
    assert {client.get(f"/matches/{each.id}/replay").status_code for each in (recent, still_open)} == {200}


def test_only_guests_who_have_been_away_for_long_are_pruned(db):
    long_ago = timezone.now() - timedelta(days=100)
    for name in ("idle", "seated", "player", "app"):
        User.objects.create_user(name, is_guest=True, date_joined=long_ago)
    User.objects.create_user("newcomer", is_guest=True)
    User.objects.create_user("ana", date_joined=long_ago)
    match = played("doudizhu", "idle", "ana", now=now() - LONG_AGO)
    played("doudizhu", "player", bots=1)
    RecordedSitting("doudizhu", "seated", most=2, now=now() - LONG_AGO)
    issue_token(User.objects.named("app"))

    assert run("prune", "--guests=90") == "Guests deleted: 1\n"

    assert not User.objects.named("idle")
    assert [player.name for player in match.players.all()] == ["Anonymous", "ana"]
    assert not JournalEntry.objects.filter(data__contains='"idle"').exists()
