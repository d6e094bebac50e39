"""The sockets of this process that show one room."""

import logging
from typing import NamedTuple, Protocol

from gamehall.refusal import Refusal
from rooms import hooks
from rooms.live.messages import CloseCode, Update
from rooms.live.refusals import server_error

logger = logging.getLogger(__name__)


class Revocation(NamedTuple):
    user_id: int
    credential: str | None
    """As `accounts.signals.covers` reads it."""
    banned: bool


class Listener(Protocol):
    """A connected client. None of these may block."""

    def deliver(self, update: Update) -> None: ...

    def revoke(self, revocation: Revocation) -> None: ...

    def dismiss(self, refusal: Refusal, code: CloseCode) -> None: ...


class Audience:
    def __init__(self) -> None:
        self.links: dict[str, Listener] = {}

    def remove(self, link: str) -> None:
        self.links.pop(link, None)

    def publish(self, update: Update) -> None:
        for listener in list(self.links.values()):
            try:
                listener.deliver(update)
            except Exception:
                table = update.table
                logger.exception("Room %s of %s could not be shown", table.id, table.settings.game_id)
                listener.dismiss(server_error(), CloseCode.RESTARTING)


def run_committed_hooks(update: Update) -> None:
    """Tell the layers above what a room of this process has committed."""
    for hook in hooks.committed if update.entries else ():
        try:
            hook(update)
        except Exception:
            logger.exception("A hook failed after a commit of room %s", update.table.id)
