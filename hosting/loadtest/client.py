"""One client WebSocket. It is on picows, whose parser is cheap enough to outrun the server under test."""

from collections.abc import Callable

from picows import WSCloseCode, WSError, WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from hosting.loadtest.target import PATIENCE_SECONDS, Failure


class Client(WSListener):
    def __init__(self, on_message: Callable[[bytes], None], on_failure: Callable[[Failure], None]) -> None:
        self._on_message = on_message
        self._on_failure = on_failure
        self._fragments = b""
        self.is_open = False

    async def open(self, url: str) -> "Client":
        try:
            await ws_connect(lambda: self, url, websocket_handshake_timeout=PATIENCE_SECONDS)
        except WSError:
            raise Failure("a socket could not be opened: the WebSocket handshake was refused") from None
        except OSError as error:
            raise Failure(f"a socket could not be opened: {error.strerror or 'no answer'}") from None
        return self

    def send(self, payload: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self.is_open:
            self._transport.send(kind, payload)

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._transport.send_close(WSCloseCode.OK)
            self._transport.disconnect()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport, self.is_open = transport, True

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if not self.is_open:
            return
        if frame.msg_type == WSMsgType.CLOSE:
            code = int.from_bytes(frame.get_payload_as_bytes()[:2])
            self._on_failure(Failure(f"the server closed a socket with code {code}"))
            self.close()
        else:
            self._fragments += frame.get_payload_as_bytes()
            if frame.fin:
                message, self._fragments = self._fragments, b""
                self._on_message(message)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if self.is_open:
            self.is_open = False
            self._on_failure(Failure("the connection was lost"))
