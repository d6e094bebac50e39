"""Fight one arena round among bots: python examples/arena_client.py http://127.0.0.1:8000"""

import json
import math
import sys
import time
from typing import Any
from urllib.request import urlopen

from websockets.sync.client import ClientConnection, connect

OPTIONS = {"map": "open", "roundsToWin": 1, "prepSeconds": 0, "intermissionSeconds": 0}
SECONDS_A_SHOT = 0.25


def heading(origin: Any, target: Any) -> float:
    """In degrees: 0 faces +z, and 90 faces +x."""
    return math.degrees(math.atan2(target["x"] - origin["x"], target["z"] - origin["z"]))


def new_guest(server: str) -> Any:
    with urlopen(f"{server}/api/auth/guest", b'{"name": "Example"}') as reply:
        return json.load(reply)["data"]


def send(socket: ClientConnection, kind: str, **data: object) -> None:
    socket.send(json.dumps({"type": kind, "data": data}))


def main(server: str) -> None:
    guest = new_guest(server)
    me, members, enemies, fired_at = guest["username"], [guest["username"]], set(), 0.0

    with connect(f"ws{server.removeprefix('http')}/ws/game?token={guest['token']}") as socket:
        send(socket, "match.create", **OPTIONS)
        for _ in range(3):
            send(socket, "match.addBot")
        for message in map(json.loads, socket):
            data = message["data"]
            match message["type"]:
                case "match.playerJoined":
                    members.append(data["username"])
                    if len(members) == 4:
                        for username, team in zip(members, (1, 1, 2, 2), strict=True):
                            send(socket, "team.assign", username=username, teamId=team)
                        send(socket, "match.start")
                case "round.started":
                    enemies = set(members[2:])
                case "player.died":
                    enemies = set() if data["username"] == me else enemies - {data["username"]}
                case "world.updated" if enemies and time.monotonic() - fired_at > SECONDS_A_SHOT:
                    at = {player["username"]: player["position"] for player in data["players"]}
                    aim = {"x": 0, "y": heading(at[me], at[min(enemies)]), "z": 0}
                    send(socket, "player.shoot", rotation=aim, seenAt=message["serverTime"])
                    fired_at = time.monotonic()
                case "match.ended":
                    print("You won" if data["winnerTeamId"] == 1 else "The bots won", end=" ")
                    print(f"{server}/matches/{message['matchUid']}")
                    return


if __name__ == "__main__":
    main(sys.argv[1].rstrip("/") if sys.argv[1:] else "http://127.0.0.1:8000")
