"""Write a release's data set: python -m tests.releases.write 0.2.0

Run it once for each release, and never change what an earlier one wrote.
"""

import json
import sqlite3
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness.api import data_of
from tests.harness.servers import Server
from tests.releases import club, season
from tests.releases.games import GAMES


def write(folder):
    with TemporaryDirectory() as scratch:
        server = Server(Path(scratch)).start()
        try:
            kept = {game.key(): play(server, game) for game in GAMES}
            kept |= {"club": club.write(server), "season": season.write(server, kept["hearts"])}
        finally:
            server.close()  # as a crash would: the running games are left in mid-move
        with closing(sqlite3.connect(server.data_dir / "gamehall.sqlite3")) as database:
            folder.mkdir()
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n")
    (folder / "expected.json").write_text(json.dumps(kept, indent=1, ensure_ascii=False) + "\n")


def play(server, game):
    """A match to its end, and a second one with a guest in a locked room, left running."""
    users = [server.api.user(f"{game.key().lower()}{number}") for number in range(game.players)]
    first = game(server, users).begin()
    match_id = first.finish()
    for user in users:
        server.api.post(f"rooms/{first.room_id}/leave", user)
    players = [*users[:-1], server.api.guest("손님 <b>é</b>")]
    second = game(server, players).begin(password="sesame")
    replay = data_of(server.api.get(f"matches/{match_id}/replay"))
    return {
        "users": [asdict(user) for user in users],
        "profile": data_of(server.api.get(f"players/{users[0].username}")),
        "finished": data_of(server.api.get(f"matches/{match_id}")),
        "steps": [step["kind"] for step in replay["steps"]],
        "lastFrame": replay["steps"][-1]["frame"],
        "running": {"roomId": second.room_id, "players": list(map(asdict, players)), "seen": second.seen()},
    }


if __name__ == "__main__":
    write(Path(__file__).with_name(sys.argv[1]))
