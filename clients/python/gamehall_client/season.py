"""A season: a standing group whose evenings add up."""

from collections.abc import Awaitable, Callable
from typing import Any

from gamehall_client.rest import camel_case, path
from gamehall_client.shapes import Json


class Season:
    """Each method returns the season as it then is. Those from `plan` on are the organiser's."""

    def __init__(self, api: Callable[[str, str, Json | None], Awaitable[Any]], season_id: str) -> None:
        self.id = season_id
        self._api = api

    async def read(self) -> Json:
        season: Json = await self._api("GET", path("seasons", self.id), None)
        return season

    async def unlock(self, password: str) -> Json:
        return await self._post("unlock", password=password)

    async def follow(self, on: bool = True) -> Json:
        return await self._post("follow", on=on)

    async def plan(self, starts_at: str, time_zone: str, weeks: int = 1) -> Json:
        """``starts_at`` is a local time such as 2027-03-18T19:30, and ``time_zone`` an IANA name."""
        return await self._post("evenings", starts_at=starts_at, time_zone=time_zone, weeks=weeks)

    async def move(self, evening_id: int, starts_at: str, time_zone: str) -> Json:
        return await self._post("move", evening_id=evening_id, starts_at=starts_at, time_zone=time_zone)

    async def cancel(self, evening_id: int) -> Json:
        return await self._post("cancel", evening_id=evening_id)

    async def count(self, evening_id: int, counts: bool) -> Json:
        return await self._post("count", evening_id=evening_id, counts=counts)

    async def configure(self, **settings: object) -> Json:
        """The settings are season_name, best_of and password."""
        return await self._post("configure", **settings)

    async def transfer(self, username: str) -> Json:
        return await self._post("transfer", username=username)

    async def close(self) -> Json:
        return await self._post("close")

    async def _post(self, action: str, **fields: object) -> Json:
        season: Json = await self._api("POST", path("seasons", self.id, action), camel_case(**fields))
        return season
