"""A whole hall in the test's own process, on a clock that moves only when the test says so."""

import asyncio
import json
from itertools import count
from random import Random

from accounts.actions import create_guest, issue_token
from rooms import actions
from rooms.live import runtime
from rooms.live.blocking import query
from rooms.live.hub import Hub
from rooms.sockets.outbox import encode
from rooms.sockets.play.peer import PlayPeer

EPOCH_MS = 1_800_000_000_000
STEP_SECONDS = 0.25


class Hall:
    """The real hub, actors, writer, database and conversation. Only time and the network are made up."""

    def __init__(self):
        self.seconds = 0.0
        self.loop = asyncio.get_running_loop()
        self._origin = self.loop.time()
        self.loop.time = lambda: self._origin + self.seconds

    async def start(self):
        self.hub = Hub(now=lambda: EPOCH_MS + round(self.seconds * 1000), rng=Random(self.seconds))
        runtime.use(self.hub)
        await self.hub.start()
        return self

    async def stop(self):
        for phone in list(self.hub.listeners):
            phone.disconnect()
        stopping = asyncio.ensure_future(self.hub.stop())
        while not stopping.done():
            await self.wait(STEP_SECONDS)
        runtime.use(None)

    async def wait(self, seconds):
        for _ in range(round(seconds / STEP_SECONDS)):
            await self.jump(STEP_SECONDS)

    async def jump(self, seconds):
        """Time passes with nothing running, as when a laptop sleeps."""
        self.seconds += seconds
        for _ in range(5):
            await asyncio.sleep(0)
        while self.hub._writer._is_busy or any(actor.is_waiting for actor in self.hub._router.actors):
            await self.loop.run_in_executor(None, int)

    async def seat(self, game_id, people, **options):
        """So many guests, in a game that has started."""
        phones = [await Phone().sign_in(f"P{number}") for number in range(people)]
        new = actions.NewRoom(game_id, max_players=people, options=options)
        room_id = (await actions.create_room(phones[0].user, new, "")).table.id
        for phone in phones:
            await phone.connect()
            await phone.do("room.enter", room=room_id)
        for phone in phones:
            await phone.do("room.ready")
        return phones


class Phone:
    """A client of /ws/play, and the transport of its peer."""

    _ids = count()

    async def sign_in(self, name):
        self.user = await query(create_guest, name, "")
        self._token = await query(issue_token, self.user)
        return self

    async def connect(self):
        self.frames = []
        self.peer = PlayPeer(self, {"query_string": f"token={self._token}".encode(), "headers": []})
        await self.peer.connect()

    def send(self, message):
        self.frames.append(json.loads(message if isinstance(message, str) else encode(message)))

    def close(self, code):
        self.peer.disconnect()

    async def ask(self, kind, /, request_id=None, **data):
        await self.peer.receive({"type": kind, "requestId": request_id or next(self._ids), "data": data})
        return self.frames[-1]

    async def do(self, kind, /, **data):
        answer = await self.ask(kind, **data)
        assert answer["type"] == "ok", answer
        return answer["data"]

    async def move(self, **how):
        """Makes the first legal move, and returns the answer."""
        return await self.ask("move", move=(await self.do("legal"))["moves"][0], **how)

    @property
    def state(self):
        return next(frame["data"] for frame in reversed(self.frames) if frame["type"] == "state")

    @property
    def events(self):
        return [
            event for frame in self.frames if frame["type"] == "state" for event in frame["data"]["events"]
        ]
