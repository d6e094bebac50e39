"""Put messages into WebSocket frames, for both servers. Every move sends several, so headers are cached."""

from collections.abc import Sequence
from functools import lru_cache

from websockets.frames import Frame, Opcode


def framed(payloads: Sequence[bytes], opcode: Opcode = Opcode.TEXT) -> bytes:
    return b"".join([_header(opcode, len(payload)) + payload for payload in payloads])


@lru_cache(maxsize=4096)
def _header(opcode: Opcode, length: int) -> bytes:
    """A server does not mask its frames, so all those of one length begin alike."""
    payload = bytes(length)
    frame = Frame(opcode, payload).serialize(mask=False)
    return frame[: len(frame) - len(payload)]
