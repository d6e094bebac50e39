"""Play one game of Dou Dizhu against a bot: python examples/doudizhu_client.py http://127.0.0.1:8000"""

import json
import sys
from typing import Any
from urllib.request import urlopen

from websockets.sync.client import connect

SINGLE, PLAYING = 1, 1


def post(url: str, **body: object) -> Any:
    with urlopen(url, json.dumps(body).encode()) as reply:
        return json.load(reply)["data"]


def choose(hand: list[Any], last_play: Any) -> dict[str, Any]:
    """The lowest single that may be played, or else a pass. Hands come lowest first."""
    for card in hand:
        if last_play is None or (
            last_play["cardType"] == SINGLE and card["value"] > last_play["cards"][0]["value"]
        ):
            return {"type": "play", "data": {"cards": [card]}}
    return {"type": "pass"}


def main(server: str) -> None:
    seat = post(f"{server}/api/rooms", playerName="Example", maxPlayers=2, handSize=5)
    room, me = seat["roomId"], seat["playerId"]
    post(f"{server}/api/rooms/{room}/bots", playerId=me)

    with connect(f"ws{server.removeprefix('http')}/api/ws?roomId={room}&playerId={me}") as socket:
        socket.send(json.dumps({"type": "ready", "data": {"ready": True}}))
        for message in map(json.loads, socket):
            data = message["data"]
            if message["type"] == "state" and data["state"] == PLAYING:
                mover = data["players"][data["currentTurn"]]
                if mover["id"] == me:
                    # With the version, a move can never land on a later turn than the one it answers.
                    socket.send(
                        json.dumps(choose(mover["cards"], data["lastPlay"]) | {"version": data["version"]})
                    )
            elif message["type"] == "error":
                print("Refused:", data["message"])
            elif message["type"] == "gameOver":
                print(
                    "You won" if data["winnerId"] == me else "The bot won",
                    f"{server}/matches/{data['matchId']}",
                )
                socket.send(json.dumps({"type": "leave"}))  # the server then closes the socket


if __name__ == "__main__":
    main(sys.argv[1].rstrip("/") if sys.argv[1:] else "http://127.0.0.1:8000")
