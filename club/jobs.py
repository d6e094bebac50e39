"""Keep each worker in step with what an admin or a command has changed in the database."""

from django.db.models import Q
from django.db.models.functions import Now

from accounts import blocks, sanctions
from accounts.models import User
from club import hall
from gamehall.fields import Wire
from gamehall.refusal import Refusal
from rooms import hooks, statements
from rooms.live.blocking import query
from rooms.live.runtime import hub
from rooms.sockets.play import registry
from rooms.sockets.play.peer import PlayPeer


class Announcement(Wire, frozen=True):
    """A notice from the hall's owner."""

    text: str
    """Empty when it is taken down."""


registry.event("announcement", Announcement, "After `hello` if there is one, and whenever it changes.")

_ENDED_SANCTIONS = statements.Probe(
    User.objects.filter(Q(banned_until__lte=Now()) | Q(muted_until__lte=Now()))
)
_last_announcement: dict[PlayPeer, str] = {}


@hooks.every(1)
async def follow_the_database() -> None:
    await query(_read)
    closing = Refusal("maintenance", "the hall is closing for maintenance: no new game can start")
    hub().set_embargo("maintenance", closing if hall.current().maintenance else None)
    for peer in _last_announcement:
        _announce(peer)


def _read() -> None:
    hall.refresh()
    blocks.refresh()
    if _ENDED_SANCTIONS.finds_any():
        sanctions.lift_ended()


@registry.on_connect
def _announce(peer: PlayPeer) -> None:
    text = hall.current().announcement
    if text != _last_announcement.get(peer, ""):
        peer.send("announcement", Announcement(text))
    if not peer.ended:
        _last_announcement[peer] = text


@registry.on_close
def _forget(peer: PlayPeer) -> None:
    _last_announcement.pop(peer, None)
