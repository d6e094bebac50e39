"""The queue on the native socket, where a client is told instead of asking."""

from contextlib import suppress

from django.utils import timezone

from club.quickmatch import matchmaker, tickets
from club.quickmatch.models import Ticket
from club.quickmatch.tickets import QueueStatus, TicketRequest
from gamehall.refusal import Refusal
from rooms import hooks
from rooms.live import topics
from rooms.live.blocking import query
from rooms.live.runtime import hub
from rooms.live.tasks import spawn
from rooms.sockets.play import registry
from rooms.sockets.play.peer import PlayPeer

registry.event("queue", QueueStatus, "After `queue.enter`: a table was found, or fell through.")

_followers: dict[PlayPeer, topics.Subscriber] = {}


@registry.command("queue.enter", TicketRequest, gives=QueueStatus)
async def enter(peer: PlayPeer, asked: TicketRequest) -> QueueStatus:
    """Joins a game's queue as POST /api/queue does. The ticket counts for as long as this socket is open."""
    topic = topics.user(peer.user.pk)
    if peer not in _followers:
        _followers[peer] = lambda _: spawn(_send_status(peer))
        hub().topics.subscribe(topic, _followers[peer])
    return await matchmaker.join(peer.user, asked)


async def _send_status(peer: PlayPeer) -> None:
    with suppress(Refusal):  # with the database away, the socket closes or the next news tries again
        peer.send("queue", await query(tickets.status, peer.user))


@hooks.every(tickets.NOTED_EVERY.total_seconds())
async def _keep_tickets_fresh() -> None:
    if users := [peer.user_id for peer in _followers]:
        await query(lambda: Ticket.objects.filter(user__in=users).update(seen_at=timezone.now()))


@registry.on_close
def _stop_following(peer: PlayPeer) -> None:
    if subscriber := _followers.pop(peer, None):
        hub().topics.unsubscribe(topics.user(peer.user.pk), subscriber)
        if all(other.user_id != peer.user_id for other in _followers):
            spawn(_let_lapse(peer.user.pk))


async def _let_lapse(user_id: int) -> None:
    """Nobody is matched with a closed tab. The ticket keeps its place, for a phone that comes back."""
    stale = timezone.now() - tickets.FORGOTTEN_AFTER
    with suppress(Refusal):
        await query(lambda: Ticket.objects.filter(user=user_id).update(seen_at=stale))
