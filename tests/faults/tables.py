"""A group of players who keep a game going, and find a new room whenever theirs closes."""

import asyncio
from contextlib import suppress

import httpx


class Table:
    def __init__(self, cluster, kind, rng):
        self.cluster, self.kind, self.rng = cluster, kind, rng
        self.urls = [worker.ws_url for worker in cluster.workers]
        self.players = [kind(self, cluster.workers[0].api.guest(f"P{n}")) for n in range(kind.size)]
        self.room, self.keys = None, {}
        self.is_closing = False
        """No new game starts."""

    async def run(self, http):
        self._http = http
        await self._sit_down()
        async with asyncio.TaskGroup() as tasks:
            for player in self.players:
                tasks.create_task(player.live())
            while True:
                await asyncio.sleep(0.2)
                if self._is_over() and not self.is_closing:
                    await self._sit_down()

    def _is_over(self):
        host = self.players[0]
        return host.state and host.state.get("state") == "MATCH_ENDED" and host.sessions[-1][0] == self.room

    async def _sit_down(self):
        room = None
        for player in self.players:
            while (seat := await self._seat_of(player)) is None:
                options = {"gameId": self.kind.game, "maxPlayers": self.kind.size, **self.kind.options}
                await self._call(player, "POST", f"rooms/{room}/join" if room else "rooms", options)
            room, self.keys[player.account.username] = seat["roomId"], seat["playerId"]
        self.room = room

    async def _seat_of(self, player):
        while (me := await self._call(player, "GET", "auth/me")) is None:  # noqa: ASYNC110
            await asyncio.sleep(0.3)
        return me["seat"]

    async def _call(self, player, method, path, body=None):
        return await call(
            self._http, self.rng.choice(self.cluster.workers), player.account, method, path, body=body
        )


async def call(http, worker, account, method, path, *, body):
    """The reply's data, or None if the worker refused or is away."""
    with suppress(httpx.TransportError):
        headers = {"Authorization": f"Bearer {account.token}", "Connection": "close"}
        return (await http.request(method, f"{worker.url}/api/{path}", headers=headers, json=body)).json()[
            "data"
        ]
    return None
