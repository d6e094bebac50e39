"""A WebSocket text frame, for the servers' short way out. Their own costs more than the move behind it."""

_FINAL_TEXT = b"\x81"


def text_frame(text: str) -> bytes:
    payload = text.encode()
    if (length := len(payload)) < 126:
        return b"%b%c%b" % (_FINAL_TEXT, length, payload)
    if length < 2**16:
        return b"%b\x7e%b%b" % (_FINAL_TEXT, length.to_bytes(2), payload)
    return b"%b\x7f%b%b" % (_FINAL_TEXT, length.to_bytes(8), payload)
