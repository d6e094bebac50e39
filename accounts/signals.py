"""Announce that credentials stopped counting, so that the sockets opened with them close."""

import secrets
from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest

from accounts.models import User

access_revoked = Signal()
"""Sent after commit, off the event loop, with ``user_id``, ``credential`` (see `covers`) and ``banned``."""

_SESSION_CREDENTIAL = "credential"
_ALL_BUT = "all but "


def revoke(user_id: int, credential: str | None = None, *, banned: bool = False) -> None:
    transaction.on_commit(
        lambda: access_revoked.send_robust(User, user_id=user_id, credential=credential, banned=banned)
    )


def covers(revoked: str | None, credential: str | None) -> bool:
    """Whether a revocation closes a socket of its user. A socket opened by a playerId has no credential."""
    if revoked is None:
        return True
    if revoked.startswith(_ALL_BUT):
        return credential != revoked.removeprefix(_ALL_BUT)
    return credential == revoked


def credential_of(session: SessionBase) -> str:
    return f"session:{session.get(_SESSION_CREDENTIAL)}"


def name_session(request: HttpRequest, **_: Any) -> None:
    """Give the session a name for revocations. Its key is secret, and changes when a guest registers."""
    request.session.setdefault(_SESSION_CREDENTIAL, secrets.token_hex(8))


def revoke_session(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user is not None:
        credential = credential_of(request.session)
        request.session.flush()  # first, or a page that reconnects at once would be let back in
        revoke(user.pk, credential)


def revoke_deleted_user(instance: User, **_: Any) -> None:
    revoke(instance.pk)


def revoke_old_password(instance: User, created: bool, **_: Any) -> None:
    """Whoever knew the old password loses what it gave them, whichever page or command set the new one."""
    if instance.has_new_password and not created:
        instance.tokens.all().delete()
        revoke(instance.pk, instance.spared_credential and _ALL_BUT + instance.spared_credential)
