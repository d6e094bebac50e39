"""Plain WebSocket text frames, for the servers' short way. Their own costs more than the move inside."""

from websockets.frames import apply_mask  # type: ignore[attr-defined]

FINAL_TEXT = 0x81
_MASKED = 0x80


def text_frame(payload: bytes) -> bytes:
    if (length := len(payload)) < 126:
        return b"%c%c%b" % (FINAL_TEXT, length, payload)
    if length < 2**16:
        return b"%c\x7e%b%b" % (FINAL_TEXT, length.to_bytes(2), payload)
    return b"%c\x7f%b%b" % (FINAL_TEXT, length.to_bytes(8), payload)


def plain_texts(frames: list[tuple[int, bytes]]) -> list[str] | None:
    """None unless each is a whole message of valid text."""
    try:
        texts = [payload.decode() for kind, payload in frames if kind == FINAL_TEXT]
    except UnicodeDecodeError:
        return None
    return texts if len(texts) == len(frames) else None


def client_frames(data: bytes) -> list[tuple[int, bytes]] | None:
    """Each frame's first byte and payload. None unless ``data`` is all whole, masked frames under 64 KiB."""
    frames, at, size = [], 0, len(data)
    while at + 1 < size:
        start, length = at + 6, data[at + 1] - _MASKED
        if not 0 <= length <= 126:
            return None
        if length == 126:
            start, length = at + 8, int.from_bytes(data[at + 2 : at + 4])
        if (end := start + length) > size:
            return None
        frames.append((data[at], apply_mask(data[start:end], data[start - 4 : start])))
        at = end
    return frames if at == size else None
