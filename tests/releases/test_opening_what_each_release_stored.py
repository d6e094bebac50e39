"""Every release's data opens whole: its users sign in, its matches replay, and its games play on."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.api import Account, data_of
from tests.releases import club, season
from tests.releases.games import GAMES

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))


def as_far_as_known(now, then):
    """``now`` without the fields that have been added since ``then``."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as_known(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as_known, now, then))
    return now


def assert_kept(now, then):
    assert as_far_as_known(now, then) == then


def row_counts(database):
    tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return Counter({name: database.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables})


def test_the_first_release_is_among_them():
    assert "0.1.0" in [release.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_release_s_data_opens_resumes_and_replays(start_server, tmp_path, release):
    with closing(sqlite3.connect(tmp_path / "gamehall.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text())
        stored = row_counts(database)
        # Nobody returns to the last of its rooms until the others have been played out.
        server = start_server(GAMEHALL_DATA_DIR=tmp_path, GAMEHALL_GRACE_SECONDS=600)
        assert not stored - row_counts(database)
    expected = json.loads((release / "expected.json").read_text())

    if kept := expected.get("season"):
        assert_kept(season.seen(server, kept), kept["seen"])
    for game in (game for game in GAMES if game.key() in expected):
        kept = expected[game.key()]
        user, match_id, running = Account(**kept["users"][0]), kept["finished"]["id"], kept["running"]
        data_of(server.api.post("auth/login", username=user.username, password=user.password))
        assert_kept(data_of(server.api.get(f"players/{user.username}")), kept["profile"])
        assert_kept(data_of(server.api.get(f"matches/{match_id}")), kept["finished"])
        steps = data_of(server.api.get(f"matches/{match_id}/replay"))["steps"]
        assert [step["kind"] for step in steps] == kept["steps"]
        assert_kept(steps[-1]["frame"], kept["lastFrame"])

        resumed = game(server, [Account(**each) for each in running["players"]], running["roomId"]).resume()
        assert_kept(resumed.seen(), running["seen"])
        replay = data_of(server.api.get(f"matches/{resumed.finish()}/replay", user))
        assert replay["steps"][-1]["kind"] == "match_ended"
    if kept := expected.get("club"):
        assert_kept(club.seen(server, kept), kept["seen"])
        assert [row["played"] for row in club.finish_the_round(server, kept)["standings"]] == [2] * 4
    assert "Traceback" not in server.log
