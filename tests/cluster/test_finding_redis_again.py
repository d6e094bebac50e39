"""The bus gets through again after Redis was away, whatever state that left the channel layer in."""

import asyncio
from contextlib import suppress

from channels_redis.pubsub import RedisSingleShardConnection

from rooms.cluster import redis_link
from rooms.cluster.bus import Bus


async def test_a_receiver_that_misses_its_cancellation_does_not_keep_a_worker_deaf(
    redis, settings, monkeypatch
):
    receive = RedisSingleShardConnection._do_receiving

    async def stubborn(shard):
        with suppress(asyncio.CancelledError):
            await receive(shard)
        await receive(shard)

    monkeypatch.setattr(RedisSingleShardConnection, "_do_receiving", stubborn)
    monkeypatch.setattr(redis_link, "CLOSING_SECONDS", 0.1)
    layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [redis.url]}}
    settings.CHANNEL_LAYERS = {"default": layer}
    line = Bus("lonely", lambda *_: None)

    async def connected():
        async with asyncio.timeout(30):
            while not await line.check():
                pass

    await connected()
    redis.stop()
    assert not await line.check()
    redis.start()
    await connected()
    await line.close()
