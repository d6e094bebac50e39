"""Turn tickets into tables with reserved seats, and put back in the queue those whose table never fills."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from accounts import blocks
from accounts.models import User
from club.quickmatch import rules, tickets
from club.quickmatch.models import Ticket
from club.quickmatch.rules import Waiter
from gamehall.facts import Closed, Closure, Entry
from gamehall.game import AnyGame
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Settings
from rooms import actions, hooks, offered, statements
from rooms.batching import Batched
from rooms.live import runtime, topics
from rooms.live.blocking import query
from rooms.rules.draft import bots_are_full, has_searching_bot
from rooms.rules.teams import in_even_order

CONSIDERED = 1000
"""Tickets in one pass, the oldest first."""

_UNMATCHED = statements.Probe(Ticket.objects.filter(room_id=""))


class Group(NamedTuple):
    game: AnyGame
    users: Sequence[User]
    size: int


async def join(user: User, asked: tickets.TicketRequest) -> tickets.QueueStatus:
    hub = runtime.hub()
    hub.require_room()
    if asked.bots and hub.environment.are_bots_full and has_searching_bot(offered.find(asked.game_id).game):
        raise bots_are_full()
    await query(tickets.take, user, asked)
    await match_now()
    return await query(tickets.status, user)


async def _match() -> None:
    """Every worker does this. Of two that choose one player, the second is refused by the database.

    A group that finds the hall or its bots full keeps its tickets, and is tried again with the next pass.
    """
    opened = await asyncio.gather(*map(_seat, await query(_groups)), return_exceptions=True)
    for error in filter(None, opened):
        if not (isinstance(error, Refusal) and error.code in ("already_seated", "capacity")):
            raise error


match_now = hooks.every(1)(Batched(_match))


def _groups() -> list[Group]:
    if not _UNMATCHED.finds_any():
        return []
    now = timezone.now()
    fresh = Ticket.objects.filter(room_id="", seen_at__gt=now - tickets.FORGOTTEN_AFTER)
    free = fresh.filter(user__seat=None, user__is_banned=False).select_related("user")
    waiting = {ticket.user_id: ticket for ticket in free.order_by("joined_at")[:CONSIDERED]}
    avoids = defaultdict(set)
    for one, other in blocks.pairs_among(waiting) if waiting else ():
        avoids[one].add(other)
        avoids[other].add(one)
    queues = defaultdict(list)
    for key, each in waiting.items():
        waited = (now - each.joined_at).total_seconds()
        queues[each.game_id].append(
            Waiter(key, each.rating, waited, each.with_bots, each.user.is_program, frozenset(avoids[key]))
        )
    found = []
    for game in (offer.game for offer in offered.offers()):
        for group in rules.groups(queues[game.id], max(2, game.size.least), game.quick_size):
            ranked = [waiting[each.user_id].user for each in sorted(group, key=lambda each: -each.rating)]
            size = game.quick_size if group[0].with_bots else len(group)
            found.append(Group(game, in_even_order(ranked, len(game.teams)), size))
    return found


async def _seat(group: Group) -> None:
    size, options = group.game.configure(group.game.short_match, None, group.size)
    chosen = Settings(group.game.id, group.users[0].name, "", size.least, size.most)
    draft = actions.reserve(group.game, chosen, options, [actions.new_seat(user) for user in group.users])
    await runtime.hub().open([draft], partial(_claim, group, draft.table.id))


def _claim(group: Group, room_id: str) -> None:
    """Runs in the transaction that opens the room."""
    unclaimed = Ticket.objects.filter(user__in=group.users, game_id=group.game.id, room_id="")
    if unclaimed.update(room_id=room_id) != len(group.users):
        raise Refusal("already_seated", "already seated in room %(room)s", room=room_id)
    _tell(user.pk for user in group.users)


@hooks.room_closed
def _queue_again(table: AnyTable, entry: Entry) -> None:
    """Those who came keep their time of joining, and so are first in line."""
    if entry.fact == Closed(Closure.NO_SHOW) and not table.settings.party:
        came = [seat.user_id for seat in table.humans if seat.online and seat.user_id]
        Ticket.objects.filter(user__in=came, room_id=table.id).update(room_id="", seen_at=timezone.now())
        _tell(came)


def _tell(user_ids: Iterable[int]) -> None:
    for user_id in user_ids:
        transaction.on_commit(partial(runtime.publish, topics.user(user_id), "queue"))
