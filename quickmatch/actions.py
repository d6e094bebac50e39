"""Join, check and leave a queue. Matching happens whenever someone asks, so there is no loop to own.

Every function here blocks.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.seats import HeldSeat
from gamehall.game import AnyGame
from gamehall.refusal import Refusal
from matches.models import Career
from quickmatch import rules
from quickmatch.models import Ticket
from quickmatch.rules import Waiter
from rooms import actions, catalog, seats
from rooms.live.blocking import wait_for
from rooms.rules.commands import Close

FORGOTTEN_AFTER = timedelta(seconds=60)
"""A ticket that nobody has asked about for this long is matched no more."""
CLAIM_LASTS = timedelta(seconds=15)
"""Whoever claimed a ticket and has not seated it by then has crashed."""
CONSIDERED = 500


class Standing(NamedTuple):
    ticket: Ticket | None = None
    seat: HeldSeat | None = None


def join(user: User, game_id: str, with_bots: bool) -> Standing:
    """Take a ticket, or keep the one held for this game. ``with_bots`` fills the table at once."""
    offer = catalog.offer_for(game_id)
    if offer is None:
        raise Refusal("invalid_message", "there is no such game")
    ticket, seat = _current(user)
    if seat and (ticket is None or ticket.game_id != offer.game.id):
        raise seats.already_seated(seat.room_id)
    if ticket is None or (ticket.game_id != offer.game.id and not _is_claimed(ticket)):
        now = timezone.now()
        rating = Career.objects.rating_of(user.pk, offer.game.id)
        fresh = {"game_id": offer.game.id, "rating": rating, "joined_at": now, "seen_at": now}
        Ticket.objects.update_or_create(user=user, defaults=fresh)
    return check(user, with_bots)


def check(user: User, with_bots: bool = False) -> Standing:
    """Where the user stands, after trying once more to find them a table."""
    ticket, seat = _current(user)
    if ticket is None or seat or _is_claimed(ticket):
        return Standing(ticket, seat if ticket else None)
    now = timezone.now()
    if now - ticket.seen_at > FORGOTTEN_AFTER / 10:
        Ticket.objects.filter(user=user).update(seen_at=now)
    game = catalog.game_for(ticket.game_id)
    others = _waiting(now).filter(game_id=game.id, seen_at__gt=now - FORGOTTEN_AFTER).exclude(user=user)
    me = _waiter(ticket, now)
    group = rules.group_for(
        me._replace(waited=float("inf")) if with_bots else me,
        (_waiter(other, now) for other in others.order_by("joined_at")[:CONSIDERED]),
        1 if with_bots else max(2, game.size.least),
        game.quick_size,
    )
    if group and _claim(group, game, now):
        _seat(group, game, with_bots)
        ticket, seat = _current(user)
    return Standing(ticket, seat if ticket else None)


def withdraw(user: User) -> Standing:
    """Give the ticket up, unless it is too late: a matched user leaves their room instead."""
    _waiting(timezone.now()).filter(user=user).delete()
    ticket, seat = _current(user)
    return Standing(ticket, seat if ticket else None)


def _current(user: User) -> Standing:
    """The user's ticket while it still means something, and their seat once it is settled."""
    ticket, seat = Ticket.objects.filter(user=user).first(), seats.held_by(user)
    if ticket is None:
        return Standing(None, seat)
    if _is_claimed(ticket):
        return Standing(ticket)
    if ticket.room_id == (seat.room_id if seat else ""):
        return Standing(ticket, seat)
    # Their match is behind them, or they sat down elsewhere. The filter spares a ticket claimed just now.
    if Ticket.objects.filter(user=user, claimed_at=ticket.claimed_at, room_id=ticket.room_id).delete()[0]:
        return Standing(None, seat)
    return _current(user)


def _is_claimed(ticket: Ticket) -> bool:
    return ticket.claimed_at is not None and ticket.claimed_at > timezone.now() - CLAIM_LASTS


def _waiting(now: datetime) -> QuerySet[Ticket]:
    return Ticket.objects.filter(Q(claimed_at=None) | Q(claimed_at__lte=now - CLAIM_LASTS), room_id="")


def _waiter(ticket: Ticket, now: datetime) -> Waiter:
    return Waiter(ticket.user_id, ticket.rating, (now - ticket.joined_at).total_seconds())


def _claim(group: list[Waiter], game: AnyGame, now: datetime) -> bool:
    """Reserve all of the group or none of it, against other requests doing the same."""
    wanted = _waiting(now).filter(user__in=[waiter.user_id for waiter in group], game_id=game.id)
    with transaction.atomic():
        locked = list(wanted.select_for_update().order_by("user").values_list("user", flat=True))
        free = list(
            User.objects.filter(pk__in=locked, seat=None, is_banned=False).values_list("pk", flat=True)
        )
        Ticket.objects.filter(user__in=set(locked) - set(free)).delete()
        return len(free) == len(group) and bool(Ticket.objects.filter(user__in=free).update(claimed_at=now))


def _seat(group: list[Waiter], game: AnyGame, with_bots: bool) -> None:
    users = User.objects.in_bulk([waiter.user_id for waiter in group])
    ordered = [users[waiter.user_id] for waiter in rules.seating_order(group) if waiter.user_id in users]
    room_id = ""
    try:
        room_id = wait_for(_open_table, ordered, game, game.quick_size if with_bots else len(group))
    finally:
        Ticket.objects.filter(user__in=users).update(claimed_at=None, room_id=room_id)


async def _open_table(users: list[User], game: AnyGame, size: int) -> str:
    """The id of a room with everyone in it, or "" if one of them could not come after all."""
    table = None
    try:
        new = actions.NewRoom(game.id, max_players=size, auto_start=True)
        table = (await actions.create_room(users[0], new, address=None)).table
        for user in users[1:]:
            table = (await actions.sit(user, table.id)).table
        await actions.fill_with_bots(table)
    except Refusal as refusal:
        if table:
            with suppress(Refusal):
                await actions.ask(table.id, Close())
        if refusal.code in ("capacity", "unavailable"):
            raise
        return ""
    return table.id
