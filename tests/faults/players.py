"""Players who never give up: they connect to any worker, play on, and record all that they see."""

import asyncio
import json
import time
from contextlib import suppress
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

SILENCE_SECONDS = 12
"""Longer than a command can wait, so that a socket outlasts a change of owner."""
RESEND_SECONDS = 1.5
STEP_SECONDS = 0.15


class Player:
    def __init__(self, table, account):
        self.table, self.account, self.rng = table, account, table.rng
        self.sessions = []
        """The room and the messages of each connection."""
        self.socket = self.state = None
        self._requests = count()
        self._pending = None

    async def live(self):
        while True:
            with suppress(OSError, TimeoutError, WebSocketException):
                url = self.rng.choice(self.table.urls) + self.path()
                async with connect(
                    url, proxy=None, open_timeout=5, close_timeout=0, ping_interval=None
                ) as it:
                    await self._play(it)
            await asyncio.sleep(0.3)

    def drop(self):
        if self.socket:
            self.socket.transport.abort()

    async def send(self, kind, data=None, **beside):
        await self.socket.send(json.dumps({"type": kind, "data": data, **beside}))

    async def request(self, occasion, kind, data=None, **beside):
        """Ask once for each occasion, and again under the same id while nothing comes of it."""
        if self._pending is None or self._pending[0] != (occasion, kind):
            request_id = f"{self.account.username}.{next(self._requests)}"
            self._pending = [(occasion, kind), 0, kind, data, beside | {"requestId": request_id}]
        if time.monotonic() > self._pending[1]:
            self._pending[1] = time.monotonic() + RESEND_SECONDS
            await self.send(*self._pending[2:4], **self._pending[4])

    async def _play(self, socket):
        self.socket, self.state, room, messages = socket, None, self.table.room, []
        self.sessions.append((room, messages))
        await self.greet(room)
        heard_at = acted_at = time.monotonic()
        while room == self.table.room and time.monotonic() < heard_at + SILENCE_SECONDS:
            with suppress(TimeoutError):
                async with asyncio.timeout(STEP_SECONDS):
                    messages.append(json.loads(await socket.recv()))
                heard_at = time.monotonic()
                if not self.take(messages[-1]):
                    return
            if self.state and time.monotonic() > acted_at + STEP_SECONDS:
                acted_at = time.monotonic()
                await self.act()
                if self.rng.random() < 0.05:  # once, and with no id: only the server can keep it single
                    await self.say(f"{self.account.username} says {next(self._requests)}")


class DouDizhu(Player):
    game, options, size = "doudizhu", {"turnSeconds": 0, "handSize": 6}, 3

    def path(self):
        return f"/api/ws?playerId={self.table.keys[self.account.username]}"

    async def greet(self, room):
        pass

    async def say(self, text):
        await self.send("chat", text)

    def take(self, message):
        if message["type"] == "state":
            self.state = message["data"]
        return True

    async def act(self):
        state, key = self.state, self.table.keys[self.account.username]
        me, version = next(each for each in state["players"] if each["id"] == key), state["version"]
        if state["state"] != 1:
            if not me["isReady"] and not self.table.is_closing:
                await self.request(version, "ready", {"ready": True})
        elif state["players"][state["currentTurn"]] is me:
            to_beat = state["lastPlay"]["cards"][0]["value"] if state["lastPlay"] else 0
            higher = sorted((c for c in me["cards"] if c["value"] > to_beat), key=lambda card: card["value"])
            await self.request(version, "play" if higher else "pass", {"cards": higher[:1]}, version=version)


class Hobulho(Player):
    game, options, size = "HOBULHO", {"turnSeconds": 0}, 3

    def path(self):
        return f"/ws/rooms?token={self.account.token}"

    async def send(self, kind, data=None, **beside):
        await self.socket.send(json.dumps({"event": f"{kind}-req", "data": (data or {}) | beside}))

    async def greet(self, room):
        await self.send("room-join", {"roomId": room})

    async def say(self, text):
        await self.send("room-chat", {"message": text})

    def take(self, message):
        event, data = message["event"], message["data"]
        if event == "HOBULHO-state-notify":
            self.state = data
        elif event == "room-state-notify" and self.state is None:
            self.state = {"phase": "ENDED", "version": data["version"]}
        return event != "room-join-resp" or data["response"]["success"] == "true"

    async def act(self):
        state, me, version = self.state, self.account.username, self.state["version"]
        if state["phase"] == "ENDED":
            if self is self.table.players[0] and not self.table.is_closing:
                await self.request(version, "HOBULHO-start")
        elif state["turnUserId"] == me:
            seen_by = [me, *(state["pending"]["seenBy"] if state["pending"] else ())]
            targets = [p["userId"] for p in state["players"] if not p["isOut"] and p["userId"] not in seen_by]
            if state["phase"] != "DEFEND":
                card = self.rng.choice(state["hand"]) if state["phase"] == "ATTACK" else None
                move = "attack", {"targetId": self.rng.choice(targets), "card": card, "claim": "cake"}
            elif targets and self.rng.random() < 0.3:
                move = "toss", {}
            else:
                move = "judge", {"verdict": self.rng.random() < 0.5}
            await self.request(version, f"HOBULHO-{move[0]}", move[1], version=version)


class Arena(Player):
    """Stands on its spawn, where it faces an enemy, and fires now and then."""

    game, size = "arena", 4
    options = {"map": "open", "roundsToWin": 2, "roundSeconds": 6, "prepSeconds": 0, "intermissionSeconds": 0}

    def path(self):
        return f"/ws/game?token={self.account.token}"

    async def greet(self, room):
        await self.send("match.join", matchUid=room)

    async def say(self, text):
        await self.send("match.chat", {"message": text})

    def take(self, message):
        if message["type"] == "match.stateChanged":
            self.state = message["data"]
        elif message["type"] == "team.updated" and self.state:
            teams = message["data"]["teams"]
            self.state = self.state | {"teams": teams}
        return self.state is not None or message["type"] != "error"

    async def act(self):
        names = [player.account.username for player in self.table.players]
        team = 1 + names.index(self.account.username) // 2
        if self.state["state"] == "MATCH_STARTING" and self is self.table.players[0]:
            placed = sum(len(each["players"]) for each in self.state["teams"])
            if placed < len(names):
                placing = {"username": names[placed], "teamId": 1 + placed // 2}
                await self.request((self.table.room, placed), "team.assign", placing)
            else:
                await self.request(
                    (self.table.room, self.state["version"], int(time.monotonic())), "match.start"
                )
        elif self.state["state"] == "ROUND_ONGOING" and self.rng.random() < 0.4:
            await self.send("player.shoot", {"rotation": {"x": 0, "y": 90 if team == 1 else 270, "z": 0}})
