"""Leave a party, remove a member or end the evening, giving up the seats at its tables too.

The seats go first. After a crash in between, the same request finishes the rest.
"""

import asyncio
from collections.abc import Iterable

from club.parties import lookup, membership
from club.parties.models import Member
from gamehall.facts import Closure, Departure
from gamehall.refusal import Refusal
from rooms import actions
from rooms.live.blocking import query
from rooms.models import Room
from rooms.rules import commands


async def leave(party_id: str, user_id: int) -> None:
    await _expel(await query(lookup.member, party_id, user_id), Member.Status.LEFT, Departure.LEFT)


async def remove(party_id: str, user_id: int, username: str) -> None:
    member = await query(_to_remove, party_id, user_id, username)
    await _expel(member, Member.Status.REMOVED, Departure.KICKED)


async def close(party_id: str) -> None:
    """Games that are still running are interrupted."""
    await close_tables(await query(open_tables, party_id), Closure.FINISHED)
    await query(membership.close, party_id)


async def close_tables(room_ids: Iterable[str], reason: Closure) -> None:
    await asyncio.gather(*(actions.ask_unless_gone(room_id, commands.Close(reason)) for room_id in room_ids))


def open_tables(party_id: str) -> list[str]:
    return list(Room.objects.open().filter(party=party_id).values_list("id", flat=True))


def _to_remove(party_id: str, user_id: int, username: str) -> Member:
    party = lookup.find(party_id)
    organiser, member = lookup.organiser(party, user_id), lookup.named(party, username)
    if member == organiser:
        raise Refusal("invalid_message", "you cannot remove yourself: leave the party instead")
    return member


async def _expel(member: Member, status: Member.Status, departure: Departure) -> None:
    if member.user_id:
        await actions.expel(member.user_id, departure, member.party_id)
    await query(membership.drop, member, status)
