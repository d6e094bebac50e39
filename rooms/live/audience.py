"""The sockets of this process that show one room."""

import logging
from typing import NamedTuple, Protocol

from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms.live.messages import CloseCode, Update

logger = logging.getLogger(__name__)


class Revocation(NamedTuple):
    user_id: int
    credential: str | None
    """None for all of the user's."""
    banned: bool


class Listener(Protocol):
    """A connected client. None of these may block."""

    def deliver(self, update: Update) -> None: ...

    def offer_seat(self) -> None: ...

    def revoke(self, revocation: Revocation) -> None: ...

    def dismiss(self, refusal: Refusal, code: CloseCode) -> None: ...


class Audience:
    def __init__(self) -> None:
        self.links: dict[str, Listener] = {}
        self.queue: list[str] = []
        """The links of watchers who want a seat, in the order that they asked."""

    def remove(self, link: str) -> None:
        self.links.pop(link, None)
        if link in self.queue:
            self.queue.remove(link)

    def publish(self, update: Update) -> None:
        for listener in list(self.links.values()):
            try:
                listener.deliver(update)
            except Exception:
                logger.exception("Room %s could not be shown to a socket", update.table.id)
                refusal = Refusal("server_error", "something went wrong on the server")
                listener.dismiss(refusal, CloseCode.RESTARTING)
        self._offer_seat(update.table)

    def give_up(self, link: str | None, table: AnyTable | None) -> None:
        """Pass a free seat on from a watcher who cannot take it."""
        if link in self.queue:
            self.queue.remove(link)
        if table:
            self._offer_seat(table)

    def _offer_seat(self, table: AnyTable) -> None:
        if self.queue and table.has_vacancy:
            self.links[self.queue[0]].offer_seat()
