"""Close a user's sockets when their credentials are revoked, and take a banned user's seat."""

import logging
from typing import Any

from django.dispatch import receiver

from accounts.signals import access_revoked
from intake.refusal import Refusal
from rooms import actions
from rooms.live import runtime
from rooms.live.audience import Revocation
from rooms.rules.facts import Departure

logger = logging.getLogger(__name__)


@receiver(access_revoked)
def _on_revoked(user_id: int, credential: str | None, banned: bool, **_: Any) -> None:
    runtime.from_thread(_revoke, Revocation(user_id, credential, banned))


async def _revoke(revocation: Revocation) -> None:
    runtime.hub().revoke(revocation)
    if revocation.banned:
        try:
            await actions.expel(revocation.user_id, Departure.BANNED)
        except Refusal as refusal:
            logger.warning("Banned user %s keeps their seat until it lapses: %s", revocation.user_id, refusal)
