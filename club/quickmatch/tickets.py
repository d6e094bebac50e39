"""Take, read and give up a place in a queue. Every function here blocks."""

from datetime import timedelta
from typing import Literal

from django.utils import timezone

from accounts.models import User
from club.quickmatch.models import Ticket
from club.quickmatch.rules import BOTS_AFTER_SECONDS
from gamehall.fields import Name, Wire
from matches.models import Career
from rooms import offered, seats

FORGOTTEN_AFTER = timedelta(seconds=60)
"""A ticket that nobody has asked about for this long is matched no more, until somebody does."""
NOTED_EVERY = FORGOTTEN_AFTER / 3


class TicketRequest(Wire, frozen=True):
    """Which queue to join."""

    game_id: Name
    """The game to play."""
    bots: bool = False
    """Stop waiting: play now with whoever is queueing, and bots in the other seats."""


class QueueStatus(Wire, frozen=True):
    """Where a user stands in the queue."""

    status: Literal["idle", "waiting", "matched"]
    """It goes back to `waiting` if somebody at the table that was found does not come."""
    game_id: str | None = None
    """The game that the ticket is for."""
    waited_seconds: int = 0
    """Since they joined the queue."""
    bots_offered: bool = False
    """The wait has been long enough to suggest `bots`."""
    room_id: str | None = None
    """Once matched, the room where their seat is reserved."""
    player_id: str | None = None
    """Once matched, the secret that opens the seat on the older protocols."""


def take(user: User, asked: TicketRequest) -> None:
    """A ticket that is held for this game keeps its place."""
    game_id = offered.find(asked.game_id).game.id
    held = status(user)
    if held.game_id != game_id and (seat := seats.held_by(user)):
        raise seats.already_seated(seat.room_id)
    if held.game_id != game_id:
        now, rating = timezone.now(), Career.objects.rating_of(user.pk, game_id)
        fresh = {"game_id": game_id, "rating": rating, "joined_at": now, "seen_at": now, "room_id": ""}
        Ticket.objects.update_or_create(user=user, defaults=fresh | {"with_bots": asked.bots})
    elif asked.bots:
        Ticket.objects.filter(user=user).update(with_bots=True)


def status(user: User) -> QueueStatus:
    """Asking keeps the ticket fresh."""
    # One statement, since the ticket and the seat are written together.
    mine = Ticket.objects.filter(user=user)
    found = mine.values_list(
        "game_id", "joined_at", "seen_at", "room_id", "user__seat__room_id", "user__seat__player_id"
    ).first()
    if found is None:
        return QueueStatus("idle")
    game_id, joined_at, seen_at, room_id, seated_in, player_id = found
    if room_id != (seated_in or ""):  # their match is behind them, or they sat down elsewhere
        mine.filter(room_id=room_id).delete()
        return QueueStatus("idle")
    if room_id:
        return QueueStatus("matched", game_id, room_id=room_id, player_id=player_id)
    if (now := timezone.now()) - seen_at > NOTED_EVERY:
        mine.update(seen_at=now)
    waited = int((now - joined_at).total_seconds())
    return QueueStatus("waiting", game_id, waited, bots_offered=waited >= BOTS_AFTER_SECONDS)


def withdraw(user: User) -> QueueStatus:
    """Give the ticket up, unless it is too late: a matched user leaves their room instead."""
    Ticket.objects.filter(user=user, room_id="").delete()
    return status(user)
