"""Redis's Pub/Sub, which here can also lose, delay and repeat what it carries."""

import asyncio
from collections import Counter, defaultdict

LATEST_SECONDS = 8


class Redis:
    def __init__(self, world):
        self.outages = Counter()
        """How many stand between each process and Redis."""
        self.mishaps = Counter()
        """How many faults are making packets `lost`, `late` or `repeated` just now."""
        self.subscribers = defaultdict(dict)
        self._world = world
        self._last_arrival = defaultdict(float)

    def link(self):
        """In place of a `RedisLink`."""
        return Link(self, self._world.current)

    def disconnect(self, is_affected):
        for queues in self.subscribers.values():
            for link in [link for link in queues if is_affected(link)]:
                del queues[link]

    def publish(self, sender, name, packet):
        world = self._world
        for link, queue in self.subscribers[name].items():
            if self.outages[link.process] or self._befalls("lost"):
                continue
            route = sender, link.process
            self._last_arrival[route] = max(self._last_arrival[route] + 1e-6, world.now + world.latency())
            in_order, overtaken = (
                self._last_arrival[route],
                world.now + LATEST_SECONDS * world.rng.random() ** 2,
            )
            arrivals = [overtaken if self._befalls("late") else in_order]
            for at in arrivals + [overtaken] * self._befalls("repeated"):
                link.process.call_at(at, queue.put_nowait, packet)

    def _befalls(self, mishap):
        return self.mishaps[mishap] > 0 and self._world.rng.random() < 0.3


class Link:
    def __init__(self, redis, process):
        self.process = process
        self._redis = redis
        self._queues = {}

    async def send(self, name, packet):
        self._reach()
        self._redis.publish(self.process, name, packet)

    async def receive(self, name):
        if name not in self._queues:
            self._reach()
            self._queues[name] = self._redis.subscribers[name][self] = asyncio.Queue()
        return await self._queues[name].get()

    async def without_subscriber(self, names):
        self._reach()
        return [name for name in names if not self._redis.subscribers[name]]

    async def close(self):
        self._redis.disconnect(lambda link: link is self)

    def _reach(self):
        if self._redis.outages[self.process]:
            raise ConnectionError("Redis is away")
