"""What a table and a party need of their hall: who the user is, the REST routes and the socket."""

from typing import Any

from gamehall_client.connection import Connection
from gamehall_client.rest import RestClient
from gamehall_client.shapes import Hello, Json


class Session(RestClient):
    me: Hello
    connection: Connection

    async def request(self, command: str, data: Json | None = None) -> Any:
        """The `ok` of any command of the native socket."""
        return await self.connection.request(command, data or {})

    async def notices(self) -> Json:
        """Those that still wait. New ones come as the event `notice`."""
        waiting: Json = await self.request("notices.list")
        return waiting

    async def dismiss_notice(self, url: str) -> None:
        await self.request("notices.dismiss", {"url": url})

    async def set_visible(self, visible: bool) -> None:
        """Whether a person sees this client. Each new connection starts as visible."""
        await self.request("page.visible", {"visible": visible})
