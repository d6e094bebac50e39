"""Who may use a userId that comes with no token. Every function here blocks.

A named guest holds their name while connected or seated. At most one user has it as their alias.
"""

from django.db import transaction
from django.db.models import F

from accounts import actions
from accounts.callers import Caller
from accounts.models import Token, User
from gamehall.refusal import Refusal
from rooms.cluster import leases
from rooms.live.runtime import hub
from rooms.models import NameHold, Room, Seat

open_sockets: set[str] = set()
"""This process's sockets. A hold's row outlives its socket briefly, and must not block a quick return."""


def claim(alias: str, socket: str, joining: Room | None = None) -> Seat | None:
    """Hold a free name, or refuse. The seat of a dropped namesake in the room being joined is returned."""
    if alias.startswith(("bot~", "deleted~")) or User.objects.named(alias):
        raise Refusal("name_taken", "that name belongs to an account: connect with its token")
    with transaction.atomic():
        hold, _ = NameHold.objects.select_for_update().get_or_create(alias=alias, defaults=_held_by(socket))
        seat = Seat.objects.filter(user__alias=alias).first()
        may_take_over = seat and joining and _is_open_to_a_name(seat, joining)
        if (hold.socket != socket and _is_connected(hold)) or (seat and not may_take_over):
            raise Refusal("name_taken", "somebody else is using this name")
        keep(alias, socket)
    return seat


def keep(alias: str, socket: str) -> None:
    """Hold a name for a guest who has shown, by their token, that it is theirs."""
    NameHold.objects.update_or_create(alias=alias, defaults=_held_by(socket))


def release(socket: str) -> None:
    NameHold.objects.filter(socket=socket).delete()


def confirm(guest: User) -> tuple[str, Caller]:
    """Make the name this guest's alone, and sign them in. Earlier bearers go by their usernames."""
    User.objects.filter(alias=guest.alias).exclude(pk=guest.pk).update(alias="")
    secret = actions.issue_token(guest)
    guest.tokens.update(used_at=F("created_at"))  # it counts as unused until a client shows it
    return secret, Caller(guest, guest.tokens.get().credential)


def _is_open_to_a_name(seat: Seat, joining: Room) -> bool:
    """A guest who has ever come back with their token is known by it, and no longer by their name."""
    has_signed_in = Token.objects.filter(user=seat.user_id, used_at__gt=F("created_at")).exists()
    return seat.room_id == joining.id and joining.state != Room.State.PLAYING and not has_signed_in


def _held_by(socket: str) -> dict[str, str]:
    return {"socket": socket, "worker": hub().worker}


def _is_connected(hold: NameHold) -> bool:
    return hold.socket in open_sockets if hold.worker == hub().worker else leases.is_alive(hold.worker)
