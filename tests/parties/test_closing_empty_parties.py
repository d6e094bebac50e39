"""A party closes when everybody has walked away, and not because the server was down."""

import sqlite3
from contextlib import closing

from tests.harness.api import data_of
from tests.harness.machine import wait_until
from tests.harness.parties import Member


def test_an_empty_party_outlasts_an_outage_and_closes_if_nobody_returns(start_server, tmp_path):
    server = start_server(GAMEHALL_DATA_DIR=tmp_path)
    gone, back = Member(server, "Ann"), Member(server, "Ben")
    server.stop()
    with closing(sqlite3.connect(tmp_path / "gamehall.sqlite3")) as database, database:
        database.execute("UPDATE parties_member SET seen_until = datetime('now', '-7 hours')")

    server.start()
    back.connect().wait_party(lambda party: party["members"][0]["isOnline"])
    assert gone.read()["partyId"] == gone.party_id
    server.stop()

    later = start_server(GAMEHALL_DATA_DIR=tmp_path, TAMPERING="no_delayed_jobs")

    def read(member):
        return later.api.get(f"parties/{member.party_id}", member.token)

    wait_until(lambda: read(gone).get("reason") == "party_not_found", "the empty party to close")
    assert data_of(read(back))["partyId"] == back.party_id
