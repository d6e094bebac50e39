"""Close a user's sockets when their credentials are revoked, and carry a ban or a mute to their seat."""

import logging
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import access_revoked
from gamehall.refusal import Refusal
from rooms import actions, hooks, seats
from rooms.cluster import revocations
from rooms.live import runtime
from rooms.live.audience import Revocation
from rooms.live.blocking import query
from rooms.live.hub import Hub
from rooms.rules.commands import Mute

logger = logging.getLogger(__name__)


@receiver(access_revoked)
def _on_revoked(user_id: int, credential: str | None, banned: bool, **_: Any) -> None:
    revocation = Revocation(user_id, credential, banned)
    if settings.CLUSTERED or not runtime.is_ready():  # a command, such as changepassword, has no hub
        revocations.record(revocation)
    runtime.from_thread(_revoke, revocation)


async def _revoke(revocation: Revocation) -> None:
    runtime.hub().revoke(revocation)


@hooks.every(1)
async def _follow_commands() -> None:
    """A single server reads what commands have revoked. In a cluster, each worker's router does."""
    if not settings.CLUSTERED:
        hub = runtime.hub()
        for revocation in await query(lambda: _reader_for(hub).unread()):
            hub.revoke(revocation)


@lru_cache(maxsize=1)
def _reader_for(_: Hub) -> revocations.Reader:
    """What was revoked before a hub started has opened none of its sockets."""
    reader = revocations.Reader()
    reader.skip_the_past()
    return reader


@receiver(post_save, sender=User)
def _on_saved(instance: User, update_fields: frozenset[str] | None, **_: Any) -> None:
    if update_fields and "is_muted" in update_fields:
        transaction.on_commit(lambda: runtime.from_thread(_mute, instance.pk, instance.is_muted))


async def _mute(user_id: int, muted: bool) -> None:
    try:
        if seat := await query(seats.of_user, user_id):
            await actions.ask(seat.room_id, Mute(seat.id, muted))
    except Refusal as refusal:
        logger.warning("The mute of user %s changes only with their next seat: %s", user_id, refusal)
