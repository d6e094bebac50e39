"""One worker's connections to Redis, which are given up together when any of them is in doubt."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer
from channels_redis.pubsub import RedisPubSubLoopLayer
from channels_redis.utils import create_pool, decode_hosts
from django.conf import settings
from redis import RedisError
from redis.asyncio import Redis

CLOSING_SECONDS = 3
FAILURES = (RedisError, OSError)


class RedisLink:
    def __init__(self) -> None:
        self._options = settings.CHANNEL_LAYERS["default"]["CONFIG"]
        # The configured layer has one connection for the life of the loop, which could not be given up.
        self._layer = RedisPubSubLoopLayer(**self._options, channel_layer=get_channel_layer())

    async def send(self, name: str, packet: dict[str, Any]) -> None:
        await self._layer.send(_channel(name), packet)

    async def receive(self, name: str) -> Any:
        """The first call subscribes."""
        return await self._layer.receive(_channel(name))

    async def without_subscriber(self, names: Sequence[str]) -> list[str]:
        async with Redis.from_pool(create_pool(decode_hosts(self._options["hosts"])[0])) as redis:
            counts = await redis.pubsub_numsub(*map(_channel, names))
        return [name for name, (_, count) in zip(names, counts, strict=True) if not count]

    async def close(self) -> None:
        """The layer's receiver can miss being cancelled while it reconnects. The timeout cancels it again."""
        with suppress(*FAILURES):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._layer.flush()


def _channel(name: str) -> str:
    return f"{settings.REDIS_PREFIX}{name}"
