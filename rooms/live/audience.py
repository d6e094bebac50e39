"""The sockets of this process that show one room."""

import logging
from collections.abc import Callable, Iterable
from operator import methodcaller
from typing import NamedTuple, Protocol, TypeVar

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


L = TypeVar("L", bound=Listener)


class Audience:
    def __init__(self) -> None:
        self.links: dict[str, Listener] = {}

    def remove(self, link: str) -> None:
        self.links.pop(link, None)

    def publish(self, update: Update) -> None:
        fan_out(self.links.values(), methodcaller("deliver", update), "Room", update.table.id)


def fan_out(listeners: Iterable[L], show: Callable[[L], object], kind: str, name: str) -> None:
    """Show a room or a party to each socket. One that fails is told to reconnect, and the others go on."""
    for listener in list(listeners):
        try:
            show(listener)
        except Exception:
            logger.exception("%s %s could not be shown", kind, name)
            listener.dismiss(server_error(), CloseCode.RESTARTING)


def run_committed_hooks(update: Update) -> None:
    """Tell the layers above what a room of this process has committed."""
    for hook in hooks.committed if update.entries else ():
        try:
            hook(update)
        except Exception:
            logger.exception("A hook failed after a commit of room %s", update.table.id)
