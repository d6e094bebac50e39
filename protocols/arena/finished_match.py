"""A match that is over: its record, and the next match for those who want one."""

from contextlib import suppress
from random import Random

import msgspec
from django.utils.crypto import salted_hmac

from accounts.models import User
from arena.game import GAME
from arena.rules import ArenaTable
from gamehall.refusal import Refusal
from rooms import actions, journal, listing
from rooms.actions import NewRoom, Seating
from rooms.live.blocking import query
from rooms.models import Room
from rooms.rules.commands import AddBot
from rooms.rules.ids import new_invite_code


async def final_table(reference: str, user: User) -> ArenaTable:
    """A finished match, for one of its players. Players on the native socket may have kept its room open."""
    rooms = Room.objects.filter(id=listing.as_typed(reference), game_id=GAME.id)
    tables = await query(journal.load, rooms)
    if not tables or (tables[0].closed and not tables[0].match):
        raise Refusal("room_not_found", "room not found")
    if tables[0].playing or not tables[0].match:
        raise Refusal("wrong_state", "the match is not over yet")
    if not any(seat.user_id == user.pk for seat in tables[0].current.players):
        raise Refusal("wrong_state", "the match is over")
    return tables[0]


async def rematch(reference: str, user: User, address: str) -> Seating:
    """Return to the match's room if it is open. Or else the first to ask opens a lobby like it.

    The others find that by an invite code that follows from the last match. Only one open room can have it,
    so players who ask at the same moment, even of different workers, still meet.
    """
    last = await final_table(reference, user)
    if not last.closed:
        return await actions.sit(user, last.id)
    code = new_invite_code(Random(salted_hmac(__name__, last.id, algorithm="sha256").digest()))
    password_hash = await query(Room.objects.filter(id=last.id).values_list("password_hash", flat=True).get)
    next_room = Room.objects.open().filter(invite_code=code, game_id=GAME.id, password_hash=password_hash)
    if not await query(next_room.exists):
        bots = sum(seat.is_bot for seat in last.current.players)
        new = NewRoom(
            GAME.id,
            last.settings.name,
            options=msgspec.to_builtins(last.options),
            auto_start=last.settings.auto_start,
            invite_code=code,
            password_hash=password_hash,
        )
        try:
            seating = await actions.create_room(user, new, address)
        except Refusal:
            if not await query(next_room.exists):
                raise
        else:
            with suppress(Refusal):  # people may be quicker to the free places
                for _ in range(bots):
                    await actions.ask(seating.table.id, AddBot(), seating.seat.id)
            return seating
    return await actions.sit(user, (await query(listing.find_room, code)).id)
