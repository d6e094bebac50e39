"""The REST routes: accounts, listings and records."""

from typing import Any
from urllib.parse import quote, urlencode

from gamehall_client.events import Emitter
from gamehall_client.refusal import Refusal
from gamehall_client.shapes import Json
from gamehall_client.transport import Transport


def path(*parts: str) -> str:
    return "/".join(quote(part.strip(), safe="") for part in parts)


def camel_case(**fields: object) -> Json:
    """Keywords as the server spells them: turn_seconds is turnSeconds. None leaves one out."""
    return {_camel(*name.split("_")): value for name, value in fields.items() if value is not None}


def _camel(first: str, *others: str) -> str:
    return first + "".join(word.capitalize() for word in others)


class RestClient(Emitter):
    def __init__(self, transport: Transport, token: str | None) -> None:
        super().__init__()
        self.transport = transport
        self.token = token
        """Keep it, to come back as the same user."""

    async def api(self, method: str, route: str, body: Json | None = None) -> Any:
        """The `data` of any route under /api/."""
        envelope = await self.transport.call(method, route, body, self.token)
        if envelope["code"]:
            raise Refusal(envelope.get("reason", "server_error"), envelope["message"])
        return envelope["data"]

    def match_url(self, match_id: str) -> str:
        return f"{self.transport.url}/{path('matches', match_id)}"

    def join_url(self, invite_code: str) -> str:
        """The link that brings a person to a room or a party."""
        return f"{self.transport.url}/{path('join', invite_code)}"

    async def account(self) -> Json:
        return await self._get("auth/me")

    async def declare_program(self) -> None:
        """For good: the account is labelled at tables, and rated only against other programs."""
        await self.api("POST", "auth/program")

    async def rooms(self, game_id: str | None = None, page: int = 1) -> Json:
        return await self._get("rooms", game_id=game_id, page=page)

    async def room(self, room: str) -> Json:
        return await self._get(path("rooms", room))

    async def matches(self, username: str | None = None, game_id: str | None = None, page: int = 1) -> Json:
        return await self._get("matches", username=username, game_id=game_id, page=page)

    async def match(self, match_id: str) -> Json:
        return await self._get(path("matches", match_id))

    async def replay(self, match_id: str) -> Json:
        return await self._get(path("matches", match_id, "replay"))

    async def review(self, match_id: str, seat: str) -> Json:
        """As much of one player's review as is done. Ask again while its `status` is `pending`."""
        return await self._get(path("matches", match_id, "review"), seat=seat)

    async def player(self, username: str) -> Json:
        return await self._get(path("players", username))

    async def leaderboard(self, game_id: str, page: int = 1) -> Json:
        return await self._get("leaderboard", game_id=game_id, page=page)

    async def report(self, username: str, reason: str, room_id: str | None = None) -> None:
        await self.api("POST", "reports", camel_case(username=username, reason=reason, room_id=room_id))

    async def block(self, username: str) -> None:
        await self.api("POST", "blocks", {"username": username})

    async def unblock(self, username: str) -> None:
        await self.api("DELETE", "blocks", {"username": username})

    async def people(self) -> Json:
        return await self._get("people")

    async def hide_presence(self, is_hidden: bool = True) -> None:
        await self.api("POST", "presence", {"isHidden": is_hidden})

    async def invite(self, username: str, *, room: str | None = None, party: str | None = None) -> None:
        await self.api("POST", "invites", camel_case(username=username, room=room, party=party))

    async def push_key(self) -> Json:
        return await self._get("push")

    async def add_device(self, subscription: Json) -> None:
        await self.api("POST", "push", subscription)

    async def remove_device(self, subscription: Json) -> None:
        await self.api("DELETE", "push", subscription)

    async def choose_push_kinds(self, kinds: list[str]) -> None:
        await self.api("POST", "push/kinds", {"kinds": kinds})

    async def _get(self, route: str, **query: object) -> Json:
        data: Json = await self.api("GET", f"{route}?{urlencode(camel_case(**query))}".removesuffix("?"))
        return data
