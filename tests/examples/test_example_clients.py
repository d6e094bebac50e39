"""Each example client plays a whole game against a real server."""

import subprocess
import sys

from tests.harness.api import data_of
from tests.harness.machine import PATIENCE, ROOT, node_package, program


def test_the_example_clients_finish_their_games(server):
    node_package("socket.io-client")
    commands = {
        "doudizhu": [sys.executable, "examples/doudizhu_client.py"],
        "arena": [sys.executable, "examples/arena_client.py"],
        "HOBULHO": [program("node"), "examples/hobulho_client.js"],
    }
    running = {  # together, since they mostly wait for bots
        game_id: subprocess.Popen([*command, server.url], cwd=ROOT, stdout=subprocess.PIPE, text=True)
        for game_id, command in commands.items()
    }
    try:
        said = {game_id: client.communicate(timeout=3 * PATIENCE)[0] for game_id, client in running.items()}
    finally:
        for client in running.values():
            client.kill()
    for game_id, line in said.items():
        match = data_of(server.api.get(f"matches/{line.strip().rpartition('/')[2]}"))
        (me,) = (player for player in match["players"] if player["name"] == "Example")
        assert (match["gameId"], me["won"], "Refused" in line) == (game_id, line.startswith("You won"), False)
