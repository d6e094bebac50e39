"""An application with no bounds of its own, to show that daphne's are ours."""

import asyncio

from hosting.server import daphne_limits

daphne_limits.install()
CHUNK = "x" * 100_000


async def application(scope, receive, send):
    await receive()
    if scope["type"] == "http":
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})
        return
    await send({"type": "websocket.accept"})
    if scope["path"] == "/talks":
        for _ in range(int(scope["query_string"].partition(b"=")[2])):
            await send({"type": "websocket.send", "text": f'"{CHUNK}"'})
            await asyncio.sleep(0.001)
    elif scope["path"] == "/counts":
        await asyncio.sleep(0.2)
        count = 0
        while (await receive())["text"] != "end":
            count += 1
        await send({"type": "websocket.send", "text": str(count)})
    await asyncio.Event().wait()
